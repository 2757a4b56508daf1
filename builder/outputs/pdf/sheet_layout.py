"""Setting a sheet's sections side by side, in the order given, so that they fill its pages."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from builder.outputs.pdf.page_frame import PageFrame
from builder.outputs.pdf.sheet_panels import LINE, SheetPanel, lead_panel, narrowest, panel_of
from builder.render.sheets import Lines, SheetBox, SheetSection
from calculators.words import _

# The ways to share a row between its panels, in twelfths.
_SHARES = ((12,), (6, 6), (5, 7), (7, 5), (4, 8), (8, 4), (4, 4, 4))
_GAP = 6  # points between panels
_HEAD = 58  # points that the game's title and the character's name take
_HEAD_LINE = 16  # and a line of details under that name
_MOST_DETAILS = 5
_WIDE_ENOUGH_FOR_DETAILS = 480
_DOUBT = 6  # points by which a row may be taller in one theme than in another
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


class SheetLayout(NamedTuple):
    """`details` go in the sheet's head, under the character's name."""

    details: Sequence[SheetBox]
    rows: Sequence[SheetRow]


class SheetMargin(NamedTuple):
    """In points. The bottom is as the top."""

    top: float
    side: float


def sheet_margin(page: PageFrame) -> SheetMargin:
    """Narrower than the book's, unless a print shop needs more."""
    return SheetMargin(32.4 + page.lift, max(page.inner, page.outer) if page.lift else 36)


def lay_out_sheet(sections: Sequence[SheetSection], kind: str, page: PageFrame) -> SheetLayout:
    margin = sheet_margin(page)
    width, height = page.width - 2 * margin.side + _GAP, page.height - 2 * margin.top
    details = _details(sections[0], kind) if sections and width > _WIDE_ENOUGH_FOR_DETAILS else ()
    sections = sections[1:] if details else sections
    lead = next(filter(_is_scores, sections), None)
    riders = next((b for a, b in pairwise(sections) if a is lead and _rides_on(b, a)), None)
    sections = [section for section in sections if section is not riders]
    lead_row = lead and SheetRow([lead_panel(lead, riders, width)])
    # The shortest way to set the first so many sections.
    shortest: list[list[SheetRow]] = [[]]
    for end in range(1, len(sections) + 1):
        ways = (
            [*shortest[end - len(row.panels)], row]
            for row in _rows_ending(sections[:end], lead_row, width, height)
        )
        shortest.append(min(ways, key=lambda rows: sum(map(_cost, rows))))
    levelled = [_levelled(row, row.height) for row in shortest[-1]]
    pages = _pages(levelled, height * _SURE, _HEAD + _HEAD_LINE * bool(details))
    return SheetLayout(details, [row for rows, room in pages for row in _filled(rows, room, width)])


def _details(first: SheetSection, kind: str) -> Sequence[SheetBox]:
    """The boxes of a first section that only says who the character is."""
    is_plain = not (first.lists or first.tracks or first.notes or any(b.hint for b in first.boxes))
    is_about_them = first.title in ("", kind) and any(box.holds_words for box in first.boxes)
    return first.boxes if is_plain and is_about_them and len(first.boxes) <= _MOST_DETAILS else ()


def _rides_on(section: SheetSection, scores: SheetSection) -> bool:
    """Whether it has just one number for each score, worked out from that score."""
    if section.lists or section.tracks or len(section.boxes) != len(scores.boxes):
        return False
    pairs = zip(section.boxes, scores.boxes, strict=True)
    return all(score.name in box.sources and not box.holds_words for box, score in pairs)


def _is_scores(section: SheetSection) -> bool:
    """A few numbers and nothing else, which the player chooses."""
    is_plain = not (section.lists or section.tracks) and 3 <= len(section.boxes) <= 9
    return is_plain and not any(box.holds_words or box.is_computed for box in section.boxes)


def _rows_ending(
    sections: Sequence[SheetSection], lead_row: SheetRow | None, width: float, height: float
) -> Iterator[SheetRow]:
    """Each row that can hold the last of the sections."""
    lead = lead_row.panels[0].section if lead_row else None
    if lead_row and sections[-1] is lead:
        yield lead_row
        return
    alone = panel_of(sections[-1], width)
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


def _pages(
    rows: Sequence[SheetRow], height: float, head: float
) -> Iterator[tuple[list[SheetRow], float]]:
    """Each page's rows, and the room left under them: none, once a row has broken across pages."""
    page, room = list[SheetRow](), height - head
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
    room -= _DOUBT * (len(rows) + 1)
    for _round in range(_MOST_SPARE_LINES):
        for number, row in enumerate(rows):
            if room >= LINE and all(panel.can_grow for panel in row.panels):
                rows[number] = _levelled(row, row.height + LINE + 0.01)
                room -= LINE
    empty = panel_of(SheetSection(_("Notes"), (), (), [Lines("", (), ())], ()), width)
    if room >= empty.height + _FEWEST_NOTE_LINES * LINE:
        return [*rows, _levelled(SheetRow([empty], can_break=True), room)]
    return rows
