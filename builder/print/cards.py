"""Poker-size cards, nine to a page.

Each card is first laid out as a page of its own, so text that does not fit flows on to another.
"""

import io
from pathlib import Path

from pypdf import PdfReader, PdfWriter

from builder.html.renderer import Renderer
from builder.print.paper import Paper
from builder.print.press import Press
from calculators.model.rules import Kind

_WIDTH, _HEIGHT = 180, 252  # points: 2½ by 3½ inches
_ACROSS = 3
_PAPERS = {"letter": "letter", "6x9": "letter", "a4": "A4", "a5": "A4"}


def write_cards(kind: Kind, press: Press, file: Path) -> None:
    renderer = Renderer(press.game, Paper(press), press.templates)
    blocks = [renderer.thing(link) for link in press.game.rules.links_of(kind.name)]
    size = {"width": _WIDTH, "height": _HEIGHT}
    cards = _pdf(press, press.html("cards", kind=kind.label, cards=blocks, **size)).pages
    sheet = press.html(
        "cut-marks", title=f"{kind.label} cards", paper=_PAPERS[press.paper], across=_ACROSS, **size
    )
    marks = _pdf(press, sheet)
    paper = marks.pages[0].mediabox
    left, top = (paper.width - _ACROSS * _WIDTH) / 2, (paper.height + _ACROSS * _HEIGHT) / 2
    writer = PdfWriter()
    writer.add_metadata(dict(marks.metadata or {}))
    for number, card in enumerate(cards):
        row, column = divmod(number % _ACROSS**2, _ACROSS)
        if row == column == 0:
            writer.add_blank_page(paper.width, paper.height).merge_page(marks.pages[0])
        writer.pages[-1].merge_translated_page(
            card, left + column * _WIDTH, top - (row + 1) * _HEIGHT
        )
    for page in writer.pages:
        page.compress_content_streams()
    writer.write(file)


def _pdf(press: Press, html: str) -> PdfReader:
    return PdfReader(io.BytesIO(press.lay_out(html).write_pdf()))
