"""Under a memory cap, input past the limits is refused, and long audio goes through."""

import resource
import struct
import subprocess

import pytest


def cap():
    """64 MiB of writable memory, of which loading the program and its libraries takes part."""
    resource.setrlimit(resource.RLIMIT_DATA, (64 << 20, 64 << 20))


def header(rate=16000, channels=1):
    """Of a WAV file of 16-bit samples whose length is not known."""
    form = struct.pack("<IHHIIHH", 16, 1, channels, rate, 2 * rate * channels, 2 * channels, 16)
    return b"RIFF\xff\xff\xff\xffWAVEfmt " + form + b"data\xff\xff\xff\xff"


@pytest.mark.parametrize(
    ("line", "size"),
    [
        ("verify big ann-test.wav", (16 << 20) + 1),
        ("info --model big", (1 << 30) + 1),
        ("gallery list big", (32 << 30) + 1),
        ("train -o a.sayso speakers.tsv --recipe ./big", (64 << 10) + 1),
        ("train -o a.sayso speakers.tsv --network big", (512 << 20) + 1),
    ],
)
def test_a_file_past_its_limit_is_not_read(sayso, line, size):
    (sayso / "speakers.tsv").write_text("speaker\tpath\nann\tann-1.wav\n")
    with (sayso / "ann.vp").rename(sayso / "big").open("r+b") as big:
        big.truncate(size)
    assert f"big: larger than the limit of {size - 1} bytes" in sayso.fails(line, preexec_fn=cap)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("verify /dev/zero ann-test.wav", "not a sayso voiceprint"),
        ("info --model /dev/zero", "not a sayso model"),
        ("gallery list /dev/zero", "not a sayso gallery"),
        ("verify ann.vp /dev/zero", "is not audio"),
        ("score /dev/zero /dev/zero", "/dev/zero"),
        ("evaluate /dev/zero", "/dev/zero"),
    ],
)
def test_endless_input_is_refused(sayso, line, words):
    assert words in sayso.fails(line, preexec_fn=cap)


@pytest.mark.parametrize(
    ("rate", "channels", "words"),
    [(16000, 65, "65 channels"), (7999, 1, "7999"), (384000, 1, "384000")],
)
def test_audio_past_the_limits_is_refused(sayso, rate, channels, words):
    content = header(rate, channels) + bytes(500_000)
    assert words in sayso.fails("verify ann.vp -", input=content, preexec_fn=cap)


@pytest.mark.parametrize(
    ("recipe", "words"),
    [
        ('{"a":' + "[" * 60000, "nested more than 16 deep"),
        ('{"extends": "default", "front_ends": {"bands": {"bands": 1e9}}}', "front_ends.bands"),
        (
            '{"extends": "default", "front_ends": {"bands": {"frame_length_ms": 1e9}}}',
            "front_ends.bands",
        ),
        ('{"extends": "default", "scorers": {"supervector": {"codewords": 1e9}}}', "1 to 4096"),
    ],
    ids=["nesting", "bands", "frame", "codewords"],
)
def test_a_recipe_past_the_limits_is_refused(sayso, recipe, words):
    (sayso / "speakers.tsv").write_text("speaker\tpath\nann\tann-1.wav\n")
    (sayso / "r.json").write_text(recipe)
    assert words in sayso.fails("train -o a.sayso speakers.tsv --recipe r.json", preexec_fn=cap)


def test_a_row_past_the_limit_is_refused(sayso):
    (sayso / "long.tsv").write_text('voiceprint\tpath\nann\t"' + "x" * 100_000)
    assert "long.tsv:2: " in sayso.fails("score long.tsv long.tsv", preexec_fn=cap)


@pytest.mark.parametrize("line", ["verify ann.vp -", "enroll -o new.vp -"])
def test_two_hours_of_audio_fit_under_the_cap(sayso, line):
    (sayso / "header").write_bytes(header())
    (sayso / "speech").write_bytes(sayso.pcm("ann-test.wav"))
    recorder = f"cat header; head -c {7200 * 32000} /dev/zero; cat speech"
    with subprocess.Popen(recorder, shell=True, cwd=sayso.folder, stdout=-1) as source:
        assert " s of speech" in sayso(line, stdin=source.stdout, preexec_fn=cap).out
