"""Markdown's tables with a blank heading row, which it needs even where there are no headings."""

import re
from collections.abc import Iterator, Sequence
from math import ceil
from typing import TypeAlias

from builder.render.grid import Cell, Grid, GridRow
from builder.render.line_capacity import Room

_Rows: TypeAlias = Sequence[Sequence[Cell]]
_KEY = re.compile(r"(\d{1,4})(?: ?[-–] ?\d{1,4}|\+)?")
_FIGURE = re.compile(r"\d[\d.,]*")
_PAIR = 2


def bare_grid(rows: _Rows, room: Room) -> Grid:
    """Numbers along the top are its headings. A list in pairs of columns is refolded to fit."""
    if len(rows) == _PAIR and len(rows[0]) > _PAIR and _are_keys(rows[0]):
        headings = [cell.html for cell in rows[0]]
        return Grid(headings, [GridRow(rows[1])], column_styles=["across"] * len(headings))
    grids = (_grid(one, room) for one in _foldings(rows))
    return next((grid for grid in grids if grid.fits_page), _grid(rows, room))


def _grid(rows: _Rows, room: Room) -> Grid:
    roles = list(map(_role, zip(*rows, strict=True)))
    if roles[_PAIR:] == roles[:-_PAIR] and len(set(roles)) == _PAIR:
        roles[_PAIR::_PAIR] = [f"{role} next-pair" for role in roles[_PAIR::_PAIR]]
    return Grid([""] * len(roles), list(map(GridRow, rows)), room=room, column_styles=roles)


def _role(column: Sequence[Cell]) -> str:
    filled = [cell for cell in column if cell.html]
    if filled and _are_keys(filled):
        return "key"
    return "price" if filled and all(_FIGURE.fullmatch(_words(c)) for c in filled) else "plain"


def _foldings(rows: _Rows) -> Iterator[_Rows]:
    """The rows, and then if their numbers run down one pair after another, with fewer pairs."""
    yield rows
    count = len(rows[0]) // _PAIR
    pairs = (row[start : start + _PAIR] for start in range(0, len(rows[0]), _PAIR) for row in rows)
    items = [pair for pair in pairs if any(cell.html for cell in pair)]
    if len(rows[0]) % _PAIR or not _are_keys([key for key, _ in items]):
        return
    for fewer in range(count - 1, 0, -1):
        height = ceil(len(items) / fewer)
        padded = items + [[Cell("")] * _PAIR] * (height * fewer - len(items))
        yield [[cell for pair in padded[row::height] for cell in pair] for row in range(height)]


def _are_keys(cells: Sequence[Cell]) -> bool:
    """Whether they are numbers or ranges, each of which follows on from the last."""
    following = None
    for cell in cells:
        if not _KEY.fullmatch(_words(cell)):
            return False
        low, *high = map(int, re.findall(r"\d+", _words(cell)))
        if following not in (None, low):
            return False
        following = max([low, *high]) + 1
    return bool(cells)


def _words(cell: Cell) -> str:
    return cell.words.strip()
