"""Setting a sheet's sections side by side, in the order given, so that they fill its pages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from builder.outputs.pdf.page_frame import PageFrame
from builder.outputs.pdf.sheet_panels import LINE, SheetPanel, narrowest, panel_of
from builder.render.sheets import Lines, SheetSection
from calculators.words import _

# The ways to share a row between its panels, in twelfths.
_SHARES = ((12,), (6, 6), (5, 7), (7, 5), (4, 8), (8, 4), (4, 4, 4))
_GAP = 6  # points between panels
_HEAD = 62  # points that the game's title and the character's name take
_SURE = 0.985  # of a page, since heights are estimates
_MOST_SPARE_LINES = 3
_FEWEST_NOTE_LINES = 3


class SheetRow(NamedTuple):
    """One too tall to move whole to the next page `can_break`."""

    panels: Sequence[SheetPanel]
    can_break: bool = False

    @property
    def height(self) -> float:
        return max(panel.height for panel in self.panels)


class SheetMargin(NamedTuple):
    """In points. The bottom is as the top."""

    top: float
    side: float


def sheet_margin(page: PageFrame) -> SheetMargin:
    """Narrower than the book's, unless a print shop needs more."""
    return SheetMargin(32.4 + page.lift, max(page.inner, page.outer) if page.lift else 36)


def lay_out_sheet(sections: Sequence[SheetSection], page: PageFrame) -> list[SheetRow]:
    margin = sheet_margin(page)
    width, height = page.width - 2 * margin.side + _GAP, page.height - 2 * margin.top
    lead = next(filter(_is_scores, sections), None)
    # The shortest way to set the first so many sections.
    shortest: list[list[SheetRow]] = [[]]
    for end in range(1, len(sections) + 1):
        ways = (
            [*shortest[end - len(row.panels)], row]
            for row in _rows_ending(sections[:end], lead, width, height)
        )
        shortest.append(min(ways, key=lambda rows: sum(map(_cost, rows))))
    pages = _pages([_levelled(row, row.height) for row in shortest[-1]], height * _SURE)
    return [row for rows, room in pages for row in _filled(rows, room, width)]


def _is_scores(section: SheetSection) -> bool:
    """A few numbers and nothing else, which the player chooses."""
    is_plain = not (section.lists or section.tracks) and 3 <= len(section.boxes) <= 9
    return is_plain and not any(box.holds_words or box.is_computed for box in section.boxes)


def _rows_ending(
    sections: Sequence[SheetSection], lead: SheetSection | None, width: float, height: float
) -> Iterator[SheetRow]:
    """Each row that can hold the last of the sections."""
    alone = panel_of(sections[-1], width, is_lead=sections[-1] is lead)
    yield SheetRow([alone], can_break=alone.height > height * 0.45)
    for shares in _SHARES[1:]:
        chosen = sections[-len(shares) :]
        if len(chosen) < len(shares) or any(one is lead or not one.title for one in chosen):
            continue
        widths = [width * share / 12 for share in shares]
        if all(narrowest(one) <= room for one, room in zip(chosen, widths, strict=True)):
            row = SheetRow(list(map(panel_of, chosen, widths)))
            if row.height < height * 0.6:
                yield row


def _cost(row: SheetRow) -> float:
    """Its height, and something for the holes that no lines can fill."""
    holes = sum(row.height - panel.height for panel in row.panels if not panel.can_grow)
    return row.height + holes / 3


def _levelled(row: SheetRow, height: float) -> SheetRow:
    """With more lines in each panel that would otherwise stop short of that height."""

    def grown(panel: SheetPanel) -> SheetPanel:
        lines = int((height - panel.height) / LINE) if panel.can_grow else 0
        return panel._replace(
            spare_lines=panel.spare_lines + lines, height=panel.height + lines * LINE
        )

    return row._replace(panels=list(map(grown, row.panels)))


def _pages(rows: Sequence[SheetRow], height: float) -> Iterator[tuple[list[SheetRow], float]]:
    """Each page's rows, and the room left under them: none, once a row has broken across pages."""
    page, room = list[SheetRow](), height - _HEAD
    for number, row in enumerate(rows):
        if row.height > room and row.can_break:
            yield [*page, *rows[number:]], 0
            return
        if row.height > room:
            yield page, room
            page, room = [], height
        page.append(row)
        room -= row.height
    yield page, room


def _filled(rows: list[SheetRow], room: float, width: float) -> list[SheetRow]:
    """Spends a page's spare room on longer lists, and then on a place for notes."""
    for _round in range(_MOST_SPARE_LINES):
        for number, row in enumerate(rows):
            if room >= LINE and all(panel.can_grow for panel in row.panels):
                rows[number] = _levelled(row, row.height + LINE + 0.01)
                room -= LINE
    empty = panel_of(SheetSection(_("Notes"), (), (), [Lines("", (), ())], ()), width)
    if room >= empty.height + _FEWEST_NOTE_LINES * LINE:
        return [*rows, _levelled(SheetRow([empty], can_break=True), room)]
    return rows
