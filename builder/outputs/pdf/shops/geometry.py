"""The sizes of one book's files for one shop, in points from each page's bottom left corner."""

from typing import NamedTuple

from builder.model.papers import POINTS_PER_INCH
from builder.outputs.pdf.shops import requirements
from builder.outputs.pdf.shops.requirements import Shop

INCH = POINTS_PER_INCH
BLEED = requirements.BLEED * INCH


class Area(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def inset(self, left: float, right: float, top_and_bottom: float) -> "Area":
        return Area(
            self.left + left,
            self.bottom + top_and_bottom,
            self.right - right,
            self.top - top_and_bottom,
        )

    def holds(self, other: "Area") -> bool:
        return (
            self.left <= other.left
            and self.bottom <= other.bottom
            and other.right <= self.right
            and other.top <= self.top
        )

    def touches(self, other: "Area") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.bottom < other.top
            and other.bottom < self.top
        )


class PagePlan(NamedTuple):
    """Text belongs inside one of the `safe` areas, and outside the `barcode`."""

    width: float
    height: float
    trim: Area
    safe: tuple[Area, ...]
    barcode: Area | None = None


class BoundBook(NamedTuple):
    """`width` and `height` are those of a trimmed page."""

    shop: Shop
    paper: str
    width: float
    height: float
    pages: int
    spine: float

    def interior_page(self, number: int) -> PagePlan:
        """Page 1 is on the right."""
        shop = self.shop
        bleeds = [BLEED if shop.bleeds_at_gutter else 0, BLEED]
        margins = [shop.gutter(self.pages) * INCH, shop.margin * INCH]
        (left_bleed, _), (left, right) = (
            pair if number % 2 else pair[::-1] for pair in (bleeds, margins)
        )
        trim = Area(left_bleed, BLEED, left_bleed + self.width, BLEED + self.height)
        safe = trim.inset(left, right, shop.margin * INCH)
        return PagePlan(self.width + sum(bleeds), self.height + 2 * BLEED, trim, (safe,))

    def cover(self) -> PagePlan:
        """From the left: the back, the spine and the front."""
        trim = Area(BLEED, BLEED, BLEED + 2 * self.width + self.spine, BLEED + self.height)
        margin, beside = self.shop.cover_margin * INCH, self.width + self.spine
        off_spine = self.width + self.shop.spine_margin * INCH
        safe = (
            trim.inset(margin, beside + margin, margin),
            trim.inset(off_spine, off_spine, margin),
            trim.inset(beside + margin, margin, margin),
        )
        wide, tall, inset = (
            inches * INCH for inches in (*requirements.BARCODE, requirements.BARCODE_INSET)
        )
        right, bottom = BLEED + self.width - inset, BLEED + inset
        barcode = Area(right - wide, bottom, right, bottom + tall)
        return PagePlan(trim.right + BLEED, trim.top + BLEED, trim, safe, barcode)
