"""The forms in which audio is given."""

import gc
import sys

import numpy as np
import pytest

import sayso
from workspace import RATE, clip, run, samples, write_wav

PCM = samples("caller")
FLOATS = PCM.astype(np.float32) / 32768


def misaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1)


@pytest.mark.parametrize(
    "array",
    [
        FLOATS,
        FLOATS.astype(np.float64),
        FLOATS.tolist(),
        PCM.astype(np.int32) << 16,
        PCM.astype(">i2"),
        misaligned(FLOATS),
        np.frombuffer(PCM.tobytes(), np.int16),
        np.repeat(PCM, 3)[::3],
        PCM[:, None],
        np.stack([PCM, PCM]).T,
        np.stack([FLOATS, FLOATS]).astype(np.float64).T,
    ],
)
def test_every_type_and_layout_scores_alike(alice, array):
    expected = sayso.verify(alice, (PCM, RATE)).score
    assert sayso.verify(alice, (array, RATE)).score == pytest.approx(expected, abs=1e-2)


def test_contiguous_samples_are_not_copied():
    assert sayso.Audio(PCM, RATE).samples is PCM
    assert sayso.Audio(FLOATS, np.int64(RATE)).samples is FLOATS


def test_audio_keeps_its_converted_samples(alice):
    audio = sayso.Audio(FLOATS.astype(np.float64), RATE)
    gc.collect()
    _overwriting = [np.zeros_like(FLOATS) for _ in range(8)]
    assert sayso.verify(alice, audio) == sayso.verify(alice, (FLOATS, RATE))


def test_one_channel_can_be_chosen(alice):
    both = np.stack([np.resize(samples("bob"), len(PCM)), PCM], axis=1)
    assert sayso.verify(alice, sayso.Audio(both, RATE, 2)) == sayso.verify(alice, (PCM, RATE))
    assert not sayso.verify(alice, sayso.Audio(both, RATE, 1))


@pytest.mark.parametrize(
    "given, kind, words",
    [
        (PCM, TypeError, r"\(samples, rate\)"),
        ((RATE, PCM), TypeError, r"\(samples, rate\)"),
        (None, TypeError, r"\(samples, rate\)"),
        ((np.stack([PCM, PCM]), RATE), ValueError, r"\(frames, channels\)"),
        ((np.float32(1), RATE), ValueError, "shape"),
        ((PCM.astype(np.uint8), RATE), ValueError, "uint8"),
        ((PCM.astype(complex), RATE), ValueError, "complex"),
        ((PCM, 44), ValueError, "rate"),
        ((PCM, 2**32 + RATE), ValueError, "out of range"),
        ((np.append(FLOATS, np.nan), RATE), ValueError, "NaN"),
    ],
)
def test_bad_audio_is_refused_with_its_cause(alice, given, kind, words):
    with pytest.raises(kind, match=words):
        sayso.verify(alice, given)
    with pytest.raises(kind, match=words):
        sayso.enroll([given])


def test_enroll_takes_one_clip_or_many(alice, tmp_path):
    path = write_wav(tmp_path / "alice.wav", samples("alice"))
    pair = clip("alice")
    for given in ([pair], iter([pair]), sayso.Audio(*pair), path, str(path)):
        assert sayso.enroll(given).save() == alice.save()
    two = sayso.enroll((pair, clip("caller")))
    assert two.describe()["speech_seconds"] > alice.describe()["speech_seconds"] + 3
    with pytest.raises(TypeError, match="not array"):
        sayso.enroll(PCM)


def test_a_file_gives_its_samples(tmp_path):
    stereo = np.stack([PCM, PCM[::-1]], axis=1)
    path = write_wav(tmp_path / "é:stereo.wav", stereo)
    with path.open("rb") as opened:
        for audio in (sayso.read_audio(path, channel=2), sayso.read_audio(opened, channel=2)):
            assert (audio.rate, audio.channel) == (RATE, 2)
            np.testing.assert_array_equal(audio.samples, stereo / 32768)


@pytest.mark.parametrize("suffix", ["flac", "m4a", "webm", "mp3"])
def test_compressed_files_are_decoded(alice, tmp_path, suffix):
    path = tmp_path / f"caller.{suffix}"
    wav = write_wav(tmp_path / "caller.wav", PCM)
    run("ffmpeg", "-i", wav, "-ac", 2, "-ar", 48000, "-b:a", "160k", path)
    audio = sayso.read_audio(path)
    assert audio.rate == 48000
    assert audio.samples.shape == (pytest.approx(3 * len(PCM), rel=0.02), 2)
    assert sayso.verify(alice, audio)


def test_a_file_that_changes_its_rate_is_refused(tmp_path):
    wav, joined = write_wav(tmp_path / "caller.wav", PCM[:RATE]), tmp_path / "joined.aac"
    for rate in (16000, 48000):
        run("ffmpeg", "-i", wav, "-ar", rate, tmp_path / f"{rate}.aac")
    joined.write_bytes(b"".join(path.read_bytes() for path in sorted(tmp_path.glob("*0.aac"))))
    with pytest.raises(sayso.InvalidArgumentError, match="changes its rate"):
        sayso.read_audio(joined)


def test_tags_that_are_not_utf_8_do_not_matter(tmp_path):
    wav, tagged = write_wav(tmp_path / "caller.wav", PCM), tmp_path / "tagged.wav"
    run("ffmpeg", "-i", wav, "-metadata", "title=Cafe?", tagged)
    tagged.write_bytes(tagged.read_bytes().replace(b"Cafe?", b"Caf\xe9?"))
    assert len(sayso.read_audio(tagged).samples) == len(PCM)


def test_a_file_without_samples_is_not_enough_speech(alice, tmp_path):
    assert sayso.verify(alice, write_wav(tmp_path / "none.wav", PCM[:0])).reason == "no_speech"


@pytest.mark.parametrize(
    "name, text",
    [
        ("empty.wav", ""),
        ("text.wav", "This is no audio. " * 99),
        ("list.ffconcat", "ffconcat version 1.0\nfile caller.wav\n"),
        ("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:9\n#EXTINF:9,\ncaller.wav\n#EXT-X-ENDLIST\n"),
    ],
)
def test_what_is_not_audio_is_refused_by_name(tmp_path, name, text):
    write_wav(tmp_path / "caller.wav", PCM)
    (tmp_path / name).write_text(text)
    with pytest.raises(sayso.InvalidArgumentError, match=name) as failure:
        sayso.read_audio(tmp_path / name)
    assert failure.value.status == "invalid_audio"


def test_a_path_is_only_ever_a_local_file(tmp_path):
    path = write_wav(tmp_path / "caller.wav", PCM)
    with pytest.raises(sayso.MissingFileError):
        sayso.read_audio(f"file://{path}")
    with pytest.raises(sayso.FileError, match="directory"):
        sayso.read_audio(tmp_path)


def test_without_pyav_a_path_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(ImportError, match="`files` extra"):
        sayso.read_audio(write_wav(tmp_path / "caller.wav", PCM))
