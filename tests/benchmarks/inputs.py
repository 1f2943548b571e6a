"""The benchmarks' input files, made from the corpus when first asked for."""

import csv
import subprocess
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import cycle, groupby, islice
from pathlib import Path

import kaldi_native_fbank as knf
import numpy as np
import soundfile
from numpy.typing import NDArray
from scipy.signal import resample_poly

RATE = 16000
Samples = NDArray[np.int16]


def write_list(path: Path, header: str, rows: Iterable[Sequence[object]]) -> None:
    with path.open("w") as file:
        csv.writer(file, delimiter="\t", lineterminator="\n").writerows([header.split(), *rows])


class Inputs:
    def __init__(self, corpus: Path, kept: Path, scratch: Path, command: Path) -> None:
        """What the library makes goes in `scratch`, since the next build may not take it."""
        self.corpus, self.kept, self.scratch, self.command = corpus, kept, scratch, command

    def made(self, name: str | Path, make: Callable[[Path], object]) -> Path:
        path = self.kept / name
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            make(path)
        return path

    def listed(self, name: str, column: str) -> dict[str, list[Path]]:
        """Return the files of one of the corpus's lists, grouped by runs of a column's value."""
        path = self.corpus / name
        with path.open() as file:
            runs = groupby(csv.DictReader(file, delimiter="\t"), lambda row: row[column])
            return {key: [path.parent / row["path"] for row in rows] for key, rows in runs}

    def wav(self, source: Path) -> Path:
        """Return a copy that takes next to no time to decode."""
        return self.made(
            f"wav/{source.relative_to(self.corpus)}.wav",
            lambda path: soundfile.write(path, *soundfile.read(source, dtype="int16")),
        )

    def joined(self, sources: Iterable[Path]) -> Samples:
        return np.concatenate([soundfile.read(self.wav(s), dtype="int16")[0] for s in sources])

    @cached_property
    def members(self) -> dict[str, list[Path]]:
        """One enrollment of each of the test speakers."""
        enrollments = self.listed("dev/enroll.tsv", "voiceprint")
        return {name.split("-")[0]: paths for name, paths in enrollments.items()}

    @cached_property
    def others(self) -> dict[str, list[Path]]:
        """The first file of each training speaker who reads from the same library."""
        speakers = self.listed("train/speakers.tsv", "speaker")
        return {name: paths[:1] for name, paths in speakers.items() if name.startswith("libri")}

    def tests(self, count: int) -> list[Path]:
        """Return 4 s clips of the test speakers, evenly spread, and none from an enrollment."""
        enrolled = {paths[0].parent for paths in self.members.values()}
        clips = sorted(self.corpus.glob("dev/*/*/test-*"))
        clips = [clip for clip in clips if clip.parent not in enrolled]
        return [clips[i * len(clips) // count] for i in range(count)]

    def audio(self, seconds: int, rate: int = RATE, channels: int = 1) -> Path:
        """Return headerless samples: test clips end to end, repeated after two minutes."""

        def make(path: Path) -> None:
            samples = self.joined(self.tests(min(30, -(-seconds // 4))))
            converted = resample_poly(samples.astype(float), rate, RATE).round()
            looped = np.resize(converted.clip(-32768, 32767).astype(np.int16), seconds * rate)
            looped.repeat(channels).tofile(path)

        return self.made(f"audio-{seconds}-{rate}-{channels}.s16", make)

    def searches(self) -> Path:
        return self.made("searches.s16", lambda path: self.joined(self.tests(300)).tofile(path))

    def enrollment(self) -> Path:
        """Return 30 s of one speaker."""
        samples = self.joined(next(iter(self.members.values())))[: 30 * RATE]
        return self.made("enrollment.s16", samples.tofile)

    def cepstra(self, count: int, dimensions: int, skipped: int = 0) -> Path:
        """Return headerless rows: mel cepstra from c1 of the test clips' frames."""

        def make(path: Path) -> None:
            options = knf.MfccOptions()
            options.frame_opts.dither, options.cepstral_lifter = 0, 0
            options.mel_opts.num_bins, options.num_ceps = max(32, dimensions + 1), dimensions + 1
            stream = knf.OnlineMfcc(options)
            stream.accept_waveform(RATE, self.joined(self.tests(100)).astype(np.float32))
            chosen = np.random.default_rng(1).permutation(stream.num_frames_ready)
            frames = [stream.get_frame(t)[1:] for t in sorted(chosen[skipped : skipped + count])]
            np.array(frames, np.float32).tofile(path)

        return self.made(f"cepstra-{count}-{dimensions}-{skipped}.f32", make)

    def training_list(self) -> Path:
        # Under new names, since a Model is not calibrated on speakers whom its network has heard.
        rows = (
            (f"speaker-{i}", self.wav(paths[0]))
            for i, paths in enumerate(islice(self.others.values(), 150))
        )
        return self.made("speakers.tsv", lambda path: write_list(path, "speaker path", rows))

    def enrollment_list(self) -> Path:
        rows = ((name, self.wav(p)) for name, paths in self.members.items() for p in paths)
        return self.made("enroll.tsv", lambda path: write_list(path, "voiceprint path", rows))

    def trial_list(self, count: int) -> Path:
        """Return every member against 600 clips, over and over."""
        clips = (self.wav(clip) for clip in self.tests(600))
        rows = islice(cycle((name, clip) for clip in clips for name in self.members), count)
        return self.made(f"trials-{count}.tsv", lambda p: write_list(p, "voiceprint path", rows))

    def model(self, recipe: str) -> Path:
        def make(path: Path) -> None:
            train = self.command, "train", "-o", path, self.training_list(), "--recipe", recipe
            subprocess.run(train, check=True, stdout=subprocess.DEVNULL)

        return self.made(self.scratch / f"{recipe}.sayso", make)

    def speakers(self, group: dict[str, list[Path]], name: str, seconds: int) -> Path:
        """Return headerless samples: so many seconds of each speaker who has them."""

        def make(path: Path) -> None:
            voices = (self.joined(paths)[: seconds * RATE] for paths in group.values())
            np.concatenate([v for v in voices if len(v) == seconds * RATE]).tofile(path)

        return self.made(f"{name}.s16", make)
