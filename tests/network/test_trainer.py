"""The network's trainer against the library. SAYSO_CHECKPOINT names a full training to check."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

sys.path.insert(0, str(Path(__file__).parents[2] / "src" / "training"))

from sayso_network.features import log_mel  # noqa: E402

DATA = Path("/usr/share/pocketsphinx/test/data")
pytestmark = pytest.mark.skipif(not DATA.exists(), reason="needs pocketsphinx-testdata")


def program(name, arguments, values):
    path = Path(os.environ["SAYSO_BUILD"]) / "bin" / name
    text = subprocess.check_output([path, *arguments], input=values.astype(np.float32).tobytes())
    return np.loadtxt(text.decode().splitlines())


@pytest.fixture(scope="module")
def speech():
    return np.fromfile(DATA / "goforward.raw", "<i2").astype(np.float32) / 32768


@pytest.fixture(scope="module")
def torch():
    return pytest.importorskip("torch")


def run(module, *arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", [module, *map(str, arguments)])
        pytest.importorskip(f"sayso_network.{module}").main()


@pytest.fixture(scope="module")
def features(torch, tmp_path_factory):
    """Twenty speakers by name, so that there are enough recordings to fill a batch."""
    folder = tmp_path_factory.mktemp("features")
    clips = sorted(DATA.glob("cards/*.wav"))
    rows = [f"s{i}\t1\tc{i % 2}\t{clips[i % len(clips)]}\n" for i in range(20)]
    (folder / "speakers.tsv").write_text("speaker\tsession\tsource\tpath\n" + "".join(rows))
    (folder / "noise.tsv").write_text(f"path\n{clips[0]}\n")
    run("prepare", folder / "speakers.tsv", folder / "noise.tsv", folder / "features.pt")
    return folder / "features.pt"


@pytest.fixture(scope="module")
def checkpoint(features):
    path = features.with_name("whole.pt")
    run("train", features, path, "--steps", 4, "--device", "cpu")
    return path


def test_the_trainer_sees_the_features_of_the_library(speech):
    library = program("dump_features", ["default", "16000"], speech)
    np.testing.assert_allclose(log_mel(speech), library, atol=2e-3)


def test_an_interrupted_training_resumes_to_the_same_network(
    torch, features, checkpoint, monkeypatch
):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    arguments = (features, features.with_name("cut.pt"), "--steps", 4, "--device", "cpu")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("builtins.print", interrupt)
        run("train", *arguments, "--save-every", 2)
    assert torch.load(arguments[1])["step"] == 2
    run("train", *arguments)
    torch.testing.assert_close(
        torch.load(arguments[1])["network"], torch.load(checkpoint)["network"], rtol=0, atol=0
    )


@pytest.mark.parametrize("frames", [41, 100, 203, 277])
def test_the_library_embeds_as_pytorch_does(torch, checkpoint, speech, frames, tmp_path):
    from sayso_network.network import SpeakerNetwork

    path = os.environ.get("SAYSO_CHECKPOINT", checkpoint)
    run("export", path, tmp_path / "network")
    network = SpeakerNetwork().eval()
    network.load_state_dict(torch.load(path)["network"])
    bands = log_mel(speech)[:frames]
    bands -= bands.mean(axis=0)
    theirs = network(torch.from_numpy(bands)[None])[0].detach().numpy()
    ours = program("embed_frames", [tmp_path / "network"], bands)
    cosine = ours @ theirs / np.linalg.norm(ours) / np.linalg.norm(theirs)
    print(f"cosine {cosine:.5f}")
    assert cosine >= 0.999
