"""Pretrained networks under the decision layer, with a generated network."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnx
import pytest
from neural_oracle import RATE, WHOLE_CLIPS, Oracle, filter_bank, stored_embedding, unit
from scipy.io import wavfile
from tiny_network import fails_if, tiny

import sayso

PRESETS = ["wespeaker", "3d-speaker", "nemo"]
# Lengths are easy to count with the pauses kept, and this prefilter is as strict as one can be.
FUSSY = {
    "extends": "neural",
    "speech": {"remove_pauses": False},
    "methods": {"default": {"prefilter": {"genuine_loss": 0.5}}},
}


@pytest.fixture(scope="module")
def train(speakers):
    recordings = [
        sayso.Recording(path.parts[-3], wavfile.read(path)[::-1])
        for path in sorted(speakers.rglob("*.wav"))
    ]
    return lambda network, recipe=WHOLE_CLIPS: sayso.train(recordings, recipe, network=network)


@pytest.fixture(scope="module")
def fussy(train):
    """The neural recipe, with a network that fails on exactly 337 frames."""
    return train(tiny(ending=fails_if("Equal", 337)), FUSSY)


def enroll(model, samples):
    enrollment = sayso.Enrollment(model, check_quality=False)
    enrollment.add((samples, RATE))
    return enrollment.finish()


def frames(samples, count):
    return samples[: 240 + 160 * count]


def refusal(action, *arguments):
    with pytest.raises(sayso.Error) as caught:
        action(*arguments)
    return caught.value


@pytest.mark.parametrize("preset", PRESETS)
def test_embeddings_are_those_of_the_familys_own_pipeline(train, reader, impostor, preset):
    network = tiny(preset)
    model = train(network)
    for clip in (reader[: 2 * RATE], reader[: 15 * RATE], impostor):
        ours = stored_embedding(enroll(model, clip))
        assert ours @ Oracle(network, preset)(clip) > 0.99999
        # The network is keen enough to notice another family's window and scale.
        if preset != "nemo":
            other = PRESETS[1 - PRESETS.index(preset)]
            assert ours @ Oracle(network, other)(clip) < 0.99999


def test_long_audio_is_the_mean_of_its_windows(fussy, reader):
    clip, oracle = frames(reader, 2000), Oracle(tiny(), "wespeaker")
    windows = [oracle.of_frames(part) for part in np.split(filter_bank("wespeaker", clip), 5)]
    assert stored_embedding(enroll(fussy, clip)) @ unit(np.mean(windows, axis=0)) > 0.9999


def test_the_network_never_gets_more_than_six_seconds(train, reader):
    model = train(tiny(ending=fails_if("Greater", 600)), "neural")
    voiceprint = enroll(model, np.tile(reader, 4))
    for seconds in (5.9, 6.5, 7, 11, 100):
        clip = np.tile(reader, 4)[: int(seconds * RATE)]
        assert np.isfinite(sayso.verify(voiceprint, (clip, RATE), method="onnx").score)


def test_a_distant_impostor_is_turned_away_before_the_network_runs(fussy, reader, impostor):
    voiceprint = enroll(fussy, reader)
    clip = frames(impostor, 337), RATE
    result = sayso.verify(voiceprint, clip)
    assert (result.decision, result.reason) == (sayso.Decision.REJECT, sayso.Reason.PREFILTER)
    with pytest.raises(sayso.Error, match="not numbers"):
        sayso.verify(voiceprint, clip, method="onnx")


def test_the_prefilter_never_accepts_by_itself(fussy, reader):
    voiceprint = enroll(fussy, reader)
    clip = frames(reader, 337), RATE
    assert sayso.verify(voiceprint, clip, method="network", far=0.3)
    assert refusal(sayso.verify, voiceprint, clip).status == sayso.Status.INVALID_NETWORK
    assert sayso.verify(voiceprint, (frames(reader, 800), RATE), far=0.1)


def test_a_stream_ends_with_the_whole_clips_result(fussy, reader):
    voiceprint, clip = enroll(fussy, reader), frames(reader, 1150)
    stream = sayso.Utterance(fussy)
    for chunk in np.array_split(clip, 37):
        stream.feed((chunk, RATE))
        stream.verify(voiceprint)
    stream.finish()
    assert stream.verify(voiceprint) == sayso.verify(voiceprint, (clip, RATE))


def test_a_stream_turns_an_impostor_away_early(fussy, reader, impostor):
    stream = sayso.Utterance(fussy)
    stream.feed((impostor[: 4 * RATE], RATE))
    result = stream.verify(enroll(fussy, reader))
    assert (result.decision, result.final) == (sayso.Decision.REJECT, False)


def test_the_gate_alone_ends_no_stream(train, reader):
    model = train(tiny(), {**FUSSY, "methods": {"onnx": {"gate": {"k": 0.1}}}})
    voiceprint, stream = enroll(model, reader), sayso.Utterance(model)
    stream.feed((reader[: 4 * RATE], RATE))
    assert stream.verify(voiceprint, method="onnx").reason == sayso.Reason.UNDECIDED
    stream.finish()
    assert stream.verify(voiceprint, method="onnx").reason == sayso.Reason.GATE


def test_a_gallery_names_the_speaker(fussy, reader, impostor):
    gallery = sayso.Gallery(fussy)
    gallery.add("reader", enroll(fussy, reader))
    gallery.add("impostor", enroll(fussy, impostor))
    assert gallery.identify((frames(reader, 800), RATE), far=0.2).speaker == "reader"


def test_threads_share_one_network(fussy, reader):
    voiceprint = enroll(fussy, reader)

    def score(count):
        return sayso.verify(voiceprint, (frames(reader, count), RATE), method="onnx").score

    counts = range(200, 1000, 25)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(score, counts)) == list(map(score, counts))


def test_a_model_holds_its_network_and_starts_no_thread(fussy, reader):
    voiceprint, clip = enroll(fussy, reader), (frames(reader, 400), RATE)
    before = set(os.listdir("/proc/self/task"))
    again = sayso.Voiceprint.load(voiceprint.save(), sayso.Model.load(fussy.save()))
    assert sayso.verify(again, clip) == sayso.verify(voiceprint, clip)
    assert set(os.listdir("/proc/self/task")) <= before


def test_memory_levels_off_over_varied_lengths(train, reader):
    # Each of the two layers' outputs takes 4 MB at the longest window.
    recipe = {**WHOLE_CLIPS, "speech": {"remove_pauses": False}}
    voiceprint = enroll(train(tiny(channels=1600), recipe), reader)

    def resident_after(seed):
        for count in np.random.default_rng(seed).integers(150, 1200, 60):
            sayso.verify(voiceprint, (frames(reader, count), RATE))
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    settled = resident_after(1)
    assert resident_after(2) - settled < 2e6


def test_a_voiceprint_of_another_network_is_refused(train, reader):
    stored = enroll(train(tiny()), reader).save()
    error = refusal(sayso.Voiceprint.load, stored, train(tiny(channels=32)))
    assert error.status == sayso.Status.MODEL_MISMATCH


def with_preset(preset):
    return {**WHOLE_CLIPS, "front_ends": {"onnx": {"preset": preset}}}


def test_a_named_preset_stands_in_for_metadata(train, reader):
    named, stated = train(tiny(framework=""), with_preset("wespeaker")), train(tiny())
    embeddings = [stored_embedding(enroll(model, reader)) for model in (named, stated)]
    assert np.array_equal(*embeddings)


WRONG = {
    "cut short": (tiny()[:5000], None, "ONNX Runtime cannot run"),
    "not ONNX": (b"version https://git-lfs.github.com/spec/v1\n", None, "ONNX Runtime cannot run"),
    "no family": (tiny(framework=""), None, "name its preset"),
    "unknown family": (tiny(framework="pyannote"), None, "name its preset"),
    "other family": (tiny(), "3d-speaker", "metadata says wespeaker"),
    "other inputs": (tiny("nemo", framework=""), "wespeaker", "has one input"),
    "other rate": (tiny(sample_rate="8000"), None, "sample_rate 8000"),
    "other bands": (tiny(bands=64), None, "ONNX Runtime cannot run"),
    "output per frame": (
        tiny(ending="embs = ReduceMax<axes=[1], keepdims=0>(hidden)"),
        None,
        "2 to",
    ),
    "constant": (tiny(ending="embs = Mul(good, zero)"), None, "same output"),
    "not numbers": (tiny(ending=fails_if("Greater", 0)), None, "not numbers"),
}


@pytest.mark.parametrize("fault", WRONG)
def test_a_wrong_network_is_a_status_that_names_the_fault(train, capfd, fault):
    network, preset, words = WRONG[fault]
    error = refusal(train, network, with_preset(preset) if preset else WHOLE_CLIPS)
    assert error.status == sayso.Status.INVALID_NETWORK
    assert words in str(error)
    assert capfd.readouterr() == ("", "")


def test_weights_in_another_file_are_refused(train, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    onnx.save(onnx.load_from_string(tiny()), "split.onnx", save_as_external_data=True)
    error = refusal(train, Path("split.onnx").read_bytes())
    assert error.status == sayso.Status.INVALID_NETWORK


def test_the_recipe_asks_for_its_network(train):
    assert "needs a pretrained network" in str(refusal(train, None, "neural"))


def test_a_damaged_network_in_a_model_is_noticed(fussy):
    stored = bytearray(fussy.save())
    stored[stored.index(b"projection")] ^= 1
    assert refusal(sayso.Model.load, stored).status == sayso.Status.DAMAGED_DATA


def test_a_network_that_is_computed_otherwise_than_in_training_is_refused(train, command, tmp_path):
    # Noise that each process seeds anew stands for an operator on which two releases differ.
    drifting = "noise = RandomNormalLike<scale = 100.0>(good)\n embs = Add(good, noise)"
    train(tiny(ending=drifting)).save_file(tmp_path / "m.sayso")
    refused = command("info", "m.sayso")
    assert refused.returncode == 2
    assert "does not give what it gave" in refused.stderr


def test_the_command_line_goes_from_a_file_to_a_decision(command, speakers, tmp_path):
    (tmp_path / "bare.onnx").write_bytes(tiny("nemo", framework=""))
    train = "train", speakers, "-o", "m.sayso", "--threads", 1, "--network"
    for network, words in (("absent.onnx", "absent.onnx"), ("bare.onnx", "--preset")):
        refused = command(*train, network)
        assert (refused.returncode, words in refused.stderr) == (2, True)
    assert command(*train, "bare.onnx", "--preset", "nemo").returncode == 0
    own, other = (speakers / name / "1" / "clip.wav" for name in ("18", "30"))
    assert command("enroll", "-o", "a.vp", own, "--model", "m.sayso").returncode == 0
    verify = "verify", "--model", "m.sayso", "--far", 0.1, "a.vp"
    assert [command(*verify, clip).returncode for clip in (own, other)] == [0, 1]


@pytest.mark.parametrize("runtime", ["/absent/libonnxruntime.so", ".", "libm.so.6"])
def test_without_the_runtime_the_error_says_how_to_get_it(command, fussy, tmp_path, runtime):
    fussy.save_file(tmp_path / "m.sayso")
    refused = command("info", "m.sayso", SAYSO_ONNXRUNTIME=runtime)
    assert refused.returncode == 2
    assert "pip install" in refused.stderr
    assert command("info", SAYSO_ONNXRUNTIME=runtime).returncode == 0


def test_telemetry_is_switched_off_before_the_runtime_is_loaded(fussy, tmp_path):
    fussy.save_file(tmp_path / "m.sayso")
    script = """if True:
        import ctypes, sys, sayso
        getenv = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_char_p)(("getenv", ctypes.CDLL(None)))
        try:
            sayso.Model.load_file(sys.argv[1])
        except sayso.Error as error:
            print(error.status.value, getenv(b"ORT_DISABLE_TELEMETRY"))"""
    environment = {
        "SAYSO_LIBRARY": os.environ["SAYSO_LIBRARY"],
        "SAYSO_ONNXRUNTIME": "/absent",
        "PYTHONPATH": str(Path(sayso.__file__).parents[1]),
    }
    said = subprocess.check_output(
        [sys.executable, "-B", "-c", script, tmp_path / "m.sayso"], env=environment, text=True
    )
    assert said == "runtime_missing b'1'\n"
