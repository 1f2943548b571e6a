"""Scores every recording of an archive against every voiceprint, on a Dask cluster.

Needs `dask[distributed]`. Every worker must have sayso, and see the recordings at the same paths.
"""

import argparse
import sys
from pathlib import Path

from distributed import Client, LocalCluster

import sayso


def score(path: Path, voiceprints: dict[str, sayso.Voiceprint]) -> dict[str, sayso.Result]:
    # One utterance analyses the audio once, however many voiceprints there are.
    utterance = sayso.Utterance()
    utterance.feed(path)
    utterance.finish()
    return {name: utterance.verify(voiceprint) for name, voiceprint in voiceprints.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voiceprints", type=Path, help="a folder of .vp files")
    parser.add_argument("recordings", type=Path, nargs="+")
    parser.add_argument("--scheduler", help="a cluster's address; without it, two local workers")
    arguments = parser.parse_args()

    files = sorted(arguments.voiceprints.glob("*.vp"))
    if not files:
        parser.error(f"there is no .vp file in {arguments.voiceprints}")
    voiceprints = {file.stem: sayso.Voiceprint.load_file(file) for file in files}
    cluster = arguments.scheduler or LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    failed = False
    with Client(cluster) as client:
        # Voiceprints are pickled, and go to each worker once.
        [shared] = client.scatter([voiceprints], broadcast=True)
        paths = [path.absolute() for path in arguments.recordings]
        futures = client.map(score, paths, voiceprints=shared)
        print("voiceprint", "path", "score", "decision", sep="\t")
        for path, future in zip(arguments.recordings, futures, strict=True):
            try:
                for name, result in future.result().items():
                    print(name, path, result.score, result.decision, sep="\t")
            except sayso.Error as error:  # One bad file does not end the job.
                print(error, file=sys.stderr)
                failed = True
    if isinstance(cluster, LocalCluster):
        cluster.close()
    return 2 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
