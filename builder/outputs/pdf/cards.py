"""Poker-size cards, nine to a page.

Each card is first laid out as a page of its own. One that runs over is tried on a larger page,
which is then scaled down, so that all its type shrinks together whatever the theme's sizes are.
"""

from collections.abc import Iterator
from io import BytesIO

from pypdf import PdfReader, PdfWriter

from builder.outputs.pdf.backend.card_fitting import fitted_cards
from builder.outputs.pdf.backend.weasy import LayOut, plain_pdf
from builder.outputs.pdf.medium import SheetMedium
from builder.outputs.pdf.printer import Pending, Printer
from builder.outputs.pdf.stamps import draw, moved, stamp
from builder.render.block import Block
from builder.render.line_capacity import Room
from builder.render.renderer import Renderer
from builder.render.typography import typeset
from calculators.model.rules import Kind
from calculators.model.values import Link
from calculators.words import _

_WIDTH, _HEIGHT = 180, 252  # points: 2½ by 3½ inches
_ACROSS = 3
_MARGIN = 11  # points
_SCALES = (1, 0.87, 0.76, 0.67)  # the last makes 9 pt type 6 pt, which is the least that reads
_FEW_LETTERS = 400  # so short a card has nothing to gain from the room of a larger page
_MOST_LETTERS = 800  # more could never fit on a card at full size


def start_cards(kind: Kind, printer: Printer) -> Pending:
    settings = list(_settings(kind, printer))
    size = {"width": _WIDTH, "height": _HEIGHT}
    sheet = printer.html(
        "cut-marks",
        title=_("{kind} cards", kind=kind.label),
        paper="A4" if printer.paper in ("a4", "a5") else "letter",
        across=_ACROSS,
        **size,
    )
    return printer.start(_nine_to_a_page, sheet, *settings)


def _settings(kind: Kind, printer: Printer) -> Iterator[str]:
    """The HTML of all the cards, for each scale."""
    links = printer.game.rules.links_of(kind.name)
    names = [typeset(link.name, printer.game) for link in links]
    cards: dict[Link, Block] = {}
    for scale in _SCALES:
        medium = SheetMedium(printer, Room.of((_WIDTH - 2 * _MARGIN) / scale))
        renderer = Renderer(printer.game, medium, printer.templates)
        cards |= {
            link: renderer.thing(link)
            for link in links
            if link not in cards or cards[link].letters > _FEW_LETTERS
        }
        yield printer.html(
            "cards",
            kind=kind.label,
            cards=[
                card if scale < 1 or card.letters <= _MOST_LETTERS else ""
                for card in cards.values()
            ],
            names=names,
            width=_WIDTH,
            height=_HEIGHT,
            margin=_MARGIN,
            scale=scale,
        )


def _nine_to_a_page(lay_out: LayOut, sheet: str, *settings: str) -> bytes:
    cards = PdfReader(BytesIO(fitted_cards(lay_out, settings))).pages
    marks = PdfReader(BytesIO(plain_pdf(lay_out, sheet)))
    paper = marks.pages[0].mediabox
    left, top = (paper.width - _ACROSS * _WIDTH) / 2, (paper.height + _ACROSS * _HEIGHT) / 2
    writer = PdfWriter()
    writer.add_metadata(dict(marks.metadata or {}))
    for first in range(0, len(cards), _ACROSS**2):
        page = writer.add_blank_page(paper.width, paper.height)
        drawing = stamp(writer, page, marks.pages[0])
        for number, card in enumerate(cards[first : first + _ACROSS**2]):
            row, column = divmod(number, _ACROSS)
            corner = left + column * _WIDTH, top - (row + 1) * _HEIGHT
            scaling = b"q %f 0 0 %f 0 0 cm\n" % ((_WIDTH / card.mediabox.width,) * 2)
            drawing += moved(scaling + stamp(writer, page, card) + b"Q\n", *corner)
        draw(writer, page, drawing)
    writer.write(file := BytesIO())
    return file.getvalue()
