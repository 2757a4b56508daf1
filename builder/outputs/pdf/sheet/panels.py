"""A sheet's section as a panel: how narrow it can be, how tall it then is, and how it grows."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from builder.outputs.pdf.sheet.cells import (
    CellRow,
    RowStyle,
    cell_rows,
    narrowest_cell,
    with_riders,
)
from builder.outputs.pdf.sheet.measures import SIZES, SheetType
from builder.outputs.pdf.sheet.tables import RuledTable, narrowest_table, ruled_table
from builder.render.sheets import Lines, SheetBox, SheetSection

_NARROWEST = 100
_AROUND_A_TITLE = 34  # a banner's ends, and an emblem
_TITLE_LINE = 12


class SheetTrack(NamedTuple):
    label: str
    ticks: int
    height: float


class SheetPanel(NamedTuple):
    """From top to bottom: `rows`, `tracks`, `tables` and `last_rows`.

    One with no title has no frame.
    """

    section: SheetSection
    height: float
    rows: Sequence[CellRow]
    tracks: Sequence[SheetTrack] = ()
    tables: Sequence[RuledTable] = ()
    last_rows: Sequence[CellRow] = ()

    @property
    def takes_more_lines(self) -> bool:
        return any(not table.lines.is_whole for table in self.tables)

    @property
    def give(self) -> float:
        """How much taller it can be with no new lines, and not look loose."""
        rows = len(self.rows) if self.section.title else 0
        return 8 * rows + sum(2.5 * len(table.parts[0]) for table in self.tables)

    @property
    def unshown_hints(self) -> list[SheetBox]:
        return [box for row in (*self.rows, *self.last_rows) for box in row.unshown_hints]

    def taller(self, extra: float) -> "SheetPanel":
        """The room goes to its tables, or else between its rows."""
        grown = self._replace(height=self.height + extra)
        open_ended = [table for table in self.tables if not table.lines.is_whole]
        if growing := open_ended or self.tables:
            share = extra / len(growing)
            tables = [one.taller(share) if one in growing else one for one in self.tables]
            return grown._replace(tables=tables)
        # The first of many stays under the title, level with its neighbours'.
        kept = int(len(self.rows) > 2)
        space = extra / (len(self.rows) - kept + 0.6)
        spaced = [row._replace(space=row.space + space) for row in self.rows[kept:]]
        return grown._replace(rows=[*self.rows[:kept], *spaced])


def panel_of(section: SheetSection, width: float, type_: SheetType) -> SheetPanel:
    section, inside = _without_lone_lines(section), _inside(section, width)
    rows = [row for group in _grouped(section) for row in cell_rows(*group, inside, type_)]
    # A lone row of lines reads as a table's total, and lets the table start under the title.
    is_total = len(section.lists) == 1 and [row.style for row in rows] == ["blanks"]
    is_titled = is_total and section.title and not section.tracks
    lists = [_under(section.title, lines) if is_titled else lines for lines in section.lists]
    tables = [ruled_table(lines, inside, type_) for lines in lists]
    panel = SheetPanel(section, 0, [] if is_total else rows, (), tables, rows if is_total else [])
    return _measured(panel._replace(tracks=list(_tracks(section, inside))), inside, type_)


def scores_panel(
    scores: SheetSection, riders: SheetSection | None, width: float, type_: SheetType
) -> SheetPanel:
    """The main scores, each with the number of `riders` that hangs under it."""
    inside = _inside(scores, width)
    rows = cell_rows("scores", scores.boxes, inside, type_)
    if riders:
        left = iter(riders.boxes)
        rows = [with_riders(row, [next(left) for _ in row.cells], inside, type_) for row in rows]
    return _measured(SheetPanel(scores, 0, rows), inside, type_)


def narrowest(section: SheetSection, type_: SheetType) -> float:
    """The least width at which no word breaks, and the title takes one line."""
    cells = (narrowest_cell(*group, type_) for group in _grouped(section))
    tables = (narrowest_table(lines, type_) for lines in section.lists)
    title = type_.title.width(section.title) + _AROUND_A_TITLE
    return max(_NARROWEST, title, *cells, *tables) + 2 * SIZES.side


def _inside(section: SheetSection, width: float) -> float:
    return width - 2 * SIZES.side if section.title else width


def _without_lone_lines(section: SheetSection) -> SheetSection:
    """A list of one line is set like any other line, with its label under it."""
    lone = [one for one in section.lists if one.label and len(one.rows) == 1]
    boxes = [SheetBox(one.label, one.rows[0][0], "", holds_words=True) for one in lone]
    lists = [one for one in section.lists if one not in lone]
    return section._replace(boxes=[*section.boxes, *boxes], lists=lists)


def _under(title: str, lines: Lines) -> Lines:
    """Its label heads its column, unless the title has just said the same."""
    headings = lines.headings if lines.label in ("", title) else [lines.label]
    return lines._replace(label="", headings=headings)


def _grouped(section: SheetSection) -> list[tuple[RowStyle, list[SheetBox]]]:
    """Among lines and lists, a number or two go on lines as well."""
    lesser = [box for box in section.boxes if not box.is_main]
    numbers = [box for box in lesser if not box.holds_words and box.is_ticked is None]
    if len(numbers) <= 2 and (section.lists or len(numbers) < len(lesser)):
        numbers = []
    return [
        ("main", [box for box in section.boxes if box.is_main]),
        ("numbers", numbers),
        ("blanks", [box for box in lesser if box not in numbers]),
    ]


def _tracks(section: SheetSection, width: float) -> Iterator[SheetTrack]:
    across = 5 * max(1, int(width / SIZES.five_ticks_wide))
    for label, ticks in section.tracks:
        yield SheetTrack(label, ticks, SIZES.caption + SIZES.ticks * ceil(ticks / across))


def _measured(panel: SheetPanel, inside: float, type_: SheetType) -> SheetPanel:
    parts = [row.height for row in (*panel.rows, *panel.last_rows)]
    parts += [track.height for track in panel.tracks] + [table.height for table in panel.tables]
    height = sum(parts) + SIZES.between_rows * len(parts[1:])
    if title := panel.section.title:
        more_lines = type_.title.lines(title, inside - _AROUND_A_TITLE + 0.01) - 1
        height += SIZES.title + more_lines * _TITLE_LINE + SIZES.foot
    return panel._replace(height=height)
