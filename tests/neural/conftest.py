import os
import subprocess
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from scipy.io import wavfile
from scipy.signal import resample_poly

os.environ.setdefault("SAYSO_LIBRARY", f"{os.environ['SAYSO_BUILD']}/lib/libsayso.so")
os.environ.setdefault(
    "SAYSO_ONNXRUNTIME", str(Path(find_spec("onnxruntime").origin).with_name("capi"))
)
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


@pytest.fixture(scope="session")
def reader():
    """25 s of one real person."""
    paths = sorted(Path("/usr/share/pocketsphinx/test/data/librivox").glob("*.wav"))
    return np.concatenate([wavfile.read(path)[1] for path in paths]) / np.float32(32768)


@pytest.fixture(scope="session")
def impostor(reader):
    """Another voice of the same kind as the background speakers'."""
    return resample_poly(reader, 20, 29)


@pytest.fixture(scope="session")
def speakers(reader, tmp_path_factory):
    """A folder of ten background speakers, who are the reader at other speeds."""
    folder = tmp_path_factory.mktemp("speakers")
    for speed in (13, 14, 15, 16, 18, 22, 24, 26, 28, 30):
        path = folder / str(speed) / "1" / "clip.wav"
        path.parent.mkdir(parents=True)
        wavfile.write(path, 16000, resample_poly(reader, 20, speed)[: 14 * 16000])
    return folder


@pytest.fixture
def command(tmp_path):
    """Runs the command line in an empty folder."""

    def run(*arguments, **environment):
        return subprocess.run(
            [os.environ["SAYSO"], *map(str, arguments)],
            cwd=tmp_path,
            env={**os.environ, **environment},
            capture_output=True,
            text=True,
        )

    return run
