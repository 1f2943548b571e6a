"""Error rates of scored trials. Rates are fractions, and NaN where the trials leave them open."""

from ctypes import c_double
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _abi
from ._errors import error
from ._library import lib


@dataclass(frozen=True, eq=False)
class Trials:
    """Scored trials, as arrays of one length."""

    #: Higher is more alike; minus infinity is allowed.
    scores: ArrayLike
    #: True where the claim is true.
    is_target: ArrayLike
    #: The number of the claimed voiceprint.
    clients: ArrayLike | None = None
    #: True where the claim was accepted.
    accepted: ArrayLike | None = None
    #: The number of the test recording.
    recordings: ArrayLike | None = None
    #: The number of the claimed voiceprint's owner.
    speakers: ArrayLike | None = None


class Estimate(NamedTuple):
    """A measure, and the ends of its confidence interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Evaluation:
    """The measures of one system; sayso.h describes each."""

    eer: Estimate
    mean_client_eer: Estimate
    min_dcf: Estimate
    cllr: Estimate
    false_accept_rate: Estimate
    false_reject_rate: Estimate
    min_cllr: float
    eer_threshold: float


class OpenTest(NamedTuple):
    """The error rates at thresholds that were set on other trials."""

    false_accept_rate: float
    false_reject_rate: float


class FTest(NamedTuple):
    """The statistic, and the chance of one as large if the systems were alike."""

    f: float
    p: float


def _column(name: str, values: ArrayLike, count: int) -> NDArray[Any]:
    given = np.asarray(values)
    if given.shape != (count,):
        raise error(f"{name} must have the shape ({count},), not {given.shape}")
    if name == "scores":
        return np.array(given, np.float64)
    flags = name in ("is_target", "accepted")
    # A cast alone would take the label -1 or "nontarget" for true.
    highest = 1 if flags else 2**32 - 1
    if given.dtype.kind not in "biuf" or np.any((given < 0) | (given > highest) | (given % 1 != 0)):
        raise error(f"{name} must hold {'booleans' if flags else 'whole numbers from 0'}")
    return np.array(given, np.uint8 if flags else np.uint32)


def _c_trials(trials: Trials) -> _abi.Trials:
    count = np.size(trials.scores)
    columns = {
        name: _column(name, values, count)
        for name, values in vars(trials).items()
        if values is not None
    }
    struct = _abi.Trials.of(count=count, **{name: a.ctypes.data for name, a in columns.items()})
    struct.owner = columns
    return struct


def evaluate(
    trials: Trials,
    *,
    target_prior: float = 0.01,
    miss_cost: float = 1,
    false_accept_cost: float = 1,
    confidence: float = 0.95,
    resamples: int = 1000,
    seed: int = 1,
) -> Evaluation:
    """Measures a system. The prior and the costs are for minDCF, and the rest for the intervals."""
    options = _abi.EvaluationOptions.of(
        target_prior=target_prior,
        miss_cost=miss_cost,
        false_accept_cost=false_accept_cost,
        confidence=confidence,
        resamples=resamples,
        seed=seed,
    )
    c = _abi.Evaluation.of()
    lib.sayso_trials_evaluate(_c_trials(trials), options, c)
    return Evaluation(
        Estimate(*c.eer),
        Estimate(*c.mean_client_eer),
        Estimate(*c.min_dcf),
        Estimate(*c.cllr),
        Estimate(*c.false_accept_rate),
        Estimate(*c.false_reject_rate),
        c.min_cllr,
        c.eer_threshold,
    )


def open_test(development: Trials, test: Trials, *, pooled: bool = True) -> OpenTest:
    """Sets equal-error thresholds on `development`, one for all or one per client, and gives the
    error rates that they make on `test`."""
    accepts, rejects = c_double(), c_double()
    lib.sayso_trials_open_test(
        _c_trials(development), _c_trials(test), bool(pooled), accepts, rejects
    )
    return OpenTest(accepts.value, rejects.value)


def f_test(a: Trials, b: Trials) -> FTest:
    """Compares two systems, over the equal-error rates of the clients that both have."""
    f, p = c_double(), c_double()
    lib.sayso_trials_f_test(_c_trials(a), _c_trials(b), f, p)
    return FTest(f.value, p.value)
