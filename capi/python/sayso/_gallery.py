"""The Gallery: who, of many, is speaking?"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from ctypes import c_char_p, c_size_t
from dataclasses import dataclass
from typing import Any

from . import _abi
from ._clips import Clip
from ._library import FilePath, c_bytes, c_path, c_text, create, fetch, lib
from ._model import Model
from ._result import CANDIDATES, FAR, SHORTLIST, Result, c_options, decide, to_result
from ._utterance import Utterance
from ._voiceprint import Voiceprint


@dataclass(frozen=True)
class Candidate:
    """A member, and how the speech fares against them. It is true only if they are accepted."""

    name: str
    result: Result

    def __bool__(self) -> bool:
        return self.result.accepted


@dataclass(frozen=True)
class Identification:
    """The outcome of a search. It is true only if somebody is named."""

    #: That of the best candidate.
    result: Result
    #: Best first, accepted or not.
    candidates: tuple[Candidate, ...]

    @property
    def speaker(self) -> str | None:
        """The best candidate's name, if they are accepted."""
        return self.candidates[0].name if self else None

    def __bool__(self) -> bool:
        return self.result.accepted


class Gallery(Mapping[str, Voiceprint]):
    """Named voiceprints of one Model. Any number of threads may search and change it at once."""

    def __init__(self, model: Model | None = None) -> None:
        self._open(model, lib.sayso_gallery_create)

    @staticmethod
    def load(data: bytes | bytearray | memoryview, model: Model | None = None) -> Gallery:
        """From the bytes of a gallery file."""
        return object.__new__(Gallery)._open(model, lib.sayso_gallery_load, *c_bytes(data))

    @staticmethod
    def load_file(path: FilePath, model: Model | None = None) -> Gallery:
        """From a gallery file."""
        return object.__new__(Gallery)._open(model, lib.sayso_gallery_load_file, c_path(path))

    def _open(self, model: Model | None, function: Any, *arguments: object) -> Gallery:
        self.model = model or Model.built_in()
        self._c = create(_abi.Gallery, function, self.model._c, *arguments)
        return self

    def save(self) -> bytes:
        """The bytes of its file."""
        return fetch(lib.sayso_gallery_save, self._c)

    def save_file(self, path: FilePath, *, overwrite: bool = False) -> None:
        """Writes its file atomically. Without `overwrite`, it replaces only a file that it was
        loaded from or has saved, and that nobody has changed since."""
        lib.sayso_gallery_save_file(self._c, c_path(path), bool(overwrite))

    def add(self, name: str, voiceprint: Voiceprint) -> None:
        """Adds a member, under a name that is not taken."""
        lib.sayso_gallery_add(self._c, c_text(name), voiceprint._c)

    def replace(self, name: str, voiceprint: Voiceprint) -> None:
        """Gives a member another voiceprint."""
        lib.sayso_gallery_replace(self._c, c_text(name), voiceprint._c)

    def remove(self, name: str) -> None:
        """Removes a member; the next save holds nothing of them."""
        lib.sayso_gallery_remove(self._c, c_text(name))

    def identify(
        self,
        speech: Clip | Utterance,
        *,
        far: float = FAR,
        method: str | None = None,
        candidates: int = CANDIDATES,
        shortlist: int = SHORTLIST,
    ) -> Identification:
        """Searches for the speaker of a whole clip, or of a stream as it stands.

        `far` is the chance that a stranger is named as anyone. The best `candidates` are returned,
        of the `shortlist` members that the full method rescores; 0 rescores all.
        """
        options = c_options(far, method, candidates, shortlist)
        if not isinstance(speech, Utterance):
            clip, speech = speech, Utterance(self.model)
            speech.feed(clip)
            speech.finish()
        result, found = _abi.Result.of(), _abi.Candidates()
        with speech._turn:
            lib.sayso_gallery_identify(self._c, speech._c, options, result, found)
        count = lib.sayso_candidates_count(found)
        return Identification(to_result(result), tuple(_candidate(found, i) for i in range(count)))

    def __getitem__(self, name: str) -> Voiceprint:
        return Voiceprint(self.model, lib.sayso_gallery_get, self._c, c_text(name))

    def __iter__(self) -> Iterator[str]:
        return iter(fetch(lib.sayso_gallery_names, self._c).decode().split("\0")[:-1])

    def __len__(self) -> int:
        count = c_size_t()
        lib.sayso_gallery_count(self._c, count)
        return count.value

    # Each look-up makes a new Voiceprint, so Mapping's comparison by value would always fail.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        return Gallery.load, (self.save(), self.model)

    def __repr__(self) -> str:
        return f"<sayso.Gallery of {len(self)}>"


def _candidate(found: _abi.Candidates, index: int) -> Candidate:
    name = c_char_p()
    result = decide(lib.sayso_candidates_get, found, index, name)
    return Candidate((name.value or b"").decode(), result)
