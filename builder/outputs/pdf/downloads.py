"""The PDFs that a game has."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from builder.model.game import Game
from builder.outputs.pdf.cards import order_cards
from builder.outputs.pdf.handbook import order_handbook
from builder.outputs.pdf.press import Order, Press
from builder.outputs.pdf.sheets import order_reference, order_sheet
from builder.slugs import path_part
from calculators.model.rules import Kind
from calculators.model.values import Link


class Download(NamedTuple):
    """`about` is the kind or entry whose page links to it."""

    file: str
    title: str
    description: str
    order: Callable[[Press], Order]
    about: Kind | Link | None = None

    @property
    def path(self) -> str:
        return f"downloads/{self.file}"


def downloads_of(game: Game) -> list[Download]:
    found = [Download("handbook.pdf", "Handbook", "The whole game as a book.", order_handbook)]
    if game.settings.quick_reference:
        words = "What you look up most, to keep on the table."
        found.append(Download("quick-reference.pdf", "Quick reference", words, order_reference))
    return found + [one for kind in game.rules.kinds.values() for one in _of_kind(game, kind)]


def _of_kind(game: Game, kind: Kind) -> Iterator[Download]:
    stem, links = path_part(kind.name), game.rules.links_of(kind.name)
    if kind.cards and links:
        words = "Poker size, nine to a page, with cut marks."
        yield Download(
            f"{stem}-cards.pdf", f"{kind.label} cards", words, partial(order_cards, kind), kind
        )
    if kind.name in game.sheets:
        words, order = "Blank, to print or to fill in on screen.", partial(order_sheet, kind, None)
        yield Download(f"{stem}-sheet.pdf", f"{kind.label} sheet", words, order, kind)
        for link in links:
            words, order = "Filled in and ready to play.", partial(order_sheet, kind, link)
            yield Download(f"{stem}-{link.id}.pdf", f"Sheet for {link}", words, order, link)
