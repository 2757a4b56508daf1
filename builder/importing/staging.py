"""An import is tried on a copy of the game, and reaches the real files only if `check` passes."""

import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from builder.diagnostics.problems import BuildError, Problem, Problems
from builder.importing.chapters import add_chapters
from builder.importing.mending import mend
from builder.importing.merging import Batch, Merger
from builder.importing.records import Manuscript
from builder.importing.report import Report
from builder.load.files.folder import Folder
from builder.load.files.game_files import GameFiles, find_game_files
from builder.load.project import load_project
from builder.model.editions import EVERY_EDITION
from builder.model.game import Game
from calculators.errors import AmbiguousError, RuleError
from calculators.names import Directory


def import_records(root: Path, game: Game, batch: Batch, report: Report) -> dict[Path, bytes]:
    """The new content of each file that changes."""

    def change(files: GameFiles, settings: Path) -> None:
        _add_pictures(batch.pictures, settings.parent)
        Merger(game, files, batch, report).merge(settings)

    return _staged(root, game, change, report, mends=batch.is_prose)


def import_manuscript(
    root: Path, game: Game, manuscript: Manuscript, report: Report
) -> dict[Path, bytes]:
    def change(_files: GameFiles, settings: Path) -> None:
        _add_pictures(manuscript.pictures, settings.parent)
        add_chapters(game, manuscript, report, settings)

    return _staged(root, game, change, report, mends=True)


def _add_pictures(pictures: Mapping[str, bytes], folder: Path) -> None:
    for name, content in pictures.items():
        path = folder / name
        if path.exists() and path.read_bytes() != content:
            raise BuildError(f"The game already has another {name}.", "Rename one of them.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _staged(
    root: Path,
    game: Game,
    change: Callable[[GameFiles, Path], None],
    report: Report,
    *,
    mends: bool,
) -> dict[Path, bytes]:
    with TemporaryDirectory() as scratch:
        copy, real = Folder(Path(scratch), Problems()), Folder(root, Problems())
        for path in filter(real.holds, real.files(root / "content")):
            (copy.root / path.relative_to(root)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy.root / path.relative_to(root))
        game_files = find_game_files(copy, copy.root / "content" / game.folder)
        if game_files.settings:
            change(game_files, game_files.settings)
        warnings = _settle(copy.root, game, report, mends=mends)
        for problem in warnings:
            # New entries in YAML can leave a kind's notes unread.
            if mends or problem.code == "unread-file":
                report.say(f"{problem.place}: {problem.message}")
        after = {
            root / path.relative_to(copy.root): path.read_bytes() for path in copy.files(copy.root)
        }
    return {
        path: data for path, data in after.items() if not path.exists() or path.read_bytes() != data
    }


def write_all(changes: dict[Path, bytes]) -> None:
    """Every file is written beside its place first, so that a full disk changes none of them."""
    staged = {path: path.with_name(f".{path.name}.new") for path in changes}
    try:
        for path, new in staged.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            new.write_bytes(changes[path])
        for path, new in staged.items():
            new.replace(path.resolve())
    finally:
        for new in staged.values():
            new.unlink(missing_ok=True)


def _settle(root: Path, before: Game, report: Report, *, mends: bool) -> Problems:
    """The warnings that are left. A formula reports one mistake at a time, so it takes rounds."""

    def put_right(problem: Problem) -> bool:
        if _qualify(root, before, problem, report):
            return True
        return mends and mend(root, problem, report)

    while load_project(root, problems := Problems(), before.id, EVERY_EDITION) is None:
        errors = [problem for problem in problems if problem.severity == "error"]
        # From the end, so that each change leaves the places before it true.
        if not sum(map(put_right, reversed(errors))):
            details = "\n\n".join(map(str, errors))
            raise BuildError(
                "Nothing was imported, because the game would then fail its checks.", details
            )
    return problems


def _qualify(root: Path, before: Game, problem: Problem, report: Report) -> bool:
    """Keeps a link pointing where it did, now that its name is shared."""
    if not isinstance(problem.cause, AmbiguousError):
        return False
    path, name = root / problem.place.file.name, problem.cause.name
    text = path.read_text(encoding="utf-8-sig")
    at = text.find(name, problem.place.start)
    try:
        kind = Directory(before.things).find(name, problem.cause.kinds).kind
    except RuleError:
        return False
    if at < 0 or text[:at].endswith(f"{kind}:"):
        return False
    path.write_text(f"{text[:at]}{kind}:{text[at:]}", encoding="utf-8")
    report.say(f'{problem.place}: "{name}" is now written "{kind}:{name}".')
    return True
