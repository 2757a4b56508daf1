"""The covers, the title page and the copyright page, and what a PDF says of its book."""

from builder.model.game import Settings
from builder.outputs.pdf.backend.metadata import Metadata
from builder.outputs.pdf.medium import SheetMedium
from builder.outputs.pdf.printer import Printer
from builder.render.pictures import credits_html, emblem_html
from builder.render.renderer import Renderer


def has_copyright_page(settings: Settings) -> bool:
    return bool(settings.copyright or settings.version or settings.isbn)


def front_html(printer: Printer, *, cover: bool, title_page: bool, copyright_page: bool) -> str:
    """Those of the first pages that are asked for."""
    renderer, settings = _renderer(printer), printer.game.settings
    picture = None if printer.printing.save_ink or not cover else printer.game.look.cover
    return printer.html(
        "front",
        **_on_every_cover(renderer, printer),
        has_cover=cover,
        has_title_page=title_page,
        has_copyright_page=copyright_page,
        cover=renderer.medium.picture(picture) if picture else "",
        version=settings.version,
        copyright=renderer.prose(settings.copyright),
        credits=credits_html(renderer),
        isbn=settings.isbn,
    )


def back_cover_html(printer: Printer, *, has_barcode: bool = False) -> str:
    """A book for a shop needs one, so without a blurb it has the description."""
    renderer, settings = _renderer(printer), printer.game.settings
    blurb = renderer.prose(settings.blurb or settings.description)
    return printer.html(
        "back-cover", has_barcode=has_barcode, **_on_every_cover(renderer, printer), blurb=blurb
    )


def metadata_of(printer: Printer) -> Metadata:
    settings = printer.game.settings
    return Metadata(
        settings.title,
        settings.language,
        author=settings.author,
        subject=settings.subtitle,
        rights=_renderer(printer).prose(settings.copyright).words,
        version=settings.version,
        isbn=settings.isbn,
    )


def _renderer(printer: Printer) -> Renderer:
    """Links on these pages are plain words, since a shop prints the cover apart from the book."""
    return Renderer(printer.game, SheetMedium(printer), printer.templates)


def _on_every_cover(renderer: Renderer, printer: Printer) -> dict[str, object]:
    game = printer.game
    return {
        "subtitle": game.settings.subtitle,
        "author": game.settings.author,
        "emblem": emblem_html(game.look.emblem, renderer.medium),
        "part_titles": [renderer.typeset(part.title) for part in game.parts if part.number],
        "first_page": 1,
        "bleed": printer.printing.bleed,
    }
