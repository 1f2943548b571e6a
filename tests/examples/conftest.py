import os
import shutil

import pytest

import workspace

workspace.use_the_build()


@pytest.fixture(scope="session")
def furnished(tmp_path_factory):
    return workspace.furnish(tmp_path_factory.mktemp("voices"))


@pytest.fixture(autouse=True)
def in_a_folder_of_voices(furnished, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(furnished, tmp_path / "voices"))


@pytest.fixture(scope="session", autouse=True)
def as_if_installed():
    """Compilers, the linker and the loader find the build where they would find an installation."""
    root, build = workspace.ROOT, workspace.BUILD
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CPATH", f"{root}/capi:{root}/include", prepend=os.pathsep)
        for name in ("LIBRARY_PATH", "LD_LIBRARY_PATH"):
            patch.setenv(name, str(build / "lib"), prepend=os.pathsep)
        yield
