"""The Model."""

from __future__ import annotations

import json
from functools import cache
from typing import Any

from . import _abi
from ._library import FilePath, c_bytes, c_path, create, fetch, lib


class Model:
    """All that was learnt from background speech. Immutable, so threads may share it."""

    def __init__(self, handle: _abi.Model) -> None:
        """For the package's own use: see `built_in`, `load`, `load_file` and `sayso.train`."""
        self._c = handle

    @staticmethod
    def built_in() -> Model:
        """The Model that is compiled into the library."""
        return _built_in()

    @staticmethod
    def load(data: bytes | bytearray | memoryview) -> Model:
        """From the bytes of a `.sayso` file."""
        return Model(create(_abi.Model, lib.sayso_model_load, *c_bytes(data)))

    @staticmethod
    def load_file(path: FilePath) -> Model:
        """From a `.sayso` file."""
        return Model(create(_abi.Model, lib.sayso_model_load_file, c_path(path)))

    def save(self) -> bytes:
        """The bytes of its file."""
        return fetch(lib.sayso_model_save, self._c)

    def save_file(self, path: FilePath, *, overwrite: bool = False) -> None:
        """Writes its file atomically."""
        lib.sayso_model_save_file(self._c, c_path(path), bool(overwrite))

    def describe(self) -> dict[str, Any]:
        """Its `fingerprint`, `bytes`, `default_method`, `methods`, `scorers` and `recipe`."""
        return dict(json.loads(fetch(lib.sayso_model_describe, self._c)[:-1]))

    def __reduce__(self) -> tuple[Any, ...]:
        # Every process has the built-in one, so it need not travel with each voiceprint.
        return (Model.built_in, ()) if self is _built_in() else (Model.load, (self.save(),))

    def __repr__(self) -> str:
        return f"<sayso.Model {self.describe()['fingerprint']}>"


@cache
def _built_in() -> Model:
    return Model(create(_abi.Model, lib.sayso_model_built_in))
