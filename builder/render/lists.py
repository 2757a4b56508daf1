"""A `list` block: a table, stat blocks or notes, under any subheadings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from markupsafe import Markup

from builder.model.game import Listed
from builder.model.sorting import sort_key
from builder.prose.document import Listing
from builder.render.block import Block
from builder.render.entries import DEEPEST, entry_list
from builder.render.grid import SUBHEADING, Cell, Grid, GridRow
from builder.render.values import value_of
from calculators.model.values import Absent, Field, Link, Value, items_in, show
from calculators.notation import local_dice
from calculators.words import _

if TYPE_CHECKING:
    from builder.render.renderer import Renderer


def list_blocks(
    renderer: Renderer, listing: Listing, heading: Block, level: int
) -> Iterator[Block]:
    """`heading` is any that stands directly above the list, and `level` that of its section."""
    groups = _groups(renderer, listing)
    if listing.style == "table":
        table = _grouped_table(renderer, listing, groups)
        yield _rolled(renderer, table) if listing.is_rolled and table.rows else renderer.grid(table)
        return
    for title, listed in groups:
        above = [title or heading, *[Block()] * len(listed)]
        written = map(partial(_listed_block, renderer, listing), listed, above)
        blocks = [block for block in written if block]
        if title and blocks:
            yield Block.heading(level + 1, title, style="list-group")
        yield from blocks


def _rolled(renderer: Renderer, table: Grid) -> Block:
    """With a first column for a die that has a face for each row."""
    faces = count(1)

    def numbered(row: GridRow) -> GridRow:
        name, *rest = row.cells
        return row._replace(cells=[Cell(str(next(faces))), name._replace(align="left"), *rest])

    rows = [row if row.style == SUBHEADING else numbered(row) for row in table.rows]
    grid = renderer.grid(Grid([local_dice(f"d{next(faces) - 1}"), *table.headings], rows))
    html = Markup('<div class="rolled listed">{}</div>').format(grid)
    return Block.of(html, grid.words, role="table", is_wide=grid.is_wide, is_brief=grid.is_brief)


def _listed_block(renderer: Renderer, listing: Listing, listed: Listed, above: Block) -> Block:
    if listing.style == "notes":
        fields = {"text", *renderer.game.rules.kinds[listed.link.kind].fields}
        unwanted = fields.difference(listing.columns) if listing.columns else ()
        block = renderer.note(listed.link, {*listing.implied, *unwanted})
    else:
        block = renderer.thing(listed.link, implied=listing.implied, above=above)
    if not (block and listed.depth):
        return block
    nested = Markup('<div class="nested depth-{}">{}</div>')
    return Block.around(nested.format(min(listed.depth, DEEPEST), block), [block])


def _groups(renderer: Renderer, listing: Listing) -> list[tuple[Block, list[Listed]]]:
    """Each subheading with its entries. A nested entry stays with the one that it is under."""
    rules, listed = renderer.game.rules, renderer.game.texts.listed[listing]
    if not listing.group:
        return [(Block(), listed)]
    field = rules.kinds[listing.kind].fields[listing.group]
    groups: dict[Value, list[Listed]] = {}
    key: Value = Absent()
    for one in listed:
        if not one.depth:
            value = value_of(rules, one.link, field.name) if one.link.kind == listing.kind else ()
            key = next((item for item in items_in(value) if item is not False), Absent())
        groups.setdefault(key, []).append(one)
    places = {option: place for place, option in enumerate(rules.options_of(field))}
    order = sorted(groups, key=lambda key: (places.get(key, len(places)), sort_key(key)))
    return [(_group_title(renderer, field, key), groups[key]) for key in order]


def _group_title(renderer: Renderer, field: Field, value: Value) -> Block:
    if isinstance(value, Absent):
        title = _("Other")
    elif value is True:
        title = field.label
    elif isinstance(value, str | Link):
        title = str(value)[:1].upper() + str(value)[1:]
    else:
        title = f"{field.label} {show(value, field)}"
    return renderer.words(title)


def _grouped_table(
    renderer: Renderer, listing: Listing, groups: Sequence[tuple[Block, list[Listed]]]
) -> Grid:
    kind = renderer.game.rules.kinds[listing.kind]
    listed = [one for _title, group in groups for one in group]
    grid = entry_list(renderer, kind, listed, listing.columns, listing.implied)
    if not listing.group:
        return grid
    rows, remaining = [], iter(grid.rows)
    for title, members in groups:
        rows += [GridRow([Cell(title)], style=SUBHEADING), *(next(remaining) for _one in members)]
    return Grid(grid.headings, rows)
