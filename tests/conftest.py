import pytest

from tests.support import Game


@pytest.fixture
def lantern(tmp_path):
    return Game(tmp_path / "project")


@pytest.fixture
def blank(tmp_path):
    return Game(tmp_path / "project", example=None)
