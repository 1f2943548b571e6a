"""`sayso enroll`, `gallery` and `info`: the commands that make and read stored files."""

import json
import os
import resource
import signal
import threading

import numpy as np
import pytest
from safetensors import safe_open


def test_enroll_reports_its_progress_and_writes_a_private_file(sayso):
    done = sayso("enroll -o new.vp ann-1.wav")
    assert done.out.startswith("enrolled new.vp with")
    assert "% of a good enrollment" in done.err
    assert (sayso / "new.vp").stat().st_mode & 0o777 == 0o600
    full = sayso.json("enroll -o full.vp ann-1.wav ann-2.wav")
    assert full["percent"] == int(5 * full["speech_seconds"])
    assert (sayso / "full.vp").read_bytes() == (sayso / "ann.vp").read_bytes()


def test_enroll_replaces_a_file_only_with_force(sayso):
    before = (sayso / "bob.vp").read_bytes()
    assert "--force" in sayso.fails("enroll -o bob.vp ann-1.wav ann-2.wav")
    sayso.fails("enroll -o bob.vp silence.wav --force", code=3)
    assert (sayso / "bob.vp").read_bytes() == before
    sayso("enroll -o bob.vp ann-1.wav ann-2.wav --force")
    assert (sayso / "bob.vp").read_bytes() == (sayso / "ann.vp").read_bytes()


def test_force_does_not_write_over_a_recording(sayso):
    before = (sayso / "ann-1.wav").read_bytes()
    assert "this is a recording" in sayso.fails("enroll --force -o ann-1.wav ann-2.wav")
    assert (sayso / "ann-1.wav").read_bytes() == before


@pytest.mark.parametrize(
    ("clips", "code", "words"),
    [
        ("silence.wav", 3, ["silence.wav: there is no speech"]),
        ("word.wav", 3, ["a voiceprint needs 5.0 s"]),
        ("ann-1.wav ann-1.wav", 2, ["ann-1.wav: this audio has been given already"]),
        ("ann-1.wav ann-2.wav child.wav", 2, ["child.wav: this is not the voice"]),
        ("absent.wav ann-1.wav silence.wav page.wav", 2, ["absent.wav", "silence.wav", "page.wav"]),
    ],
)
def test_enroll_names_every_refused_clip_and_writes_nothing(sayso, clips, code, words):
    sayso.write_wav("child.wav", sayso.pcm("bob-1.wav"), rate=24000)
    message = sayso.fails(f"enroll -o new.vp {clips}", code=code)
    assert [word for word in words if word not in message] == []
    assert not (sayso / "new.vp").exists()


def test_unchecked_takes_a_clipped_recording(sayso):
    loud = np.frombuffer(sayso.pcm("ann-1.wav"), "<i2") * 30.0
    sayso.write_wav("loud.wav", loud.clip(-32768, 32767).astype("<i2"))
    assert "clipped" in sayso.fails("enroll -o new.vp loud.wav")
    sayso("enroll -o new.vp loud.wav --unchecked")


def test_an_update_takes_the_owner_alone(sayso):
    before = (sayso / "ann.vp").read_bytes()
    assert "bob-test.wav: " in sayso.fails("enroll -o ann.vp --update ann-2.wav bob-test.wav")
    assert "absent.vp" in sayso.fails("enroll -o absent.vp --update ann-2.wav")
    assert "excludes" in sayso.fails("enroll -o ann.vp --update --unchecked bob-test.wav")
    assert (sayso / "ann.vp").read_bytes() == before
    assert sayso("enroll -o ann.vp --update ann-2.wav").out.startswith("updated ann.vp")
    assert sayso.json("info ann.vp")["updated_seconds"] > 5
    sayso("verify ann.vp ann-test.wav")


def test_an_update_does_not_undo_what_was_saved_meanwhile(sayso):
    os.mkfifo(sayso / "pipe")
    newer = (sayso / "bob.vp").read_bytes()

    def save_then_speak():
        with open(sayso / "pipe", "wb") as pipe:
            (sayso / "ann.vp").write_bytes(newer)
            pipe.write((sayso / "ann-2.wav").read_bytes())

    threading.Thread(target=save_then_speak, daemon=True).start()
    assert "meanwhile" in sayso.fails("enroll -o ann.vp --update pipe")
    assert (sayso / "ann.vp").read_bytes() == newer


@pytest.mark.parametrize(
    ("handler", "code"), [(signal.SIG_IGN, 2), (signal.SIG_DFL, -signal.SIGXFSZ)]
)
def test_a_full_disk_or_a_kill_leaves_the_old_voiceprint(sayso, handler, code):
    def no_room():
        signal.signal(signal.SIGXFSZ, handler)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    before, files = (sayso / "bob.vp").read_bytes(), set(sayso.folder.iterdir())
    sayso.fails("enroll -o bob.vp ann-1.wav --force", code=code, preexec_fn=no_room)
    assert (sayso / "bob.vp").read_bytes() == before
    sayso("enroll -o bob.vp ann-1.wav --force")
    assert set(sayso.folder.iterdir()) == files


def test_gallery_commands_change_all_that_they_are_given_or_nothing(sayso):
    assert sayso("gallery add staff bob.vp").out == "staff has 1 member\n"
    assert "bob.vp: " in sayso.fails("gallery add staff ann.vp bob.vp")
    assert '"ann"' in sayso.fails("gallery replace staff ann.vp")
    assert '"carol"' in sayso.fails("gallery remove staff bob carol")
    assert sayso("gallery list staff").out == "bob\n"
    assert sayso.json("gallery add staff ann.vp") == {"members": 2}
    assert sayso.json("gallery list staff") == ["ann", "bob"]

    sayso("gallery remove staff ann")
    assert (sayso / "ann.vp").read_bytes()[-500:] not in (sayso / "staff").read_bytes()
    (sayso / "ann.vp").replace(sayso / "bob.vp")
    sayso("gallery replace staff bob.vp")
    assert sayso.json("identify ann-test.wav staff")["speaker"] == "bob"


def test_gallery_add_does_not_write_over_a_voiceprint(sayso):
    assert "a voiceprint, not a gallery" in sayso.fails("gallery add ann.vp bob.vp")


def test_info_describes_each_kind_of_file(sayso, fixtures):
    built_in = sayso.json("info")
    assert "default" in built_in["methods"]
    assert f"simd:{'':13}{built_in['simd']}\n" in sayso("info").out
    assert sayso.json("info ann.vp")["fingerprint"] == built_in["fingerprint"]
    model, gallery = fixtures / "version-1.sayso", fixtures / "version-1.gallery"
    assert sayso.json("info", model)["scorers"] == ["vq", "mean", "cells", "super"]
    assert "--model" in sayso.json("info", gallery)["note"]
    assert sayso.json("info", gallery, "--model", model)["members"] == 3
    (sayso / "cut.vp").write_bytes((sayso / "ann.vp").read_bytes()[:-1])
    assert "cut.vp: the voiceprint is damaged or cut short" in sayso.fails("info cut.vp")


@pytest.mark.parametrize(
    ("extension", "kind"), [("sayso", "model"), ("vp", "voiceprint"), ("gallery", "gallery")]
)
def test_the_safetensors_library_reads_every_stored_file(fixtures, extension, kind):
    with safe_open(fixtures / f"version-1.{extension}", "np") as file:
        metadata, names = file.metadata(), file.keys()
        assert {file.get_tensor(name).ndim for name in names} == {2}
    assert (metadata["kind"], metadata["version"]) == (kind, "1")
    assert kind != "model" or "scorers" in json.loads(metadata["recipe"])
