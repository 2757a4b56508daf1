"""Keeping pages full, where CSS can only say "never break here".

A page or column is first set as its CSS asks, and its gaps are widened. If it is still too empty,
a table that has a title waits while the text after it moves up. Failing that, the box in the way
may break, or its picture shrink. Last, so may a box that keeps the columns above it uneven.
A style sheet asks for this with `--full-pages`.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any, TypeAlias

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure import boxes
from weasyprint.layout import block

from builder.outputs.pdf.backend.spacing import end_by, foot_of, give_of, stretch, white_beside

Box: TypeAlias = Any  # WeasyPrint has no type annotations

_MOST_EMPTY = 0.17  # of the page's height; a little under a fifth, to allow for margins
_BESIDE_A_FULL_COLUMN = 1.5  # how many times as empty one column may be
_FURTHEST_WAIT = 1200  # letters of a block that a table may wait for
_SMALLEST_SCALE = 0.5  # of a picture
# In pixels.
_FEW_LINES = 48  # no more than this is a heading
_CAPTION = 40

_lay_out_container = block.block_container_layout
_break_between = block.block_level_page_break


@dataclass
class _Page:
    """The one being set. Each process sets one at a time.

    Boxes that start below `loose_from` may break, whatever their style.
    """

    most_empty: float = 0
    loose_from: float | None = None


_page = _Page()


def install() -> None:
    block.block_container_layout = _lay_out
    block.block_level_page_break = _break


def _lay_out(context: Box, box: Box, bottom_space: float, *more: Box, **named: Box) -> Box:
    bottom = context.page_bottom - bottom_space
    is_body = box.element_tag == "body"
    # column_balancing.py tells a column that should be full which others are `beside` it.
    is_flow = is_body or hasattr(box, "beside")
    if is_flow and box.style["__full_pages"]:
        if is_body:
            _page.most_empty = _MOST_EMPTY * (bottom - box.position_y)
        return _Flow(context, box, bottom_space, more).filled()
    if _page.loose_from is None or box.position_y < _page.loose_from:
        return _lay_out_container(context, box, bottom_space, *more, **named)
    with _loosened(box, bottom - box.position_y):
        return _lay_out_container(context, box, bottom_space, *more, **named)


class _Flow:
    """A page's body or one of its columns, which can be set again and again."""

    def __init__(self, context: Box, box: Box, bottom_space: float, more: Box) -> None:
        self._context, self._box, self._more = context, box, more
        self._bottom_space, self._bottom = bottom_space, context.page_bottom - bottom_space
        self._placed: Box = None

    def filled(self) -> Box:
        self._set()
        if self._is_too_empty():
            self._let_table_wait()
        if self._is_too_empty():
            self._set_loosely(self._reached - _FEW_LINES)
        if self._is_too_empty() and self._placed and white_beside(self._placed) > _FEW_LINES / 2:
            self._set_loosely(self._box.position_y)
        return self._result

    def _set_loosely(self, height: float) -> None:
        outer, _page.loose_from = _page.loose_from, height
        try:
            self._set()
        finally:
            _page.loose_from = outer

    def _set(self) -> None:
        context, (start, is_first, absolutes, fixed, margins, *styles) = self._context, self._more
        block.remove_placeholders(context, filter(None, [self._placed]), absolutes, fixed)
        copied = None if margins is None else list(margins)
        arguments = (self._bottom_space, start, is_first, absolutes, fixed, copied, *styles)
        self._result = _lay_out_container(context, self._box.copy(), *arguments)
        self._placed, self._rest, next_page, *_ = self._result
        # What follows may have asked for a page of its own, as a plate does.
        is_forced = next_page["break"] != "any" or next_page["page"]
        self._is_cut_short = (self._rest or not self._placed) and not is_forced
        self._reached = foot_of(self._placed) if self._placed else self._box.position_y
        if self._placed and not self._box.is_column:
            white = self._white_under(self._placed)
            is_nearly_full = white <= min(give_of(self._placed), _page.most_empty / 2)
            stretch(self._placed, white if self._is_cut_short or is_nearly_full else 0)
            end_by(self._placed, self._bottom)

    def _is_too_empty(self) -> bool:
        if not self._is_cut_short:
            return False
        white = self._bottom - self._reached
        if not self._box.is_column:
            if self._placed:  # it has been stretched since
                white = self._white_under(self._placed) + white_beside(self._placed)
            return bool(white > _page.most_empty)
        others = [max(0, self._white_under(one) - give_of(one)) for one in self._box.beside]
        own = max(0, white - (give_of(self._placed) if self._placed else 0))
        if not (self._placed or others):  # the next column will hold nothing either
            others = [own]
        is_lopsided = own > _BESIDE_A_FULL_COLUMN * _page.most_empty
        return bool(is_lopsided or own + sum(others) > 2 * _page.most_empty)

    def _white_under(self, placed: Box) -> float:
        return float(self._bottom - foot_of(placed))

    def _let_table_wait(self) -> None:
        """If it is a table with a title that did not fit, it goes after the text that does."""
        run, place, within = self._stopping_place()
        if run is None or within or not _may_wait(run.children[place]):
            return
        table = run.children.pop(place)
        table.has_waited = True
        self._set()
        stopped_in, later, within = self._stopping_place()
        if stopped_in is not run:
            later = len(run.children)
        elif within:
            is_long = len("".join(run.children[later].element.itertext())) > _FURTHEST_WAIT
            later = place if is_long else later + 1
        run.children.insert(max(place, later), table)
        self._set()

    def _stopping_place(self) -> tuple[Box, int, object]:
        """The run of blocks that was cut short, which block is next, and where within it."""
        run, rest = self._box, self._rest
        if rest and not run.is_column:
            ((number, rest),) = rest.items()
            run = run.children[number]
            if run.style["column_count"] != "auto":  # its columns see to themselves
                return None, 0, None
            run.children = list(run.children)
        if not rest:
            return None, 0, None
        ((place, within),) = rest.items()
        return run, place, within


def _may_wait(box: Box) -> bool:
    return bool(box.style["__may_wait"]) and not hasattr(box, "has_waited")


@contextmanager
def _loosened(box: Box, room: float) -> Iterator[None]:
    with ExitStack() as changes:
        # A step or a row is parted only where its gap alone would be too much.
        least = _page.most_empty if box.element_tag in ("li", "tr") else _page.most_empty / 2
        if room > least and box.style["break_inside"] != "auto":
            if pictures := _lone_picture(box):
                _shrink(pictures[0], room - _CAPTION, box.width, changes)
            else:
                changes.enter_context(_restyled(box, break_inside="auto"))
        yield


def _lone_picture(box: Box) -> list[Box]:
    is_picture = box.element is not None and "picture" in box.element.get("class", "").split()
    inner = box.descendants() if is_picture else ()
    return [one for one in inner if isinstance(one, boxes.ReplacedBox)][:1]


def _shrink(picture: Box, room: float, width: float, changes: ExitStack) -> None:
    style = picture.style
    own_width, _, ratio = picture.replacement.get_intrinsic_size(
        style["image_resolution"], style["font_size"]
    )
    height = min(width, own_width or width) / (ratio or 1)
    if _SMALLEST_SCALE * height <= room < height:
        smaller = {"max_height": Dimension(room, "px"), "object_fit": "contain"}
        changes.enter_context(_restyled(picture, **smaller))


@contextmanager
def _restyled(box: Box, **properties: object) -> Iterator[None]:
    """The box may be set again on the next page, where its own style holds."""
    style = box.style
    box.style = style.copy()
    box.style.update(properties)
    try:
        yield
    finally:
        box.style = style


def _break(before: Box, after: Box) -> object:
    """A short lead-in goes with what follows. On a page that is too empty, nothing longer does."""
    wanted = _break_between(before, after)
    if wanted == "auto" and before.style["__leads_in"] and before.height <= _FEW_LINES:
        return "avoid"
    is_optional = _page.loose_from is not None and wanted == "avoid" and before.height > _FEW_LINES
    return "auto" if is_optional and before.element_tag[0] != "h" else wanted
