"""Any table of cells, and how much room it needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from builder.render.block import as_block

# In letters of the table's type.
_COLUMN_WIDTH = 58
_PAGE_WIDTH = 125
_PADDING = 2.5
_WRAPS_AT = 30
_SHORT = 12
_TERSE = 8
_FEW_ROWS = 8


class Cell(NamedTuple):
    """`rank` is the cell's place when its column is sorted by value."""

    html: str
    rank: int | None = None
    align: str = ""


class GridRow(NamedTuple):
    cells: Sequence[Cell]
    anchor: str = ""
    style: str = ""
    number: int | None = None


@dataclass(frozen=True)
class Grid:
    headings: Sequence[str]
    rows: Sequence[GridRow]
    sortable: bool = False

    @cached_property
    def _columns(self) -> list[list[str]]:
        cells = zip(*(row.cells for row in self.rows), strict=True)
        return [[as_block(cell.html).words for cell in column] for column in cells] or [
            [] for _ in self.headings
        ]

    @cached_property
    def styles(self) -> list[str]:
        """Columns of short values are centred, unless Markdown set an alignment."""
        aligned = [cell.align for cell in self.rows[0].cells] if self.rows else []
        lengths = [max(map(len, column), default=0) for column in self._columns]
        found = ["short" if n <= _SHORT else "long" if n > _WRAPS_AT else "" for n in lengths]
        found[:1] = map(_first_style, lengths[:1])
        return [
            f"{style} {align}".strip()
            for style, align in zip(found, aligned or [""] * len(found), strict=True)
        ]

    @property
    def is_brief(self) -> bool:
        """Whether it is short enough to keep in one piece."""
        return (
            len(self.rows) <= _FEW_ROWS
            and sum(len(text) for c in self._columns for text in c) < 500
        )

    @property
    def words(self) -> str:
        return " ".join(text for column in self._columns for text in column)

    @cached_property
    def is_wide(self) -> bool:
        return self._width(_WRAPS_AT) > _COLUMN_WIDTH or self.is_cramped

    @cached_property
    def is_cramped(self) -> bool:
        """Whether it might overflow even a page unless words are broken."""
        return self._width(_SHORT) > _PAGE_WIDTH or self._width(0) > _COLUMN_WIDTH >= self._width(
            _WRAPS_AT
        )

    def _width(self, wraps_at: int) -> float:
        total = 0.0
        for heading, column in zip(self.headings, self._columns, strict=True):
            words = [word for text in (as_block(heading).words, *column) for word in text.split()]
            unwrapped = min(wraps_at, max(map(len, column), default=0))
            total += _PADDING + max(unwrapped, 0, *map(len, words))
        return total


def _first_style(length: int) -> str:
    if length <= _TERSE:
        return "first whole terse"
    return "first whole" if length <= _WRAPS_AT else "first"
