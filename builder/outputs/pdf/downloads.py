"""The PDFs that a game has."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from builder.diagnostics.problems import tell
from builder.model.game import Game
from builder.outputs.game_file import GameFile
from builder.outputs.pdf.cards import start_cards
from builder.outputs.pdf.handbook import start_handbook
from builder.outputs.pdf.printer import Pending, Printer
from builder.outputs.pdf.sheets import (
    playbook_title,
    sheet_title,
    start_playbook,
    start_reference,
    start_sheet,
)
from builder.render.secrets import listed_name
from builder.slugs import path_part
from calculators.model.rules import Kind
from calculators.model.values import Link
from calculators.words import _


class _Pdf(NamedTuple):
    name: str
    title: str
    description: str
    start: Callable[[Printer], Pending]
    about: Kind | Link | None = None


def files(game: Game, printer: Printer) -> list[GameFile]:
    return [_as_file(pdf, printer) for pdf in _pdfs(game)]


def _as_file(pdf: _Pdf, printer: Printer) -> GameFile:
    path = f"downloads/{pdf.name}.pdf"
    start_once = cache(partial(pdf.start, printer))

    def make() -> bytes:
        tell(f"Printing {printer.game.id}/{path}")
        return start_once()()

    return GameFile(
        path,
        pdf.title,
        pdf.description,
        make,
        start=start_once,
        about=pdf.about,
        is_featured=not isinstance(pdf.about, Link),
        is_kept_offline=False,
    )


def _pdfs(game: Game) -> Iterator[_Pdf]:
    yield _Pdf("handbook", _("Handbook"), _("The whole game as a book."), start_handbook)
    if game.settings.quick_reference:
        words = _("What you look up most, to keep on the table.")
        yield _Pdf("quick-reference", _("Quick reference"), words, start_reference)
    for kind in game.rules.kinds.values():
        yield from _of_kind(game, kind)


def _of_kind(game: Game, kind: Kind) -> Iterator[_Pdf]:
    stem, links = path_part(kind.name), game.rules.links_of(kind.name)
    if kind.cards and links:
        title = _("{kind} cards", kind=kind.label)
        words = _("Poker size, nine to a page, with cut marks.")
        yield _Pdf(f"{stem}-cards", title, words, partial(start_cards, kind), kind)
    if kind.name in game.sheets:
        words, start = _("Blank, to print or to fill in on screen."), partial(start_sheet, kind)
        yield _Pdf(f"{stem}-sheet", sheet_title(kind), words, partial(start, None), kind)
        for playbook in (
            game.rules.links_of(*kind.fields[kind.sheet_per].kinds) if kind.sheet_per else ()
        ):
            name, begin = f"{stem}-sheet-{playbook.id}", partial(start_playbook, kind, playbook)
            yield _Pdf(name, playbook_title(playbook), words, begin, playbook)
        for link in links:
            title = _("Sheet for {name}", name=listed_name(game, link))
            words = _("Filled in and ready to play.")
            yield _Pdf(f"{stem}-{link.id}", title, words, partial(start, link), link)
