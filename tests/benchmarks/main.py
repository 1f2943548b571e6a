"""Time the library beside its peers, and print the tables of docs/speed.md."""

import argparse
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path

from cases import GROUPS, Cases, Row
from inputs import Inputs
from table import duration, header, line
from timing import race

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "docs" / "speed.md"


def measured(rows: Sequence[Row], targets: Sequence[str], rounds: int) -> Iterator[str]:
    programs = [row.ours for row in rows] + [row.other[1] for row in rows if row.other]
    timings = race([program.on(target) for program in programs for target in targets], rounds)
    for row in rows:
        name, other = row.other or ("", row.ours)
        cells = []
        for target in targets:
            ours = timings[row.ours.on(target)]
            result = row.goal.result(ours, timings[other.on(target)])
            cells.append(f"{duration(ours.seconds)}, {result}" if row.timed else result)
        if row.other and row.timed:
            name += f": {duration(timings[other.on(targets[0])].seconds)}"
        yield line([row.work, name, row.goal.target(), *cells])


def machine(cases: Cases, target: str, rounds: int) -> str:
    lscpu = dict(re.findall(r"^(.+?):\s+(.*)$", subprocess.check_output("lscpu", text=True), re.M))
    family = (
        f" (family {lscpu['CPU family']}, model {lscpu['Model']})" if "CPU family" in lscpu else ""
    )
    peak = cases.cpp("peak").on(target)
    timing = race([peak], rounds)[peak]
    peers = ", ".join(
        f"{n} {version(n)}" for n in ("faiss-cpu", "kaldi-native-fbank", "sherpa-onnx")
    )
    return (
        f"{lscpu['Model name']}{family}, {os.cpu_count()} cores, with a measured peak of "
        f"{1e-9 / timing.seconds:.0f} G multiply-adds a second on one.\n"
        f"Built with {timing.facts['compiler'].replace('-', ' ')}. Peers: Kaldi 5.5, {peers}."
    )


def report(name: str, lines: Iterator[str], write: bool) -> None:
    """Print a section as it comes, and put it between its marks in the page."""
    text = ""
    for next_line in lines:
        print(next_line, flush=True)
        text += next_line + "\n"
    print()
    if write:
        before, mark, rest = PAGE.read_text().partition(f"<!-- {name} -->\n")
        PAGE.write_text(before + mark + text + rest[rest.index("<!-- end -->") :])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"any of: {' '.join(GROUPS)} (default: all)")
    parser.add_argument("--build", type=Path, required=True, help="the build folder")
    parser.add_argument("--corpus", type=Path, default=os.environ.get("SAYSO_CORPUS"))
    parser.add_argument("--network", type=Path, help="an ONNX speaker network for sherpa-onnx")
    parser.add_argument(
        "--simd", default="best,AVX2", help="instruction sets (default: %(default)s)"
    )
    parser.add_argument("--rounds", type=int, default=20, help="the most turns that each takes")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep and reuse the inputs")
    parser.add_argument("--write", action="store_true", help="rewrite the tables in docs/speed.md")
    options = parser.parse_args()
    if options.corpus is None:
        parser.error("give --corpus, or set SAYSO_CORPUS")
    if unknown := set(options.groups) - set(GROUPS):
        parser.error(f"there is no group {unknown.pop()}; there are: {' '.join(GROUPS)}")

    os.environ["PYTHONPATH"] = str(ROOT / "capi" / "python")
    os.environ["SAYSO_LIBRARY"] = str(options.build.resolve() / "lib" / "libsayso.so")
    with tempfile.TemporaryDirectory() as scratch:
        programs = options.build.resolve() / "bin"
        kept = Path(options.keep or scratch).resolve()
        inputs = Inputs(options.corpus.resolve(), kept, Path(scratch), programs / "sayso")
        cases = Cases(programs, inputs, options.network)
        probes = [cases.cpp("peak").on(name) for name in options.simd.split(",")]
        targets = list(dict.fromkeys(t.facts["target"] for t in race(probes, 0).values()))

        def table(group: str) -> Iterator[str]:
            # These take the longest, and do not show the kernels any better than the others do.
            chosen = targets[:1] if group in ("gallery", "threads") else targets
            yield header(chosen)
            for rows in getattr(cases, group)():
                yield from measured(rows, chosen, options.rounds)

        report("machine", iter([machine(cases, targets[0], options.rounds)]), options.write)
        for group in options.groups or GROUPS:
            report(group, table(group), options.write)


if __name__ == "__main__":
    main()
