"""The network's input: the library's 64-band filter bank, to which a test holds it equal."""

import numpy as np
import numpy.typing as npt
import scipy.fft

Floats = npt.NDArray[np.float32]

RATE = 16000
FRAME = 400
SHIFT = 160
FFT = 512
BANDS = 64
TELEPHONE_BANDS = 46


def _mel(hertz: npt.ArrayLike) -> npt.NDArray[np.float64]:
    return 1127.0 * np.log1p(np.asarray(hertz, dtype=np.float64) / 700.0)


def _filters() -> Floats:
    edges = np.linspace(_mel(40.0), _mel(7600.0), BANDS + 2)
    bins = _mel(np.arange(FFT // 2 + 1) * RATE / FFT)[:, None]
    slopes = 1.0 - np.abs(bins - edges[1:-1]) / (edges[1] - edges[0])
    return np.asarray(np.maximum(slopes, 0.0), dtype=np.float32)


_FILTERS = _filters()
_WINDOW = np.hamming(FRAME).astype(np.float32)


def log_mel(samples: Floats) -> Floats:
    """Return one row of log band energies per 10 ms."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, FRAME)[::SHIFT]
    frames = frames - frames.mean(axis=1, keepdims=True)
    frames[:, 1:] -= 0.97 * frames[:, :-1]
    frames[:, 0] *= 0.03
    spectrum = scipy.fft.rfft(frames * _WINDOW, FFT)
    power = spectrum.real**2 + spectrum.imag**2
    return np.asarray(np.log(np.maximum(power @ _FILTERS, 1e-20)), dtype=np.float32)


def without_pauses(frames: Floats, range_db: float = 32.0) -> Floats:
    """Keep the frames near the loud level and clear of the floor, with a frame on each side."""
    level = 10.0 * np.log10(np.exp(frames[:, 2:TELEPHONE_BANDS]).sum(axis=1))
    floor, loud = np.percentile(level, [5, 97])
    keep = level >= max(loud - range_db, min(floor + 4.0, loud - 12.0))
    return frames[np.convolve(keep, np.ones(3), "same") > 0]
