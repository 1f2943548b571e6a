"""Test audio, whole or live."""

from ctypes import c_double
from threading import Lock

from . import _abi
from ._clips import Clip, c_audio
from ._library import c_text, create, lib
from ._model import Model
from ._result import FAR, Result, c_options, decide
from ._voiceprint import Voiceprint


class Utterance:
    """Takes chunks of any size, with a result at any time. Calls from several threads take turns.

    It is safe to ask after every chunk, and to stop at the first decision that is not
    `INSUFFICIENT`. It finishes by itself after `deadline_seconds` of audio. With `window_seconds`,
    only the latest audio counts, and `far` is per minute of an impostor's speech.
    """

    def __init__(
        self, model: Model | None = None, *, deadline_seconds: float = 0, window_seconds: float = 0
    ) -> None:
        self.model = model or Model.built_in()
        options = _abi.UtteranceOptions.of(
            deadline_seconds=deadline_seconds, window_seconds=window_seconds
        )
        self._c = create(_abi.Utterance, lib.sayso_utterance_create, self.model._c, options)
        self._turn = Lock()

    def feed(self, chunk: Clip) -> None:
        """Takes the next chunk. A bad one changes nothing. Once finished, it ignores audio."""
        with self._turn:
            lib.sayso_utterance_feed(self._c, c_audio(chunk))

    def finish(self) -> None:
        """Says that no more audio will come."""
        with self._turn:
            lib.sayso_utterance_finish(self._c)

    def reset(self) -> None:
        """Forgets all audio. What follows is a new attempt, with its own chance for an impostor."""
        with self._turn:
            lib.sayso_utterance_reset(self._c)

    def verify(
        self, voiceprint: Voiceprint, *, far: float = FAR, method: str | None = None
    ) -> Result:
        """Is the speaker so far the voiceprint's owner?"""
        options = c_options(far, method)
        with self._turn:
            return decide(lib.sayso_utterance_verify, self._c, voiceprint._c, options)

    def scorer_score(self, voiceprint: Voiceprint, scorer: str) -> float:
        """The distance of one of the Model's scorers, negated."""
        score = c_double()
        with self._turn:
            lib.sayso_utterance_scorer_score(self._c, voiceprint._c, c_text(scorer), score)
        return score.value


def verify(
    voiceprint: Voiceprint, clip: Clip, *, far: float = FAR, method: str | None = None
) -> Result:
    """Is the speaker of a whole clip the voiceprint's owner?

    `far` is the share of impostors that may be accepted; `method` is one of the Model's methods.
    """
    return decide(lib.sayso_voiceprint_verify, voiceprint._c, c_audio(clip), c_options(far, method))


def compare(
    a: Clip, b: Clip, model: Model | None = None, *, far: float = FAR, method: str | None = None
) -> Result:
    """Are two clips of the same person? Each needs only as much speech as a test does."""
    model = model or Model.built_in()
    return decide(lib.sayso_model_compare, model._c, c_audio(a), c_audio(b), c_options(far, method))
