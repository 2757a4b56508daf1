"""From a checked project to a finished folder."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from builder.html.templates import Templates
from builder.model import Project
from builder.print.downloads import write_downloads
from builder.print.pdf import Press
from builder.publish import replacing
from builder.site import data, engine, mkdocs, pyodide
from builder.site.pages import stage_pages
from calculators.model.rules import Rules


class Printing(NamedTuple):
    paper: str | None
    bleed: bool


def write_outputs(
    project: Project, out: Path, printing: Printing | None, tell: Callable[[str], None]
) -> None:
    """Whatever can fail quickly comes first."""
    with replacing(out, project.root) as site, TemporaryDirectory() as staged:
        templates = Templates(project.root)
        press = Press(templates, *printing) if printing else None
        runtime = pyodide.runtime(tell)
        tell("Writing the site")
        navigation = stage_pages(project, templates, Path(staged), with_pdfs=press is not None)
        mkdocs.build(project, templates, navigation, Path(staged), site)
        pyodide.copy(runtime, site / "assets" / "pyodide")
        engine.write(Rules(), site / "assets")
        for game in project.games:
            data.write(game, site / game.id)
            engine.write(game.rules, site / game.id)
            if press:
                write_downloads(press, game, site / game.id / "downloads", tell)
