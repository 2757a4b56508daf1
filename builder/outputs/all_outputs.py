"""The one list of outputs, which the build, the preview and the site all read.

Two things in this folder are not in it: `site` is the pages that link to these files, and
`schemas` writes into the project, for its author's editor.
"""

from dataclasses import replace

from builder.model.game import Game
from builder.outputs import data
from builder.outputs.game_file import GameFile
from builder.outputs.pdf import downloads
from builder.outputs.pdf.printer import Printer
from calculators.words import speaking


def files_of(game: Game, printer: Printer | None) -> list[GameFile]:
    """In the order of the downloads page. With no printer there are no PDFs."""
    # Files are made later, and perhaps in other threads, so each takes the language with it.
    in_language = speaking(game.settings.catalogue)
    with speaking(game.settings.catalogue):
        files = [
            *(downloads.files(game, printer) if printer else ()),
            *data.files(game),
        ]
    return [
        replace(file, make=in_language(file.make), start=in_language(file.start)) for file in files
    ]
