"""`sayso evaluate` against independent implementations, and with the lists that people have."""

import json
import os
import subprocess
from html.parser import HTMLParser
from typing import NamedTuple

import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.stats import f_oneway
from sklearn.isotonic import IsotonicRegression
from sklearn.metrics import roc_curve

HEADER = "voiceprint\tpath\tlabel\tscore\tdecision\n"
TWO_TRIALS = HEADER + "a\tx\ttarget\t1\taccept\na\ty\tnontarget\t-1\treject\n"


class Trials(NamedTuple):
    client: np.ndarray
    recording: np.ndarray
    target: np.ndarray
    score: np.ndarray

    def per_client(self, measure):
        masks = (self.client == client for client in np.unique(self.client))
        return np.array([measure(self.target[own], self.score[own]) for own in masks])

    def write(self, path):
        labels = np.where(self.target, "target", "nontarget")
        decisions = np.where(self.score > 0, "accept", "reject")
        columns = self.client, self.recording, labels, self.score, decisions
        rows = map("c{}\tr{}\t{}\t{}\t{}\n".format, *columns)
        path.write_text(HEADER + "".join(rows))
        return path


def draw(seed, gap=2.0, decimals=9, gated=0.0, speakers=12, takes=16):
    random = np.random.default_rng(seed)
    client, recording = np.divmod(np.arange(speakers * speakers * takes), speakers * takes)
    target = recording // takes == client
    score = random.normal(gap * (target - 0.5) + random.normal(0, 0.5, speakers)[client])
    score[random.random(score.size) < np.where(target, gated / 5, gated)] = -np.inf
    return Trials(client, recording, target, score.round(decimals))


def run(*arguments, stdin=None):
    command = [os.environ["SAYSO"], "evaluate", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=False)


def evaluate(*arguments, stdin=None):
    done = run("--json", *arguments, stdin=stdin)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def roc(target, score):
    false_accepts, hits, _ = roc_curve(target, np.maximum(score, -1e9), drop_intermediate=False)
    return false_accepts, 1 - hits


def eer(target, score):
    false_accepts, misses = roc(target, score)
    return brentq(lambda rate: np.interp(rate, false_accepts, misses) - rate, 0, 1)


def cllr(target, llr):
    return (np.logaddexp(0, -llr[target]).mean() + np.logaddexp(0, llr[~target]).mean()) / np.log(4)


def min_cllr(target, score):
    posterior = IsotonicRegression().fit_transform(score, target.astype(float))
    with np.errstate(divide="ignore"):
        odds = np.log(posterior) - np.log1p(-posterior)
    return cllr(target, odds - np.log(target.sum() / (~target).sum()))


def equal_error_threshold(target, score):
    values = np.unique(score)
    candidates = (values[1:] + values[:-1]) / 2
    misses = (score[target] < candidates[:, None]).sum(axis=1) * (~target).sum()
    false_accepts = (score[~target] >= candidates[:, None]).sum(axis=1) * target.sum()
    return candidates[np.lexsort((misses + false_accepts, abs(misses - false_accepts)))[0]]


@pytest.mark.parametrize("decimals, gated", [(9, 0), (0, 0), (9, 0.5), (1, 0.95)])
def test_measures_agree_with_scikit_learn(tmp_path, decimals, gated):
    trials = draw(1, decimals=decimals, gated=gated)
    target, score = trials.target, trials.score
    finite = np.isfinite(score)
    false_accepts, misses = roc(target, score)
    expected = {
        "eer": eer(target, score),
        "mean_client_eer": trials.per_client(eer).mean(),
        "min_dcf": (2 * 0.05 * misses + 0.95 * false_accepts).min() / 0.1,
        "cllr": cllr(target[finite], score[finite]),
        "min_cllr": min_cllr(target[finite], score[finite]),
        "false_accept_rate": (score[~target] > 0).mean(),
        "false_reject_rate": (score[target] <= 0).mean(),
        "shut_out_targets": (target & ~finite).sum(),
    }
    path = trials.write(tmp_path / "scores.tsv")
    (system,) = evaluate(path, "--p-target", 0.05, "--c-miss", 2)["systems"]
    assert {key: system[key] for key in expected} == pytest.approx(expected, abs=1e-9)


def test_intervals_agree_with_a_plain_bootstrap(tmp_path):
    trials = draw(2)
    random = np.random.default_rng(0)
    rates = []
    for drawn in random.multinomial(12, [1 / 12] * 12, size=1000):
        copies = drawn[trials.client] * np.where(trials.target, 1, drawn[trials.recording // 16])
        rates.append(eer(trials.target.repeat(copies), trials.score.repeat(copies)))
    (system,) = evaluate(trials.write(tmp_path / "scores.tsv"), "--resamples", 5000)["systems"]
    assert system["intervals"]["eer"] == pytest.approx(np.quantile(rates, [0.025, 0.975]), abs=0.01)


def test_f_tests_agree_with_scipy(tmp_path):
    systems = {"a": draw(1), "b": draw(2, gap=2.1), "c": draw(3, gap=4, gated=0.1)}
    paths = [trials.write(tmp_path / f"{name}.tsv") for name, trials in systems.items()]
    tests = evaluate(*paths)["f_tests"]
    assert ["".join(test["systems"]) for test in tests] == ["ab", "ac", "bc", "abc"]
    for test in tests:
        expected = f_oneway(*(systems[name].per_client(eer) for name in test["systems"]))
        assert (test["f"], test["p"]) == pytest.approx(tuple(expected), rel=1e-6, abs=0)


@pytest.mark.parametrize("pooled", [False, True])
def test_the_open_test_agrees_with_numpy(tmp_path, pooled):
    first, second = draw(4), draw(5)
    if pooled:
        threshold = equal_error_threshold(first.target, first.score)
    else:
        threshold = first.per_client(equal_error_threshold)[second.client]
    accepted = second.score >= threshold
    paths = second.write(tmp_path / "2.tsv"), "--thresholds-from", first.write(tmp_path / "1.tsv")
    result = evaluate(*paths, *["--pooled-threshold"] * pooled)["systems"][0]["open_test"]
    assert result["false_accept_rate"] == pytest.approx(accepted[~second.target].mean())
    assert result["false_reject_rate"] == pytest.approx(1 - accepted[second.target].mean())


@pytest.mark.parametrize("form", ["c{0} r{1} {3}\n", "{2} c{0} r{1}\n"], ids=["kaldi", "voxceleb"])
def test_a_trial_list_labels_scores_in_any_order(tmp_path, form):
    trials = draw(6)
    rows = list(zip(*trials, strict=True))
    listed = (form.format(c, r, int(t), "target" if t else "nontarget") for c, r, t, _ in rows)
    (tmp_path / "trials").write_text("".join(listed) + form.format(0, "lost", 1, "target"))
    scores = "".join(f"c{c} r{r} {s}\n" for c, r, _, s in reversed(rows)) + "c0 extra 9\n"
    (system,) = evaluate("-", "--trials", tmp_path / "trials", stdin=scores)["systems"]
    assert system["eer"] == pytest.approx(eer(trials.target, trials.score))
    assert system["false_accept_rate"] is None
    assert system["left_out"] == {"cohort": 0, "errors": 0, "unlabelled": 1, "unscored": 1}


def test_cohort_and_error_rows_are_left_out_and_counted():
    done = run("-", "--json", stdin=TWO_TRIALS + "a\tz\tcohort\t5\taccept\na\tw\ttarget\t\terror\n")
    (system,) = json.loads(done.stdout)["systems"]
    assert (system["eer"], system["targets"], system["nontargets"]) == (0, 1, 1)
    assert (system["left_out"]["cohort"], system["left_out"]["errors"]) == (1, 1)
    assert "error in scoring: 1" in done.stderr


@pytest.mark.parametrize(
    "text, cause",
    [
        (TWO_TRIALS + "a\tz\ttarget\tnan\treject\n", ':4: "nan" is not a number'),
        (TWO_TRIALS + "a\tz\ttarget\tinf\taccept\n", ":4: a score may be -inf"),
        (TWO_TRIALS + "a\tz\tmaybe\t1\taccept\n", ':4: "maybe" is not a label'),
        (TWO_TRIALS + "a\tz\ttarget\t1\tyes\n", ':4: "yes" is not a decision'),
        (HEADER + "a\tx\ttarget\t1\taccept\n", "no nontarget trials"),
        ("a x 0.5\n", "--trials"),
    ],
)
def test_a_bad_score_file_is_refused_with_its_cause(text, cause):
    done = run("-", stdin=text)
    assert done.returncode == 2
    assert cause in done.stderr


def test_the_report_is_self_contained_and_keeps_names_as_text(tmp_path):
    name = "<img src=x onerror=alert(1)>"
    done = run(
        "-", "--report", tmp_path / "r.html", stdin=TWO_TRIALS.replace("\na\t", f"\n{name}\t")
    )
    assert done.returncode == 0
    assert "EER" in done.stdout
    tags, attributes, text = set(), set(), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, pairs: (tags.add(tag), attributes.update(dict(pairs)))
    parser.handle_data = text.append
    parser.feed((tmp_path / "r.html").read_text(encoding="utf-8"))
    assert "svg" in tags
    assert "script" not in tags
    assert not attributes & {"src", "href"}
    assert name in text


def test_the_report_never_replaces_its_input(tmp_path):
    path = tmp_path / "scores.tsv"
    path.write_text(TWO_TRIALS)
    assert run(path, "--report", path).returncode == 2
    assert path.read_text() == TWO_TRIALS
