"""The Enrollment: one person's audio in, a Voiceprint out."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from threading import Lock

from . import _abi
from ._clips import Clip, c_audio, each_clip
from ._errors import ClipRefusedError
from ._library import c_text, create, lib
from ._model import Model
from ._voiceprint import Voiceprint


@dataclass(frozen=True)
class Progress:
    """How far an enrollment has come."""

    speech_seconds: float
    #: 100 once more speech would add little.
    percent: int
    #: Whether it can be finished.
    ready: bool


class Enrollment:
    """Takes clips, whole or in chunks. Calls from several threads take turns.

    A clip that is refused raises `ClipRefusedError`, and leaves the enrollment as it was.
    `check_quality=False` takes clips that seem noisy, clipped, repeated or of a second speaker.
    `identity` is the person's name among the Model's background speakers, if they are one.
    """

    def __init__(
        self, model: Model | None = None, *, check_quality: bool = True, identity: str | None = None
    ) -> None:
        model = model or Model.built_in()
        options = _abi.EnrollmentOptions.of(identity=c_text(identity), unchecked=not check_quality)
        self._start(model, create(_abi.Enrollment, lib.sayso_enrollment_create, model._c, options))

    @staticmethod
    def for_update(voiceprint: Voiceprint) -> Enrollment:
        """One that adds speech to `voiceprint`, if it is surely its owner's."""
        handle = create(_abi.Enrollment, lib.sayso_enrollment_create_update, voiceprint._c)
        enrollment = object.__new__(Enrollment)
        enrollment._start(voiceprint.model, handle)
        return enrollment

    def _start(self, model: Model, handle: _abi.Enrollment) -> None:
        self.model = model
        self._c = handle
        self._progress = _abi.Progress.of()
        self._turn = Lock()

    @property
    def progress(self) -> Progress:
        """Over the clips that it has taken."""
        with self._turn:
            now = self._progress
            return Progress(now.speech_seconds, now.percent, bool(now.ready))

    def add(self, clip: Clip) -> Progress:
        """Takes a whole clip, or refuses it."""
        with self._turn:
            lib.sayso_enrollment_add(self._c, c_audio(clip), self._progress)
        return self.progress

    def feed(self, chunk: Clip) -> None:
        """Takes the next chunk of a clip."""
        with self._turn:
            lib.sayso_enrollment_feed(self._c, c_audio(chunk))

    def end_clip(self) -> Progress:
        """Ends the clip that was fed, and takes it or refuses it."""
        with self._turn:
            lib.sayso_enrollment_end_clip(self._c, self._progress)
        return self.progress

    def discard_clip(self) -> None:
        """Forgets the chunks of a clip that has not ended."""
        with self._turn:
            lib.sayso_enrollment_discard_clip(self._c)

    def finish(self) -> Voiceprint:
        """The voiceprint of the clips taken so far. More can be added afterwards."""
        with self._turn:
            return Voiceprint(self.model, lib.sayso_enrollment_finish, self._c)


def _take_all(enrollment: Enrollment, clips: Clip | Iterable[Clip]) -> Voiceprint:
    for number, clip in enumerate(each_clip(clips), 1):
        try:
            enrollment.add(clip)
        except ClipRefusedError as refusal:
            raise ClipRefusedError(refusal.status, f"clip {number}: {refusal}") from None
    return enrollment.finish()


def enroll(clips: Clip | Iterable[Clip], model: Model | None = None) -> Voiceprint:
    """The voiceprint of one or more clips, all of which must be taken."""
    return _take_all(Enrollment(model), clips)


def update(voiceprint: Voiceprint, clips: Clip | Iterable[Clip]) -> Voiceprint:
    """A new voiceprint with the clips added, all of which must surely be its owner's."""
    return _take_all(Enrollment.for_update(voiceprint), clips)
