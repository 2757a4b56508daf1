"""Putting a new site in the place of the old one, whole or not at all."""

import json
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from builder.diagnostics.problems import BuildError

_MANIFEST = ".rulebinder-site.json"
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")


@contextmanager
def replacing(out: Path, project_root: Path) -> Iterator[Path]:
    """Gives an empty folder, which becomes `out` if nothing goes wrong."""
    out = out.resolve()
    _refuse_if_not_ours(out, project_root)
    out.parent.mkdir(parents=True, exist_ok=True)
    # Beside the site, since a rename is only instant within one disk.
    work = Path(mkdtemp(prefix=f".{out.name}-", dir=out.parent))
    new, old = work / "new", work / "old"
    try:
        new.mkdir()
        yield new
        (new / _MANIFEST).write_text(json.dumps(_files(new), indent=0), encoding="utf-8")
        _refuse_if_not_ours(out, project_root)
        if out.exists():
            _move_aside(out, old)
        new.rename(out)
    finally:
        if old.exists() and not out.exists():
            old.rename(out)
        shutil.rmtree(work, ignore_errors=True)


def _move_aside(out: Path, old: Path) -> None:
    try:
        out.rename(old)
    except PermissionError as error:  # Windows cannot rename a folder while anything in it is open
        hint = "Close whatever has it open, such as a PDF reader or a web server, and build again."
        raise BuildError(f"{out} cannot be replaced, and is as it was.", hint) from error


def _refuse_if_not_ours(out: Path, project_root: Path) -> None:
    hint = "Nothing was changed. Choose a new or empty folder with --out."
    sources = (project_root / "content", project_root / "templates")
    if project_root.is_relative_to(out) or any(map(out.is_relative_to, sources)):
        raise BuildError(f"The site cannot go in {out}, among the project's own files.", hint)
    if out.is_file():
        raise BuildError(f"{out} is a file, and the site needs a folder.", hint)
    made: set[str] = set()
    with suppress(OSError, ValueError, TypeError):
        made = set(json.loads((out / _MANIFEST).read_bytes()))
    if strangers := [name for name in _files(out) if name not in made]:
        raise BuildError(
            f"{out} holds files that Rulebinder did not make, such as {strangers[0]}.", hint
        )


def _files(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    names = (
        path.relative_to(folder).as_posix()
        for path in paths
        if path.name not in (_MANIFEST, *_LITTER)
    )
    return sorted(unicodedata.normalize("NFC", name) for name in names)
