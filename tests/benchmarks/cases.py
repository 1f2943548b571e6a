"""What is measured, in groups that can be run by name."""

import filecmp
import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from inputs import Inputs
from table import Goal, costs, faster, real_time, share_of_core
from timing import Program, Timing

Value = str | float | Path
Other = tuple[str, Program]


@dataclass(frozen=True)
class Row:
    work: str
    ours: Program
    goal: Goal
    other: Other | None = None
    timed: bool = True  # Whether the times are worth showing beside the figure.


# The rows that are timed in one race.
Races = Iterator[Sequence[Row]]


class Cases:
    def __init__(self, programs: Path, inputs: Inputs, network: Path | None) -> None:
        self.programs, self.inputs, self.network = programs, inputs, network

    def cpp(self, workload: str, program: str = "sayso", **settings: Value) -> Program:
        pairs = (f"{key}={value}" for key, value in settings.items())
        worker = self.programs / f"benchmark_{program}"
        return Program((worker, workload, *pairs), ours=program == "sayso")

    def python(self, workload: str, **settings: Value) -> Program:
        worker = (sys.executable, Path(__file__).with_name("worker.py"))
        pairs = (f"{key}={value}" for key, value in settings.items())
        return Program((*worker, workload, *pairs), ours=workload == "verify")

    def command(self, *arguments: str | Path) -> Program:
        return Program((self.inputs.command, *arguments), whole=True)

    def clips(self, seconds: int = 4, rate: int = 16000, channels: int = 1) -> dict[str, Value]:
        """Return the settings for a minute of clips, or for one that is longer."""
        audio = self.inputs.audio(max(seconds, 60), rate, channels)
        return {"audio": audio, "seconds": seconds, "rate": rate, "channels": channels}

    def model(self, recipe: str) -> dict[str, Value]:
        return {"model": self.inputs.model(recipe)} if recipe else {}

    def enrollment(self) -> dict[str, Value]:
        return {**self.clips(30), "audio": self.inputs.enrollment()}

    def voiceprint(self, recipe: str = "") -> Path:
        def make(path: Path) -> None:
            settings = self.model(recipe) | self.enrollment()
            saving = self.cpp("save", "sayso", voiceprint=path, **settings)
            subprocess.run(saving.command, check=True, stdout=subprocess.DEVNULL)

        return self.inputs.made(self.inputs.scratch / f"voiceprint{recipe}.vp", make)

    def verifier(self, workload: str = "verify", recipe: str = "", **settings: Value) -> Program:
        settings = self.model(recipe) | self.clips() | settings
        return self.cpp(workload, "sayso", voiceprint=self.voiceprint(recipe), **settings)

    def verification(self) -> Other:
        return "verifying 4 s", self.verifier()

    def kaldi(self) -> Other:
        settings = {**self.clips(), **FEATURES["13 mel cepstra of 23 bands"]}
        return "Kaldi's mel cepstra", self.cpp("features", "kaldi", **settings)

    def nearest(self) -> Races:
        for size, dimensions in ((128, 17), (32, 12), (128, 64), (256, 24), (1024, 12), (1024, 64)):
            settings: dict[str, Value] = {
                "frames": self.inputs.cepstra(3000, dimensions),
                "codewords": self.inputs.cepstra(size, dimensions, skipped=3000),
                "dimensions": dimensions,
            }
            work, ours = (
                f"Nearest of {size} × {dimensions}, per frame",
                self.cpp("nearest", "sayso", **settings),
            )
            faiss = "Faiss", self.python("faiss_nearest", **settings)
            peak = "the multiply-add peak", self.cpp("peak")
            yield [
                Row(work, ours, faster(4), faiss),
                Row(work, ours, share_of_peak(size * dimensions), peak, timed=False),
            ]

    def kmeans(self) -> Races:
        lower = Goal(
            lambda a, b: a["distortion"] / b["distortion"], "{:.3f}× the distortion", most=1
        )
        for count, size, dimensions in ((3000, 128, 17), (3000, 32, 12), (30000, 1024, 64)):
            settings: dict[str, Value] = {
                "frames": self.inputs.cepstra(count, dimensions),
                "codewords": size,
                "seeds": 20 if size < 1024 else 1,
                "dimensions": dimensions,
            }
            work = f"k-means, {count:,} frames to {size} × {dimensions}"
            ours = self.cpp("kmeans", "sayso", **settings)
            faiss = "Faiss", self.python("faiss_kmeans", **settings)
            yield [Row(work, ours, faster(4), faiss), Row(work, ours, lower, faiss, timed=False)]

    def features(self) -> Races:
        for name, shape in FEATURES.items():
            settings = {**self.clips(), **shape}
            ours = self.cpp("features", "sayso", **settings)
            peers = {
                "Kaldi": self.cpp("features", "kaldi", **settings),
                "kaldi-native-fbank": self.python("native_fbank", **settings),
            }
            yield [Row(f"{name}, 4 s", ours, faster(4), peer) for peer in peers.items()]
        for name, seconds in (("1 s", 1), ("1 h", 3600)):
            ours = self.cpp("features", "sayso", **self.clips(seconds), **FEATURES["80 mel bands"])
            yield [Row(f"80 mel bands, {name}", ours, real_time(seconds))]
        lpc = self.cpp("features", "sayso", **self.clips(), kind="lpc", coefficients=14)
        yield [Row("14 LPC cepstra, 4 s", lpc, real_time(4))]

    def verify(self) -> Races:
        rows = [Row("Verify 4 s", self.verifier(), costs(1.5), self.kaldi())]
        if self.network:
            sherpa = self.python("sherpa", network=self.network, **self.clips())
            other = f"sherpa-onnx, `{self.network.name}`", sherpa
            rows.append(Row("Verify 4 s", self.verifier(), faster(25), other))
        yield rows
        yield [
            Row(f"Verify {seconds} s", self.verifier(seconds=seconds), real_time(seconds))
            for seconds in (2, 10, 30)
        ]

    def rates(self) -> Races:
        layouts = (48000, 1, 1.5), (48000, 2, None), (44100, 1, None), (8000, 1, None)
        yield [
            Row(
                f"Verify 4 s at {rate / 1000:g} kHz{', stereo' * (channels - 1)}",
                self.verifier("verify", "", **self.clips(4, rate, channels)),
                costs(most),
                ("16 kHz", self.verifier()),
            )
            for rate, channels, most in layouts
        ]

    def streams(self) -> Races:
        chunked = self.verifier("stream", chunk=0.01)
        yield [Row("Verify 4 s in 10 ms chunks", chunked, costs(1.5), ("whole", self.verifier()))]
        for seconds, window in ((8, 0), (30, 0), (30, 4), (30, 10)):
            polled = self.verifier("stream", seconds=seconds, chunk=0.01, poll=10, window=window)
            work = f"{seconds} s polled every 100 ms" + f", {window} s window" * (window > 0)
            yield [Row(work, polled, share_of_core(seconds, 0.03))]
        hour = self.verifier("stream", "", **self.clips(3600), chunk=0.01, poll=1000, window=4)
        yield [Row("1 h polled every 10 s, 4 s window", hour, share_of_core(3600))]

    def interfaces(self) -> Races:
        python = self.python("verify", voiceprint=self.voiceprint(), **self.clips())
        yield [
            Row(f"Verify 4 s from {name}", ours, costs(1.05), ("C++", self.verifier()))
            for name, ours in (("C", self.verifier("c")), ("Python", python))
        ]
        clip = self.inputs.wav(self.inputs.tests(1)[0])
        whole = self.command("verify", self.voiceprint(), clip)
        yield [
            Row(
                "`sayso verify`, 4 s",
                whole,
                costs(),
                ("`sayso --version`", self.command("--version")),
            )
        ]

    def loading(self) -> Races:
        opening = replace(self.cpp("open"), first=True)
        single = self.verifier(audio=self.inputs.audio(4))
        megabytes = Goal(lambda ours, _: ours["memory"] / 1e6, "{:.1f} MB", most=20)
        load = self.cpp("load", voiceprint=self.voiceprint())
        yield [
            Row("Open the built-in Model", opening, costs(2), self.verification()),
            Row(
                "Enroll 30 s",
                self.cpp("enroll", "sayso", **self.enrollment()),
                costs(20),
                self.verification(),
            ),
            Row("Load a voiceprint", load, costs(), self.verification()),
            Row("Memory of a process that verifies 4 s", single, megabytes, timed=False),
        ]

    def methods(self) -> Races:
        hybrid = self.verifier(recipe="hybrid-vq", method="hybrid-min")
        yield [
            Row("`hybrid-min`, 4 s", hybrid, real_time(4, 4000)),
            Row("`hybrid-min`, 4 s", hybrid, costs(0.5), self.kaldi()),
        ]
        for recipe in ("", "hybrid-vq", "conformity"):
            model = map(str, self.model(recipe).values())
            info = subprocess.check_output([self.inputs.command, "info", "--json", *model])
            described = json.loads(info)
            yield [
                Row(f"`{name}`, 4 s", self.verifier(recipe=recipe, method=name), real_time(4))
                for name in described["methods"]
                if name not in ("default", "hybrid-min")
                and ("+" not in name or name == described["default_method"])
            ]

    def gallery(self) -> Races:
        agreement = Goal(lambda ours, _: ours["agreed"] / ours["searches"], "{:.1%}", least=0.99)
        voices: dict[str, Value] = {
            "members": self.inputs.speakers(self.inputs.members, "members", 30),
            "voices": self.inputs.speakers(self.inputs.others, "others", 12),
            **self.clips(),
        }
        small = self.cpp(
            "identify", "sayso", **voices, size=10_000, searches=self.inputs.searches()
        )
        large = self.cpp("identify", "sayso", **voices, size=100_000)
        memory = Goal(lambda ours, _: ours["gallery_memory"] / 1e6, "{:,.0f} MB")
        yield [
            Row("Search 10,000", small, costs(3), self.verification()),
            Row("Same first candidate as the exhaustive search", small, agreement, timed=False),
            Row("Search 100,000", large, costs(10), ("10,000", small)),
            Row("Memory of 10,000", small, memory, timed=False),
            Row("Memory of 100,000", large, memory, timed=False),
        ]

    def threads(self) -> Races:
        same = Goal(lambda a, b: float(a.output == b.output), "{:.0%} of outputs equal", least=1)
        for count in (20_000, 1_000_000):
            lists = self.inputs.enrollment_list(), self.inputs.trial_list(count)
            one, two = (self.command("score", *lists, "--threads", n) for n in "12")
            work = f"`sayso score`, {count:,} trials, two threads"
            yield [
                Row(work, two, faster(1.8), ("one", one)),
                Row(work, two, same, ("one", one), timed=False),
            ]
        for recipe in ("default", "hybrid-vq", "conformity"):
            train = "train", self.inputs.training_list(), "--force", "--recipe", recipe
            files = [self.inputs.scratch / f"trained-{n}.sayso" for n in "12"]
            one, two = (
                self.command(*train, "--threads", n, "-o", f)
                for n, f in zip("12", files, strict=True)
            )
            yield [Row(f"`sayso train`, `{recipe}`, two threads", two, faster(1.8), ("one", one))]
            assert filecmp.cmp(files[0], files[1], shallow=False), (
                "the Model depends on the threads"
            )


def share_of_peak(multiply_adds: int) -> Goal:
    def share(ours: Timing, peak: Timing) -> float:
        return multiply_adds * peak.seconds / ours.seconds

    return Goal(share, "{:.0%}", least=0.7)


FEATURES: dict[str, dict[str, Value]] = {
    "13 mel cepstra of 23 bands": {"kind": "cepstra", "bands": 23, "coefficients": 13},
    "24 mel cepstra of 64 bands": {"kind": "cepstra", "bands": 64, "coefficients": 24},
    "80 mel bands": {"kind": "bands", "bands": 80, "coefficients": 1},
}
GROUPS = [
    "nearest",
    "kmeans",
    "features",
    "verify",
    "rates",
    "streams",
    "interfaces",
    "loading",
    "methods",
    "gallery",
    "threads",
]
