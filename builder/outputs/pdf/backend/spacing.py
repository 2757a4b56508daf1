"""Widening the gaps between blocks and lines, so that a page's columns reach its foot together."""

from itertools import pairwise
from typing import Any, TypeAlias

from weasyprint.formatting_structure import boxes

Box: TypeAlias = Any  # WeasyPrint has no type annotations

# In pixels. A gap may double, unless it merely parts two paragraphs.
_SMALLEST_GAP = 7
_MOST_ADDED = 20
_BETWEEN_ITEMS = 3
_BETWEEN_LINES = 0.7  # too little to see beside a column that has none
_TEXT = {"body", "div", "section", "p", "ol", "ul", "li"}


def foot_of(box: Box) -> float:
    """Where its last line or row ends. The box itself may be stretched to the page's foot."""
    inner = _in_flow(box)
    if not inner or isinstance(box, boxes.LineBox | boxes.TableRowBox):
        return float(box.position_y + box.height)
    frame = getattr(box, "padding_bottom", 0) + getattr(box, "border_bottom_width", 0)
    return float(max(map(foot_of, _columns_of(box) or inner[-1:])) + frame)


def white_beside(body: Box) -> float:
    """The height that is lost to columns which end above their neighbours."""
    return sum(
        (foot_of(run) - foot_of(one)) / run.style["column_count"]
        for run in _in_flow(body)
        for one in _columns_of(run)
    )


def give_of(box: Box) -> float:
    """How much taller its gaps can make it."""
    if columns := _columns_of(box):
        return give_of(max(columns, key=foot_of))
    return sum(gap + give_of(child) for gap, child in _gaps_in(box))


def stretch(box: Box, extra: float) -> float:
    """Makes it taller by as much of `extra` as it can, and levels its columns. Gives how much."""
    if columns := _columns_of(box):
        added = min(extra, give_of(box))
        foot = foot_of(box) + added
        for one in columns:
            stretch(one, foot - foot_of(one))
        return added
    give, added = give_of(box), 0.0
    share = min(1, max(0, extra) / give) if give else 0
    for gap, child in _gaps_in(box):
        added += share * gap
        child.translate(dy=added)
        added += stretch(child, share * give_of(child))
    box.height += added
    return added


def end_by(box: Box, bottom: float) -> None:
    """A box that goes on overleaf reached the page's foot before it was moved down."""
    if isinstance(box, boxes.BlockBox):
        box.height = max(0, min(box.height, bottom - box.content_box_y()))
        for child in _columns_of(box) or _in_flow(box)[-1:]:
            end_by(child, bottom)


def _gaps_in(box: Box) -> list[tuple[float, Box]]:
    """Each block or line in it, with what may be added above that one."""
    inner = _in_flow(box) if _is_plain(box) else []
    return [(0, first) for first in inner[:1]] + [
        (_give_between(above, below), below) for above, below in pairwise(inner)
    ]


def _give_between(above: Box, below: Box) -> float:
    if not above.height:  # a column break, or an anchor
        return 0
    if isinstance(below, boxes.LineBox):
        return _BETWEEN_LINES
    if below.element_tag == "li":
        return _BETWEEN_ITEMS
    gap = below.border_box_y() - above.border_box_y() - above.border_height()
    are_tied = "avoid" in (above.style["break_after"], below.style["break_before"])
    return _BETWEEN_LINES if are_tied or gap < _SMALLEST_GAP else min(gap, _MOST_ADDED)


def _is_plain(box: Box) -> bool:
    """Whether it is mere text, with no frame of its own to keep in shape."""
    if box.element_tag not in _TEXT or not isinstance(box, boxes.BlockBox):
        return False
    is_padded = box.padding_left and box.element_tag in ("div", "section")
    is_framed = box.border_left_width or is_padded or box.style["background_color"].alpha
    return not (is_framed or box.is_table_wrapper) and box.style["height"] == "auto"


def _columns_of(box: Box) -> list[Box]:
    return [child for child in _in_flow(box) if child.is_column]


def _in_flow(box: Box) -> list[Box]:
    return [child for child in box.children if child.is_in_normal_flow()]
