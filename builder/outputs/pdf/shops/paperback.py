"""A paperback for a print-on-demand shop: its interior, and its cover in one piece."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from pypdf import PageObject

from builder.diagnostics.problems import BuildError
from builder.model.game import Printing
from builder.outputs.pdf.backend.inks import ProcessInks, recoloured
from builder.outputs.pdf.backend.joining import Joiner
from builder.outputs.pdf.backend.pieces import Piece, lay_out_piece
from builder.outputs.pdf.front_matter import back_cover_html, front_html
from builder.outputs.pdf.handbook import Handbook
from builder.outputs.pdf.printer import Printer
from builder.outputs.pdf.shops import ghostscript, imposing
from builder.outputs.pdf.shops.geometry import INCH, BoundBook
from builder.outputs.pdf.shops.preflight import preflight
from builder.outputs.pdf.shops.requirements import Shop

_OVERHANG = 0.03  # inches that a letter may reach past its line, as an italic f does
_SMALLEST_SPINE_TYPE = 5  # points


class Paperback(NamedTuple):
    book: BoundBook
    interior: bytes
    cover: bytes
    findings: Sequence[str]


def make_paperback(
    shop: Shop,
    printer_for: Callable[[Printing], Printer],
    printing: Printing,
    spine: float | None,
    profile: Path | None,
) -> Paperback:
    """`spine` is in inches, and overrides the shop's. The cover is always in colour."""
    if profile and not shop.ink_limit:
        raise BuildError(f"{shop.name} takes RGB, so it needs no profile.", "Leave out --profile.")
    printing = printing._replace(
        bleed=True, full_resolution=True, safe_edge=shop.margin + _OVERHANG
    )
    cover_printer = printer_for(printing._replace(save_ink=False))
    convert = _converter(shop, cover_printer, profile)
    pages = _interior_pages(shop, printer_for, printing)
    count, frame = shop.bound_pages(len(pages)), cover_printer.page
    if not (spine := spine or shop.spine(count)):
        message = (
            f"Only {shop.name}'s cover template gives the spine's width, so --spine is needed."
        )
        hint = (
            f"Ask its template generator for {count} pages of {cover_printer.paper}. "
            "Then add the width in inches, as in --spine 0.25."
        )
        raise BuildError(message, hint)
    book = BoundBook(shop, cover_printer.paper, frame.width, frame.height, count, spine * INCH)
    interior = convert(imposing.interior(book, pages))
    cover = convert(imposing.cover(book, *_cover_pages(book, cover_printer)))
    return Paperback(book, interior, cover, preflight(cover_printer.game, book, interior, cover))


def _converter(shop: Shop, printer: Printer, profile_file: Path | None) -> Callable[[bytes], bytes]:
    """Made first, so that a missing program or a bad profile is reported at once."""
    if not shop.ink_limit:
        return lambda pdf: pdf
    ghostscript.require()
    profile = profile_file.read_bytes() if profile_file else ghostscript.default_profile()
    inks = ProcessInks(profile, shop.ink_limit, [printer.colours.text, printer.colours.muted])
    title = printer.game.settings.title
    return lambda pdf: ghostscript.as_pdf_x(recoloured(pdf, inks), profile, title)


def _interior_pages(
    shop: Shop, printer_for: Callable[[Printing], Printer], printing: Printing
) -> list[PageObject]:
    """A thicker book needs a wider gutter, which may make it thicker again."""
    gutter = shop.gutter(0)
    while True:
        printer = printer_for(printing._replace(safe_gutter=gutter + _OVERHANG))
        pages = imposing.pages_of(Handbook(printer, covers=False).for_printing())
        gutter = shop.gutter(shop.bound_pages(len(pages)))
        if printer.page.inner >= (gutter + _OVERHANG) * INCH:
            return pages


def _cover_pages(book: BoundBook, printer: Printer) -> list[PageObject]:
    """The back, the spine and the front."""
    room = book.spine - 2 * book.shop.spine_margin * INCH
    has_text = book.pages >= book.shop.fewest_for_spine_text and room >= _SMALLEST_SPINE_TYPE
    author = printer.game.settings.author
    started = [
        printer.start(lay_out_piece, html)
        for html in (
            back_cover_html(printer, has_barcode=True),
            printer.html("spine", width=book.spine, room=room if has_text else 0, author=author),
            front_html(printer, cover=True, title_page=False, copyright_page=False),
        )
    ]
    pieces = [Piece.unpack(pending()) for pending in started]
    if len(pieces[0].page_facts) > 1:
        raise BuildError(
            "The back cover's text does not fit.", 'Write a shorter "blurb" in game.yml.'
        )
    return imposing.pages_of(Joiner(pieces).for_printing())[:3]
