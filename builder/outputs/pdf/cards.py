"""Poker-size cards, nine to a page. Each is first laid out as a page of its own."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from markupsafe import Markup
from pypdf import PdfReader, PdfWriter

from builder.outputs.pdf.backend.card_fitting import fitted_cards
from builder.outputs.pdf.backend.weasy import LayOut, plain_pdf
from builder.outputs.pdf.medium import SheetMedium
from builder.outputs.pdf.printer import Pending, Printer
from builder.outputs.pdf.stamps import draw, moved, stamp
from builder.render.line_capacity import Room
from builder.render.pictures import emblem_html
from builder.render.renderer import Renderer
from builder.render.stat_blocks import FieldView, StatBlockWriter
from calculators.model.rules import Kind
from calculators.model.values import Link
from calculators.names import fold, label_for
from calculators.words import _

_WIDTH, _HEIGHT = 180, 252  # points: 2½ by 3½ inches
_ACROSS = 3
_MARGIN = 10.5  # points
_SIZES = (9, 8.4, 7.8, 7.2, 6.9, 6.6)  # of type, in points
# A deck starts at the next size for each of these that its longer entries' letters exceed.
_FULL_CARDS = (450, 650, 900)
_BOOK_TYPE = 10.5  # points; the text whose tables and strips `Room` measures
# The most letters that the frame has room for.
_BADGE_LABEL, _BADGE_VALUE, _FOOTER = 9, 5, 56


class Frame(NamedTuple):
    """What stands round an entry's text. A badge or footer that is too long stays in the text."""

    name: str
    emblem: Markup
    badge: FieldView | None
    footer: str


def start_cards(kind: Kind, printer: Printer) -> Pending:
    links = printer.game.rules.links_of(kind.name)
    sizes = _sizes(_renderer(printer, _SIZES[0]), links)
    renderer = _renderer(printer, sizes[0])
    frames = [_frame(renderer, link) for link in links]
    decks = [one.name for one in printer.game.rules.kinds.values() if one.cards]
    size = {"width": _WIDTH, "height": _HEIGHT}
    html = printer.html(
        "cards",
        kind=kind.label,
        deck_number=decks.index(kind.name),
        cards=list(map(renderer.thing, links)),
        frames=frames,
        margin=_MARGIN,
        type_size=sizes[0],
        # Projects' older templates read these two.
        names=[frame.name for frame in frames],
        scale=1,
        **size,
    )
    sheet = printer.html(
        "cut-marks",
        title=_("{kind} cards", kind=kind.label),
        paper="A4" if printer.paper in ("a4", "a5") else "letter",
        across=_ACROSS,
        **size,
    )
    return printer.start(_nine_to_a_page, sheet, html, *map(str, sizes))


def _renderer(printer: Printer, size: float) -> Renderer:
    room = Room.of((_WIDTH - 2 * _MARGIN) * _BOOK_TYPE / size)
    return Renderer(printer.game, SheetMedium(printer, room), printer.templates)


def _sizes(renderer: Renderer, links: Sequence[Link]) -> Sequence[float]:
    """The first suits three cards in four, so that type varies little within the deck."""
    lengths = sorted(StatBlockWriter(renderer, link).view().letters for link in links)
    longer = lengths[len(lengths) * 3 // 4]
    return _SIZES[sum(longer > letters for letters in _FULL_CARDS) :]


def _frame(renderer: Renderer, link: Link) -> Frame:
    game, block = renderer.game, StatBlockWriter(renderer, link)
    footer = _footer(block.fields_as("footer"))
    return Frame(
        renderer.typeset(link.name),
        emblem_html(game.emblem_of(link) or game.look.emblem, renderer.medium),
        _badge(block.fields_as("badge")),
        footer if len(footer) <= _FOOTER else "",
    )


def _badge(fields: Sequence[FieldView]) -> FieldView | None:
    match fields:
        case [one] if len(one.label) <= _BADGE_LABEL and one.value.letters <= _BADGE_VALUE:
            return one
    return None


def _footer(fields: Sequence[FieldView]) -> str:
    """A lone field of words speaks for itself, unless its label says more than its name."""
    match fields:
        case [one] if not one.is_flag and fold(one.label) == fold(label_for(one.name)):
            if one.value.words.partition(" ")[0].strip(",").isalpha():
                return one.value.words
    texts = (one.label if one.is_flag else f"{one.label} {one.value.words}" for one in fields)
    return " · ".join(map(str.strip, texts))


def _nine_to_a_page(lay_out: LayOut, sheet: str, html: str, *sizes: str) -> bytes:
    deck = fitted_cards(lay_out, html, list(map(float, sizes)))
    layers = PdfReader(BytesIO(deck.pdf)).pages
    marks = PdfReader(BytesIO(plain_pdf(lay_out, sheet)))
    paper = marks.pages[0].mediabox
    left, top = (paper.width - _ACROSS * _WIDTH) / 2, (paper.height + _ACROSS * _HEIGHT) / 2
    writer = PdfWriter()
    writer.add_metadata(dict(marks.metadata or {}))
    for first in range(0, len(deck.layers), _ACROSS**2):
        page, drawing = writer.add_blank_page(paper.width, paper.height), b""
        for number, card in enumerate(deck.layers[first : first + _ACROSS**2]):
            row, column = divmod(number, _ACROSS)
            corner = left + column * _WIDTH, top - (row + 1) * _HEIGHT
            drawing += moved(b"".join(stamp(writer, page, layers[n]) for n in card), *corner)
        draw(writer, page, drawing + stamp(writer, page, marks.pages[0]))
    writer.write(file := BytesIO())
    return file.getvalue()
