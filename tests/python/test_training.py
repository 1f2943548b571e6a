"""Training and adapting, on one reader played at several speeds."""

import pytest

import sayso
from workspace import clip, samples

RECIPE = {
    "front_ends": {"bands": {"bands": 24}},
    "scorers": {"mean": {"type": "mean", "cepstra": 8, "metric": "dw"}},
}


def recordings(first_rate=12000, count=8):
    # A generator of converted copies: nothing but the package keeps them alive.
    for rate in range(first_rate, first_rate + 1000 * count, 1000):
        for session in ("alice", "caller"):
            yield sayso.Recording(f"at {rate}", (samples(session) / 32768, rate), session, "book")


@pytest.fixture(scope="module")
def model():
    return sayso.train(recordings(), RECIPE)


def test_training_reports_progress_and_is_the_same_on_two_threads(model):
    reports = []
    again = sayso.train(recordings(), RECIPE, threads=2, progress=lambda *now: reports.append(now))
    assert again.save() == model.save()
    assert reports and all(stage.isprintable() and done <= total for stage, done, total in reports)


def test_noise_reaches_the_augmented_copies():
    recipe = RECIPE | {"training": {"augmented_copies": 1}}
    noisy = sayso.train(recordings(), recipe, noise=clip("bob"))
    assert noisy.save() != sayso.train(recordings(), recipe).save()


def test_voiceprints_load_under_an_adapted_model(model):
    adapted = sayso.adapt(model, recordings(12500))
    assert adapted.save() != model.save()
    enrollment = sayso.Enrollment(model, check_quality=False)
    enrollment.add(clip("alice"))
    voiceprint = sayso.Voiceprint.load(enrollment.finish().save(), adapted)
    own, other = (sayso.verify(voiceprint, clip(name)) for name in ("alice-again", "bob"))
    assert own.raw_score > other.raw_score


def test_what_the_progress_function_raises_is_not_lost():
    with pytest.raises(ZeroDivisionError):
        sayso.train(recordings(), RECIPE, progress=lambda *_: 1 / 0)


@pytest.mark.parametrize(
    "count, options, words",
    [
        (3, {"recipe": RECIPE}, "speakers"),
        (8, {"recipe": RECIPE | {"typo": 1}}, "typo"),
        (8, {"recipe": RECIPE, "threads": 0}, "threads"),
        (8, {"recipe": RECIPE, "network": b"\0weights"}, "network"),
    ],
)
def test_bad_training_input_is_named(count, options, words):
    with pytest.raises(sayso.Error, match=words):
        sayso.train(recordings(count=count), **options)
