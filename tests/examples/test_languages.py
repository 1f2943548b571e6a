"""Every language's `verify` prints what C's does.

A missing toolchain skips its language, unless SAYSO_REQUIRE_TOOLCHAINS is set.
"""

import csv
import os
import shutil
import sys
from pathlib import Path

import pytest

from workspace import BUILD, ROOT, run


def built(language, folder):
    source = ROOT / "examples" / language
    if language == "cpp":
        return [BUILD / "bin/example_cpp_verify"]
    if language == "python":
        return [sys.executable, source / "verify.py"]
    tool, *arguments = {
        "rust": ["cargo", "build", "--offline", "--target-dir", "."],
        "go": ["go", "build"],
        "node": ["npm", "install", "--no-audit", "--no-fund"],
    }[language]
    if not shutil.which(tool) and not os.environ.get("SAYSO_REQUIRE_TOOLCHAINS"):
        pytest.skip(f"{tool} is not installed")
    run(tool, *arguments, cwd=shutil.copytree(source, folder))
    return {
        "rust": [folder / "debug/verify"],
        "go": [folder / "verify"],
        "node": ["node", folder / "verify.js"],
    }[language]


@pytest.mark.parametrize("language", ["cpp", "python", "rust", "go", "node"])
def test_verify_gives_the_score_of_c(language, tmp_path):
    program = built(language, tmp_path / language)
    for test, code in (("caller.wav", 0), ("alice.vp", 2), ("absent.wav", 2), ("stranger.wav", 1)):
        files = "alice.wav", "alice-again.wav", test
        expected = run(BUILD / "bin/example_c_verify", *files, code=code)
        done = run(*program, *files, code=code)
        # Each language spells minus infinity, the score of a gated trial, in its own way.
        words, _, score = done.stdout.rpartition(" ")
        expected_words, _, expected_score = expected.stdout.rpartition(" ")
        assert (words, float(score or 0)) == (expected_words, float(expected_score or 0))
        assert (test in done.stderr) == (code == 2)
    assert "Usage" in run(*program, code=2).stderr


def test_a_dask_cluster_gives_the_scores_of_one_process():
    import sayso

    recordings = sorted(path.name for path in Path().glob("*.wav"))
    script = ROOT / "examples/python/score_archive.py"
    done = run(sys.executable, script, ".", "absent.wav", *recordings, code=2)
    assert "absent.wav: No such file" in done.stderr
    rows = list(csv.reader(done.stdout.splitlines(), delimiter="\t"))
    expected = [["voiceprint", "path", "score", "decision"]]
    for path in recordings:
        for name in ("alice", "bob"):
            result = sayso.verify(sayso.Voiceprint.load_file(f"{name}.vp"), path)
            expected.append([name, path, str(result.score), result.decision])
    assert rows == expected
