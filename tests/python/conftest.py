import pytest

import workspace

workspace.use_the_build()

import sayso  # noqa: E402


@pytest.fixture(scope="session")
def alice():
    return sayso.enroll(workspace.clip("alice"))


@pytest.fixture(scope="session")
def bob():
    return sayso.enroll(workspace.clip("bob"))


@pytest.fixture(scope="session")
def small():
    return sayso.Model.load_file(workspace.ROOT / "tests/fixtures/version-1.sayso")


@pytest.fixture
def gallery(alice, bob):
    gallery = sayso.Gallery()
    gallery.add("Алиса", alice)
    gallery.add("bob", bob)
    return gallery
