"""What a verification asks, and what it answers."""

from collections.abc import Callable
from ctypes import sizeof
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache

from . import _abi
from ._library import c_text, lib

FAR, CANDIDATES, SHORTLIST = 0.01, 5, 640
_RESULT_SIZE = sizeof(_abi.Result)


class Decision(StrEnum):
    """The answer. Only `ACCEPT` is true."""

    INSUFFICIENT = "insufficient"
    ACCEPT = "accept"
    REJECT = "reject"

    def __bool__(self) -> bool:
        return self is Decision.ACCEPT


class Reason(StrEnum):
    """Why a decision was made; sayso.h describes each."""

    NO_SPEECH = "no_speech"
    TOO_LITTLE_SPEECH = "too_little_speech"
    UNDECIDED = "undecided"
    ABOVE_THRESHOLD = "above_threshold"
    BELOW_THRESHOLD = "below_threshold"
    GATE = "gate"
    PREFILTER = "prefilter"
    EMPTY_GALLERY = "empty_gallery"


@dataclass(frozen=True)
class Result:
    """The outcome of one trial. It is true only if the speaker is accepted."""

    decision: Decision
    reason: Reason
    #: A natural log-likelihood ratio; minus infinity if the speech was shut out or not scored.
    score: float
    #: The score that an accept needed.
    threshold: float
    #: The method's own score, before calibration.
    raw_score: float
    speech_seconds: float
    #: Whether only the telephone band was compared.
    narrowband: bool
    #: Whether further audio can no longer change it.
    final: bool

    @property
    def accepted(self) -> bool:
        return self.decision is Decision.ACCEPT

    def __bool__(self) -> bool:
        return self.accepted


@cache
def _named(decision: int, reason: int) -> tuple[Decision, Reason]:
    return (
        Decision(lib.sayso_decision_name(decision).decode()),
        Reason(lib.sayso_reason_name(reason).decode()),
    )


def to_result(c: _abi.Result) -> Result:
    return Result(
        *_named(c.decision, c.reason),
        c.score,
        c.threshold,
        c.raw_score,
        c.speech_seconds,
        bool(c.narrowband),
        bool(c.is_final),
    )


@lru_cache
def c_options(
    far: float, method: str | None, candidates: int = CANDIDATES, shortlist: int = SHORTLIST
) -> _abi.Options:
    return _abi.Options.of(
        false_accept_rate=far, method=c_text(method), candidates=candidates, shortlist=shortlist
    )


def decide(function: Callable[..., None], *arguments: object) -> Result:
    """Calls a function whose last argument receives a result."""
    result = _abi.Result(_RESULT_SIZE)
    function(*arguments, result)
    return to_result(result)
