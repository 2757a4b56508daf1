"""From a checked project to a finished folder."""

from pathlib import Path

from builder.diagnostics.problems import tell
from builder.model.game import Printing, Project
from builder.outputs.all_outputs import files_of
from builder.outputs.pdf.printer import Printer
from builder.outputs.pdf.workers import Workers
from builder.outputs.replace_folder import replacing
from builder.outputs.site import pyodide
from builder.outputs.site.site import Site
from builder.render.templates import Templates


def write_outputs(project: Project, out: Path, printing: Printing, workers: Workers | None) -> None:
    """With no workers there are no PDFs. Whatever can fail quickly comes first."""
    with replacing(out, project.root) as folder:
        runtime, templates = pyodide.runtime(), Templates(project.root)
        printers = {
            game.id: Printer(game, templates, printing, workers, project.root)
            for game in project.games
            if workers
        }
        files = {game.id: files_of(game, printers.get(game.id)) for game in project.games}
        for game_files in files.values():
            for file in game_files:
                file.start()
        tell("Writing the site")
        for name, content in Site(project, templates, runtime, files).contents():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            for printer in printers.values():
                printer.go_on()
        for printer in printers.values():
            printer.cache.drop_unused()
