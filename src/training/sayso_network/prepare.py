"""Turns lists of speech and noise into the features that training reads, once."""

import argparse
import csv
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import scipy.signal
import soundfile
import torch

from .arguments import new_file
from .features import RATE, Floats, log_mel, without_pauses
from .teacher import Teacher

# A voice played at another speed counts as another speaker.
SPEEDS_TENTHS = (10, 9, 11, 8, 12)


def read_list(path: Path) -> list[dict[str, str]]:
    """Return the rows of a tab-separated list, with paths resolved."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    if not rows or "path" not in rows[0]:
        raise SystemExit(f"{path} must have rows under a tab-separated header that names `path`")
    return [row | {"path": str(path.parent / row["path"])} for row in rows]


def read_audio(path: str) -> Floats:
    """Return a file's samples, mono, at the network's rate."""
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return np.asarray(scipy.signal.resample_poly(samples.mean(axis=1), RATE, rate), np.float32)


def at_each_speed(samples: Floats) -> Iterator[Floats]:
    """Yield `samples` at each of the training speeds."""
    for tenths in SPEEDS_TENTHS:
        yield np.asarray(scipy.signal.resample_poly(samples, 10, tenths), np.float32)


def coloured_noise(rng: np.random.Generator) -> Floats:
    """Return five seconds of noise between blue and brown."""
    spectrum = np.fft.rfft(rng.standard_normal(5 * RATE))
    tilt = np.maximum(np.arange(len(spectrum)), 200.0) ** rng.uniform(-1.1, 0.2)
    return np.asarray(np.fft.irfft(spectrum * tilt), np.float32)


def melody(rng: np.random.Generator) -> Floats:
    """Return five seconds of harmonic tones that change note, in faint noise."""
    notes = int(rng.choice([1, 5, 10, 20, 40]))
    hertz = np.repeat(rng.uniform(60, 900) * 2 ** rng.uniform(0, 1, notes), 5 * RATE // notes)
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    tone = sum(rng.uniform() / k * np.sin(k * phase) for k in range(1, int(rng.integers(2, 12))))
    return np.asarray(tone + 0.003 * rng.standard_normal(len(phase)), np.float32)


def pack(pieces: list[Floats]) -> dict[str, torch.Tensor]:
    """Join recordings into one half-precision matrix, with each one's start and length."""
    lengths = torch.tensor([len(piece) for piece in pieces])
    frames = torch.cat([torch.from_numpy(piece).half() for piece in pieces])
    return {"frames": frames, "start": lengths.cumsum(0) - lengths, "length": lengths}


def prepare_speech(rows: list[dict[str, str]], teacher: Teacher | None) -> dict[str, object]:
    """Return each recording session at each speed, its class, and the teacher's view of it."""
    sessions: dict[tuple[str, str], list[str]] = defaultdict(list)
    for row in rows:
        sessions[row["speaker"], row.get("session", "")].append(row["path"])
    speakers = {name: i for i, name in enumerate(sorted({name for name, _ in sessions}))}
    pieces, labels, windows = [], [], []
    for (speaker, _), paths in sessions.items():
        samples = np.concatenate([read_audio(path) for path in paths])
        for speed, version in enumerate(at_each_speed(samples)):
            pieces.append(without_pauses(log_mel(version)))
            labels.append(speakers[speaker] * len(SPEEDS_TENTHS) + speed)
            if teacher:
                windows.append(teacher.windows(version))
    source_of = {row["speaker"]: row.get("source", "") for row in rows}
    sources = sorted(set(source_of.values()))
    source = torch.tensor([sources.index(source_of[name]) for name in speakers])
    result = {
        "speech": pack(pieces),
        "label": torch.tensor(labels),
        "source_of_label": source.repeat_interleave(len(SPEEDS_TENTHS)),
        "speakers": list(speakers),
    }
    if teacher:
        result["teacher"] = torch.cat([teacher(part) for part in torch.stack(windows).split(32)])
    return result


def prepare_noise(rows: list[dict[str, str]]) -> dict[str, object]:
    """Return noise to mix into speech, sounds to tell from speech, and white noise."""
    rng = np.random.default_rng(0)
    clips = [version for row in rows for version in at_each_speed(read_audio(row["path"]))]
    noise = [log_mel(clip) for clip in clips + [coloured_noise(rng) for _ in range(200)]]
    sounds = noise[: len(clips) + 20] + [log_mel(melody(rng)) for _ in range(40)]
    return {
        "noise": pack(
            [without_pauses(frames, 60.0) for frames in noise[: len(clips)]] + noise[len(clips) :]
        ),
        "sounds": pack([without_pauses(frames) for frames in sounds]),
        "white": pack([log_mel(rng.standard_normal(60 * RATE, dtype=np.float32))]),
    }


def main() -> None:
    """Write the features file."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speakers", type=Path, help="list with speaker, session, source, path")
    parser.add_argument("noise", type=Path, help="list with path")
    parser.add_argument("output", type=new_file)
    parser.add_argument("--teacher", type=Path, help="Resemblyzer's pretrained.pt")
    args = parser.parse_args()
    teacher = Teacher(args.teacher) if args.teacher else None
    speech = prepare_speech(read_list(args.speakers), teacher)
    torch.save(speech | prepare_noise(read_list(args.noise)), args.output)


if __name__ == "__main__":
    main()
