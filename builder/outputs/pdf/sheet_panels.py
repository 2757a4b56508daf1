"""One section of a printed sheet as a panel: how narrow it can be, and how tall it then is.

Lengths are in points, and follow print/sheet-panels.css. They are estimates: a panel that turns
out taller only pushes the next ones down.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from builder.render.sheets import Lines, SheetBox, SheetSection

LINE = 14.5  # the height of a ruled line
_SPLIT_LINE = 12
_SIDES = 22  # a panel's border and padding, and the gap to the next
_TITLE = 28
_LABEL_LETTER, _TEXT_LETTER, _HINT_LETTER = 4.9, 4.3, 2.75
_BOX, _WORDS_BOX, _LEAD_BOX = 35, 25, 52
_RIDER = 13  # how far it hangs below its score
_BETWEEN_BOXES = 4
_FIVE_TICKS = 57


class SheetPanel(NamedTuple):
    """`spare_lines` go at the end of its last list.

    `is_lead` marks the main scores, and `riders` has a number to hang under each of them.
    """

    section: SheetSection
    width: float
    height: float
    box_rows: Sequence[Sequence[SheetBox]]
    splits_lists: bool
    is_lead: bool = False
    riders: SheetSection | None = None
    spare_lines: int = 0

    @property
    def can_grow(self) -> bool:
        """A list of every key has no use for more lines."""
        return bool(self.section.lists) and not self.section.lists[-1].split


def panel_of(section: SheetSection, width: float) -> SheetPanel:
    inside = width - _SIDES
    box_rows = _box_rows(section.boxes, inside)
    splits = all(2 * _narrowest_list(one) + 14 <= inside for one in section.lists if one.split)
    notes = sum(len(label) + len(formula) + 5 for label, formula in section.notes)
    height = (
        (_TITLE if section.title else 10)
        + sum(_box_row_height(row, inside) for row in box_rows)
        + _BETWEEN_BOXES * len(box_rows[1:])
        + sum(12 + 11.5 * ceil(ticks / 5 / (inside // _FIVE_TICKS)) for _, ticks in section.tracks)
        + sum(_list_height(one, inside, split=one.split and splits) for one in section.lists)
        + 8 * ceil(notes * _HINT_LETTER / inside)
    )
    return SheetPanel(section, width, height, box_rows, splits)


def lead_panel(scores: SheetSection, riders: SheetSection | None, width: float) -> SheetPanel:
    panel = panel_of(scores, width)
    added = _LEAD_BOX - _BOX
    if riders:
        added += _RIDER + int(_box_row_height(riders.boxes, width - _SIDES)) - _BOX
    height = panel.height + added * len(panel.box_rows)
    return panel._replace(height=height, is_lead=True, riders=riders)


def narrowest(section: SheetSection) -> float:
    """The least width at which no label breaks within a word, and the title takes one line."""
    boxes = (_narrowest_box(box) * _slots([box]) for box in section.boxes)
    lists = map(_narrowest_list, section.lists)
    return max(120, 6.4 * len(section.title) + 24, *boxes, *lists) + _SIDES


def _slots(boxes: Sequence[SheetBox]) -> int:
    return sum(2 if box.holds_words else 1 for box in boxes)


def _narrowest_box(box: SheetBox) -> float:
    """For each of its slots."""
    return max(46, (_longest_word(box.label) * _LABEL_LETTER + 6) / _slots([box]))


def _box_rows(boxes: Sequence[SheetBox], width: float) -> list[list[SheetBox]]:
    """As few rows as the boxes need, of about equal length."""
    if not boxes:
        return []
    most = max(1, int(width / max(map(_narrowest_box, boxes))))
    even = ceil(_slots(boxes) / len(_filled(boxes, most)))
    fewest = len(_filled(boxes, most))
    return next(rows for n in range(even, most + 2) if len(rows := _filled(boxes, n)) <= fewest)


def _filled(boxes: Sequence[SheetBox], slots: int) -> list[list[SheetBox]]:
    rows = [[boxes[0]]]
    for box in boxes[1:]:
        if _slots([*rows[-1], box]) > slots:
            rows.append([])
        rows[-1].append(box)
    return rows


def _box_row_height(row: Sequence[SheetBox], width: float) -> float:
    def lines(text: str, letter: float, box: SheetBox) -> int:
        return ceil(len(text) * letter / (width * _slots([box]) / _slots(row) - 6))

    labels = max(lines(box.label, _LABEL_LETTER * 0.9, box) for box in row)
    hints = max(lines(box.hint, _HINT_LETTER, box) for box in row)
    box_height = _WORDS_BOX if all(box.holds_words for box in row) else _BOX
    return 8 * labels + box_height + 7.5 * hints


def _narrowest_list(lines: Lines) -> float:
    first, *others = _column_widths(lines)
    return max(first, 72) + sum(others)


def _column_widths(lines: Lines) -> list[float]:
    widths = []
    for column, heading in enumerate(lines.headings or [""]):
        longest = max((len(_plain(row[column])) for row in lines.rows if row[column:]), default=0)
        words = max(_longest_word(heading) * _LABEL_LETTER, min(longest, 20) * _TEXT_LETTER)
        widths.append(max(34, words + 6))
    return widths


def _list_height(lines: Lines, width: float, *, split: bool) -> float:
    head = (11 if lines.label else 0) + (13 if lines.headings else 0)
    if split:
        return head + _SPLIT_LINE * ceil(len(lines.rows) / 2)
    room = width / max(1, len(lines.headings) / 2)
    wrapped = (
        max((int(len(_plain(cell)) * _TEXT_LETTER / room) for cell in row), default=0)
        for row in lines.rows
    )
    return head + (_SPLIT_LINE if lines.split else LINE) * len(lines.rows) + 10.5 * sum(wrapped)


def _longest_word(text: str) -> int:
    return max(map(len, text.split()), default=0)


def _plain(cell: str) -> str:
    return getattr(cell, "words", cell)
