"""Putting a new site or export in the place of the old one, whole or not at all."""

import glob
import json
import os
import shutil
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from filelock import FileLock

from builder.diagnostics.problems import BuildError

_MANIFEST = ".rulebinder-site.json"
_LOCK = "lock"
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")


@contextmanager
def replacing(out: Path, project_root: Path) -> Iterator[Path]:
    """Gives an empty folder, which becomes `out` if nothing goes wrong."""
    out = out.resolve()
    _refuse_if_not_ours(out, project_root)
    out.parent.mkdir(parents=True, exist_ok=True)
    # Beside the site, since a rename is only instant within one disk.
    with _work_folder(out.parent, out.name) as work:
        new, old = work / "new", work / "old"
        new.mkdir()
        yield new
        (new / _MANIFEST).write_text(json.dumps(_files(new), indent=0), encoding="utf-8")
        _refuse_if_not_ours(out, project_root)
        if out.exists():
            _move_aside(out, old)
        new.rename(out)


def replace_files(out: Path, files: Mapping[str, bytes]) -> None:
    """Puts them all in the folder, or else none. Its other files stay."""
    out.mkdir(parents=True, exist_ok=True)
    with _work_folder(out, "export") as work:
        (new := work / "new").mkdir()
        for name, content in files.items():
            (new / name).write_bytes(content)
            if (out / name).exists():
                (out / name).open(
                    "ab"
                ).close()  # fails if a viewer has locked it, or it is a folder
        for name in files:
            (new / name).replace(out / name)


@contextmanager
def _work_folder(parent: Path, name: str) -> Iterator[Path]:
    """It is locked while in use, so one that a killed process left can be told from the rest."""
    for earlier in parent.glob(f".{glob.escape(name)}-*"):
        with suppress(OSError):  # which includes a lock that is held
            held = {path.name for path in earlier.iterdir()}
            if held & {"new", "old"} and held <= {"new", "old", _LOCK}:
                FileLock(earlier / _LOCK).acquire(blocking=False).lock.release()
                _clear_away(earlier, parent / name)
    work = Path(mkdtemp(prefix=f".{name}-", dir=parent))
    try:
        with FileLock(work / _LOCK):
            yield work
    finally:
        _clear_away(work, parent / name)


def _clear_away(work: Path, out: Path) -> None:
    """If it stopped between the two renames, the old site goes back."""
    if (work / "old").exists() and not out.exists():
        (work / "old").rename(out)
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
    names = _names_in(folder, "") if folder.is_dir() else ()
    return sorted(unicodedata.normalize("NFC", name) for name in names)


def _names_in(folder: os.PathLike[str], above: str) -> Iterator[str]:
    """A link counts as a file. `Path.rglob` takes five times as long."""
    for entry in list(os.scandir(folder)):
        if entry.is_dir(follow_symlinks=False):
            yield from _names_in(entry, f"{above}{entry.name}/")
        elif entry.name not in (_MANIFEST, *_LITTER):
            yield above + entry.name
