"""Enrolling, verifying, streaming, searching and storing."""

import dataclasses
import gc
import json
import math
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import sayso
from sayso import _gallery
from workspace import RATE, clip, run, samples

CALLER, STRANGER = clip("caller"), clip("stranger")
SILENCE = np.zeros(2 * RATE, np.int16), RATE


def chunks(name, frames=1600):
    pcm = samples(name)
    return [(pcm[at : at + frames], RATE) for at in range(0, len(pcm), frames)]


def fed(utterance, name):
    for chunk in chunks(name):
        utterance.feed(chunk)
    return utterance


@pytest.mark.parametrize(
    "audio, decision", [(CALLER, "accept"), (STRANGER, "reject"), (SILENCE, "insufficient")]
)
def test_only_an_accept_is_true(alice, audio, decision):
    result = sayso.verify(alice, audio)
    assert result.decision == f"{result.decision}" == decision
    assert bool(result) is bool(result.decision) is result.accepted is (decision == "accept")
    assert result.accepted == (result.score >= result.threshold)
    assert json.loads(json.dumps(dataclasses.asdict(result)))["decision"] == decision


def test_the_rate_and_the_method_are_options(alice):
    usual = sayso.verify(alice, CALLER)
    assert sayso.verify(alice, CALLER, far=1e-4).threshold > usual.threshold
    methods = alice.model.describe()["methods"]
    assert len({sayso.verify(alice, CALLER, method=m).raw_score for m in methods}) == len(methods)
    with pytest.raises(sayso.UnknownNameError, match="^[^'].*nonesuch"):
        sayso.verify(alice, CALLER, method="nonesuch")
    for far in (0, 1, math.nan):
        with pytest.raises(ValueError, match="fraction"):
            sayso.verify(alice, CALLER, far=far)


def test_two_clips_are_compared():
    assert sayso.compare(clip("alice"), CALLER)
    assert not sayso.compare(clip("alice"), STRANGER)


def test_a_refused_clip_leaves_the_enrollment_as_it_was(alice):
    enrollment = sayso.Enrollment()
    assert enrollment.progress == sayso.Progress(0, 0, False)
    progress = enrollment.add(clip("alice"))
    assert progress.ready and 0 < progress.percent < 100
    for audio, status in ((SILENCE, "no_speech"), (clip("alice"), "duplicate_audio")):
        with pytest.raises(sayso.ClipRefusedError) as refusal:
            enrollment.add(audio)
        assert refusal.value.status == status and enrollment.progress == progress
    assert enrollment.finish().save() == alice.save()


def test_the_checks_can_be_turned_off():
    enrollment = sayso.Enrollment(check_quality=False)
    once = enrollment.add(CALLER).speech_seconds
    assert enrollment.add(CALLER).speech_seconds == pytest.approx(2 * once)


def test_enroll_says_which_clip_was_refused():
    with pytest.raises(sayso.ClipRefusedError, match="^clip 2: "):
        sayso.enroll([clip("alice"), SILENCE])


def test_enrolling_in_chunks_gives_the_same_voiceprint(alice):
    enrollment = sayso.Enrollment()
    enrollment.feed(STRANGER)
    enrollment.discard_clip()
    assert fed(enrollment, "alice").end_clip().ready
    assert enrollment.finish().save() == alice.save()


def test_an_update_takes_only_the_owner(alice):
    updated = sayso.update(alice, (samples("alice")[: 7 * RATE], RATE))
    assert updated.describe()["updated_seconds"] > 0 == alice.describe()["updated_seconds"]
    with pytest.raises(sayso.ClipRefusedError) as refusal:
        sayso.update(alice, STRANGER)
    assert refusal.value.status is sayso.Status.UPDATE_REFUSED


def test_a_stream_ends_with_the_result_of_the_whole_clip(alice):
    utterance = fed(sayso.Utterance(), "stranger")
    utterance.reset()
    assert not fed(utterance, "caller").verify(alice).final
    utterance.finish()
    assert utterance.verify(alice) == sayso.verify(alice, CALLER)


def test_a_scorer_likes_the_owner_better(alice, bob):
    utterance = fed(sayso.Utterance(), "caller")
    scorer = alice.model.describe()["scorers"][0]
    assert utterance.scorer_score(alice, scorer) > utterance.scorer_score(bob, scorer)


def test_a_deadline_ends_a_stream(alice):
    result = fed(sayso.Utterance(deadline_seconds=3), "caller").verify(alice)
    assert result.final and 1 < result.speech_seconds <= 3


def test_a_window_forgets(alice):
    utterance = fed(sayso.Utterance(window_seconds=4), "caller")
    assert utterance.verify(alice).speech_seconds > 2
    for _ in range(3):
        utterance.feed(SILENCE)
    assert utterance.verify(alice).decision == "insufficient"


def test_a_search_names_a_member_and_no_stranger(gallery):
    found = gallery.identify(CALLER)
    assert found and found.speaker == "Алиса"
    assert [(c.name, bool(c)) for c in found.candidates] == [("Алиса", True), ("bob", False)]
    assert len(gallery.identify(fed(sayso.Utterance(), "caller"), candidates=1).candidates) == 1
    gallery.remove("Алиса")
    found = gallery.identify(CALLER)
    assert not found and found.speaker is None and found.candidates[0].name == "bob"
    assert sayso.Gallery().identify(CALLER).result.reason == "empty_gallery"
    with pytest.raises(ValueError, match="candidates cannot be -1"):
        gallery.identify(CALLER, candidates=-1)


def test_a_gallery_reads_as_a_mapping(gallery, alice):
    assert list(gallery) == ["bob", "Алиса"] and len(gallery) == 2 and not list(sayso.Gallery())
    assert "bob" in gallery and gallery.get("carol") is None
    with pytest.raises(ValueError, match="already"):
        gallery.add("bob", alice)
    gallery.replace("bob", alice)
    assert gallery["bob"].save() == alice.save()


def test_a_zero_character_does_not_cut_a_name_or_a_path_short(gallery, alice, tmp_path):
    with pytest.raises(ValueError, match="zero character"):
        gallery["bob\0by"]
    with pytest.raises(ValueError, match="zero character"):
        alice.save_file(f"{tmp_path}/a\0.vp")


def test_a_gallery_that_grows_while_it_is_listed_is_asked_again(gallery, alice, monkeypatch):
    names = _gallery.lib.sayso_gallery_names

    def growing(handle, buffer, *rest):
        names(handle, buffer, *rest)
        if buffer is None:
            gallery.add("carol", alice)

    monkeypatch.setattr(_gallery.lib, "sayso_gallery_names", growing)
    assert list(gallery) == ["bob", "carol", "Алиса"]


@pytest.mark.parametrize("noun", ["small", "alice", "gallery"])
def test_storage(request, tmp_path, noun):
    stored, path = request.getfixturevalue(noun), tmp_path / "stored"
    kind, data = type(stored), stored.save()
    with pytest.raises(FileNotFoundError, match="stored"):
        kind.load_file(path)
    path.write_text("precious")
    with pytest.raises(FileExistsError):
        stored.save_file(path)
    stored.save_file(path, overwrite=True)
    assert path.read_bytes() == data
    for copy in (
        kind.load_file(path),
        kind.load(bytearray(data)),
        pickle.loads(pickle.dumps(stored)),
    ):
        assert copy.save() == data
    with pytest.raises(sayso.StoredDataError):
        kind.load(data[:-1])


def test_a_pickled_voiceprint_brings_any_model_but_the_built_in_one(alice, small):
    assert len(pickle.dumps(alice)) < len(alice.save()) + 500
    enrollment = sayso.Enrollment(small, check_quality=False)
    enrollment.add(clip("alice"))
    own = enrollment.finish()
    with pytest.raises(sayso.StoredDataError) as failure:
        sayso.Voiceprint.load(own.save())
    assert failure.value.status == "model_mismatch"
    trials = [(voiceprint, sayso.Audio(*CALLER)) for voiceprint in (alice, own)]
    script = (
        "import pickle, sayso, sys; print([sayso.verify(*t) for t in pickle.loads(eval(input()))])"
    )
    elsewhere = run(sys.executable, "-c", script, input=repr(pickle.dumps(trials))).stdout
    assert elsewhere.strip() == str([sayso.verify(*trial) for trial in trials])


@pytest.mark.parametrize("status", sayso.Status)
def test_errors_pickle(status):
    error = sayso._errors.error("why", status)
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.status, str(copy)) == (type(error), status, "why")


def test_each_handle_is_freed_once(alice, monkeypatch):
    freed, free = [], sayso._abi.Voiceprint.free
    gc.collect()
    counted = staticmethod(lambda handle: freed.append(handle.value) or free(handle))
    monkeypatch.setattr(sayso._abi.Voiceprint, "free", counted)
    copy = sayso.Voiceprint.load(alice.save())
    address, update = copy._c.value, sayso.Enrollment.for_update(copy)
    del copy
    assert freed == [address]
    assert update.add((samples("alice")[: 7 * RATE], RATE)).ready


def test_calls_release_the_gil(alice):
    # With this interval the interpreter never takes the GIL from a thread that does not let go.
    audio, stop, ran = sayso.Audio(*clip("alice")), threading.Event(), []
    other = threading.Thread(target=lambda: stop.wait() and ran.append(True))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        stop.set()
        assert any(sayso.verify(alice, audio) is not None and ran for _ in range(2000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_threads_that_share_a_stream_take_turns(alice, gallery):
    chunk = samples("caller")[RATE : 2 * RATE], RATE

    def play(count, threads):
        utterance = sayso.Utterance()
        with ThreadPoolExecutor(threads) as pool:
            step = lambda _: (utterance.feed(chunk), gallery.identify(utterance))  # noqa: E731
            list(pool.map(step, range(count)))
        utterance.finish()
        return utterance.verify(alice)

    assert play(16, threads=4) == play(16, threads=1)
