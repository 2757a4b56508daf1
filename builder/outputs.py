"""From a checked project to a finished folder."""

from pathlib import Path

from builder.html.templates import Templates
from builder.model import Printing, Project
from builder.print import weasy
from builder.print.jobs import print_all
from builder.problems import tell
from builder.publish import replacing
from builder.site import pyodide
from builder.site.whole import Site


def write_outputs(project: Project, out: Path, printing: Printing | None) -> None:
    """Whatever can fail quickly comes first."""
    with replacing(out, project.root) as folder:
        if printing:
            weasy.load()
        runtime = pyodide.runtime()
        tell("Writing the site")
        Site(project, Templates(project.root), runtime, with_pdfs=bool(printing)).write(folder)
        if printing:
            print_all(project, printing, folder)
