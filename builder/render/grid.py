"""Any table of cells, and how much room it needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from builder.render.block import Block, as_block
from builder.render.line_capacity import SCREEN, Room

# The style of a row whose one cell spans the table.
SUBHEADING = "subheading"

# In letters of the table's type.
_PADDING = 2.5
_WRAPS_AT = 30
_SHORT = 12
_TERSE = 8
_BRIEF = 700
_SMALL_TYPE = 1.22  # how many more letters fit in a table that is cramped
_FEW_ROWS = 12
_FEW_COLUMNS = 5
_MANY_ROWS = 30
_GUTTER = 4
_PROSE = 55  # the mean length of cells that hold sentences
_CODE = 3  # a value so short is centred, as figures are
_TALL = 5  # lines of a row that may break across pages


class Cell(NamedTuple):
    """`rank` is the cell's place when its column is sorted by value."""

    html: str
    rank: int | None = None
    align: str = ""

    @property
    def words(self) -> str:
        return as_block(self.html).words

    @property
    def is_nothing(self) -> bool:
        """Whether it holds only a dash or a zero, which a crowded table prints faintly."""
        return self.words in ("—", "0", "+0")


class GridRow(NamedTuple):
    cells: Sequence[Cell]
    anchor: str = ""
    style: str = ""
    number: int | None = None


class NarrowTable(Block):
    """A short table that fits in half the page's width."""


class _Column(NamedTuple):
    """The lengths of its longest cell, and of the longest word in it or its heading."""

    longest: int
    longest_word: int

    def width(self, wraps_at: int) -> float:
        return _PADDING + max(min(wraps_at, self.longest), self.longest_word)


@dataclass(frozen=True)
class Grid:
    """One that was written without headings has `column_styles`, from what each holds."""

    headings: Sequence[str]
    rows: Sequence[GridRow]
    sortable: bool = False
    room: Room = SCREEN
    column_styles: Sequence[str] = ()

    @cached_property
    def styles(self) -> list[str]:
        """Columns of short figures are centred, unless Markdown set an alignment."""
        lengths = [column.longest for column in self._columns]
        found = ["short" if n <= _SHORT else "long" if n > _WRAPS_AT else "" for n in lengths]
        if "across" not in self.column_styles:
            found[:1] = map(_first_style, lengths[:1])
        for number, cell in enumerate(self._body[0].cells if self._body else ()):
            is_worded = found[number] == "short" and self._is_worded(number)
            align = cell.align or ("left" if is_worded else "")
            found[number] = " ".join(
                filter(None, [found[number], *self.column_styles[number : number + 1], align])
            )
        return found

    @property
    def has_headings(self) -> bool:
        return not self.column_styles or any(self.headings)

    @property
    def has_row_headings(self) -> bool:
        return not self.column_styles or self.column_styles[0] == "key"

    @cached_property
    def words(self) -> str:
        return " ".join(cell.words for row in self.rows for cell in row.cells)

    @property
    def is_brief(self) -> bool:
        """Whether it is short enough to keep in one piece."""
        return len(self.rows) <= _FEW_ROWS and len(self.words) < _BRIEF

    @cached_property
    def is_wide(self) -> bool:
        """Whether it needs more than a column. On a page of one column it gets smaller type."""
        wraps_at = (
            _WRAPS_AT if self.room.has_columns else _SHORT + (0 if self.column_styles else _TERSE)
        )
        return self._width(wraps_at) > self.room.column or self._is_long_prose

    @property
    def is_narrow(self) -> bool:
        half = (self.room.page - _GUTTER) / 2
        is_small = self.is_brief and len(self.headings) <= _FEW_COLUMNS
        return is_small and not self.is_wide and self._width(_WRAPS_AT) <= half

    @property
    def fits_page(self) -> bool:
        return self._width(_WRAPS_AT) <= self.room.page

    @property
    def is_two_up(self) -> bool:
        """Whether it is a long, narrow list on paper of one column, which has room for two."""
        if self.room == SCREEN or self.room.has_columns or len(self.rows) < _MANY_ROWS:
            return False
        return 2 * self._width(_WRAPS_AT) + _GUTTER <= self.room.page

    @property
    def is_cramped(self) -> bool:
        """Whether it needs smaller type even across the page."""
        return self._width(_SHORT) > self.room.page

    @property
    def is_snug(self) -> bool:
        """Whether it is cramped, but less padding would do in place of smaller type."""
        saved = _PADDING / 2 * len(self.headings)
        return self.is_cramped and self._width(_SHORT) - saved <= self.room.page

    @property
    def is_overfull(self) -> bool:
        """Whether even smaller type would not fit it on the page with its words whole."""
        return self._width(0) > self.room.page * _SMALL_TYPE

    def is_tall(self, row: GridRow) -> bool:
        return any(len(cell.words) > _TALL * self._long_cell_width for cell in row.cells)

    def pieces(self) -> list["Grid"]:
        """A table too wide for any page, as several that each repeat its first column."""
        if not self.is_overfull or len(self.headings) <= 2:
            return [self]
        middle = (len(self.headings) + 2) // 2
        left, right = range(middle), [0, *range(middle, len(self.headings))]
        return [*self._only(left, anchored=True).pieces(), *self._only(right).pieces()]

    def _only(self, columns: Sequence[int], *, anchored: bool = False) -> "Grid":
        def narrowed(row: GridRow) -> GridRow:
            if row.style == SUBHEADING:
                return row
            cells = [row.cells[number] for number in columns]
            return row._replace(cells=cells, anchor=row.anchor if anchored else "")

        headings = [self.headings[number] for number in columns]
        column_styles = [self.column_styles[number] for number in columns if self.column_styles]
        return replace(
            self,
            headings=headings,
            rows=list(map(narrowed, self.rows)),
            column_styles=column_styles,
        )

    def _is_worded(self, column: int) -> bool:
        texts = [text for row in self._body if len(text := row.cells[column].words) > _CODE]
        return 2 * sum(not any(map(str.isdigit, text)) for text in texts) > len(self._body)

    @property
    def _is_long_prose(self) -> bool:
        """Whether it lists sentences, so many that a column would be broken for them.

        One with headings stays in its column, since they tell a reader where it goes on.
        """
        letters = sum(len(row.cells[-1].words) for row in self._body)
        is_prose = letters > max(2 * _BRIEF, _PROSE * len(self._body))
        return self.room.has_columns and not self.has_headings and is_prose

    @cached_property
    def _body(self) -> list[GridRow]:
        return [row for row in self.rows if row.style != SUBHEADING]

    @cached_property
    def _columns(self) -> list[_Column]:
        found = []
        for number, heading in enumerate(self.headings):
            texts = [row.cells[number].words for row in self._body]
            words = " ".join([as_block(heading).words, *texts]).split(" ")
            found.append(_Column(max(map(len, texts), default=0), max(map(len, words))))
        return found

    @cached_property
    def _long_cell_width(self) -> float:
        """The columns of long text share what the others leave."""
        spare = (self.room.page if self.is_wide else self.room.column) - self._width(_WRAPS_AT)
        long = sum(1 for column in self._columns if column.longest > _WRAPS_AT)
        return max(_SHORT, _WRAPS_AT + spare / max(1, long))

    def _width(self, wraps_at: int) -> float:
        # Centred cells share their padding, and so do a key and its text.
        keys = sum(role.startswith("key") for role in self.column_styles)
        shared = (self.column_styles.count("across") + 2 * keys) * _PADDING / 3
        return sum(column.width(wraps_at) for column in self._columns) - shared


def _first_style(length: int) -> str:
    if length <= _TERSE:
        return "first whole terse"
    return "first whole" if length <= _WRAPS_AT else "first"
