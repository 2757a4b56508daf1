"""Gathering a book's parts, each laid out by itself, into one PDF."""

from pathlib import Path
from typing import Any

import pydyf

from builder.print.folios import fill_slots, with_slots
from builder.print.press import Document, Press

_NEARLY_EMPTY = 0.35  # of a page
# Each tighter setting in handbook.css, and the most of a chapter's length that it might save.
_SQUEEZES = {1: 0.1, 2: 0.3}


class Binding:
    """`digits` is the room left for each page number in the text."""

    def __init__(self, press: Press, front: str, digits: int) -> None:
        self._press = press
        self._digits = digits
        self._front = press.lay_out(with_slots(front, digits))
        self.pages: list[Any] = list(self._front.pages)

    def add(self, template: str, **context: object) -> None:
        self.pages += self._lay_out(template, context)

    def add_fitted(self, template: str, **context: object) -> None:
        """Sets the part a little tighter, if that saves a last page with only a few lines."""
        pages = self._lay_out(template, context)
        spill = _share_filled(pages[-1])
        for squeeze, saving in _SQUEEZES.items():
            if spill < min(_NEARLY_EMPTY, saving * (len(pages) - 1)):
                tighter = self._lay_out(template, {**context, "squeeze": squeeze})
                if len(tighter) < len(pages):
                    pages = tighter
                    break
        self.pages += pages
        self._press.report_pages(len(self.pages))

    def write(self, file: Path) -> None:
        fill_slots(self.pages)
        self._front.copy(self.pages).write_pdf(file, finisher=_label_pages)

    def _lay_out(self, template: str, context: dict[str, object]) -> list[Any]:
        press = self._press
        html = press.html(
            template, **context, first_page=len(self.pages) + 1, bleed=press.printing.bleed
        )
        return list(press.lay_out(with_slots(html, self._digits)).pages)


def _share_filled(page: Any) -> float:  # noqa: ANN401  (WeasyPrint has no type annotations)
    return float(page._page_box.children[0].height / page._page_box.height)


def _label_pages(_: Document, pdf: pydyf.PDF) -> None:
    """The cover is page 1, so a viewer's page numbers are the printed ones."""
    labels = pydyf.Array([0, pydyf.Dictionary({"S": "/D", "St": 1})])
    pdf.catalog["PageLabels"] = pydyf.Dictionary({"Nums": labels})
    pdf.catalog["PageLayout"] = "/TwoPageRight"
