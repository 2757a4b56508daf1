"""Installing as a user would, into a clean environment away from the checkout."""

import shutil
import subprocess
import sys

import pytest

from tests import pdfs
from tests.support import LANTERN, ROOT, broken_links


def call(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """What a commit of the working tree would hold, as a repository of its own."""
    folder = tmp_path_factory.mktemp("source")
    for name in ("builder", "calculators", "templates"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    call("git", "init", cwd=folder)
    call("git", "add", ".", cwd=folder)
    call(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-m",
        "Test",
        cwd=folder,
    )
    return folder


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    call(sys.executable, "-m", "venv", folder, cwd=folder)
    return folder / ("Scripts" if sys.platform == "win32" else "bin")


@pytest.mark.parametrize("origin", ["wheel", pytest.param("git", marks=pytest.mark.slow)])
def test_an_installed_copy_builds_the_example(source, environment, tmp_path, origin):
    package = f"git+{source.as_uri()}"
    if origin == "wheel":
        call(sys.executable, "-m", "build", "--outdir", tmp_path, source, cwd=tmp_path)
        (package,) = tmp_path.glob("*.whl")
    call(environment / "pip", "uninstall", "--yes", "rulebinder", cwd=tmp_path)
    call(environment / "pip", "install", "--no-compile", package, cwd=tmp_path)
    project = shutil.copytree(LANTERN, tmp_path / "Zoë’s jeu de rôle")
    call(environment / "rulebinder", "build", cwd=project)
    call(environment / "rulebinder", "new", "fresh", cwd=tmp_path)
    call(environment / "rulebinder", "check", "--strict", cwd=tmp_path / "fresh")
    assert (tmp_path / "fresh/.github/workflows/publish.yml").is_file()
    assert broken_links(project / "site") == []
    assert "Spear (p." in " ".join(pdfs.pages(project / "site/lantern/downloads/handbook.pdf"))
