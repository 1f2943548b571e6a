"""The forms in which callers give audio."""

import os
from collections.abc import Iterable
from numbers import Real
from typing import Any, TypeGuard, cast

from numpy import ndarray
from numpy.typing import NDArray

from . import _abi
from ._audio import Audio, to_struct
from ._files import read_audio
from ._library import FilePath

#: An `Audio`, a pair of samples and their rate, or the path of a file.
Clip = Audio | tuple[NDArray[Any], int] | FilePath


def _is_pair(clip: object) -> TypeGuard[tuple[NDArray[Any], int]]:
    return isinstance(clip, tuple) and len(clip) == 2 and isinstance(clip[1], (int, Real))


def c_audio(clip: Clip) -> _abi.Audio:
    if _is_pair(clip):
        return to_struct(*clip)
    if isinstance(clip, Audio):
        return clip._c
    if isinstance(clip, (str, os.PathLike)):
        return read_audio(clip)._c
    raise TypeError(f"a clip is (samples, rate), a sayso.Audio or a path, not {clip!r:.60}")


def each_clip(clips: Clip | Iterable[Clip]) -> Iterable[Clip]:
    # A bare array is no clip, but c_audio says so better of the array than of its first sample.
    if isinstance(clips, (Audio, str, os.PathLike, ndarray)) or _is_pair(clips):
        return [cast(Clip, clips)]
    return cast(Iterable[Clip], clips)
