"""A table, with each row's chance and any gaps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from builder.model.table_coverage import chance_of, gaps, roll_odds
from builder.render.grid import Cell, Grid, GridRow
from calculators.language.spelling import spell
from calculators.model.rules import Key, Row, Table
from calculators.numerals import show_percent

if TYPE_CHECKING:
    from builder.render.renderer import Renderer


def table_block(renderer: Renderer, table: Table) -> dict[str, object]:
    rules = renderer.game.rules
    odds = roll_odds(rules, table)
    has_text = not table.columns or any(row.text or row.then for row in table.rows)
    headings = [field.label for field in table.columns.values()] + ["Result"] * has_text

    def line(key: Key, cells: list[str], style: str = "", number: int | None = None) -> GridRow:
        chance = [show_percent(chance_of(key, odds))] if odds else []
        return GridRow([Cell(html) for html in (key.label, *cells, *chance)], "", style, number)

    rows = []
    missing = gaps(table, odds) if table.partial else []
    blank = ["Not given", *["—"] * (len(headings) - 1)]
    for number, row in enumerate(table.rows):
        while missing and _comes_before(missing[0], row.key):
            rows.append(line(missing.pop(0), blank, "gap"))
        cells: list[str] = [renderer.values.field(row.record, name) for name in table.columns]
        rows.append(
            line(row.key, [*cells, _result(renderer, row)] if has_text else cells, number=number)
        )
    rows += [line(key, blank, "gap") for key in missing]
    return {
        "id": table.id,
        "roll": spell(table.roll.tree) if table.roll and renderer.medium.interactive else "",
        "text": renderer.prose(table.text),
        "grid": renderer.grid(Grid([table.key_label, *headings, *["Chance"] * bool(odds)], rows)),
    }


def _comes_before(gap: Key, key: Key) -> bool:
    return gap.low is not None and key.low is not None and gap.low < key.low


def _result(renderer: Renderer, row: Row) -> Markup:
    text = renderer.values.field(row.record, "text") if row.text else Markup()
    if not row.then:
        return text
    table = renderer.game.rules.tables[row.then]
    return Markup("{} Roll on {}.").format(text, renderer.values.link(table))
