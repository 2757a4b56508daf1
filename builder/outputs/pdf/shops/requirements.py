"""What each shop asks for in a paperback. docs/publishing.md says where the figures come from.

Lengths are in inches.
"""

from collections.abc import Mapping
from typing import NamedTuple

BLEED = 0.125
LEAST_DPI = 300
THINNEST_LINE = 0.25  # points
BARCODE = (2, 1.2)
BARCODE_INSET = 0.25  # from the spine and from the foot of the back cover


class Shop(NamedTuple):
    """`papers` has the most pages that it binds on each, and `gutters` the inner margin for books
    of up to so many pages. A spine is `spine_per_page` times the pages, plus `spine_extra`; without
    the first, only the shop can say. A shop with an `ink_limit`, in percent, takes PDF/X in CMYK.
    """

    name: str
    papers: Mapping[str, int]
    fewest_pages: int
    margin: float
    gutters: Mapping[int, float]
    bleeds_at_gutter: bool
    cover_margin: float = 0.25
    page_multiple: int = 2
    blank_last_page: bool = False
    spine_per_page: float | None = None
    spine_extra: float = 0
    spine_margin: float = 0.0625
    fewest_for_spine_text: int = 80
    ink_limit: int | None = None

    def gutter(self, pages: int) -> float:
        fitting = (gutter for most, gutter in self.gutters.items() if pages <= most)
        return next(fitting, max(self.gutters.values()))

    def bound_pages(self, printed: int) -> int:
        """With the blank pages that it needs at the end."""
        needed = printed + 1 if self.blank_last_page else printed
        return needed + -needed % self.page_multiple

    def spine(self, pages: int) -> float | None:
        return self.spine_per_page and pages * self.spine_per_page + self.spine_extra


_PAPERS = ("letter", "a4", "a5", "5.5x8.5", "6x9", "7x10")

SHOPS = {
    "lulu": Shop(
        "Lulu",
        papers=dict.fromkeys(_PAPERS, 800),
        fewest_pages=32,
        margin=0.5,
        gutters={400: 0.7, 800: 0.8},
        bleeds_at_gutter=True,
        spine_per_page=1 / 444,
        spine_extra=0.06,
        spine_margin=0.125,
        fewest_for_spine_text=81,
    ),
    "kdp": Shop(
        "KDP",
        papers=dict.fromkeys(_PAPERS, 828) | {"letter": 590, "a4": 780},
        fewest_pages=24,
        margin=0.375,
        gutters={150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875},
        bleeds_at_gutter=False,
        spine_per_page=0.002252,
    ),
    "drivethru": Shop(
        "DriveThruRPG",
        papers=dict.fromkeys(_PAPERS, 800),
        fewest_pages=18,
        margin=0.5,
        gutters={800: 0.5},
        bleeds_at_gutter=False,
        page_multiple=4,
        blank_last_page=True,
        ink_limit=240,
    ),
}
