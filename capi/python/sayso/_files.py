"""Audio files, decoded by PyAV."""

import os
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from ._audio import Audio
from ._errors import Status, error
from ._library import FilePath

_MAX_SAMPLES = 2**28
# Only containers that hold their own audio, and no way for one to open another file or a URL.
_OPTIONS = {
    "format_whitelist": "aac,aiff,amr,asf,au,avi,caf,flac,matroska,mov,mp3,nistsphere,ogg,w64,wav",
    "protocol_whitelist": "none",
}


def read_audio(file: FilePath | BinaryIO, channel: int = 0) -> Audio:
    """Decodes a local file, given by its path or open in binary mode. Needs the `files` extra."""
    if not isinstance(file, (str, os.PathLike)):
        return _decode(file, "the audio", channel)
    try:
        with open(file, "rb") as opened:
            return _decode(opened, os.fspath(file), channel)
    except OSError as failure:
        missing = isinstance(failure, FileNotFoundError)
        status = Status.FILE_NOT_FOUND if missing else Status.IO_ERROR
        raise error(f"{os.fspath(file)}: {failure.strerror}", status) from None


def _decode(file: BinaryIO, name: str, channel: int) -> Audio:
    try:
        import av
    except ImportError as failure:
        raise ImportError("reading files needs sayso's `files` extra: pip install av") from failure

    parts: list[NDArray[Any]] = []
    count = 0
    try:
        with av.open(file, "r", container_options=_OPTIONS) as container:
            track = container.streams.best("audio")
            if not isinstance(track, av.AudioStream) or track.codec_context is None:
                raise error(f"{name}: has no audio track in a known encoding", Status.INVALID_AUDIO)
            rate, channels = track.codec_context.sample_rate, track.codec_context.channels
            interleaver = av.AudioResampler("flt")
            for decoded in container.decode(track):
                shape = decoded.sample_rate, decoded.layout.nb_channels
                if parts and shape != (rate, channels):
                    raise error(f"{name}: changes its rate or channels", Status.INVALID_AUDIO)
                rate, channels = shape
                count += decoded.samples * channels
                if count > _MAX_SAMPLES:
                    raise error(f"{name}: has over 2^28 samples", Status.LIMIT_EXCEEDED)
                frames = interleaver.resample(decoded)
                parts += [frame.to_ndarray().reshape(-1, channels) for frame in frames]
    except av.FFmpegError as failure:
        message = f"{name}: is damaged, or is not audio in a known format ({failure.strerror})"
        raise error(message, Status.INVALID_AUDIO) from None
    return Audio(np.concatenate(parts) if parts else np.empty((0, channels), "f4"), rate, channel)
