"""A tall table of two columns of small numbers, turned on its side for paper."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from markupsafe import Markup

from builder.render.block import Block
from builder.render.grid import Cell, Grid, GridRow

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

_FEWEST_ROWS = 8
_MOST_DIGITS = 2
_MOST_STRIPS = 2


def sideways(renderer: Renderer, grid: Grid) -> Block:
    """As one strip or two that fit in a column. It is empty if the table is better upright."""
    texts = [cell.words for row in grid.rows for cell in row.cells]
    are_small = all(text.isdigit() and len(text) <= _MOST_DIGITS for text in texts)
    is_tall = len(grid.headings) == 2 and len(grid.rows) >= _FEWEST_ROWS
    if renderer.medium.interactive or not (is_tall and are_small):
        return Block()
    for count in range(1, _MOST_STRIPS + 1):
        length = math.ceil(len(grid.rows) / count)
        starts = range(0, len(grid.rows), length)
        strips = [renderer.grid(_turned(grid, start, start + length)) for start in starts]
        if not any(strip.is_wide for strip in strips):
            html = Markup('<div class="sideways">{}</div>').format(Markup().join(strips))
            return Block.around(html, strips, is_brief=True)
    return Block()


def _turned(grid: Grid, start: int, end: int) -> Grid:
    keys, values = zip(*(row.cells for row in grid.rows[start:end]), strict=True)
    key_heading, value_heading = grid.headings
    return Grid(
        [key_heading, *(key.html for key in keys)], [GridRow([Cell(value_heading), *values])]
    )
