"""The last commit, fetched by git into a user's project."""

import json
import shlex

import pytest
from routes import ENROLL, HERE, ROOT, build_project, run, scores_of


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return build_project(
        "subproject",
        tmp_path_factory.mktemp("subproject"),
        REPOSITORY=ROOT.as_uri(),
        COMMIT=run("git", "rev-parse", "HEAD", cwd=ROOT).strip(),
        PROGRAM=HERE / "core_only.c",
        CMAKE_EXPORT_COMPILE_COMMANDS=True,
        CMAKE_UNITY_BUILD=True,
    )


def test_it_does_the_main_job(program, tmp_path):
    run(program, "enroll", tmp_path / "voice.vp", *ENROLL)
    scores_of([program], tmp_path / "voice.vp")


def test_it_builds_no_program_and_installs_nothing(program, tmp_path):
    targets = run("ninja", "-C", program.parent, "-t", "targets", "all").splitlines()
    assert [line.split(":")[0] for line in targets if "EXECUTABLE_LINKER" in line] == ["program"]
    run("cmake", "--install", program.parent, "--prefix", tmp_path)
    assert not list(tmp_path.iterdir())


def test_the_users_code_gets_an_include_path_and_no_other_flag(program):
    commands = json.loads((program.parent / "compile_commands.json").read_text())
    (command,) = (entry["command"] for entry in commands if "program.dir" in entry["command"])
    assert {word[:2] for word in shlex.split(command) if word[0] == "-"} == {"-I", "-o", "-c"}
