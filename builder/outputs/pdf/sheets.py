"""Sheets and quick references: the PDFs that lie on the table."""

from builder.model.game import Game
from builder.outputs.pdf.backend.joining import Joiner
from builder.outputs.pdf.backend.pieces import Piece, lay_out_piece
from builder.outputs.pdf.front_matter import metadata_of
from builder.outputs.pdf.medium import SheetMedium
from builder.outputs.pdf.printer import Pending, Printer
from builder.outputs.pdf.sheet.layout import lay_out_sheet, sheet_margin
from builder.outputs.pdf.sheet.measures import SIZES, SheetType
from builder.outputs.pdf.sheet.plain_rows import plain_rows
from builder.render.playbooks import with_draft
from builder.render.renderer import Renderer
from builder.render.secrets import listed_name
from builder.render.sheets import SheetWriter
from calculators.model.rules import Kind
from calculators.model.values import Link
from calculators.words import _


def start_sheet(kind: Kind, character: Link | None, printer: Printer) -> Pending:
    """A filled sheet is plain text, since PDF viewers differ on what they show in a form."""
    html = printer.html(
        "sheet", **sheet_context(printer, kind, character), first_page=0, bleed=False
    )
    if character:
        return _start_alone(printer, character.name, html)
    font = printer.font_address(printer.game.look.fonts.typing_face)
    return _start_alone(printer, sheet_title(kind), html, form_font=font)


def start_playbook(kind: Kind, playbook: Link, printer: Printer) -> Pending:
    """A blank sheet, but for what follows from one entry."""
    context = sheet_context(printer, kind, None, playbook)
    html = printer.html("sheet", **context, first_page=0, bleed=False)
    font = printer.font_address(printer.game.look.fonts.typing_face)
    return _start_alone(printer, playbook_title(playbook), html, form_font=font)


def playbook_title(playbook: Link) -> str:
    return _("{kind} sheet", kind=playbook.name)


def sheet_context(
    printer: Printer, kind: Kind, character: Link | None, playbook: Link | None = None
) -> dict[str, object]:
    game = with_draft(printer.game, kind, playbook) if playbook else printer.game
    renderer = Renderer(game, SheetMedium(printer), printer.templates)
    sections = SheetWriter(renderer, kind, character or game.rules.draft).sections()
    type_ = SheetType.of(game.look.fonts)
    return {
        "kind": listed_name(game, playbook) if playbook else kind.label,
        "name": listed_name(game, character) if character else "",
        "sections": sections,
        **lay_out_sheet(sections, renderer.typeset(kind.label), printer.page, type_)._asdict(),
        "rows": plain_rows(sections, 4 if printer.is_small else 8),
        "sizes": SIZES,
        "margin": sheet_margin(printer.page),
        "anchor": sheet_anchor(printer.game, kind),
    }


def sheet_title(kind: Kind) -> str:
    return _("{kind} sheet", kind=kind.label)


def sheet_anchor(game: Game, kind: Kind) -> str:
    return f"sheet-{list(game.sheets).index(kind.name)}"


def start_reference(printer: Printer) -> Pending:
    """A table brings with it those that its rows lead on to."""
    game = printer.game
    things = list(game.settings.quick_reference)
    for thing in things:
        further = (game.rules.tables[row.then] for row in getattr(thing, "rows", ()) if row.then)
        things += [table for table in dict.fromkeys(further) if table not in things]
    renderer = Renderer(game, SheetMedium(printer), printer.templates)
    html = printer.html("reference", things=list(map(renderer.thing, things)))
    return _start_alone(printer, _("Quick reference"), html)


def _start_alone(printer: Printer, title: str, html: str, *, form_font: str = "") -> Pending:
    """A PDF that is one piece."""
    pending, book = printer.start(lay_out_piece, html), metadata_of(printer)
    metadata = book._replace(title=f"{title} · {book.title}", isbn="")
    return lambda: Joiner([Piece.unpack(pending())]).for_reading(metadata, form_font=form_font)
