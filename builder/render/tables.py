"""A table, with each row's chance and any gaps."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from markupsafe import escape

from builder.model.table_coverage import Outcomes, gaps, roll_odds
from builder.render.block import Block
from builder.render.grid import Cell, Grid, GridRow
from builder.render.pictures import with_emblem
from builder.render.sideways import sideways
from calculators.language.spelling import spell
from calculators.model.gaps import gap_number
from calculators.model.rules import Key, Row, Table
from calculators.model.values import Link
from calculators.numerals import show_percent
from calculators.words import _

if TYPE_CHECKING:
    from builder.render.renderer import Renderer


@dataclass(frozen=True)
class TableView:
    """`roll` is the dice of its button, where the medium has buttons."""

    id: str
    name: str
    roll: str
    text: Block
    grid: Block
    is_rolled: bool


def table_view(renderer: Renderer, table: Table) -> TableView:
    parts = renderer.parts_of(table)
    roll = renderer.values.wording({}).roll(table.roll.tree) if table.roll else ""
    text = renderer.prose(table.text if "text" in parts else None)
    # The first column is headed by the roll, unless the author has named it.
    is_headed_by_roll = table.roll and table.key_label == spell(table.roll.tree)
    heading, grid = roll if is_headed_by_roll else table.key_label, Block()
    if "rows" in parts or "chances" in parts:
        cells = _grid(renderer, table, heading, with_chances="chances" in parts)
        grid = sideways(renderer, cells) or renderer.grid(cells)
    button = roll if renderer.medium.interactive else ""
    return TableView(table.id, table.name, button, text, grid, is_rolled=bool(roll))


def _grid(renderer: Renderer, table: Table, heading: str, *, with_chances: bool) -> Grid:
    every_outcome = roll_odds(renderer.game.rules, table)
    odds = Outcomes(every_outcome) if every_outcome and with_chances else None
    columns = [field for field in table.columns.values() if not field.hidden]
    has_text = not columns or any(row.text or row.then for row in table.rows)
    headings = [renderer.typeset(field.label) for field in columns]
    if has_text:
        is_glossary = not table.roll and all(row.key.low is None for row in table.rows)
        headings.append(_("Description") if is_glossary else _("Result"))

    def line(key: Key, cells: list[str], style: str = "", number: int | None = None) -> GridRow:
        chance = [show_percent(odds.chance_of(key))] if odds else []
        return GridRow(
            [Cell(html) for html in (renderer.typeset(_key_words(key)), *cells, *chance)],
            "",
            style,
            number,
        )

    def gap(key: Key) -> GridRow:
        blank = [_("Not given"), *["—"] * (len(headings) - 1)]
        return line(key, blank, "gap", None if key.low is None else gap_number(table, key.low))

    rows = []
    missing = gaps(table, every_outcome) if table.partial else []
    for number, row in enumerate(table.rows):
        while missing and _comes_before(missing[0], row.key):
            rows.append(gap(missing.pop(0)))
        cells: list[str] = [_cell(renderer, row, one.name) for one in columns]
        rows.append(
            line(row.key, [*cells, _result(renderer, row)] if has_text else cells, number=number)
        )
    rows += [gap(key) for key in missing]
    return Grid([heading, *headings, *([_("Chance")] if odds else [])], rows)


def _cell(renderer: Renderer, row: Row, name: str) -> Block:
    """On paper, a cell that is one entry shows that entry's own emblem."""
    cell, value = renderer.values.cell(row.record, name), renderer.values.get(row.record, name)
    if renderer.medium.interactive or not isinstance(value, Link):
        return cell
    return with_emblem(cell, renderer.game.texts.entry_emblems.get(value), renderer.medium)


def _key_words(key: Key) -> str:
    """A range that starts below zero is written with a word, since a dash would be confusing."""
    low, word, high = key.label.partition(" to ")
    return _("{low} to {high}", low=low, high=high) if word and key.low is not None else key.label


def _comes_before(gap: Key, key: Key) -> bool:
    return gap.low is not None and key.low is not None and gap.low < key.low


def _result(renderer: Renderer, row: Row) -> Block:
    text = renderer.values.cell(row.record, "text") if row.text else Block()
    if not row.then:
        return text
    table = renderer.values.link(renderer.game.rules.tables[row.then])
    sentence = _("Roll on {table}.")
    onward = Block.of(escape(sentence).format(table=table), sentence.format(table=table.words))
    return Block.joined([text, onward], " ") if text else onward
