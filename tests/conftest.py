import os

import pytest

from builder.outputs.pdf.backend import weasy
from tests.support import ROOT, Game, succeed


def pytest_collection_modifyitems(items):
    """Slow files first, so that no worker is left with one at the end."""
    items.sort(
        key=lambda item: (
            not item.nodeid.startswith(("tests/site", "tests/test_install", "tests/print"))
        )
    )


def pytest_collection_finish():
    """Each build forks its print workers from this process, which spares them the import."""
    weasy.load()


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
