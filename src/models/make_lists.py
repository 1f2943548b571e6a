"""Divides the training corpus into the lists from which the built-in Model is made.

speakers.tsv      what `sayso train` reads, with each speaker's corpus as `source`
network.tsv       the same, less the speakers kept back to calibrate the network's scores
unseen-an4.tsv    speakers on one microphone, in neither, for measuring false accepts
noise.tsv         sounds for augmentation; unseen-noise.tsv has the rest, for measuring
"""

import argparse
import csv
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

# One speaker in this many is kept from the network, by source and by having several sessions.
CALIBRATION_STRIDE = {
    ("libri", True): 3,
    ("libri", False): 12,
    ("an4", False): 5,
    ("ocean", False): 5,
    ("words", False): 11,
    ("cv", False): 14,
}


def write(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Write a tab-separated list."""
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter="\t", lineterminator="\n").writerows([header, *rows])


def main() -> None:
    """Write the lists."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="folder with train/ and noise/")
    parser.add_argument("output", type=Path, help="folder for the lists")
    args = parser.parse_args()
    train = args.corpus.resolve() / "train"
    with (train / "speakers.tsv").open(encoding="utf-8", newline="") as file:
        rows = [
            (row["speaker"], row["session"], row["speaker"].split("-")[0], str(train / row["path"]))
            for row in csv.DictReader(file, delimiter="\t")
        ]
    sessions: dict[str, set[str]] = defaultdict(set)
    for speaker, session, _, _ in rows:
        sessions[speaker].add(session)
    groups: dict[tuple[str, bool], list[str]] = defaultdict(list)
    for speaker in sorted(sessions):
        groups[speaker.split("-")[0], len(sessions[speaker]) > 1].append(speaker)
    unseen = set(groups["an4", False][2::5])
    kept_back = {
        name for key, names in groups.items() for name in names[:: CALIBRATION_STRIDE[key]]
    }

    args.output.mkdir(parents=True, exist_ok=True)
    header = ("speaker", "session", "source", "path")
    used = [row for row in rows if row[0] not in unseen]
    write(args.output / "speakers.tsv", header, used)
    write(args.output / "network.tsv", header, (row for row in used if row[0] not in kept_back))
    write(args.output / "unseen-an4.tsv", header, (row for row in rows if row[0] in unseen))
    noise = sorted((args.corpus.resolve() / "noise").glob("*.opus"))
    for name, folds in (("noise.tsv", "123"), ("unseen-noise.tsv", "45")):
        chosen = ([str(path)] for path in noise if path.stem.split("-")[-3] in folds)
        write(args.output / name, ["path"], chosen)


if __name__ == "__main__":
    main()
