"""Poker-size cards, nine to a page.

Each card is first laid out as a page of its own, so text that does not fit flows on to another.
"""

from io import BytesIO

from pypdf import PdfReader, PdfWriter

from builder.outputs.pdf.backend.weasy import LayOut, plain_pdf
from builder.outputs.pdf.medium import SheetMedium
from builder.outputs.pdf.printer import Pending, Printer
from builder.outputs.pdf.stamps import draw, moved, stamp
from builder.render.renderer import Renderer
from calculators.model.rules import Kind
from calculators.words import _

_WIDTH, _HEIGHT = 180, 252  # points: 2½ by 3½ inches
_ACROSS = 3


def start_cards(kind: Kind, printer: Printer) -> Pending:
    renderer = Renderer(printer.game, SheetMedium(printer), printer.templates)
    links = printer.game.rules.links_of(kind.name)
    blocks, names = [renderer.thing(link) for link in links], [link.name for link in links]
    size = {"width": _WIDTH, "height": _HEIGHT}
    cards = printer.html("cards", kind=kind.label, cards=blocks, names=names, **size)
    sheet = printer.html(
        "cut-marks",
        title=_("{kind} cards", kind=kind.label),
        paper="A4" if printer.paper in ("a4", "a5") else "letter",
        across=_ACROSS,
        **size,
    )
    return printer.start(_nine_to_a_page, cards, sheet)


def _nine_to_a_page(lay_out: LayOut, *pages: str) -> bytes:
    cards, marks = (PdfReader(BytesIO(plain_pdf(lay_out, html))) for html in pages)
    paper = marks.pages[0].mediabox
    left, top = (paper.width - _ACROSS * _WIDTH) / 2, (paper.height + _ACROSS * _HEIGHT) / 2
    writer = PdfWriter()
    writer.add_metadata(dict(marks.metadata or {}))
    for first in range(0, len(cards.pages), _ACROSS**2):
        page = writer.add_blank_page(paper.width, paper.height)
        drawing = stamp(writer, page, marks.pages[0])
        for number, card in enumerate(cards.pages[first : first + _ACROSS**2]):
            row, column = divmod(number, _ACROSS)
            corner = left + column * _WIDTH, top - (row + 1) * _HEIGHT
            drawing += moved(stamp(writer, page, card), *corner)
        draw(writer, page, drawing)
    writer.write(file := BytesIO())
    return file.getvalue()
