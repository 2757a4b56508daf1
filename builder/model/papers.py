"""The sizes of paper that a book can have."""

from typing import NamedTuple

POINTS_PER_INCH = 72


class Paper(NamedTuple):
    """In points. `css` is how CSS names the size."""

    css: str
    width: float
    height: float


PAPERS = {
    "letter": Paper("letter", 612, 792),
    "a4": Paper("A4", 595.28, 841.89),
    "a5": Paper("A5", 419.53, 595.28),
    "5.5x8.5": Paper("5.5in 8.5in", 396, 612),
    "6x9": Paper("6in 9in", 432, 648),
    "7x10": Paper("7in 10in", 504, 720),
}
SMALL_PAPERS = ("a5", "5.5x8.5", "6x9")
