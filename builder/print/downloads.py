"""The PDFs that a game has."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from builder.model import Game
from builder.print.cards import write_cards
from builder.print.handbook import write_handbook
from builder.print.press import Press
from builder.print.sheets import write_reference, write_sheet
from builder.slugs import path_part
from calculators.model.rules import Kind
from calculators.model.values import Link


class Download(NamedTuple):
    """`about` is the kind or entry whose page links to it."""

    file: str
    title: str
    description: str
    write: Callable[[Press, Path], None]
    about: Kind | Link | None = None

    @property
    def path(self) -> str:
        return f"downloads/{self.file}"


def downloads_of(game: Game) -> list[Download]:
    found = [Download("handbook.pdf", "Handbook", "The whole game as a book.", write_handbook)]
    if game.settings.quick_reference:
        words = "What you look up most, to keep on the table."
        found.append(Download("quick-reference.pdf", "Quick reference", words, write_reference))
    return found + [one for kind in game.rules.kinds.values() for one in _of_kind(game, kind)]


def _of_kind(game: Game, kind: Kind) -> Iterator[Download]:
    stem, links = path_part(kind.name), game.rules.links_of(kind.name)
    if kind.cards and links:
        words = "Poker size, nine to a page, with cut marks."
        yield Download(
            f"{stem}-cards.pdf", f"{kind.label} cards", words, partial(write_cards, kind), kind
        )
    if kind.name in game.sheets:
        words, write = "Blank, to print or to fill in on screen.", partial(write_sheet, kind, None)
        yield Download(f"{stem}-sheet.pdf", f"{kind.label} sheet", words, write, kind)
        for link in links:
            words, write = "Filled in and ready to play.", partial(write_sheet, kind, link)
            yield Download(f"{stem}-{link.id}.pdf", f"Sheet for {link}", words, write, link)
