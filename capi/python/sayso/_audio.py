"""Samples, in the layout that the C library takes."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _abi
from ._errors import error

_FORMATS = {np.dtype(np.float32): _abi.F32, np.dtype(np.int16): _abi.S16}


class Audio:
    """Samples of shape `(frames,)` or `(frames, channels)`, at `rate` frames per second.

    Contiguous float32 and int16 arrays are used in place; other floats and signed integers are
    converted. The level does not matter. `channel` is the one to hear, counted from 1; 0 mixes all.
    """

    __slots__ = ("_c", "_samples")

    def __init__(self, samples: ArrayLike, rate: int, channel: int = 0) -> None:
        array = np.asarray(samples)
        if array.dtype not in _FORMATS:
            if array.dtype.kind not in "fi":
                raise error(f"samples must be floats or signed integers, not {array.dtype}")
            array = array.astype(np.float32, order="C")
        channels = array.shape[1] if array.ndim == 2 else 1
        if array.ndim not in (1, 2) or channels > 64:
            raise error(
                "samples must have the shape (frames,) or (frames, channels) with at most 64 "
                f"channels, not {array.shape}"
            )
        if not (array.flags.c_contiguous and array.flags.aligned):
            array = array.copy()
        self._samples = array
        self._c = _abi.Audio(rate=rate, channel=channel)
        self._c.samples = array.ctypes.data
        self._c.frames = len(array)
        self._c.format = _FORMATS[array.dtype]
        self._c.channels = channels
        # The struct is passed on alone, so it must keep its samples alive.
        self._c.owner = array

    @property
    def samples(self) -> NDArray[Any]:
        return self._samples

    @property
    def rate(self) -> int:
        return int(self._c.rate)

    @property
    def channel(self) -> int:
        return int(self._c.channel)

    def __reduce__(self) -> tuple[Any, ...]:
        return Audio, (self.samples, self.rate, self.channel)

    def __repr__(self) -> str:
        return f"<sayso.Audio {self.samples.dtype} {self.samples.shape} at {self.rate} Hz>"
