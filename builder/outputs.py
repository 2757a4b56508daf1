"""From a checked project to a finished folder."""

from contextlib import nullcontext
from pathlib import Path

from builder.html.templates import Templates
from builder.model import Printing, Project
from builder.print.jobs import printing_meanwhile
from builder.print.workers import Workers
from builder.problems import tell
from builder.publish import replacing
from builder.site import pyodide
from builder.site.whole import Site


def write_outputs(project: Project, out: Path, printing: Printing, workers: Workers | None) -> None:
    """With no workers there are no PDFs. Whatever can fail quickly comes first."""
    with replacing(out, project.root) as folder:
        runtime, templates = pyodide.runtime(), Templates(project.root)
        with (
            printing_meanwhile(project, templates, printing, workers, folder)
            if workers
            else nullcontext()
        ):
            tell("Writing the site")
            Site(project, templates, runtime, with_pdfs=bool(workers)).write(folder)
