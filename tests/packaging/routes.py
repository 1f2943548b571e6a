"""What the packaging tests share: where things are, and the main job on two real voices."""

import os
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(os.environ.get("SAYSO_BUILD", ROOT / "build"))
VOICES = Path("/usr/share/pocketsphinx/test/data")
READER = sorted(VOICES.glob("librivox/*.wav"))
ENROLL, SAME, OTHER = READER[:3], READER[3], VOICES / "cards" / "005.wav"


def run(*command, exits=0, cwd=None, **variables):
    done = subprocess.run(
        list(map(str, command)),
        capture_output=True,
        text=True,
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in variables.items()},
    )
    assert done.returncode == exits, done.stdout + done.stderr
    return done.stdout


def build_project(name, folder, **settings):
    definitions = (f"-D{key}={value}" for key, value in settings.items())
    run("cmake", "-S", HERE / name, "-B", folder, "-GNinja", *definitions)
    run("cmake", "--build", folder)
    return folder / "program"


def needed_libraries(path):
    lines = (line.split() for line in run("objdump", "-p", path).splitlines())
    return {words[1].split(".so")[0] for words in lines if words[:1] == ["NEEDED"]}


def check_example(program, **variables):
    """For programs that take the arguments of examples/c/verify.c."""
    assert run(program, *ENROLL, SAME, **variables).startswith("accept")
    assert run(program, *ENROLL, OTHER, exits=1, **variables).startswith("reject")


def scores_of(core_only, voiceprint):
    """For a command that runs core_only.c: the scores of the same voice and of the other."""
    same, other = (run(*core_only, "verify", voiceprint, clip).split() for clip in (SAME, OTHER))
    assert (same[0], other[0]) == ("accept", "reject")
    return float(same[1]), float(other[1])
