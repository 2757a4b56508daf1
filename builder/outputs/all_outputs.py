"""The one list of outputs, which the build, the preview and the site all read.

Two things in this folder are not in it: `site` is the pages that link to these files, and
`schemas` writes into the project, for its author's editor.
"""

from builder.model.game import Game
from builder.outputs import data
from builder.outputs.game_file import GameFile
from builder.outputs.pdf import downloads
from builder.outputs.pdf.printer import Printer


def files_of(game: Game, printer: Printer | None) -> list[GameFile]:
    """In the order of the downloads page. With no printer there are no PDFs."""
    return [
        *(downloads.files(game, printer) if printer else ()),
        *data.files(game),
    ]
