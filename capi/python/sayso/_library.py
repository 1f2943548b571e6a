"""Loads the C library, and carries text and bytes across to it. CDLL releases the GIL in calls."""

import os
from collections.abc import Callable
from ctypes import CDLL, c_int32, c_size_t, create_string_buffer
from pathlib import Path
from typing import Any, TypeVar

from . import _abi
from ._errors import Error, Status, error

FilePath = str | os.PathLike[str]
_Handle = TypeVar("_Handle", bound=_abi.Handle)

lib = CDLL(os.environ.get("SAYSO_LIBRARY") or str(Path(__file__).with_name("libsayso.so")))


def _raise_on_failure(code: int, *_: object) -> None:
    if code:
        message = lib.sayso_last_error().decode(errors="replace")
        raise error(message, Status(lib.sayso_status_name(code).decode()))


def _declare(name: str, result: Any, *arguments: Any) -> Any:
    function = getattr(lib, f"sayso_{name}")
    function.restype = result
    function.argtypes = arguments
    return function


for _name, _types in _abi.INFALLIBLE.items():
    _declare(_name, *_types)
for _name, _types in _abi.FALLIBLE.items():
    _declare(_name, c_int32, *_types).errcheck = _raise_on_failure
for _kind in _abi.Handle.__subclasses__():
    _kind.free = _declare(f"{_kind.__name__.lower()}_free", None, _kind)


def create(kind: type[_Handle], function: Callable[..., None], *arguments: object) -> _Handle:
    """Calls a function whose last argument receives a new handle."""
    handle = kind()
    function(*arguments, handle)
    return handle


def fetch(function: Callable[..., None], handle: _abi.Handle) -> bytes:
    """Asks for the size, then fills a buffer; again, if another thread has made it grow since."""
    size = c_size_t()
    function(handle, None, 0, size)
    while True:
        buffer = create_string_buffer(size.value)
        try:
            function(handle, buffer, len(buffer), size)
            return bytes(memoryview(buffer)[: size.value])
        except Error as failure:
            if failure.status is not Status.BUFFER_TOO_SMALL:
                raise


def _whole(encoded: bytes) -> bytes:
    # C would stop at the zero, and so take "alice\0x" for "alice".
    if 0 in encoded:
        raise error("a name or a path cannot hold a zero character")
    return encoded


def c_text(text: str | None) -> bytes | None:
    return None if text is None else _whole(str.encode(text))


def c_path(path: FilePath) -> bytes:
    return _whole(os.fsencode(path))


def c_bytes(data: bytes | bytearray | memoryview) -> tuple[bytes, int]:
    whole = data if isinstance(data, bytes) else memoryview(data).tobytes()
    return whole, len(whole)


def simd_target() -> str:
    """The instruction set in use on this processor, such as "AVX2"."""
    return str(lib.sayso_simd_target().decode())
