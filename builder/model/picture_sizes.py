"""How large a picture is where it is placed, and so how many pixels it needs."""

import math
from typing import NamedTuple

from builder.model.papers import PAPERS, POINTS_PER_INCH, SMALL_PAPERS
from builder.model.pictures import PIXELS_PER_INCH, Illustration, PictureFile
from builder.model.themes import Theme

BLEED = 0.125  # inches
OPENER_SHARE = 0.36  # of the page's height
_FIELD_SHARE, _TALLEST_SHARE = 0.28, 0.68
_MARGINS, _GUTTER = 1.4, 0.28  # inches; close enough for every theme
_SMALL_PLACES = {"inline": 0.2, "emblem": 2.0}  # the most inches that these take


class PageShape(NamedTuple):
    """In inches."""

    width: float
    height: float
    columns: int


def page_shape(paper: str, theme: Theme) -> PageShape:
    size, columns = PAPERS[paper], theme.columns[paper in SMALL_PAPERS]
    return PageShape(size.width / POINTS_PER_INCH, size.height / POINTS_PER_INCH, columns)


def placed_width(picture: Illustration, file: PictureFile, page: PageShape) -> float:
    """In inches, with any part that is cropped."""
    ratio, text_width = file.width / file.height, page.width - _MARGINS
    if picture.placement in ("page", "cover", "opener"):
        height = page.height * OPENER_SHARE if picture.placement == "opener" else page.height
        return max(page.width + 2 * BLEED, (height + BLEED) * ratio)
    if picture.placement in _SMALL_PLACES:
        scale = ratio if picture.placement == "inline" else min(1, ratio)
        return _SMALL_PLACES[picture.placement] * scale
    column = (text_width - _GUTTER * (page.columns - 1)) / page.columns
    room = text_width if picture.placement == "wide" else column
    if picture.width and picture.width.unit == "%":
        wanted = room * picture.width.number / 100
    elif picture.width:
        wanted = picture.width.number / PIXELS_PER_INCH
    else:
        wanted = room if picture.placement == "wide" else file.width / PIXELS_PER_INCH
    return min(wanted, room, _tallest(picture, page) * ratio)


def _tallest(picture: Illustration, page: PageShape) -> float:
    """The most inches of a page's height that a picture within the margins may take."""
    if picture.placement == "field":
        return page.height * _FIELD_SHARE
    return page.height * _TALLEST_SHARE


def pixels_needed(picture: Illustration, file: PictureFile, page: PageShape, dpi: int) -> int:
    """Across. It is never more than the file has."""
    return min(file.width, math.ceil(placed_width(picture, file, page) * dpi))
