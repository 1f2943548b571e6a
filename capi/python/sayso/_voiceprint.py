"""The Voiceprint."""

from __future__ import annotations

import json
from typing import Any

from . import _abi
from ._library import FilePath, c_bytes, c_path, create, fetch, lib
from ._model import Model


class Voiceprint:
    """One person under one Model: biometric data, with no audio. Immutable."""

    def __init__(self, model: Model, function: Any, *arguments: object) -> None:
        """For the package's own use: see `sayso.enroll`, `load` and `load_file`."""
        self._c = create(_abi.Voiceprint, function, *arguments)
        self.model = model

    @staticmethod
    def load(data: bytes | bytearray | memoryview, model: Model | None = None) -> Voiceprint:
        """From the bytes of a `.vp` file, made by `model` or one with its fingerprint."""
        model = model or Model.built_in()
        return Voiceprint(model, lib.sayso_voiceprint_load, model._c, *c_bytes(data))

    @staticmethod
    def load_file(path: FilePath, model: Model | None = None) -> Voiceprint:
        """From a `.vp` file."""
        model = model or Model.built_in()
        return Voiceprint(model, lib.sayso_voiceprint_load_file, model._c, c_path(path))

    def save(self) -> bytes:
        """The bytes of its file."""
        return fetch(lib.sayso_voiceprint_save, self._c)

    def save_file(self, path: FilePath, *, overwrite: bool = False) -> None:
        """Writes its file atomically, for its owner alone to read."""
        lib.sayso_voiceprint_save_file(self._c, c_path(path), bool(overwrite))

    def describe(self) -> dict[str, Any]:
        """Its `fingerprint`, `bytes`, `speech_seconds`, `updated_seconds`, `narrowband` and
        `cohort`."""
        return dict(json.loads(fetch(lib.sayso_voiceprint_describe, self._c)[:-1]))

    def __reduce__(self) -> tuple[Any, ...]:
        return Voiceprint.load, (self.save(), self.model)

    def __repr__(self) -> str:
        return f"<sayso.Voiceprint of {self.describe()['speech_seconds']:.1f} s of speech>"
