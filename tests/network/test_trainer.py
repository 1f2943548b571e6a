"""The network's trainer against the library."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

sys.path.insert(0, str(Path(__file__).parents[2] / "src" / "training"))

from sayso_network.features import log_mel  # noqa: E402

HERE = Path(__file__).parent
UNROUNDED = HERE / "built-in-unrounded.safetensors"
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


def test_no_command_replaces_a_file(features, checkpoint, capsys):
    listed, noise = features.with_name("speakers.tsv"), features.with_name("noise.tsv")
    for *arguments, output in (
        ("export", checkpoint, checkpoint),
        ("prepare", listed, noise, listed),
    ):
        before = output.read_bytes()
        with pytest.raises(SystemExit):
            run(*arguments, output)
        assert f"{output} exists" in capsys.readouterr().err
        assert output.read_bytes() == before


def test_unusable_lists_are_named(features, tmp_path):
    noise, clip = features.with_name("noise.tsv"), DATA / "cards" / "001.wav"
    (tmp_path / "commas").write_text(f"speaker,path\na,{clip}\n")
    with pytest.raises(SystemExit, match="commas must have rows under a tab-separated header"):
        run("prepare", tmp_path / "commas", noise, tmp_path / "few")
    (tmp_path / "tabs").write_text(f"speaker\tpath\na\t{clip}\n")
    run("prepare", tmp_path / "tabs", noise, tmp_path / "few")
    with pytest.raises(SystemExit, match="few has too few speakers"):
        run("train", tmp_path / "few", tmp_path / "checkpoint")


@pytest.fixture(scope="module")
def clips():
    """Bands of several voices and microphones."""
    paths = [*DATA.glob("*.raw"), *DATA.glob("cards/*.wav"), *DATA.glob("librivox/*.wav")]
    assert len(paths) >= 10
    return [log_mel(np.fromfile(path, "<i2", offset=44) / np.float32(32768)) for path in paths]


def centred(block):
    return block - block.mean(axis=0)


def least_cosine(torch, unrounded, exported, blocks):
    from safetensors.torch import load_file

    from sayso_network.network import SpeakerNetwork

    network = SpeakerNetwork().eval()
    network.load_state_dict(load_file(unrounded))
    theirs = torch.cat([network(torch.from_numpy(block)[None]) for block in blocks])
    ours = np.stack([program("embed_frames", [exported], block) for block in blocks])
    least = torch.cosine_similarity(torch.from_numpy(ours), theirs).min().item()
    print(f"least cosine {least:.5f}")
    return least


def excerpts(clips, frames):
    starts = ((clip, at) for clip in clips for at in range(0, max(len(clip) - frames, 1), 50))
    return [centred(clip[at : at + frames]) for clip, at in starts]


@pytest.mark.parametrize("frames", [100, 203, 400])
def test_the_built_in_network_embeds_as_it_did_in_pytorch(torch, clips, frames):
    model = HERE.parents[1] / "src" / "models" / "default.sayso"
    assert least_cosine(torch, UNROUNDED, model, excerpts(clips, frames)) >= 0.999


def test_an_export_of_a_trained_network_loses_little(torch, clips, tmp_path):
    """Plain rounding of the first layer, or biases left as they are, would lose more."""
    from safetensors.torch import load_file

    torch.save({"network": load_file(UNROUNDED), "speakers": ["a"]}, tmp_path / "saved")
    run("export", tmp_path / "saved", tmp_path / "exported")
    assert least_cosine(torch, UNROUNDED, tmp_path / "exported", excerpts(clips, 100)) >= 0.9995


def test_an_export_survives_dead_channels_and_large_means(torch, clips, tmp_path):
    """Both come of a long training, and neither of a short one."""
    from sayso_network.network import SpeakerNetwork

    torch.manual_seed(0)
    network, blocks = SpeakerNetwork(), [centred(clip[:100]) for clip in clips]
    with torch.no_grad():
        network.widen.weight *= 3
        network.widen.bias[:40] = -100
        network.widen.bias[40:] += 6
        for _ in range(100):
            network(torch.from_numpy(np.stack(blocks)))
    saved, exported, unrounded = (tmp_path / name for name in ("saved", "exported", "unrounded"))
    torch.save({"network": network.state_dict(), "speakers": ["a"]}, saved)
    run("export", saved, exported, "--unrounded", unrounded)
    assert least_cosine(torch, unrounded, exported, blocks) >= 0.999
