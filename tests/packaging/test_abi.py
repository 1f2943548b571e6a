"""The C libraries against the committed baseline. Run as a script, this file rewrites it.

Both need a build with SAYSO_ABI_DEBUG_INFO.
"""

import re

import pytest
from routes import BUILD, HERE, ROOT, run

HEADERS = {"libsayso": ROOT / "capi" / "sayso.h", "libsayso-io": ROOT / "capi" / "sayso_io.h"}
CONSTANTS = HERE / "abi" / "constants.txt"


def built(library):
    return BUILD / "lib" / f"{library}.so"


def describe(library):
    assert ".debug_info" in run("objdump", "-h", built(library)), "set SAYSO_ABI_DEBUG_INFO"
    return run(
        "abidw",
        *(word for header in HEADERS.values() for word in ("--header-file", header)),
        *["--drop-private-types", "--exported-interfaces-only", "--no-show-locs", "--short-locs"],
        *["--no-corpus-path", "--no-comp-dir-path", "--no-elf-needed", "--type-id-style", "hash"],
        built(library),
    )


def constants():
    """No function's type names an enumeration, so abidiff does not see these."""
    header = run("cc", "-E", "-P", HEADERS["libsayso-io"])
    bodies = re.findall(r"enum sayso_\w+ \{(.*?)\}", header, re.DOTALL)
    listed = [name.strip() for body in bodies for name in body.split(",")]
    assert all(re.fullmatch(r"SAYSO_\w+ = \d+", constant) for constant in listed)
    return listed


@pytest.mark.parametrize("library", HEADERS)
def test_a_library_exports_what_its_header_declares_and_nothing_else(library):
    exported = re.findall(r" [^A] ([^@\s]+)", run("nm", "-D", "--defined-only", built(library)))
    declared = re.findall(r"SAYSO_API [^(#]*\b(sayso_\w+)\(", HEADERS[library].read_text())
    assert sorted(exported) == sorted(declared)


@pytest.mark.parametrize("library", HEADERS)
def test_no_function_or_struct_has_changed(library, tmp_path):
    (tmp_path / "now.xml").write_text(describe(library))
    # Any code but 0 fails: a changed struct gives 4, without the bit that says "incompatible".
    run("abidiff", "--no-added-syms", HERE / "abi" / f"{library}.xml", tmp_path / "now.xml")


def test_no_constant_has_changed():
    assert set(CONSTANTS.read_text().splitlines()) <= set(constants())


if __name__ == "__main__":
    for name in HEADERS:
        (HERE / "abi" / f"{name}.xml").write_text(describe(name))
    CONSTANTS.write_text("\n".join(constants()) + "\n")
