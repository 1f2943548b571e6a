"""Where the tests find the build, and two real voices."""

import os
import subprocess
import wave
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SAYSO_BUILD", ROOT / "build")).resolve()
RATE = 16000

_DATA = Path("/usr/share/pocketsphinx/test/data")
_READER = "librivox/sense_and_sensibility_01_austen_64kb-0{}.wav".format
_SOURCES = {
    "alice": [_READER(870), _READER(880), _READER(920)],
    "alice-again": [_READER(930)],
    "caller": [_READER(890)],
    "bob": [f"cards/00{n}.wav" for n in range(1, 6)],
    "stranger": ["cards/005.wav"],
}


def use_the_build():
    """Makes this process and its children import the package in the checkout."""
    os.environ["SAYSO_LIBRARY"] = str(BUILD / "lib/libsayso.so")
    os.environ["PYTHONPATH"] = str(ROOT / "capi/python")


def samples(name):
    parts = []
    for source in _SOURCES[name]:
        with wave.open(str(_DATA / source)) as file:
            parts.append(np.frombuffer(file.readframes(file.getnframes()), "<i2"))
    return np.concatenate(parts)


def clip(name):
    return samples(name), RATE


def write_wav(path, pcm):
    with wave.open(str(path), "wb") as file:
        file.setparams((1 if pcm.ndim == 1 else pcm.shape[1], 2, RATE, 0, "NONE", ""))
        file.writeframes(pcm.tobytes())
    return path


def furnish(folder):
    """Writes NAME.wav for each clip, and the voiceprints alice.vp and bob.vp."""
    import sayso

    for name in _SOURCES:
        write_wav(folder / f"{name}.wav", samples(name))
    for name in ("alice", "bob"):
        sayso.enroll(clip(name)).save_file(folder / f"{name}.vp")
    return folder


def run(*command, code=0, **options):
    """Runs a program, which must exit with `code` unless that is None."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert code in (None, done.returncode), f"exit {done.returncode}\n{done.stdout}{done.stderr}"
    return done
