"""sayso_io.h, called as a foreign language calls it."""

import ctypes
import os
import wave
from ctypes import POINTER, byref, c_char_p, c_float, c_int32, c_size_t, c_void_p
from pathlib import Path

import numpy as np
import pytest

CLIP = Path("/usr/share/pocketsphinx/test/data/cards/005.wav")
NULL_POINTER, INVALID_AUDIO, FILE_NOT_FOUND = 2, 6, 14


class Audio(ctypes.Structure):
    _fields_ = [
        ("size", c_size_t),
        ("samples", POINTER(c_float)),
        ("frames", c_size_t),
        *((name, c_int32) for name in ("format", "rate", "channels", "channel")),
    ]

    def integers(self):
        assert (self.size, self.format, self.rate, self.channels) == (40, 1, 16000, 1)
        return [round(sample * 32768) for sample in self.samples[: self.frames]]


@pytest.fixture(scope="module")
def io():
    library = ctypes.CDLL(str(Path(os.environ["SAYSO_BUILD"]) / "lib/libsayso-io.so"))
    library.sayso_last_error.restype = c_char_p
    library.sayso_io_silence()
    return library


def test_a_file_its_bytes_and_its_chunks_give_the_same_samples(io):
    with wave.open(str(CLIP)) as file:
        expected = np.frombuffer(file.readframes(file.getnframes()), "<i2").tolist()
    audio, content = POINTER(Audio)(), CLIP.read_bytes()
    for read in (
        lambda: io.sayso_io_read_file(bytes(CLIP), byref(audio)),
        lambda: io.sayso_io_read_memory(content, c_size_t(len(content)), byref(audio)),
    ):
        assert read() == 0
        assert audio.contents.integers() == expected
        io.sayso_io_audio_free(audio)

    decoder, samples = c_void_p(), []
    assert io.sayso_io_decoder_open(bytes(CLIP), byref(decoder)) == 0
    while io.sayso_io_decoder_read(decoder, byref(audio)) == 0 and audio:
        samples += audio.contents.integers()
    io.sayso_io_decoder_free(decoder)
    assert samples == expected


def test_a_failure_has_its_status_and_message_and_leaves_a_null_handle(io):
    handle = c_void_p()
    made = byref(handle)
    for function, arguments, status, words in [
        (io.sayso_io_read_file, (b"absent.wav", made), FILE_NOT_FOUND, b"absent.wav"),
        (io.sayso_io_read_file, (None, made), NULL_POINTER, b"path"),
        (io.sayso_io_read_memory, (b"<html>", c_size_t(6), made), INVALID_AUDIO, b"not audio"),
        (io.sayso_io_read_memory, (None, c_size_t(6), made), NULL_POINTER, b"bytes"),
        (io.sayso_io_decoder_open, (__file__.encode(), made), INVALID_AUDIO, __file__.encode()),
        (io.sayso_io_decoder_open, (None, made), NULL_POINTER, b"path"),
        (io.sayso_io_decoder_read, (None, made), NULL_POINTER, b"decoder"),
    ]:
        handle.value = 1
        assert function(*arguments) == status
        assert words in io.sayso_last_error()
        assert handle.value is None
        assert function(*arguments[:-1], None) == NULL_POINTER
    io.sayso_io_audio_free(None)
    io.sayso_io_decoder_free(None)
