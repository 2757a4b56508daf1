"""Keeping pages full, where CSS can only say "never break here".

A page or column is first set as its CSS asks. If that leaves it too empty, it is set again with
boxes allowed to break and pictures to shrink. A style sheet asks for this with `--full-pages`.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any, TypeAlias

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure import boxes
from weasyprint.layout import block

Box: TypeAlias = Any  # WeasyPrint has no type annotations

_MOST_EMPTY = 0.18  # of the page's height; a little under a fifth, to allow for margins
# In pixels.
_FEW_LINES = 48  # less than this is not worth leaving behind, and no more is a heading
_CAPTION = 40
_SMALLEST_SCALE = 0.5  # of a picture

_lay_out_container = block.block_container_layout
_break_between = block.block_level_page_break


@dataclass
class _Page:
    """The one being set. Each process sets one at a time."""

    most_empty: float = 0
    is_loose: bool = False


_page = _Page()


def install() -> None:
    block.block_container_layout = _lay_out
    block.block_level_page_break = _looser_break


def _lay_out(context: Box, box: Box, bottom_space: float, *more: Box, **named: Box) -> Box:
    bottom = context.page_bottom - bottom_space
    if _page.is_loose:
        with _loosened(box, bottom - box.position_y):
            return _lay_out_container(context, box, bottom_space, *more, **named)
    is_body = box.element_tag == "body"
    # A column that stops short of the page's foot is being balanced, and is full enough.
    is_flow = is_body or (box.is_column and bottom_space < _FEW_LINES)
    if not (is_flow and box.style["__full_pages"]):
        return _lay_out_container(context, box, bottom_space, *more, **named)
    if is_body:
        _page.most_empty = _MOST_EMPTY * (bottom - box.position_y)
    return _filled(context, box, bottom_space, *more)


def _filled(context: Box, box: Box, bottom_space: float, *more: Box) -> Box:
    start, is_first, absolutes, fixed, margins, *styles = more

    def attempt() -> Box:
        copied = None if margins is None else list(margins)
        arguments = (start, is_first, absolutes, fixed, copied, *styles)
        return _lay_out_container(context, box.copy(), bottom_space, *arguments)

    result = placed, rest, next_page, *_ = attempt()
    reached = _foot(placed) if placed else box.position_y
    is_cut_short = (rest or not placed) and next_page["break"] == "any" and not _is_named(next_page)
    if not is_cut_short or context.page_bottom - bottom_space - reached <= _page.most_empty:
        return result
    block.remove_placeholders(context, [placed] if placed else [], absolutes, fixed)
    _page.is_loose = True
    try:
        return attempt()
    finally:
        _page.is_loose = False


def _is_named(next_page: Box) -> bool:
    """Whether what follows has a page of its own, as a plate does."""
    return bool(next_page["page"])


def _foot(box: Box) -> float:
    """Where its last line or row ends. The box itself is stretched to the page's foot."""
    inner = [child for child in getattr(box, "children", ()) if child.is_in_normal_flow()]
    if not inner or isinstance(box, boxes.LineBox | boxes.TableRowBox):
        return float(box.position_y + box.height)
    return max(map(_foot, inner if inner[-1].is_column else inner[-1:]))


@contextmanager
def _loosened(box: Box, room: float) -> Iterator[None]:
    with ExitStack() as changes:
        if room > _FEW_LINES and box.style["break_inside"] != "auto":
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


def _looser_break(before: Box, after: Box) -> object:
    """Only something as short as a heading still goes with what follows it."""
    wanted = _break_between(before, after)
    is_optional = _page.is_loose and wanted == "avoid" and before.height > _FEW_LINES
    return "auto" if is_optional and before.element_tag[0] != "h" else wanted
