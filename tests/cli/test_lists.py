"""`sayso score` and `train`: the commands that work through lists."""

import csv
import io
import json
import os
import shutil

import pytest

ENROLL = [["voiceprint", "path"], ["ann", "ann-1.wav"], ["bob", "bob-1.wav"], ["ann", "ann-2.wav"]]
TRIALS = [
    ["voiceprint", "path", "label"],
    ["bob", "ann-test.wav", "nontarget"],
    ["ann", "ann-test.wav", "target"],
    ["ann", "word.wav", "target"],
    ["bob", "bob-test.wav", "target"],
]
RECIPE = '{"front_ends": {"f": {}}, "scorers": {"m": {"type": "mean", "cepstra": 8}}}'


def table(rows, delimiter="\t", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def score(sayso, enroll=ENROLL, trials=TRIALS, options="", save=table, **more):
    (sayso / "enroll.txt").write_bytes(save(enroll).encode())
    (sayso / "trials.txt").write_bytes(save(trials).encode())
    return sayso(f"score enroll.txt trials.txt {options}", **more)


def rows_of(done):
    return list(csv.DictReader(io.StringIO(done.out), delimiter="\t"))


def test_score_gives_a_row_per_trial_in_order_and_agrees_with_verify(sayso):
    done = score(sayso)
    rows = rows_of(done)
    assert [list(row.values())[:3] for row in rows] == TRIALS[1:]
    assert [row["decision"] for row in rows] == ["reject", "accept", "insufficient", "accept"]
    assert rows[2]["score"] == "-inf"
    single = sayso.json("verify ann.vp ann-test.wav")
    assert float(rows[1]["score"]) == pytest.approx(single["score"], abs=1e-4)
    raw = [json.loads(line) for line in score(sayso, options="--raw --json").out.splitlines()]
    assert [row["score"] for row in raw[1:3]] == [
        pytest.approx(single["raw_score"], abs=1e-4),
        None,
    ]
    assert "EER" in sayso("evaluate -", input=done.stdout).out


def test_scores_depend_on_neither_threads_nor_locale(sayso):
    german = os.environ | {"LC_ALL": "de_DE.UTF-8"}
    assert (
        score(sayso, options="--threads 5", env=german).out
        == score(sayso, options="--threads 1").out
    )


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: "\ufeff" + table(rows, ",", lineterminator="\r\n"),
        lambda rows: table(
            [["Our study"], [], *rows[:2], [], *rows[2:]], ";", quoting=csv.QUOTE_ALL
        ),
        lambda rows: table(r[::-1] for r in [[name.upper() for name in rows[0]], *rows[1:]]),
    ],
)
def test_lists_give_the_same_scores_however_they_were_saved(sayso, save):
    shutil.copy(sayso / "ann-test.wav", sayso / "take 2, final; really.wav")
    trials = [*TRIALS, ["ann", "take 2, final; really.wav", "target"]]
    assert score(sayso, trials=trials, save=save).out == score(sayso, trials=trials).out


def test_an_unreadable_file_is_named_and_costs_only_its_own_trials(sayso):
    enroll = [*ENROLL, ["eve", "absent.wav"]]
    trials = [
        TRIALS[0],
        ["ann", "page.wav", "target"],
        ["eve", "ann-test.wav", "nontarget"],
        *TRIALS[1:],
    ]
    done = score(sayso, enroll, trials, code=2)
    assert "page.wav: " in done.err
    assert "absent.wav: " in done.err
    assert [(row["score"], row["decision"]) for row in rows_of(done)[:2]] == [("-inf", "error")] * 2
    assert rows_of(done)[2:] == rows_of(score(sayso))


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (["carol", "ann-test.wav", "target"], 'trials.txt:6: the voiceprint "carol" is not in'),
        (["ann", "ann-test.wav", "maybe"], 'trials.txt:6: "maybe" is not a label'),
        (["ann"], "trials.txt:6: "),
    ],
)
def test_a_wrong_row_is_named_by_its_line_before_any_work(sayso, row, words):
    done = score(sayso, trials=[*TRIALS, row], code=2)
    assert done.out == ""
    assert words in done.err


def test_names_stay_text_in_a_spreadsheet(sayso):
    names = ["=cmd|' /C calc'!A0", "+1", "-1", "@SUM(A1)"]
    shutil.copy(sayso / "ann-test.wav", sayso / "=A1.wav")
    enroll = [ENROLL[0], *([name, "ann-1.wav"] for name in names)]
    rows = rows_of(score(sayso, enroll, [TRIALS[0], *([name, "=A1.wav", "1"] for name in names)]))
    assert [(row["voiceprint"], row["path"]) for row in rows] == [
        ("'" + name, "'=A1.wav") for name in names
    ]


@pytest.fixture
def speakers(sayso):
    """Eight voices, made by playing one at eight speeds."""
    rows = [["speaker", "path"]]
    for rate in range(15000, 23000, 1000):
        sayso.write_wav(
            f"voices/{rate}/clip.wav", sayso.pcm("ann-1.wav") + sayso.pcm("ann-2.wav"), rate
        )
        rows.append([rate, f"voices/{rate}/clip.wav"])
    (sayso / "speakers.tsv").write_text(table(rows))
    (sayso / "recipe.json").write_text(RECIPE)
    return rows


def test_a_trained_model_is_the_same_from_a_list_or_a_folder_and_can_be_used(sayso, speakers):
    made = sayso.json(
        "train -o a.sayso speakers.tsv --recipe recipe.json --set scorers.m.cepstra=9"
    )
    assert made["recipe"]["scorers"]["m"]["cepstra"] == 9
    again = "train -o a.sayso voices --recipe recipe.json --set scorers.m.cepstra=9 --threads 3"
    before = (sayso / "a.sayso").read_bytes()
    assert "--force" in sayso.fails(again)
    sayso(again + " --force")
    assert (sayso / "a.sayso").read_bytes() == before
    sayso("enroll -o own.vp ann-1.wav --model a.sayso --unchecked")
    sayso("verify own.vp ann-1.wav --model a.sayso --far 0.3")


def test_training_goes_on_without_an_unreadable_file_and_says_so(sayso, speakers):
    (sayso / "speakers.tsv").write_text(table([*speakers, ["eve", "page.wav"]]))
    assert "page.wav: " in sayso("train -o a.sayso speakers.tsv --recipe recipe.json", code=2).err
    assert sayso.json("info a.sayso")["methods"] == ["m"]


def test_adapting_keeps_the_voiceprints(sayso, speakers, fixtures):
    sayso("train -o a.sayso speakers.tsv --adapt --model", fixtures / "version-1.sayso")
    assert sayso.json("info --model a.sayso", fixtures / "version-1.vp")["speech_seconds"] > 5


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--recipe recipe.json --set scorers.m.cepstrum=9", '"scorers.m.cepstrum" is not a key'),
        ("--recipe hybrid", "hybrid-vq"),
        ("--recipe absent.json", "absent.json"),
        ("--recipe speakers.tsv", "a recipe is a JSON object"),
        ("--model a.sayso", "--adapt"),
    ],
)
def test_a_wrong_recipe_is_named_and_writes_nothing(sayso, speakers, options, words):
    assert words in sayso.fails(f"train -o a.sayso speakers.tsv {options}")
    assert not (sayso / "a.sayso").exists()
