"""Two real speakers from pocketsphinx-testdata, and a way to run the command."""

import json
import os
import shutil
import subprocess
import wave
from pathlib import Path

import pytest

DATA = Path("/usr/share/pocketsphinx/test/data")
READER = sorted((DATA / "librivox").glob("*.wav"))
PLAYER = sorted((DATA / "cards").glob("*.wav"))


class Shell:
    """Runs sayso in a folder. Every call states the exit code that it expects."""

    def __init__(self, folder):
        self.folder = folder
        self.program = str(Path(os.environ["SAYSO"]).resolve())

    def __call__(self, line, *more, code=0, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        command = [self.program, *line.split(), *map(str, more)]
        done = subprocess.run(command, cwd=self.folder, check=False, timeout=600, **options)
        done.out, done.err = (done.stdout or b"").decode(), done.stderr.decode()
        assert done.returncode == code, done.out + done.err
        return done

    def json(self, line, *more, **options):
        return json.loads(self(line + " --json", *more, **options).out)

    def fails(self, line, *more, code=2, **options):
        """The message of a call that must print no result."""
        done = self(line, *more, code=code, **options)
        assert done.out == ""
        return done.err

    def __truediv__(self, name):
        return self.folder / name

    def pcm(self, name):
        with wave.open(str(self.folder / name)) as file:
            return file.readframes(file.getnframes())

    def write_wav(self, name, pcm, rate=16000, channels=1):
        (self / name).parent.mkdir(parents=True, exist_ok=True)
        with wave.open(str(self / name), "wb") as file:
            file.setparams((channels, 2, rate, 0, "NONE", ""))
            file.writeframes(pcm)


@pytest.fixture(scope="session")
def recordings(tmp_path_factory):
    shell = Shell(tmp_path_factory.mktemp("recordings"))
    for name, clips in {
        "ann-1": READER[:1],
        "ann-2": READER[1:3],
        "ann-test": READER[3:],
        "bob-1": PLAYER,
        "bob-test": PLAYER[4:],
    }.items():
        shell.write_wav(f"{name}.wav", b"".join(map(shell.pcm, clips)))
    shell.write_wav("silence.wav", bytes(96000))
    shell.write_wav("word.wav", shell.pcm(READER[0])[32000:52000])
    (shell / "page.wav").write_text("<html>404 Not Found</html>")
    shell("enroll -o ann.vp ann-1.wav ann-2.wav")
    shell("enroll -o bob.vp bob-1.wav --unchecked")
    return shell.folder


@pytest.fixture
def sayso(recordings, tmp_path):
    return Shell(shutil.copytree(recordings, tmp_path / "work"))


@pytest.fixture(scope="session")
def fixtures():
    return Path(__file__).parents[1] / "fixtures"
