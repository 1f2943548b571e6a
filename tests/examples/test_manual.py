"""Compiles and runs the `c`, `cpp` and `python` blocks of the README and the manual.

A page runs in a folder that holds the files of `workspace.furnish`. A block with `int main(` is a
whole program, which is given `alice.wav caller.wav`. The other blocks of a page in one language
run in order as one program, and see each other's variables. A block right after the line
`<!-- not run -->` is only compiled.
"""

import re
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from workspace import ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^(<!-- not run -->\n\n?)?```(c|cpp|python)\n(.*?)^```$", re.M | re.S)
INCLUDE = re.compile(r"^#include .*$", re.M)
HEADERS = {
    "c": ["sayso_io.h", "stdio.h", "stdlib.h"],
    "cpp": ["sayso/io.hpp", "sayso/sayso.hpp", "cstdio", "iostream"],
}
COMPILERS = {"c": ["cc", "-std=c99"], "cpp": ["c++", "-std=c++17"]}
LIBRARIES = {
    "c": ["-lsayso-io", "-lsayso", "-lm"],
    "cpp": ["-lsayso-io-cpp", "-lsayso-cpp", "-pthread", "-ldl"],
}
CPP_DEPENDENCIES = "libhwy speexdsp libavformat libavcodec libavutil libswresample"
END = "The last block has run."


class Block(NamedTuple):
    language: str
    code: str
    runs: bool
    line: int

    @property
    def whole(self):
        return self.language != "python" and "int main(" in self.code


def blocks_of(text):
    return [
        Block(found[2], found[3], not found[1], text.count("\n", 0, found.start(3)) + 1)
        for found in FENCE.finditer(text)
    ]


def programs():
    for page in filter(Path.exists, PAGES):
        groups = {}
        for block in blocks_of(page.read_text()):
            key = f"line-{block.line}" if block.whole else block.language
            groups.setdefault(key, []).append(block)
        for key, blocks in groups.items():
            yield pytest.param(page.name, blocks, id=f"{page.stem}-{key}")


def python_source(page, blocks):
    source = ""
    for block in blocks:
        compiled = f"compile({chr(10) * (block.line - 1) + block.code!r}, {page!r}, 'exec')"
        source += f"exec({compiled})\n" if block.runs else f"{compiled}\n"
    return source + f"print({END!r})\n"


def c_source(page, blocks):
    if blocks[0].whole:
        return f'#line {blocks[0].line} "{page}"\n{blocks[0].code}'
    lines = [f"#include <{header}>" for header in HEADERS[blocks[0].language]]
    lines += [include for block in blocks for include in INCLUDE.findall(block.code)]
    lines.append("int main(void) {")
    for block in blocks:
        code = f'\n#line {block.line} "{page}"\n{INCLUDE.sub("", block.code)}'
        lines.append("{" + code if block.runs else "if (0) {" + code + "}")
    lines.append(f'puts("{END}");' + "}" * (1 + sum(block.runs for block in blocks)))
    return "\n".join(lines) + "\n"


def check(page, blocks):
    first = blocks[0]
    if first.language == "python":
        Path("page.py").write_text(python_source(page, blocks))
        command = [sys.executable, "page.py"]
    else:
        source = Path(f"page.{first.language}")
        source.write_text(c_source(page, blocks))
        flags = ["-Wall", "-Werror", "-Wno-unused", *LIBRARIES[first.language]]
        if first.language == "cpp":
            flags += run("pkg-config", "--libs", CPP_DEPENDENCIES).stdout.split()
            flags += run("pkg-config", "--cflags", "eigen3").stdout.split()
        run(*COMPILERS[first.language], source, "-o", "page", *flags)
        command = ["./page", "alice.wav", "caller.wav"]
    if not first.whole:
        assert run(*command).stdout.endswith(END + "\n")
    elif first.runs:
        run(*command)


@pytest.mark.parametrize("page, blocks", list(programs()))
def test_the_code_of_a_page_runs(page, blocks):
    check(page, blocks)


@pytest.mark.parametrize(
    "text",
    [
        "```python\nimport sayso\n```\n```python\nsayso.nonesuch\n```",
        "<!-- not run -->\n```python\ndef\n```",
        "<!-- not run -->\n```c\nsayso_nonesuch();\n```",
        "```c\nreturn 0;\n```",
        "```c\nint main(void) { return 1; }\n```",
    ],
)
def test_a_wrong_block_fails(text):
    blocks = blocks_of(text)
    assert blocks
    with pytest.raises(AssertionError):
        check("page.md", blocks)
