"""Placing a book's pages on the pages of the files that are printed."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import RectangleObject

from builder.outputs.pdf.shops.geometry import BLEED, BoundBook, PagePlan
from builder.outputs.pdf.stamps import draw, moved, stamp

_WHITE_BOX = b"1 1 1 rg\n%f %f %f %f re\nf\n"


def pages_of(pdf: bytes) -> list[PageObject]:
    pages = list(PdfReader(BytesIO(pdf)).pages)
    for page in pages:
        _ungroup(page["/Resources"])
    return pages


def interior(book: BoundBook, pages: Sequence[PageObject]) -> bytes:
    writer = PdfWriter()
    for number in range(1, book.pages + 1):
        plan = book.interior_page(number)
        sheet = _add_page(writer, plan)
        drawing = stamp(writer, sheet, pages[number - 1]) if number <= len(pages) else b""
        draw(writer, sheet, moved(drawing, plan.trim.left, plan.trim.bottom))
    return _written(writer)


def cover(book: BoundBook, back: PageObject, spine: PageObject, front: PageObject) -> bytes:
    writer, plan = PdfWriter(), book.cover()
    sheet, drawing, left = _add_page(writer, plan), b"", plan.trim.left
    for page, width in ((back, book.width), (spine, book.spine), (front, book.width)):
        # Each runs on under the next, so that no hairline shows between them.
        start = -BLEED if page is back else 0
        page.mediabox = RectangleObject((start, -BLEED, width + BLEED, book.height + BLEED))
        drawing += moved(stamp(writer, sheet, page), left, plan.trim.bottom)
        left += width
    if space := plan.barcode:
        drawing += _WHITE_BOX % (*space[:2], space.right - space.left, space.top - space.bottom)
    draw(writer, sheet, drawing)
    return _written(writer)


def booklet(pages: Sequence[PageObject | None], width: float, height: float) -> bytes:
    """Two pages to a side, on sheets of that size. There must be a multiple of four pages."""
    writer = PdfWriter()
    for side in range(len(pages) // 2):
        pair = (pages[side], pages[-1 - side]) if side % 2 else (pages[-1 - side], pages[side])
        sheet, drawing = writer.add_blank_page(width, height), b""
        for half, page in enumerate(pair):
            if page is not None:
                wide, tall = float(page.mediabox.width), float(page.mediabox.height)
                scale = min(width / 2 / wide, height / tall)
                scaled = b"%f 0 0 %f 0 0 cm\n%s" % (scale, scale, stamp(writer, sheet, page))
                left = width / 2 if half else width / 2 - wide * scale
                drawing += moved(scaled, left, (height - tall * scale) / 2)
        draw(writer, sheet, drawing)
    return _written(writer)


def _add_page(writer: PdfWriter, plan: PagePlan) -> PageObject:
    page = writer.add_blank_page(plan.width, plan.height)
    page.bleedbox, page.trimbox = page.mediabox, RectangleObject(plan.trim)
    return page


def _written(writer: PdfWriter) -> bytes:
    writer.pdf_header = "%PDF-1.4"
    writer.metadata = None
    writer.write(file := BytesIO())
    return file.getvalue()


def _ungroup(resources: Any) -> None:  # noqa: ANN401  (pypdf's dictionaries have no types)
    """WeasyPrint calls every background a transparency group, though few have any transparency."""
    found = {
        name: [one.get_object() for one in resources[name].values()]
        for name in ("/ExtGState", "/XObject", "/Pattern")
        if name in resources
    }
    is_opaque = all(
        state.get("/ca", 1) == 1 and not {"/SMask", "/BM"} & state.keys()
        for state in found.pop("/ExtGState", ())
    )
    for inner in (one for named in found.values() for one in named if "/Resources" in one):
        if is_opaque:
            inner.pop("/Group", None)
        _ungroup(inner["/Resources"])
