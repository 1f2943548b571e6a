"""Things to time, and the race in which they take turns."""

import os
import subprocess
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

SETTINGS = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "ORT_DISABLE_TELEMETRY": "1"}


@dataclass(frozen=True)
class Program:
    """A worker (see worker.hpp), or with `whole` any command, timed by the clock to its exit."""

    command: tuple[str | Path, ...]
    whole: bool = False
    first: bool = False  # Time the first run of a new worker, rather than later ones.
    ours: bool = True  # Whether SAYSO_SIMD applies to it.
    target: str = ""

    def on(self, target: str) -> Self:
        return replace(self, target=target if self.ours else "")

    def start(self) -> subprocess.Popen[str]:
        return subprocess.Popen(
            self.command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, **SETTINGS, "SAYSO_SIMD": self.target},
        )


@dataclass
class Timing:
    seconds: float = float("inf")
    facts: dict[str, str] = field(default_factory=dict)
    output: str = ""

    def __getitem__(self, fact: str) -> float:
        return float(self.facts[fact])


def read_line(worker: subprocess.Popen[str]) -> str:
    assert worker.stdout is not None
    line: str = worker.stdout.readline()
    if not line:
        raise subprocess.CalledProcessError(worker.wait(), worker.args)
    return line


def read_facts(worker: subprocess.Popen[str]) -> dict[str, str]:
    return dict(pair.split("=") for pair in read_line(worker).split())


def time_once(program: Program, timing: Timing) -> float:
    start = time.perf_counter()
    with program.start() as process:
        if program.first:
            timing.facts = read_facts(process)
            return timing["first"]
        timing.output = process.communicate()[0]
    # The command's status 1 is a rejected speaker.
    if process.returncode not in (0, 1):
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return time.perf_counter() - start


def time_again(worker: subprocess.Popen[str]) -> float:
    print(file=worker.stdin, flush=True)
    return float(read_line(worker))


def race(programs: Sequence[Program], rounds: int) -> dict[Program, Timing]:
    """Return the least time of each. Turns expose them all to the same changes in the machine."""
    timings = {program: Timing() for program in programs}
    with ExitStack() as running:
        workers = {}
        for program, timing in timings.items():
            if not (program.whole or program.first):
                workers[program] = running.enter_context(program.start())
                timing.facts = read_facts(workers[program])
        deadline = time.monotonic() + rounds / 4
        for done in range(rounds):
            if done >= 2 and time.monotonic() > deadline:
                break
            for program, timing in timings.items():
                worker = workers.get(program)
                seconds = time_again(worker) if worker else time_once(program, timing)
                timing.seconds = min(timing.seconds, seconds)
    return timings
