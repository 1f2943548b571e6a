"""pip install, as a new user does it. Both routes build the committed HEAD of the checkout.

Under ccache they reuse the objects of `build/`, if that was built with CCACHE_BASEDIR set to the
checkout, and CMAKE_ARGS gives them the options that it had.
"""

import os
import sys

import pytest

from workspace import BUILD, ROOT, furnish, run

pytestmark = pytest.mark.install


def from_a_wheel(folder, environment):
    run("git", "clone", ROOT, folder / "clone")
    # This makes a source archive, and the wheel from that.
    build = sys.executable, "-m", "build", "-C", "build-dir=build", "-o", folder / "dist"
    run(*build, folder / "clone", env=environment)
    [wheel] = (folder / "dist").glob("sayso-*-py3-none-linux*.whl")
    return [f"{wheel}[files]"]


def from_a_git_url(folder, environment):
    # Older versions of pip refuse a URL without a host.
    return ["-C", "build-dir=build", f"sayso[files] @ git+file://localhost{ROOT}"]


@pytest.mark.parametrize("route", [from_a_wheel, from_a_git_url])
def test_the_installed_package_gives_the_score_of_c(tmp_path, route):
    environment = {k: v for k, v in os.environ.items() if k not in ("SAYSO_LIBRARY", "PYTHONPATH")}
    environment |= {"TMPDIR": str(tmp_path), "CCACHE_BASEDIR": str(tmp_path)}
    python = tmp_path / "venv/bin/python"
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    pip = sys.executable, "-m", "pip", "--python", python, "install", "--no-compile"
    run(*pip, *route(tmp_path, environment), env=environment)

    [package] = (tmp_path / "venv").glob("lib/*/site-packages/sayso")
    assert {"py.typed", "libsayso.so"} <= {path.name for path in package.iterdir()}
    clips = "alice.wav", "caller.wav"
    expected = run(BUILD / "bin/example_c_verify", *clips, cwd=furnish(tmp_path)).stdout
    example = ROOT / "examples/python/verify.py"
    assert run(python, example, *clips, cwd=tmp_path, env=environment).stdout == expected
