"""A section's single values in rows: shapes for numbers, and lines for words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import Literal, NamedTuple, TypeAlias

from builder.outputs.pdf.sheet.measures import SIZES, SheetType
from builder.render.sheets import SheetBox

RowStyle: TypeAlias = Literal["scores", "main", "numbers", "blanks"]

# For each style of row: the height of what is written in, and the least width of a cell.
_HEIGHTS = {"scores": SIZES.score, "main": SIZES.main_box, "numbers": SIZES.box}
_WIDTHS = {"scores": 52, "main": 64, "numbers": 46, "blanks": 74}
_BETWEEN_CAPTIONS = 2
_UNDER_A_BOX = 1.5
_FLAG = 13  # the width of a box to tick, and the space after it


class SheetCell(NamedTuple):
    """A score's `rider` hangs under it, and has the caption there."""

    box: SheetBox
    shows_hint: bool
    rider: SheetBox | None = None

    @property
    def captioned(self) -> SheetBox:
        return self.rider or self.box


class CellRow(NamedTuple):
    """`space` is left above it."""

    style: RowStyle
    cells: Sequence[SheetCell]
    height: float
    space: float = 0

    @property
    def unshown_hints(self) -> Iterator[SheetBox]:
        for cell in self.cells:
            if cell.rider and cell.box.hint:
                yield cell.box
            if cell.captioned.hint and not cell.shows_hint:
                yield cell.captioned


def cell_rows(
    style: RowStyle, boxes: Sequence[SheetBox], width: float, type_: SheetType
) -> list[CellRow]:
    """As few rows as the boxes need, of about equal length."""
    if not boxes:
        return []
    most = max(1, int(width / narrowest_cell(style, boxes, type_)))
    count = ceil(len(boxes) / most)
    starts = [ceil(number * len(boxes) / count) for number in range(count + 1)]
    return [cell_row(style, boxes[a:b], width, type_) for a, b in pairwise(starts)]


def narrowest_cell(style: RowStyle, boxes: Sequence[SheetBox], type_: SheetType) -> float:
    words = (type_.label.widest_word(box.label) + _BETWEEN_CAPTIONS for box in boxes)
    return max(_WIDTHS[style], *words) if boxes else 0


def with_riders(
    row: CellRow, riders: Sequence[SheetBox], width: float, type_: SheetType
) -> CellRow:
    """A rider's hint follows its label, on the same line."""
    room = width / len(row.cells) - _BETWEEN_CAPTIONS
    cells = [
        SheetCell(
            cell.box, type_.label.width(f"{one.label} ") + type_.hint.width(one.hint) <= room, one
        )
        for cell, one in zip(row.cells, riders, strict=True)
    ]
    lines = max(type_.label.lines(rider.label, room) for rider in riders)
    boxes = SIZES.score_label + SIZES.score + SIZES.rider_hang
    return CellRow(row.style, cells, boxes + _UNDER_A_BOX + lines * SIZES.caption)


def cell_row(style: RowStyle, boxes: Sequence[SheetBox], width: float, type_: SheetType) -> CellRow:
    """A hint never wraps. Unless all of a row's fit, they are left for the end of the sheet."""
    room = width / len(boxes) - (SIZES.side if style == "blanks" else 0)
    fit = all(type_.hint.width(box.hint) <= room for box in boxes)
    cells = [SheetCell(box, fit and bool(box.hint)) for box in boxes]

    def caption_lines(cell: SheetCell) -> int:
        """A score's label is above it, and a flag's starts beside its box."""
        if cell.box.is_ticked is not None and style == "blanks":
            return type_.label.lines(cell.box.label, room - _FLAG) - 1 + cell.shows_hint
        return (
            0 if style == "scores" else type_.label.lines(cell.box.label, room)
        ) + cell.shows_hint

    above = SIZES.score_label if style == "scores" else 0
    values = (type_.text.lines(box.value, room) for box in boxes)
    written_in = _HEIGHTS.get(style) or SIZES.blank + (max(values) - 1) * SIZES.leading
    below = _UNDER_A_BOX + max(map(caption_lines, cells)) * SIZES.caption
    return CellRow(style, cells, above + written_in + below)
