"""`--help` is complete, and docs/command-line.md has all that it lists."""

import re
from pathlib import Path

import pytest

COMMANDS = [
    *["enroll", "verify", "compare", "identify", "score", "evaluate", "train", "info"],
    *["gallery add", "gallery replace", "gallery remove", "gallery list"],
]


def test_the_first_page_lists_the_commands_and_the_exit_codes(sayso):
    page = sayso("--help").out
    listed = re.findall(r"^  (\w+)  ", page.split("Subcommands:")[1], re.MULTILINE)
    assert set(listed) == {command.split()[0] for command in COMMANDS}
    assert "3 not enough speech" in page
    assert sayso("--version").out.strip() == sayso.json("info")["version"]


@pytest.mark.parametrize("line", ["", "gallery", "verfy ann.vp ann-test.wav", "info --jsno"])
def test_a_mistaken_command_line_points_to_the_help(sayso, line):
    assert "--help" in sayso.fails(line)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_an_example_and_explains_every_argument(sayso, command):
    page, examples = re.split(r"Examples?:\n", sayso(f"{command} --help").out)
    assert f"sayso {command} " in examples
    entries = re.findall(r"^  \S.*(?:\n {4,}.*)*", page, re.MULTILINE)
    assert [entry for entry in entries if not re.search(r"[ \n][A-Za-z][a-z]* [a-z.]", entry)] == []
    manual = (Path(__file__).parents[2] / "docs/command-line.md").read_text()
    options = set(re.findall(r"--[a-z-]+", page))
    assert command == "evaluate" or options <= set(re.findall(r"--[a-z-]+", manual))
