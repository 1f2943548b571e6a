"""Samples, in the layout that the C library takes."""

from ctypes import addressof, c_char, sizeof
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _abi
from ._errors import error

_FORMATS = {np.dtype(np.float32): _abi.F32, np.dtype(np.int16): _abi.S16}
_SIZE = sizeof(_abi.Audio)


def _readable(samples: ArrayLike) -> NDArray[Any]:
    array = np.asarray(samples, order="C")
    if array.dtype.kind not in "fi":
        raise error(f"samples must be floats or signed integers, not {array.dtype}")
    return array if array.dtype in _FORMATS and array.flags.aligned else array.astype(np.float32)


def to_struct(samples: ArrayLike, rate: int, channel: int = 0) -> _abi.Audio:
    """A struct that keeps its samples alive. Every chunk comes this way, so it does little."""
    array: Any = samples
    plain = type(samples) is np.ndarray
    if plain and array.flags.carray and array.dtype in _FORMATS and array.size:
        address = addressof(c_char.from_buffer(array))  # Quicker, but not for read-only arrays.
    else:
        array = _readable(samples)
        address = array.ctypes.data
    shape = array.shape
    if len(shape) != 1 and (len(shape) != 2 or shape[1] > 64):
        raise error(
            "samples must have the shape (frames,) or (frames, channels) with at most 64 "
            f"channels, not {shape}"
        )
    channels = shape[1] if len(shape) == 2 else 1
    struct = _abi.Audio(_SIZE, address, shape[0], _FORMATS[array.dtype], rate, channels, channel)
    if struct.rate != rate or struct.channel != channel:
        raise error(f"the rate {rate} or the channel {channel} is out of range")
    struct.owner = array
    return struct


class Audio:
    """Samples of shape `(frames,)` or `(frames, channels)`, at `rate` frames per second.

    Contiguous float32 and int16 arrays are used in place; other floats and signed integers are
    converted. The level does not matter. `channel` is the one to hear, counted from 1; 0 mixes all.
    """

    __slots__ = ("_c",)

    def __init__(self, samples: ArrayLike, rate: int, channel: int = 0) -> None:
        self._c = to_struct(samples, rate, channel)

    @property
    def samples(self) -> NDArray[Any]:
        return np.asarray(self._c.owner)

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
