"""The C and C++ examples, on two real voices."""

import re
from pathlib import Path

import numpy as np
import pytest

import sayso
from workspace import BUILD, RATE, run, samples, write_wav

each_language = pytest.mark.parametrize("language", ["c", "cpp"])


def example(language, name, *arguments, **options):
    return run(BUILD / f"bin/example_{language}_{name}", *arguments, **options)


def line(result):
    return f"{result.decision}, score {result.score:.4f}\n"


@each_language
def test_compare(language):
    for other, code in (("caller.wav", 0), ("stranger.wav", 1)):
        printed = example(language, "compare", "alice.wav", other, code=code).stdout
        assert printed == line(sayso.compare("alice.wav", other))


@each_language
def test_stream_decides_before_the_speech_ends(language):
    with open("alice.wav") as microphone:
        printed = example(language, "stream", "alice.vp", "-", stdin=microphone).stdout
    assert float(re.fullmatch(r"accept after (.*) s of speech\n", printed)[1]) < 6
    assert example(language, "stream", "alice.vp", "bob.wav", code=1).stdout.startswith("reject")
    silence = write_wav("silence.wav", np.zeros(12 * RATE, np.int16))
    assert "insufficient" in example(language, "stream", "alice.vp", silence, code=1).stdout


@each_language
def test_continuous_notices_another_speaker_and_then_silence(language):
    owner = samples("alice")[: 8 * RATE]
    write_wav("call.wav", np.concatenate([owner, samples("bob"), np.zeros(6 * RATE, np.int16)]))
    printed = example(language, "continuous", "alice.vp", "call.wav").stdout
    changes = [(float(at), decision) for at, decision in re.findall(r"(.*) s: (.*)", printed)]
    assert [decision for _, decision in changes[-3:]] == ["accept", "reject", "insufficient"]
    assert changes[-3][0] < 8 < changes[-2][0] < 13


@each_language
def test_enroll_reports_each_clip_and_overwrites_nothing(language):
    clips = "alice.wav", "alice.wav", "caller.wav"
    first, second, third = example(language, "enroll", "new", "new.vp", *clips).stdout.splitlines()
    assert first.endswith("taken") and third.endswith("taken") and third[:4] > first[:4]
    assert second.startswith(first[:4]) and "already" in second
    expected = sayso.enroll(["alice.wav", "caller.wav"]).save()
    example(language, "enroll", "new", "new.vp", "bob.wav", code=2)
    assert Path("new.vp").read_bytes() == expected


@each_language
def test_an_update_takes_only_the_owner(language):
    before = Path("alice.vp").read_bytes()
    assert "owner" in example(language, "enroll", "update", "alice.vp", "bob.wav", code=2).stdout
    assert Path("alice.vp").read_bytes() == before
    example(language, "enroll", "update", "alice.vp", "alice.wav")
    assert sayso.Voiceprint.load_file("alice.vp").describe()["updated_seconds"] > 0


@each_language
def test_identify(language):
    assert example(language, "identify", "caller.wav", "bob.vp", "alice.vp").stdout == "alice.vp\n"
    assert example(language, "identify", "caller.wav", "bob.vp", code=1).stdout == "unknown\n"


@each_language
@pytest.mark.parametrize(
    "name", ["verify", "compare", "stream", "continuous", "enroll", "identify"]
)
def test_without_arguments_each_shows_its_usage(language, name):
    assert f"Usage: {name}" in example(language, name, code=2).stderr


def test_sqlite_keeps_a_user_until_they_are_forgotten():
    def sqlite(*arguments, code=0):
        return example("c", "sqlite", "users.db", "alice", *arguments, code=code)

    voiceprint = sayso.Voiceprint.load_file("alice.vp")
    sqlite("store", "alice.vp")
    sqlite("store", "bob.vp", code=2)
    assert sqlite("verify", "caller.wav").stdout == line(sayso.verify(voiceprint, "caller.wav"))
    sqlite("verify", "stranger.wav", code=1)
    tail = voiceprint.save()[-32:]
    assert tail in Path("users.db").read_bytes()
    sqlite("forget")
    assert tail not in Path("users.db").read_bytes()
    assert "no such user" in sqlite("verify", "caller.wav", code=2).stderr
