"""Sheets and quick references: the PDFs that lie on the table."""

from pathlib import Path

from builder.html.renderer import Renderer
from builder.html.sheets import SheetWriter
from builder.model import Game
from builder.print.forms import write_fillable
from builder.print.paper import Paper
from builder.print.press import Press
from calculators.model.rules import Kind
from calculators.model.values import Link


def write_sheet(kind: Kind, character: Link | None, press: Press, file: Path) -> None:
    """A filled sheet is plain text, since PDF viewers differ on what they show in a form."""
    document = press.lay_out(
        press.html("sheet", **sheet_context(press, kind, character), first_page=0, bleed=False)
    )
    if character is None:
        write_fillable(document, file)
    else:
        document.write_pdf(file)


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


def write_reference(press: Press, file: Path) -> None:
    renderer = Renderer(press.game, Paper(press), press.templates)
    things = [renderer.thing(thing) for thing in press.game.settings.quick_reference]
    press.lay_out(press.html("reference", things=things)).write_pdf(file)
