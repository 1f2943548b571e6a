"""`sayso verify`, `compare` and `identify`."""

import json
import os
import shutil
import subprocess

import numpy as np
import pytest


@pytest.mark.parametrize(
    ("clip", "code", "opening", "decision", "reasons"),
    [
        ("ann-test", 0, "accept", "accept", ["above_threshold"]),
        ("bob-test", 1, "reject", "reject", ["below_threshold", "gate"]),
        ("word", 3, "not enough speech", "insufficient", ["too_little_speech"]),
        ("silence", 3, "not enough speech", "insufficient", ["no_speech"]),
    ],
)
def test_each_decision_has_its_exit_code_words_and_json(
    sayso, clip, code, opening, decision, reasons
):
    done = sayso(f"verify ann.vp {clip}.wav", code=code)
    assert (done.out.split(" (")[0], done.err) == (opening, "")
    result = sayso.json(f"verify ann.vp {clip}.wav", code=code)
    assert result["decision"] == decision
    assert result["reason"] in reasons
    assert (result["score"] is None) == ("threshold" not in result["reason"])
    assert (result["speech_seconds"] >= 1) == (code < 2)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("verify ann.vp absent.wav", "absent.wav: cannot open"),
        ("verify absent.vp ann-test.wav", "absent.vp: cannot open"),
        ("verify ann.vp page.wav", "page.wav: is not audio"),
        ("verify ann.vp .", "is a folder"),
        ("verify ann-test.wav ann.vp", "ann-test.wav: this is not a sayso voiceprint"),
        ("verify ann.vp ann-test.wav --model ann.vp", "a voiceprint, not a model"),
        ("verify ann.vp ann-test.wav --far 1", "1% is 0.01"),
        ("verify ann.vp ann-test.wav --far nan", "1% is 0.01"),
        ("verify ann.vp ann-test.wav --far 0,01", "--far"),
        ("verify ann.vp ann-test.wav --method best", 'no method "best"'),
        ("verify ann.vp ann-test.wav --channel 2", "ann-test.wav: channel 2"),
        ("verify ann.vp ann-test.wav --window 1", "from 2 to 60"),
        ("verify ann.vp ann-test.wav --deadline -1", "deadline"),
        ("verify ann.vp", "AUDIO is required"),
        ("compare ann-1.wav absent.wav", "absent.wav"),
        ("identify ann-test.wav ann.vp ann.vp", 'somebody named "ann"'),
        ("identify ann-test.wav ann-1.wav", "ann-1.wav: this is not a sayso"),
    ],
)
def test_an_error_names_its_cause_and_prints_no_result(sayso, line, words):
    assert words in sayso.fails(line + " --json")


def test_a_voiceprint_of_another_model_is_refused(sayso, fixtures):
    assert "belongs to Model" in sayso.fails("verify", fixtures / "version-1.vp", "ann-test.wav")


def test_the_rate_moves_the_threshold_and_the_method_the_score(sayso):
    loose, strict = (sayso.json(f"verify ann.vp ann-1.wav --far {far}") for far in (0.1, 0.005))
    assert loose["score"] == strict["score"]
    assert loose["threshold"] < strict["threshold"]
    methods = sayso.json("info")["methods"]
    scores = {sayso.json(f"verify ann.vp ann-1.wav --method {m}")["raw_score"] for m in methods}
    assert len(scores) == len(methods)


def test_a_pipe_an_odd_name_and_another_locale_give_the_same_result(sayso):
    expected = sayso("verify ann.vp ann-test.wav --json").out
    content = (sayso / "ann-test.wav").read_bytes()
    assert sayso("verify ann.vp - --json", input=content).out == expected
    for name in ["Réunion 10:30 (copy).MP3", "-x.wav"]:
        (sayso / name).write_bytes(content)
        assert sayso("verify --json ann.vp --", name).out == expected
    german = os.environ | {"LC_ALL": "de_DE.UTF-8"}
    assert sayso("verify ann.vp ann-test.wav --json --far 0.01", env=german).out == expected


def test_each_party_of_a_call_can_be_chosen(sayso):
    ann, bob = (np.frombuffer(sayso.pcm(name), "<i2") for name in ("ann-test.wav", "bob-1.wav"))
    sayso.write_wav("call.wav", np.column_stack([np.resize(bob, ann.size), ann]), channels=2)
    sayso("verify ann.vp call.wav --channel 1", code=1)
    chosen = sayso.json("verify ann.vp call.wav --channel 2")
    assert chosen == sayso.json("verify ann.vp ann-test.wav")


def test_live_decides_while_the_microphone_is_still_open(sayso):
    command = [sayso.program, "verify", sayso / "ann.vp", "-", "--live", "--json", "--far", "0.1"]
    content = (sayso / "ann-1.wav").read_bytes()
    with subprocess.Popen(command, stdin=-1, stdout=-1, bufsize=0) as process:
        # The header promises more audio than ever comes, and the pipe stays open.
        os.write(process.stdin.fileno(), content[:200_000])
        assert process.wait(timeout=120) == 0
        *running, last = map(json.loads, process.stdout)
    assert {look["decision"] for look in running} == {"insufficient"}
    assert (last["decision"], last["final"]) == ("accept", False)


def test_live_keeps_the_running_score_out_of_the_result(sayso):
    done = sayso("verify ann.vp bob-1.wav --live", code=1)
    assert done.out.startswith("reject")
    assert len(done.out.splitlines()) == 1
    assert "0.5 s: not enough speech" in done.err


def test_a_deadline_ends_the_listening(sayso):
    sayso.write_wav("late.wav", sayso.pcm("silence.wav") + sayso.pcm("ann-test.wav"))
    sayso("verify ann.vp late.wav")
    sayso("verify ann.vp late.wav --deadline 3", code=3)
    sayso("verify ann.vp late.wav --deadline 3 --live", code=3)


def test_a_window_prints_each_change_of_speaker(sayso):
    parts = ["ann-1.wav", "bob-1.wav", "silence.wav", "silence.wav"]
    sayso.write_wav("meeting.wav", b"".join(map(sayso.pcm, parts)))
    lines = sayso("verify ann.vp meeting.wav --window 5 --far 0.5", code=3).out.splitlines()
    changes = [line.split(" s: ")[1].split(" (")[0] for line in lines[:-1]]
    assert changes[-3:] == ["accept", "reject", "not enough speech"]


def test_two_clips_are_compared(sayso):
    assert sayso.json("compare ann-2.wav ann-test.wav --far 0.05")["decision"] == "accept"
    sayso("compare ann-1.wav bob-1.wav", code=1)
    sayso("compare ann-1.wav word.wav", code=3)


def test_identify_takes_files_folders_and_galleries_alike(sayso):
    found = sayso.json("identify bob-test.wav ann.vp bob.vp")
    assert found["speaker"] == "bob"
    assert [candidate["speaker"] for candidate in found["candidates"]] == ["bob", "ann"]
    (sayso / "._ann.vp").write_bytes(b"what macOS leaves on a memory stick")
    sayso("gallery add staff.gallery .")
    assert sayso.json("identify bob-test.wav .") == found
    assert sayso.json("identify bob-test.wav staff.gallery") == found
    assert len(sayso.json("identify bob-test.wav . --top 1")["candidates"]) == 1
    assert sayso("identify bob-1.wav . --live --far 0.1").out.startswith("bob (")


def test_identify_calls_a_stranger_unknown(sayso):
    assert sayso("identify bob-test.wav ann.vp", code=1).out.startswith("unknown")
    assert sayso.json("identify bob-test.wav ann.vp", code=1)["speaker"] is None
    assert sayso.json("identify silence.wav ann.vp", code=3)["candidates"] == []


def test_a_name_cannot_drive_the_terminal(sayso):
    name = "Zoë\x1b[2J\x9b\n"
    shutil.copy(sayso / "bob.vp", sayso / f"{name}.vp")
    assert sayso("identify bob-test.wav", f"{name}.vp").out.startswith("Zoë?[2J?? (")
    assert sayso.json("identify bob-test.wav", f"{name}.vp")["speaker"] == name


def test_an_accept_that_cannot_be_written_is_an_error(sayso):
    with open("/dev/full", "wb") as full:
        assert "could not be written" in sayso.fails("verify ann.vp ann-test.wav", stdout=full)
