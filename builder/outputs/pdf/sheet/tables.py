"""A sheet's ruled table at a given width: its columns, and the height of each row."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from builder.outputs.pdf.sheet.measures import SIZES, SheetType
from builder.render.block import as_block
from builder.render.sheets import Lines

_PADDING = 2 * SIZES.cell_padding + 0.5
_NUMBER, _WORDS, _NAME = 22, 34, 50  # the least width to write each in
_FEW_COLUMNS, _NAME_PER_COLUMN = 5, 16  # more would crowd the name, so it asks for more room
_LONGEST_UNBROKEN = 78  # a wider cell may wrap
_LONGEST_WANTED = 320
_KEY_WIDTH = 250
_MOST_PARTS = 3
_MOST_ROWS_IN_A_PART = 36  # since parts side by side cannot run over a page
_UNDER_HEADINGS = 3
_AROUND_TEXT = 2.5


class RuledRow(NamedTuple):
    cells: Sequence[str]
    height: float


class RuledTable(NamedTuple):
    """Its `parts` stand side by side, each with columns of those `widths`."""

    lines: Lines
    widths: Sequence[float]
    head_height: float
    parts: Sequence[Sequence[RuledRow]]

    @property
    def height(self) -> float:
        label = SIZES.caption + SIZES.between_rows if self.lines.label else 0
        return label + self.head_height + max(map(_height_of, self.parts))

    def taller(self, extra: float) -> "RuledTable":
        """With more rows if it has a use for them. What is left is shared among the rows."""
        count = 0 if self.lines.is_whole else int(extra / SIZES.line + 0.25)
        more = [RuledRow([""] * len(self.widths), SIZES.line)] * count
        each = (extra - count * SIZES.line) / (len(self.parts[0]) + count or 1)
        parts = [
            [row._replace(height=row.height + each) for row in (*part, *more)]
            for part in self.parts
        ]
        return self._replace(parts=parts)


def ruled_table(lines: Lines, width: float, type_: SheetType) -> RuledTable:
    least, wanted = _column_needs(lines, type_)
    needed = min(sum(wanted), _KEY_WIDTH) if lines.is_key else sum(least)
    count = _count_of_parts(lines, (width + SIZES.side) / (needed + SIZES.side))
    widths = _shared(lines, least, wanted, (width + SIZES.side) / count - SIZES.side)
    headings = zip(lines.headings, widths, strict=False)
    head = max((type_.label.lines(text, room - _PADDING) for text, room in headings), default=0)
    pitch = SIZES.dense_line if lines.split else SIZES.line
    asked = pitch * (len(lines.rows) - 0.5)
    rows = [RuledRow(row, max(pitch, _text_height(row, widths, type_))) for row in lines.rows]
    # Rows that wrap use up the blank ones, as handwriting would.
    while not lines.is_whole and not any(rows[-1].cells) and _height_of(rows[:-1]) >= asked:
        rows.pop()
    each = max(1, ceil(len(rows) / count))
    parts = [rows[start : start + each] for start in range(0, len(rows) or 1, each)]
    return RuledTable(lines, widths, head and head * SIZES.caption + _UNDER_HEADINGS, parts)


def narrowest_table(lines: Lines, type_: SheetType) -> float:
    return sum(_column_needs(lines, type_)[0])


def _count_of_parts(lines: Lines, room_for: float) -> int:
    count = max(1, min(_MOST_PARTS, int(room_for), len(lines.rows))) if lines.split else 1
    return count if len(lines.rows) <= count * _MOST_ROWS_IN_A_PART else 1


def _column_needs(lines: Lines, type_: SheetType) -> tuple[list[float], list[float]]:
    """The least width of each column, and the width at which nothing in it wraps."""
    least, wanted = [], []
    name = _NAME + _NAME_PER_COLUMN * len(lines.headings[_FEW_COLUMNS:])
    for number, heading in enumerate(lines.headings or [""] * len((*lines.rows, [""])[0])):
        longest = max((type_.text.width(row[number]) for row in lines.rows), default=0)
        to_write = _NUMBER if number not in lines.wordy else _WORDS if number else name
        in_two_lines = max(type_.label.widest_word(heading), type_.label.width(heading) * 0.55)
        words = max(in_two_lines, min(longest, _LONGEST_UNBROKEN))
        least.append(max(to_write, words + _PADDING))
        whole = max(type_.label.width(heading), min(longest, _LONGEST_WANTED))
        wanted.append(max(least[-1], whole + _PADDING))
    return least, wanted


def _shared(
    lines: Lines, least: Sequence[float], wanted: Sequence[float], width: float
) -> list[float]:
    """Room goes first to what would wrap, and then mostly to words."""
    if width <= sum(least):
        return [one * width / sum(least) for one in least]
    start, weights = (
        wanted,
        [1.0 if number not in lines.wordy else 3 if number else 9 for number in range(len(least))],
    )
    if width < sum(wanted):
        start, weights = least, [most - one for one, most in zip(least, wanted, strict=True)]
    share = (width - sum(start)) / sum(weights)
    return [one + share * weight + 0.001 for one, weight in zip(start, weights, strict=True)]


def _text_height(row: Sequence[str], widths: Sequence[float], type_: SheetType) -> float:
    """Each paragraph after the first may start a line of its own."""
    counts = (
        type_.text.lines(cell, width - _PADDING) + len(as_block(cell).roles[1:])
        for cell, width in zip(row, widths, strict=True)
    )
    return max(counts) * SIZES.leading + _AROUND_TEXT


def _height_of(rows: Sequence[RuledRow]) -> float:
    return sum(row.height for row in rows)
