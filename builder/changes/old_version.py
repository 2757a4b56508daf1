"""Finding the files of a project's earlier version, in a folder or in git."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from builder.diagnostics.problems import BuildError

_HINT = 'Name a folder that holds content/, or a commit, tag or branch such as "HEAD" or "v1.0".'


@contextmanager
def old_project(old: str, project: Path) -> Iterator[Path]:
    """The folder `old`, or a copy of the project at that revision. Git's own files stay as is."""
    if (Path(old) / "content").is_dir():
        yield Path(old)
        return
    with TemporaryDirectory() as scratch:
        archive, root = Path(scratch, "old.zip"), Path(scratch, "old")
        _archive(old, project, archive)
        with ZipFile(archive) as files:
            files.extractall(root)
        if not (root / "content").is_dir():
            raise BuildError(f'At "{old}", this project has no content/ folder.', _HINT)
        yield root


def _archive(revision: str, project: Path, archive: Path) -> None:
    git = shutil.which("git")
    if git is None:
        raise BuildError(f'"{revision}" is not a project\'s folder, and git is missing.', _HINT)
    # Run within the project, git takes only that folder of a larger repository.
    command = [git, "archive", "--format=zip", f"--output={archive}", "--end-of-options", revision]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)  # noqa: S603
    if done.returncode:
        reason = done.stderr.strip().removeprefix("fatal: ")
        message = f'"{revision}" is neither a project\'s folder nor a revision (git: {reason}).'
        raise BuildError(message, _HINT)
