"""Installing as a user would, away from the checkout."""

import ast
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib.metadata import packages_distributions, requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests import pdfs
from tests.support import LANTERN, ROOT, broken_links

PACKAGES = {"builder": "builder", "calculators": "calculators", "templates": "rulebinder_templates"}
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"


def call(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def source(tmp_path):
    """What a commit of the working tree would hold."""
    folder = tmp_path / "source"
    for name in PACKAGES:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


def test_a_wheel_holds_every_file_and_makes_a_site(source, tmp_path):
    """It borrows this environment's libraries, since installing them is most of the time."""
    tools = tmp_path / "tools"
    call(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, source, cwd=tmp_path)
    call(sys.executable, "-m", "venv", "--without-pip", tools, cwd=tmp_path)
    pip = (sys.executable, "-m", "pip", "--python", tools)
    call(*pip, "install", "--no-deps", "--no-compile", *tmp_path.glob("*.whl"), cwd=tmp_path)
    installed = Path(sysconfig.get_path("purelib", "venv", {"base": tools}))
    for name, package in PACKAGES.items():
        assert files_in(installed / package) == files_in(source / name)
    (installed / "libraries.pth").write_text(str(Path(pytest.__file__).parents[1]))
    project, rulebinder = tmp_path / "Zoë’s jeu de rôle", tools / SCRIPTS / "rulebinder"
    call(rulebinder, "new", project, cwd=tmp_path)
    call(rulebinder, "build", "--no-pdf", cwd=project)
    assert (project / ".github/workflows/publish.yml").is_file()
    assert (project / "site/my-game/weapon/index.html").is_file()
    assert broken_links(project / "site") == []


def test_every_library_that_is_imported_comes_with_an_install():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    waiting, brought = list(map(Requirement, declared["dependencies"])), set()
    for wanted in waiting:
        if (name := canonicalize_name(wanted.name)) not in brought:
            brought.add(name)
            waiting += (
                need
                for need in map(Requirement, requires(name) or ())
                if not need.marker
                or any(need.marker.evaluate({"extra": extra}) for extra in ("", *wanted.extras))
            )
    imported = {
        module.partition(".")[0]
        for path in ROOT.glob("builder/**/*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for module in ([node.module] if hasattr(node, "module") else [n.name for n in node.names])
    }
    owners = packages_distributions()
    lacking = [
        module
        for module in imported - sys.stdlib_module_names - set(PACKAGES.values())
        if brought.isdisjoint(map(canonicalize_name, owners.get(module, ())))
    ]
    assert lacking == []


@pytest.mark.slow
def test_a_clean_install_from_git_makes_the_book(source, tmp_path):
    author = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    call("git", "init", cwd=source)
    call("git", "add", ".", cwd=source)
    call("git", *author, "commit", "-m", "Test", cwd=source)
    call(sys.executable, "-m", "venv", "tools", cwd=tmp_path)
    scripts = tmp_path / "tools" / SCRIPTS
    call(scripts / "pip", "install", "--no-compile", f"git+{source.as_uri()}", cwd=tmp_path)
    project = shutil.copytree(LANTERN, tmp_path / "Zoë’s jeu de rôle")
    call(scripts / "rulebinder", "build", cwd=project)
    assert broken_links(project / "site") == []
    assert "Maul (p." in " ".join(pdfs.pages(project / "site/lantern/downloads/handbook.pdf"))
