"""A new game's files, made from a manuscript."""

import json
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from builder.diagnostics.problems import BuildError, Problems
from builder.importing.report import Report
from builder.importing.sources import read_manuscript
from builder.importing.staging import import_manuscript
from builder.load.project import load_project

_SETTINGS = """format: 1
title: {title}
{subtitle}theme: tome # the look of the book and the site; try ink, grim, signal or classic
"""


def game_from(file: Path) -> tuple[dict[str, bytes], Iterable[str]]:
    """Each file by its path in the project, and the lines of the report."""
    report = Report()
    manuscript = read_manuscript(file, report)
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        settings = root / "content" / "my-game" / "game.yml"
        settings.parent.mkdir(parents=True)
        title = json.dumps(manuscript.title, ensure_ascii=False)
        quoted = json.dumps(manuscript.subtitle, ensure_ascii=False)
        subtitle = f"subtitle: {quoted}\n" if manuscript.subtitle else ""
        settings.write_text(_SETTINGS.format(title=title, subtitle=subtitle), encoding="utf-8")
        project = load_project(root, Problems())
        if project is None:
            raise BuildError(f"{title} cannot be a game's title.", "Rename the manuscript.")
        changes = import_manuscript(project.root, project.games[0], manuscript, report)
    report.say(f"The game's title is {title}. To change it, edit content/my-game/game.yml.")
    files = {path.relative_to(project.root).as_posix(): data for path, data in changes.items()}
    return files, report.lines
