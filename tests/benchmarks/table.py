"""Rows of measurements, and their Markdown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from timing import Timing


@dataclass(frozen=True)
class Goal:
    """How a figure follows from our timing and the other's, how it reads, and its bound."""

    figure: Callable[[Timing, Timing], float]
    wording: str
    least: float | None = None
    most: float | None = None

    def target(self) -> str:
        if self.least is not None:
            return "≥ " + self.wording.format(self.least).split()[0]
        return "" if self.most is None else "≤ " + self.wording.format(self.most).split()[0]

    def result(self, ours: Timing, other: Timing) -> str:
        figure = self.figure(ours, other)
        missed = (self.least is not None and figure < self.least) or (
            self.most is not None and figure > self.most
        )
        return self.wording.format(figure) + (" **(missed)**" if missed else "")


def faster(least: float | None = None) -> Goal:
    return Goal(lambda ours, other: other.seconds / ours.seconds, "{:.1f}× as fast", least=least)


def costs(most: float | None = None) -> Goal:
    return Goal(lambda ours, other: ours.seconds / other.seconds, "{:.2f}× the time", most=most)


def real_time(seconds: float, least: float | None = None) -> Goal:
    return Goal(lambda ours, _: seconds / ours.seconds, "{:,.0f}× real time", least=least)


def share_of_core(seconds: float, most: float | None = None) -> Goal:
    return Goal(lambda ours, _: ours.seconds / seconds, "{:.2%} of a core", most=most)


def duration(seconds: float) -> str:
    units = ((1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns"))
    size, name = next((unit for unit in units if seconds >= unit[0]), units[-1])
    return f"{float(f'{seconds / size:.3g}'):g} {name}"


def line(cells: Sequence[str]) -> str:
    return "| " + " | ".join(cells) + " |"


def header(targets: Sequence[str]) -> str:
    cells = ["Work", "Beside", "Target", *targets]
    return line(cells) + "\n" + "|---" * len(cells) + "|"
