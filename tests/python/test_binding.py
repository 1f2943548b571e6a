"""The package against sayso.h: a C compiler says what the layouts and the defaults are."""

import ctypes
import inspect
import re

import pytest

import sayso
from sayso import _abi
from sayso._library import lib
from workspace import ROOT, run

HEADER = re.sub(r"/\*.*?\*/", "", (ROOT / "capi/sayso.h").read_text(), flags=re.S)
FUNCTIONS = re.findall(r"^SAYSO_API ([^;]+?) (sayso_\w+)\(([^;]*)\);", HEADER, re.M)
STRUCTS = {
    name: [line.strip() for line in body.split(";")[:-1]]
    for name, body in re.findall(r"typedef struct (sayso_\w+) \{(.*?)\}", HEADER, re.S)
}
SCALARS = {
    "void": None,
    "sayso_status": ctypes.c_int32,
    "int32_t": ctypes.c_int32,
    "int64_t": ctypes.c_int64,
    "uint8_t": ctypes.c_uint8,
    "uint32_t": ctypes.c_uint32,
    "size_t": ctypes.c_size_t,
    "double": ctypes.c_double,
    "char": ctypes.c_char,
}


def bound(name):
    return getattr(_abi, name.removeprefix("sayso_").title().replace("_", ""))


def matches(kind, c_type):
    base, stars = re.sub(r"const|[* ]", "", c_type), c_type.count("*")
    exact = SCALARS[base] if base in SCALARS else bound(base)
    if base in SCALARS and stars == 1 and kind is ctypes.c_void_p:
        return True
    if base in ("char", "void") and stars:
        exact, stars = ctypes.c_char_p, stars - 1
    elif exact in _abi.Handle.__subclasses__():
        stars -= 1
    for _ in range(stars):
        exact = ctypes.POINTER(exact)
    return kind is exact


def all_match(kinds, parameters):
    c_types = [] if parameters == "void" else re.findall(r"\s*([^,]+?)\s*\w+(?:,|$)", parameters)
    return len(kinds) == len(c_types) and all(map(matches, kinds, c_types))


def printed_by_c(folder, lines):
    source = folder / "probe.c"
    source.write_text(f"#include <sayso.h>\n#include <stdio.h>\nint main(void) {{{lines}}}")
    run("cc", "-I", ROOT / "capi", source, "-o", folder / "probe")
    return [float(word) for word in run(folder / "probe").stdout.split()]


def show(expression):
    return f'printf("%.17g ", (double)({expression}));\n'


def test_every_function_is_declared_with_the_headers_types():
    assert len(FUNCTIONS) == len(re.findall(r"^SAYSO_API", HEADER, re.M)) > 50
    for result, name, parameters in FUNCTIONS:
        function = getattr(lib, name)
        assert function.argtypes is not None, name
        assert matches(function.restype, result), name
        assert all_match(function.argtypes, parameters), name
        assert (function.errcheck is not None) == (result == "sayso_status"), name


def test_every_function_is_called_by_the_package():
    source = "".join(path.read_text() for path in (ROOT / "capi/python/sayso").glob("*.py"))
    unused = {name for _, name, _ in FUNCTIONS if not re.search(rf"lib\.{name}\b", source)}
    frees = {kind.free.__name__ for kind in _abi.Handle.__subclasses__()}
    assert unused == frees | {"sayso_set_last_error"}


def test_every_struct_has_the_headers_fields_and_layout(tmp_path):
    assert {bound(name) for name in STRUCTS} == set(_abi.Struct.__subclasses__())
    lines, layout = "", []
    for name, declarations in STRUCTS.items():
        struct = bound(name)
        lines += show(f"sizeof({name})")
        layout.append(struct.of().size)
        for (field, kind), declaration in zip(struct._fields_, declarations, strict=True):
            if callback := re.fullmatch(rf"void \(\*{field}\)\((.*)\)", declaration):
                assert kind._restype_ is None and all_match(kind._argtypes_, callback[1])
            else:
                c_type, array = re.fullmatch(rf"(.*) {field}(\[\d+\])?", declaration).groups()
                assert matches(kind._type_ if array else kind, c_type), (name, field)
            lines += show(f"offsetof({name}, {field})") + show(f"sizeof((({name}*)0)->{field})")
            layout += [getattr(struct, field).offset, getattr(struct, field).size]
    assert printed_by_c(tmp_path, lines) == layout


@pytest.mark.parametrize(
    "struct, functions",
    [
        ("sayso_options", [sayso.Gallery.identify, sayso.verify, sayso.compare]),
        ("sayso_utterance_options", [sayso.Utterance]),
        ("sayso_training_options", [sayso.train, sayso.adapt]),
        ("sayso_evaluation_options", [sayso.evaluate]),
    ],
)
def test_numeric_defaults_are_the_headers(tmp_path, struct, functions):
    defaults = [
        ("false_accept_rate" if name == "far" else name, parameter.default)
        for function in functions
        for name, parameter in inspect.signature(function).parameters.items()
        if isinstance(parameter.default, (int, float))
    ]
    lines = f"{struct} s = {struct.upper()}_INIT;" + "".join(show(f"s.{n}") for n, _ in defaults)
    assert defaults and printed_by_c(tmp_path, lines) == [value for _, value in defaults]


@pytest.mark.parametrize(
    "enum, name, tag",
    [
        (sayso.Status, lib.sayso_status_name, "sayso_status_code"),
        (sayso.Decision, lib.sayso_decision_name, "sayso_decision"),
        (sayso.Reason, lib.sayso_reason_name, "sayso_reason"),
    ],
)
def test_enumerations_have_every_value_of_the_header(enum, name, tag):
    body = re.search(rf"enum {tag} \{{(.*?)\}}", HEADER, re.S)[1]
    values = dict(re.findall(r"SAYSO_(?:REASON_)?(\w+) = (\d+)", body))
    values.pop("OK", None)
    assert {key: name(int(code)).decode() for key, code in values.items()} == {
        member.name: member.value for member in enum
    }


def test_the_version_is_the_projects():
    assert f"project(sayso VERSION {sayso.__version__} " in (ROOT / "CMakeLists.txt").read_text()
