"""The login example keeps its three promises."""

import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from workspace import BUILD, run

LOGIN = [BUILD / "bin/example_cpp_login", "users.db", "key"]
OWNER, IMPOSTOR = "alice.wav", "stranger.wav"


@pytest.fixture(autouse=True)
def enrolled(in_a_folder_of_voices):
    Path("key").write_bytes(bytes(range(32)))
    run(*LOGIN, "alice", "enroll", "alice.wav")


def start(user="alice"):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*LOGIN, user, "attempt"], text=True, **pipes)


def prompt_of(process):
    return re.match(r"Say (\d{8}),", process.stdout.readline())[1]


def answer(process, recording, digits):
    last = process.communicate(f"{recording}\n{digits}\n")[0].splitlines()[-1]
    assert (last, process.returncode) in (("granted", 0), ("denied", 1))
    return last == "granted"


def attempt(recording, user="alice"):
    process = start(user)
    return answer(process, recording, prompt_of(process))


def test_only_the_owner_gets_in():
    assert attempt(OWNER)
    assert not attempt(IMPOSTOR)
    assert not attempt(OWNER, user="nobody")


def test_the_words_of_an_earlier_prompt_are_refused():
    first, second = start(), start()
    digits, _ = prompt_of(first), prompt_of(second)
    assert answer(first, OWNER, digits)
    assert not answer(second, OWNER, digits)


def test_three_failures_lock_the_account_although_the_owner_logs_in_between():
    for _ in range(3):
        assert attempt(OWNER)
        assert not attempt(IMPOSTOR)
    assert not attempt(OWNER)
    run(*LOGIN, "alice", "unlock")
    assert attempt(OWNER)


def test_an_attempt_is_spent_before_it_is_answered():
    waiting = [start() for _ in range(3)]
    for process in waiting:
        prompt_of(process)
    assert not attempt(OWNER)
    for process in waiting:
        process.kill()
        process.communicate()
    assert not attempt(OWNER)


def test_an_account_is_not_enrolled_over():
    run(*LOGIN, "alice", "enroll", "bob.wav", code=2)
    assert attempt(OWNER)


def test_the_voiceprint_opens_only_for_its_user_and_its_key():
    assert Path("alice.vp").read_bytes()[-32:] not in Path("users.db").read_bytes()
    with closing(sqlite3.connect("users.db")) as database, database:
        database.execute("INSERT INTO users SELECT 'bob', sealed, 0 FROM users")
    assert "not sealed for this user" in run(*LOGIN, "bob", "attempt", code=2, input="").stderr
    Path("key").write_bytes(bytes(32))
    assert "by this key" in run(*LOGIN, "alice", "attempt", code=2, input="").stderr
