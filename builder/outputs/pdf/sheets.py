"""Sheets and quick references: the PDFs that lie on the table."""

from builder.model.game import Game
from builder.outputs.pdf.backend.form_fields import fillable_pdf
from builder.outputs.pdf.backend.weasy import plain_pdf
from builder.outputs.pdf.medium import SheetMedium
from builder.outputs.pdf.printer import Pending, Printer
from builder.render.renderer import Renderer
from builder.render.sheets import SheetWriter
from calculators.model.rules import Kind
from calculators.model.values import Link
from calculators.words import _


def start_sheet(kind: Kind, character: Link | None, printer: Printer) -> Pending:
    """A filled sheet is plain text, since PDF viewers differ on what they show in a form."""
    html = printer.html(
        "sheet", **sheet_context(printer, kind, character), first_page=0, bleed=False
    )
    return printer.start(plain_pdf if character else fillable_pdf, html)


def sheet_context(printer: Printer, kind: Kind, character: Link | None) -> dict[str, object]:
    renderer = Renderer(printer.game, SheetMedium(printer), printer.templates)
    return {
        "kind": kind.label,
        "name": character.name if character else "",
        "sections": SheetWriter(renderer, kind, character).sections(),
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
    return printer.start(
        plain_pdf, printer.html("reference", things=list(map(renderer.thing, things)))
    )
