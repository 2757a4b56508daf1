"""The book on sheets to print on both sides, fold and staple."""

from collections.abc import Callable

from pypdf import PageObject

from builder.model.game import Printing
from builder.outputs.pdf.handbook import Handbook
from builder.outputs.pdf.printer import Printer
from builder.outputs.pdf.shops import imposing

_A4, _LETTER = (841.89, 595.28), (792, 612)  # on their sides, in points


def make_booklet(printer_for: Callable[[Printing], Printer], printing: Printing) -> bytes:
    """Unless a paper is chosen, the book is set afresh on half a sheet, and is not shrunk."""
    is_metric = printer_for(printing).paper in ("a4", "a5")
    paper = printing.paper or ("a5" if is_metric else "5.5x8.5")
    printer = printer_for(printing._replace(paper=paper, full_resolution=True))
    pages = list[PageObject | None](imposing.pages_of(Handbook(printer).for_printing()))
    before_back_cover = len(pages) - 1 if printer.game.settings.blurb else len(pages)
    pages[before_back_cover:before_back_cover] = [None] * (-len(pages) % 4)
    return imposing.booklet(pages, *(_A4 if is_metric else _LETTER))
