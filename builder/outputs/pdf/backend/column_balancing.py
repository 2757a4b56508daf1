"""Filling and balancing columns, in place of WeasyPrint's own routine.

That one sets each full page twice, and evens out a last page by setting it again for every few
pixels. This sets a full page once, and finds an even height by halving.
"""

import math
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import Any, NamedTuple, TypeAlias

from weasyprint.layout import block, column
from weasyprint.layout.percent import percentage

Box: TypeAlias = Any  # WeasyPrint has no type annotations

_LINE = 18  # pixels; columns that differ by less look even
_PLAIN = {
    "column_width": "auto",
    "column_fill": "balance",
    "column_rule_style": "none",
    "height": "auto",
    "direction": "ltr",
    "position": "static",
}


class _Filling(NamedTuple):
    """`rest` is where the text that did not fit starts."""

    columns: list[Box]
    rest: object
    next_page: object

    @property
    def height(self) -> float:
        """The height that all the text takes, if it all found a place."""
        return (
            max(one.height for one in self.columns) if self.columns and not self.rest else math.inf
        )


def install() -> None:
    block.columns_layout = _lay_out


def _lay_out(
    context: Box, box: Box, below: float, start: object, parent: Box, *more: Box
) -> object:
    if not _is_plain(box):
        return column.columns_layout(context, box, below, start, parent, *more)
    page_is_empty, absolutes, fixed, margins, *first_styles = more
    box.children = list(box.children)  # shared with each column, which may move a table on
    box = box.copy()
    box.position_y += block.collapse_margin(margins)
    block.block_level_width(box, parent)
    room = context.page_bottom - box.content_box_y() - below
    columns = _Columns(context, box, parent, start, room, (absolutes, fixed), first_styles)
    context.in_column = True
    filled, rest, next_page = columns.balanced(must_start=page_is_empty)
    context.in_column = False
    if not filled:
        return None, (0, None), {"break": "any", "page": None}, [], False
    for one in filled if start else filled[1:]:
        _close_gap_above(one)
    box.children, box.height = filled, min(room, max(one.height for one in filled))
    return box, rest, next_page, [], False


def _close_gap_above(one: Box) -> None:
    """A heading's margin would start its column lower than the one beside it."""
    # A column break or an anchor is an empty block.
    shown = list(dropwhile(lambda child: not child.border_height(), one.children))
    if shown and shown[0].is_in_normal_flow():
        gap = shown[0].border_box_y() - one.content_box_y()
        one.height -= gap
        for child in shown:
            child.translate(dy=-gap)


def _is_plain(box: Box) -> bool:
    """A project's own CSS may ask for more."""
    return (
        all(box.style[name] == value for name, value in _PLAIN.items())
        and box.style["column_gap"] != "normal"
        and not box.min_height
        and {child.style["column_span"] for child in box.children} == {"none"}
    )


@dataclass
class _Columns:
    """Each filling moves the boxes of the one before, so only the latest may be used."""

    context: Box
    box: Box
    parent: Box
    start: object
    room: float
    placeholders: tuple[list[Box], list[Box]]
    first_styles: list[object]
    latest: list[Box] = field(default_factory=list)

    def balanced(self, *, must_start: bool) -> _Filling:
        full = self._fill(self.room, must_start=must_start)
        if full.height == math.inf:
            return full
        low = sum(one.height for one in full.columns) / self.box.style["column_count"]
        high, tried, best = full.height, low, self.room
        while high - low > _LINE:
            reached = self._fill(tried, must_start=False).height
            if reached < high:
                high, best = reached, tried
            if reached > tried:
                low = tried
            tried = (low + high) / 2
        even = self._fill(min(high, self.room), must_start=must_start)
        # The exact height may leave no room for a block's margin, and push the block over.
        return even if even.height < high + 1 else self._fill(best, must_start=must_start)

    def _fill(self, height: float, *, must_start: bool) -> _Filling:
        """The last column may use all the room, so a height too short shows one that will do."""
        context, box, count = self.context, self.box, self.box.style["column_count"]
        block.remove_placeholders(context, self.latest, *self.placeholders)
        gap, top = percentage(box.style["column_gap"], box.style, box.width), box.content_box_y()
        width = max(0, box.width - (count - 1) * gap) / count
        self.latest, rest, next_page = [], self.start, None
        for place, tall in enumerate([height] * (count - 1) + [self.room]):
            empty = column._create_column_box(box, self.parent, box.children, width, top)
            empty.children = box.children
            if height == self.room:  # one that is being balanced is full enough
                empty.beside = list(self.latest)
            empty.position_x += place * (width + gap)
            filled, after, following, *_ = block.block_box_layout(
                *(context, empty, context.page_bottom - top - tall, rest, self.parent, must_start),
                *(*self.placeholders, None, *self.first_styles),
                discard=False,
                max_lines=None,
            )
            if filled is None:
                break
            self.latest.append(filled)
            rest, next_page = after, following
            if rest is None:
                break
        return _Filling(self.latest, rest, next_page)
