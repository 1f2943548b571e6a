"""Voiceprints cross between this machine and 64-bit Arm. Needs the preset `aarch64` built."""

import pytest
from routes import BUILD, ENROLL, run, scores_of

NATIVE = [BUILD / "bin" / "core_only"]
ARM = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", BUILD / "aarch64" / "bin" / "core_only"]


def test_a_voiceprint_scores_the_same_wherever_it_was_made_or_is_used(tmp_path):
    run(*NATIVE, "enroll", tmp_path / "native.vp", *ENROLL)
    assert run(*ARM, "enroll", tmp_path / "arm.vp", *ENROLL).strip() == "NEON"
    expected = pytest.approx(scores_of(NATIVE, tmp_path / "native.vp"), abs=0.01)
    assert scores_of(ARM, tmp_path / "native.vp") == expected
    assert scores_of(NATIVE, tmp_path / "arm.vp") == expected
