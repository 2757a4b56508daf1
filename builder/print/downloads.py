"""The PDFs that a game has."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from builder.html.renderer import Renderer
from builder.html.sheets import SheetWriter
from builder.model import Game
from builder.print.handbook import write_handbook
from builder.print.paper import Paper
from builder.print.pdf import Press
from builder.slugs import path_part
from calculators.model.rules import Kind
from calculators.model.values import Link


class Download(NamedTuple):
    """The handbook has no kind, and a blank sheet has no character."""

    file: str
    title: str
    description: str
    kind: Kind | None = None
    character: Link | None = None


def downloads_of(game: Game) -> list[Download]:
    found = [Download("handbook.pdf", "Handbook", "The whole game as a book, with an index.")]
    for kind in (game.rules.kinds[name] for name in game.sheets):
        stem = path_part(kind.name)
        found.append(
            Download(
                f"{stem}-sheet.pdf", f"{kind.label} sheet", "Blank, to print and fill in.", kind
            )
        )
        found += [
            Download(
                f"{stem}-{link.id}.pdf",
                f"Sheet for {link.name}",
                "Filled in and ready to play.",
                kind,
                link,
            )
            for link in game.rules.links_of(kind.name)
        ]
    return found


def write_downloads(press: Press, game: Game, folder: Path, tell: Callable[[str], None]) -> None:
    for download in downloads_of(game):
        tell(f"Printing {game.id}/downloads/{download.file}")
        if download.kind is None:
            write_handbook(press, game, folder / download.file)
        else:
            press.lay_out(_sheet(press, game, download.kind, download.character)).write_pdf(
                folder / download.file
            )


def _sheet(press: Press, game: Game, kind: Kind, character: Link | None) -> str:
    renderer = Renderer(game, Paper(press), press.templates)
    return press.templates.render(
        "print/sheet.html",
        **press.page_settings(game),
        game=game.settings.title,
        kind=kind.label,
        name=character.name if character else "",
        sections=SheetWriter(renderer, kind, character).sections(),
    )
