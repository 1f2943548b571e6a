"""The command that fetches a network and speech, against folders that stand in for the sites."""

import hashlib
import importlib.util
import os
import shutil
import sys
import tarfile
from pathlib import Path

import pytest
import safetensors.numpy
from tiny_network import tiny

import sayso


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def script(site, speakers):
    """The script, with the hashes of the stand-ins."""
    path = Path(__file__).parents[2] / "src" / "models" / "make_neural.py"
    spec = importlib.util.spec_from_file_location("make_neural", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    network = site / module.NETWORK
    network.parent.mkdir(parents=True)
    network.write_bytes(tiny(framework=""))
    with tarfile.open(site / "speech.tar", "w") as archive:
        for clip in speakers.rglob("*.wav"):
            name = clip.parts[-3]
            archive.add(clip, f"LibriSpeech/dev-clean/{name}/7/{name}-7-0000.flac")
        archive.add(__file__, "LibriSpeech/README.TXT")
    module.NETWORK_SHA256 = sha256(network)
    module.SPEECH_SHA256 = {"speech.tar": sha256(site / "speech.tar")}
    return module


@pytest.fixture
def make(script, site, tmp_path, monkeypatch):
    def run(*arguments):
        monkeypatch.chdir(tmp_path)
        places = "--hub", site.as_uri(), "--librispeech", site.as_uri(), "--cache", "cache"
        common = "-o", "m.sayso", "--sayso", os.environ["SAYSO"], "--threads", "1"
        monkeypatch.setattr(sys, "argv", ["make_neural.py", *places, *common, *arguments])
        return script.main()

    return run


def test_it_goes_from_nothing_to_a_model_and_downloads_only_once(make, site):
    assert make() == 0
    first = Path("m.sayso").read_bytes()
    assert sayso.Model.load(first).describe()["recipe"]["front_ends"]["onnx"] == {
        "preset": "wespeaker"
    }
    assert b"libri-13" in safetensors.numpy.load(first)["cohort/wide/onnx/names"].tobytes()
    shutil.rmtree(site)
    assert make("--force") == 0
    assert Path("m.sayso").read_bytes() == first


def test_local_files_need_no_site_and_the_preset_is_never_guessed(make, site, speakers, capfd):
    shutil.rmtree(site)
    network = site.with_name("own.onnx")
    network.write_bytes(tiny("3d-speaker", framework=""))
    local = "--network", str(network), "--speech", str(speakers)
    assert make(*local) == 2
    assert "name its preset" in capfd.readouterr().err
    assert make(*local, "--preset", "3d-speaker") == 0


def test_a_download_with_another_hash_is_not_kept(make, script, site, capfd):
    (site / script.NETWORK).write_bytes(tiny(channels=32))
    assert make() == 2
    assert f"should be {script.NETWORK_SHA256}" in capfd.readouterr().err
    assert os.listdir("cache") == []


def test_a_damaged_copy_in_the_cache_is_fetched_again(script, site, tmp_path):
    arguments = site.as_uri(), script.NETWORK, script.NETWORK_SHA256, tmp_path
    script.download(*arguments).write_bytes(b"damaged")
    assert sha256(script.download(*arguments)) == script.NETWORK_SHA256


def test_a_failed_download_names_its_address(make, script, site, capfd):
    (site / script.NETWORK).unlink()
    assert make() == 2
    assert f"cannot use {site.as_uri()}/Wespeaker" in capfd.readouterr().err
