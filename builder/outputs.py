"""From a checked project to a finished folder."""

from pathlib import Path
from tempfile import TemporaryDirectory

from builder.html.templates import Templates
from builder.model import Printing, Project
from builder.print import weasy
from builder.print.jobs import print_all
from builder.problems import tell
from builder.publish import replacing
from builder.site import data, engine, mkdocs, pyodide
from builder.site.pages import stage_pages
from calculators.model.rules import Rules


def write_outputs(project: Project, out: Path, printing: Printing | None) -> None:
    """Whatever can fail quickly comes first."""
    with replacing(out, project.root) as site:
        if printing:
            weasy.load()
        write_site(project, site, with_pdfs=printing is not None)
        if printing:
            print_all(project, printing, site)


def write_site(project: Project, site: Path, *, with_pdfs: bool) -> None:
    """`with_pdfs` only links to them."""
    runtime, templates = pyodide.runtime(), Templates(project.root)
    tell("Writing the site")
    with TemporaryDirectory() as staged:
        navigation = stage_pages(project, templates, Path(staged), with_pdfs=with_pdfs)
        mkdocs.build(project, templates, navigation, Path(staged), site)
    pyodide.copy(runtime, site / "assets" / "pyodide")
    engine.write(Rules(), site / "assets")
    for game in project.games:
        data.write(game, site / game.id)
        engine.write(game.rules, site / game.id)
