"""The front ends against Kaldi's, librosa's and SciPy's, on a real voice."""

import json
import os
import subprocess
from pathlib import Path

import kaldi_native_fbank as knf
import numpy as np
import pytest
from scipy import linalg, signal

RECORDING = Path("/usr/share/pocketsphinx/test/data/goforward.raw")
pytestmark = pytest.mark.skipif(not RECORDING.exists(), reason="needs pocketsphinx-testdata")

# In natural logs of energy, or their cosine transform: both sides round to 32 bits.
TOLERANCE = 2e-3


@pytest.fixture(scope="module")
def speech():
    return np.fromfile(RECORDING, "<i2").astype(np.float32) / 32768


def ours(front_end, samples, *transforms, rate=16000):
    program = Path(os.environ["SAYSO_BUILD"]) / "bin" / "dump_features"
    name = front_end if isinstance(front_end, str) else json.dumps(front_end)
    text = subprocess.check_output(
        [program, name, str(rate), *transforms], input=samples.astype(np.float32).tobytes()
    )
    return np.loadtxt(text.decode().splitlines())


def kaldi(samples, bands, low_hz, high_hz, cepstra=0, rate=16000, **framing):
    options = knf.MfccOptions() if cepstra else knf.FbankOptions()
    for key, value in {"dither": 0, "samp_freq": rate, "window_type": "hamming", **framing}.items():
        setattr(options.frame_opts, key, value)
    mel = options.mel_opts
    mel.num_bins, mel.low_freq, mel.high_freq = bands, low_hz, high_hz
    if cepstra:
        options.num_ceps, options.cepstral_lifter, options.use_energy = cepstra, 0, False
    extractor = (knf.OnlineMfcc if cepstra else knf.OnlineFbank)(options)
    extractor.accept_waveform(rate, samples.tolist())
    extractor.input_finished()
    return np.array([extractor.get_frame(t) for t in range(extractor.num_frames_ready)])


def kaldi_log_bands(samples, *arguments, **settings):
    """Kaldi floors energies at float epsilon, which only 16-bit sample values stay clear of."""
    return kaldi(samples * 32768, *arguments, **settings) - 2 * np.log(32768)


def lpc_cepstra(samples):
    """By the inverse transform of the filter's log spectrum, not by the usual recursion."""
    frames = np.lib.stride_tricks.sliding_window_view(samples.astype(float), 240)[::80]
    frames = frames - frames.mean(axis=1, keepdims=True)
    frames = (frames - 0.95 * np.c_[frames[:, 0], frames[:, :-1]]) * signal.windows.bartlett(240)
    rows = []
    for frame in frames:
        r = signal.correlate(frame, frame)[239:254]
        a = np.r_[1, -linalg.solve_toeplitz(r[:-1], r[1:])]
        rows.append(np.fft.irfft(-2 * np.log(np.abs(np.fft.rfft(a, 16384))))[1:15])
    return np.array(rows)


def assert_close(actual, expected, tolerance=TOLERANCE):
    assert actual.shape == expected.shape
    np.testing.assert_allclose(actual, expected, rtol=0, atol=tolerance)


def test_the_default_filter_bank_is_kaldis(speech):
    assert_close(ours("default", speech), kaldi_log_bands(speech, 64, 40, 7600))


@pytest.mark.parametrize("window", ["hamming", "hann", "povey"])
@pytest.mark.parametrize(("rate", "up", "down"), [(8000, 1, 2), (16000, 1, 1)])
def test_filter_banks_are_kaldis_for_any_window_and_rate(speech, window, rate, up, down):
    samples = signal.resample_poly(speech, up, down)
    front_end = {"rate_hz": rate, "window": window, "bands": 23, "low_hz": 100, "high_hz": 3700}
    name = window.replace("hann", "hanning")
    expected = kaldi_log_bands(samples, 23, 100, 3700, rate=rate, window_type=name)
    assert_close(ours(front_end, samples, rate=rate), expected)


def test_the_first_papers_mel_cepstra_are_kaldis(speech):
    # 25.6 ms is 409.6 samples, which sayso rounds and Kaldi would cut short.
    expected = kaldi(speech * 32768, 32, 60, 7600, cepstra=18, frame_length_ms=410 / 16)
    assert_close(ours("hybrid-vq", speech), expected[:, 1:])


def test_mel_cepstra_are_kaldis_at_the_first_papers_own_rate(speech):
    loud = signal.resample_poly(speech, 5, 4) * 32768
    front_end = {"kind": "mel-cepstra", "rate_hz": 20000, "frame_length_ms": 25.6, "bands": 32}
    front_end |= {"low_hz": 60, "high_hz": 9000}
    expected = kaldi(loud, 32, 60, 9000, cepstra=18, rate=20000, frame_length_ms=25.601)
    assert_close(ours(front_end, loud, rate=20000), expected[:, 1:])


def test_mel_cepstra_can_start_at_c0(speech):
    front_end = {"kind": "mel-cepstra", "bands": 23, "coefficients": 13, "first_coefficient": 0}
    loud = speech * 32768
    assert_close(ours(front_end, loud), kaldi(loud, 23, 40, 7600, cepstra=13))


def test_lpc_cepstra_are_those_of_scipys_all_pole_filter(speech):
    samples = signal.resample_poly(speech, 1, 2)
    front_end = {
        "kind": "lpc-cepstra",
        "rate_hz": 8000,
        "pre_emphasis": 0.95,
        "frame_length_ms": 30,
        "window": "bartlett",
        "coefficients": 14,
    }
    assert_close(ours(front_end, samples, rate=8000), lpc_cepstra(samples))


def test_the_second_papers_front_end_is_lpc_after_a_low_pass(speech):
    samples = signal.resample_poly(speech, 1, 2)
    taps = signal.firwin(63, 3400, fs=8000, scale=False)
    expected = lpc_cepstra(signal.convolve(samples, taps, "same"))
    # Almost nothing is left above 3.4 kHz, so the filter's equations are badly conditioned.
    assert_close(ours("conformity", samples, rate=8000), expected, 0.02)


def test_deltas_are_the_slope_of_a_line_through_five_frames(speech):
    cepstra = ours("hybrid-vq", speech)
    expected = signal.savgol_filter(cepstra, 5, 1, deriv=1, axis=0, mode="nearest")
    assert_close(ours("hybrid-vq", speech, "deltas"), expected, 1e-5)


@pytest.mark.parametrize(
    ("preset", "scale", "window"), [("wespeaker", 32768, "hamming"), ("3d-speaker", 1, "povey")]
)
def test_the_kaldi_style_presets_are_their_publishers(speech, preset, scale, window):
    padded = np.r_[np.zeros(1000), speech]  # Digital silence reaches the floor of the log.
    expected = kaldi(padded * scale, 80, 20, 8000, window_type=window)
    assert_close(ours(preset, padded), expected)
    assert_close(ours(preset, padded, "mean"), expected - expected.mean(axis=0))


def test_the_nemo_preset_is_librosas(speech):
    librosa = pytest.importorskip("librosa")
    # NeMo emphasises before it pads, so the two agree on the last frames only after a zero.
    samples = np.r_[speech, 0]
    emphasised = np.pad(signal.lfilter([1, -0.97], 1, samples), 200)
    frames = np.lib.stride_tricks.sliding_window_view(emphasised, 400)[::160]
    power = np.abs(np.fft.rfft(frames * signal.windows.hann(400), 512)) ** 2
    expected = np.log(power @ librosa.filters.mel(sr=16000, n_fft=512, n_mels=80).T + 2**-24)
    assert_close(ours("nemo", samples), expected)
    standard = (expected - expected.mean(axis=0)) / (expected.std(axis=0, ddof=1) + 1e-5)
    assert_close(ours("nemo", samples, "mean-and-variance"), standard)
