import os

import pytest

from tests.support import ROOT, Game, succeed


@pytest.fixture
def lantern(tmp_path):
    return Game(tmp_path / "project")


@pytest.fixture
def blank(tmp_path):
    return Game(tmp_path / "project", example=None)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The shipped games, built."""
    if built := os.environ.get("RULEBINDER_BUILT_SITE"):
        return ROOT / built
    folder = tmp_path_factory.mktemp("site")
    succeed("build", "--project", ROOT, "--out", folder)
    return folder
