"""A whole sheet: what goes in its head, which are its main scores, and its bands of panels."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from builder.outputs.pdf.page_frame import PageFrame
from builder.outputs.pdf.sheet.bands import BandMaker, SheetBand
from builder.outputs.pdf.sheet.cells import cell_row
from builder.outputs.pdf.sheet.measures import SIZES, SheetType
from builder.outputs.pdf.sheet.pages import Plan, PlannedPage, best_plan, filled
from builder.outputs.pdf.sheet.panels import panel_of, scores_panel
from builder.render.block import Block, as_block
from builder.render.sheets import Lines, SheetBox, SheetSection
from calculators.words import _

_MOST_DETAILS = 5
_WIDE_ENOUGH_FOR_DETAILS = 480
_DOUBT = 1.5  # points left at each page's foot
_FEWEST_NOTE_LINES = 3


class SheetLayout(NamedTuple):
    """`details` go in the sheet's head, under the character's name, and `badge` beside it."""

    details: Sequence[SheetBox]
    badge: SheetBox | None
    head_height: float
    bands: Sequence[SheetBand]


class SheetMargin(NamedTuple):
    """In points. The bottom is as the top."""

    top: float
    side: float


def sheet_margin(page: PageFrame) -> SheetMargin:
    """Narrower than the book's, unless a print shop needs more."""
    if page.lift:
        return SheetMargin(32.4 + page.lift, max(page.inner, page.outer))
    return SheetMargin(29, 36)


def lay_out_sheet(
    sections: Sequence[SheetSection], kind: str, page: PageFrame, type_: SheetType
) -> SheetLayout:
    """`kind` is its label, typeset as the sections' titles are."""
    margin = sheet_margin(page)
    width = page.width - 2 * margin.side
    height = page.height - 2 * margin.top + SIZES.gap - _DOUBT  # the last band needs no gap
    in_head = _details(sections[0], kind) if sections and width > _WIDE_ENOUGH_FOR_DETAILS else ()
    badge = next((box for box in in_head if box.is_main), None)
    details = [box for box in in_head if box is not badge]
    head_height = _head_height(details, badge, width, type_)
    start = Plan(height, [PlannedPage([], height - head_height - SIZES.gap)])
    plan = _planned(start, sections[1:] if in_head else sections, width, type_)

    def alone(title: str, lines: Lines) -> SheetBand:
        return SheetBand.alone(
            panel_of(SheetSection(title, (), (), [lines], ()), width, type_), width
        )

    if hints := list(_hints(band for page in plan.pages for band in page.bands)):
        key = Lines("", (), hints, split=len(hints) > 1, wordy=(1,), is_whole=True, is_key=True)
        plan = plan.then(alone(_("How to fill it in"), key))
    notes = alone(_("Notes"), Lines("", (), [[""]] * _FEWEST_NOTE_LINES))
    bands = [
        band
        for one in plan.pages
        for band in filled(one, notes, len(one.bands) - bool(hints and one is plan.pages[-1]))
    ]
    return SheetLayout(details, badge, head_height, bands)


def _head_height(
    details: Sequence[SheetBox], badge: SheetBox | None, width: float, type_: SheetType
) -> float:
    heights = [SIZES.head]
    if details:
        room = width * (1 - SIZES.title_share) - (SIZES.badge_wide if badge else 0)
        heights.append(SIZES.name + cell_row("blanks", details, room, type_).height)
    if badge:
        heights.append(cell_row("main", [badge], SIZES.main_box, type_).height)
    return max(heights)


def _planned(start: Plan, sections: Sequence[SheetSection], width: float, type_: SheetType) -> Plan:
    """The main scores have a band to themselves. Straight under the head, they need no title."""
    scores = next(filter(_is_scores, sections), None)
    riders = next((b for a, b in pairwise(sections) if a is scores and _rides_on(b, a)), None)
    sections = [section for section in sections if section is not riders]
    maker = BandMaker(sections, width, type_)

    def bands(first: int, end: int) -> Iterator[SheetBand]:
        if not any(section is scores for section in sections[first:end]):
            yield from maker.bands(first, end)
        elif scores and end - first == 1:
            titles = [one.title for one in (scores, riders) if first and one and one.title]
            titled = scores._replace(
                title=Block.joined(map(as_block, titles), " · "),
                notes=[*scores.notes, *(riders.notes if riders else ())],
            )
            yield SheetBand.alone(scores_panel(titled, riders, width, type_), width)

    return best_plan(start, len(sections), bands)


def _hints(bands: Iterable[SheetBand]) -> Iterator[list[str]]:
    """Those that have no room under a box, and those of tables' columns."""
    for panel in (panel for band in bands for panel in band.panels):
        section = panel.section
        yield from ([box.label, box.hint] for box in panel.unshown_hints)
        for label, hint in section.notes:
            is_of_box = any(box.label == label for box in section.boxes)
            names = [label] if is_of_box or not section.title else [section.title, label]
            yield [Block.joined(map(as_block, names), ": "), hint]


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
    return all(score.name in box.sources and _is_plain_number(box) for box, score in pairs)


def _is_scores(section: SheetSection) -> bool:
    """A few numbers and nothing else, which the player chooses."""
    is_plain = not (section.lists or section.tracks) and 3 <= len(section.boxes) <= 9
    return is_plain and all(_is_plain_number(box) and not box.is_computed for box in section.boxes)


def _is_plain_number(box: SheetBox) -> bool:
    return not (box.holds_words or box.is_main) and box.is_ticked is None
