"""From a checked project to a finished folder."""

from contextlib import nullcontext
from pathlib import Path

from builder.diagnostics.problems import tell
from builder.model.game import Printing, Project
from builder.outputs.pdf.jobs import printing_meanwhile
from builder.outputs.pdf.workers import Workers
from builder.outputs.publish import replacing
from builder.outputs.site import pyodide
from builder.outputs.site.site import Site
from builder.render.templates import Templates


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
