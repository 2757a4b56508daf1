"""Where the text sits on a page of the book."""

from typing import NamedTuple

from builder.model.papers import PAPERS
from builder.model.themes import Margins

_NEAREST_TEXT = 16  # how close to the trim any theme sets a running head or a page number


class PageFrame(NamedTuple):
    """In points. `lift` is how far a print shop's safe area has moved heads and numbers inward."""

    width: float
    height: float
    top: float
    outer: float
    bottom: float
    inner: float
    lift: float

    @property
    def text_width(self) -> float:
        return self.width - self.inner - self.outer


def page_frame(
    paper: str, margins: Margins, safe_edge: float = 0, safe_gutter: float = 0
) -> PageFrame:
    """The theme's margins, widened to keep text that many points from the trim and spine."""
    width, height = PAPERS[paper].width, PAPERS[paper].height
    # A paper between the small ones and A4 needs the room for its two columns.
    sides = width / 595 if 432 < width < 595 else 1
    lift = max(0, safe_edge - _NEAREST_TEXT)
    return PageFrame(
        width,
        height,
        top=margins.top + lift,
        outer=max(round(margins.outer * sides, 1), safe_edge),
        bottom=margins.bottom + lift,
        inner=max(round(margins.inner * sides, 1), safe_gutter),
        lift=lift,
    )
