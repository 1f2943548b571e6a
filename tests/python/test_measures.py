"""Evaluation, against cases worked out by hand and against SciPy."""

import math

import numpy as np
import pytest
from scipy.stats import f_oneway

import sayso

SCORES = [-math.inf, -2, -1, 1, 0, 2, 3, 4]
IS_TARGET = [False] * 4 + [True] * 4


def test_the_measures_of_a_small_case():
    trials = sayso.Trials(SCORES, IS_TARGET, accepted=np.array(SCORES) > 2.5)
    measured = sayso.evaluate(trials, resamples=0)
    assert measured.eer.value == pytest.approx(0.25)
    assert measured.min_dcf.value == pytest.approx(0.25)
    assert (measured.false_accept_rate.value, measured.false_reject_rate.value) == (0, 0.5)
    assert math.isnan(measured.eer.low)


def test_the_open_test_uses_the_thresholds_of_the_development_trials():
    development = sayso.Trials([0, 2, 10, 12], [0, 1, 0, 1], clients=[0, 0, 1, 1])
    test = sayso.Trials([-1, 3, 13, 14], [0, 1, 0, 1], clients=[0, 0, 1, 1])
    assert sayso.open_test(development, test, pooled=False) == (0.5, 0)
    assert sayso.open_test(development, test) == (0.5, 0.5)


def test_the_f_test_is_scipys_over_the_clients_rates():
    random = np.random.default_rng(1)
    clients, is_target = np.repeat(np.arange(6), 40), np.tile([False, True], 120)
    systems = [random.normal(gap * is_target) for gap in (1, 2)]
    rates = [
        [
            sayso.evaluate(sayso.Trials(scores[own], is_target[own]), resamples=0).eer.value
            for own in np.split(np.arange(240), 6)
        ]
        for scores in systems
    ]
    trials = [sayso.Trials(scores, is_target, clients) for scores in systems]
    assert sayso.f_test(*trials) == pytest.approx(tuple(f_oneway(*rates)))
    eer = sayso.evaluate(trials[0]).eer
    assert eer.low < eer.value < eer.high


@pytest.mark.parametrize(
    "columns",
    [
        {"is_target": IS_TARGET[1:]},
        {"is_target": [-1] * 4 + [1] * 4},
        {"is_target": ["nontarget"] * 4 + ["target"] * 4},
        {"is_target": IS_TARGET, "clients": [2**32] * 8},
        {"is_target": IS_TARGET, "speakers": [0.5] * 8},
    ],
)
def test_a_bad_column_is_named(columns):
    with pytest.raises(sayso.InvalidArgumentError, match=list(columns)[-1]):
        sayso.evaluate(sayso.Trials(SCORES, **columns))
