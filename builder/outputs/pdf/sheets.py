"""Sheets and quick references: the PDFs that lie on the table."""

from builder.model.game import Game
from builder.outputs.pdf.backend.form_fields import fillable_pdf
from builder.outputs.pdf.backend.weasy import plain_pdf
from builder.outputs.pdf.medium import Paper
from builder.outputs.pdf.press import Order, Press
from builder.render.renderer import Renderer
from builder.render.sheets import SheetWriter
from calculators.model.rules import Kind
from calculators.model.values import Link


def order_sheet(kind: Kind, character: Link | None, press: Press) -> Order:
    """A filled sheet is plain text, since PDF viewers differ on what they show in a form."""
    html = press.html("sheet", **sheet_context(press, kind, character), first_page=0, bleed=False)
    return press.order(plain_pdf if character else fillable_pdf, html)


def sheet_context(press: Press, kind: Kind, character: Link | None) -> dict[str, object]:
    renderer = Renderer(press.game, Paper(press), press.templates)
    return {
        "kind": kind.label,
        "name": character.name if character else "",
        "sections": SheetWriter(renderer, kind, character).sections(),
        "anchor": sheet_anchor(press.game, kind),
    }


def sheet_anchor(game: Game, kind: Kind) -> str:
    return f"sheet-{list(game.sheets).index(kind.name)}"


def order_reference(press: Press) -> Order:
    """A table brings with it those that its rows lead on to."""
    game = press.game
    things = list(game.settings.quick_reference)
    for thing in things:
        further = (game.rules.tables[row.then] for row in getattr(thing, "rows", ()) if row.then)
        things += [table for table in dict.fromkeys(further) if table not in things]
    renderer = Renderer(game, Paper(press), press.templates)
    return press.order(plain_pdf, press.html("reference", things=list(map(renderer.thing, things))))
