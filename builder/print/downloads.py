"""The PDFs that a game has."""

from collections.abc import Callable
from functools import partial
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
    """A sheet is `about` its character, or its kind if it is blank."""

    file: str
    title: str
    description: str
    write: Callable[[Press, Game, Path], None]
    about: Kind | Link | None = None


def downloads_of(game: Game) -> list[Download]:
    found = [
        Download(
            "handbook.pdf", "Handbook", "The whole game as a book, with an index.", write_handbook
        )
    ]
    if game.settings.quick_reference:
        words = "What you look up most, to keep on the table."
        found.append(Download("quick-reference.pdf", "Quick reference", words, _write_reference))
    for kind in (game.rules.kinds[name] for name in game.sheets):
        stem = path_part(kind.name)
        write = partial(_write_sheet, kind, None)
        found.append(
            Download(
                f"{stem}-sheet.pdf",
                f"{kind.label} sheet",
                "Blank, to print and fill in.",
                write,
                kind,
            )
        )
        for link in game.rules.links_of(kind.name):
            file, write = f"{stem}-{link.id}.pdf", partial(_write_sheet, kind, link)
            found.append(
                Download(file, f"Sheet for {link}", "Filled in and ready to play.", write, link)
            )
    return found


def write_downloads(press: Press, game: Game, folder: Path, tell: Callable[[str], None]) -> None:
    for download in downloads_of(game):
        tell(f"Printing {game.id}/downloads/{download.file}")
        download.write(press, game, folder / download.file)


def _write_sheet(kind: Kind, character: Link | None, press: Press, game: Game, file: Path) -> None:
    renderer = Renderer(game, Paper(press), press.templates)
    html = press.templates.render(
        "print/sheet.html",
        **press.page_settings(game),
        game=game.settings.title,
        kind=kind.label,
        name=character.name if character else "",
        sections=SheetWriter(renderer, kind, character).sections(),
    )
    press.lay_out(html).write_pdf(file)


def _write_reference(press: Press, game: Game, file: Path) -> None:
    renderer = Renderer(game, Paper(press), press.templates)
    html = press.templates.render(
        "print/reference.html",
        **press.page_settings(game),
        game=game.settings.title,
        things=[renderer.thing(thing) for thing in game.settings.quick_reference],
    )
    press.lay_out(html).write_pdf(file)
