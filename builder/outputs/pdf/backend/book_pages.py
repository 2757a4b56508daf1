"""Where each page of each piece falls in the book."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from builder.outputs.pdf.backend.page_numbers import PageNumberWriter
from builder.outputs.pdf.backend.pieces import PageFacts, Piece
from builder.outputs.pdf.backend.weasy import POINTS_PER_PIXEL

_BACKDROPS = {"backdrop-1", "backdrop-2"}  # the ids on those pages of the running heads


def page_numbers_of(pages: Sequence[PageFacts]) -> dict[str, int]:
    """The page of each id."""
    numbered = reversed(list(enumerate(pages, 1)))
    return {anchor: number for number, page in numbered for anchor in page.anchors}


def mentions_in(pages: Sequence[PageFacts]) -> Mapping[str, set[int]]:
    """The pages that refer to each id."""
    found = defaultdict(set)
    for number, page in enumerate(pages, 1):
        for slot in page.slots:
            found[slot.to].add(number)
    return found


class BookPages:
    """The pieces after the first were laid out not knowing their pages. Pages count from 0 here.

    `running_heads` has a page for each of theirs, blank but for its running head, number and
    ornament. Its margin shows which side of the book it is on. It may end with a left and a right
    backdrop: heavier ornament, which is drawn once and goes under every page on that side.
    """

    def __init__(self, pieces: Sequence[Piece], running_heads: Piece | None) -> None:
        self.facts = [page for piece in pieces for page in piece.page_facts]
        self.page_numbers = page_numbers_of(self.facts)
        self.numbers = [PageNumberWriter(page.slots, self.page_numbers) for page in self.facts]
        first, heads = len(pieces[0].page_facts), running_heads.page_facts if running_heads else ()
        backdrops = [n for n, page in enumerate(heads) if _BACKDROPS.intersection(page.anchors)]
        # The page of `running_heads` that goes under each page.
        self.heads = {
            first + head: head
            for head in range(len(heads) - len(backdrops))
            if not self.facts[first + head].is_plate
        }
        self.backdrops = {
            page: backdrop
            for page, head in self.heads.items()
            for backdrop in backdrops
            if backdrop % 2 == head % 2
        }
        self._shifts = {
            page: heads[head].margin - self.facts[page].margin for page, head in self.heads.items()
        }

    def shift(self, page: int) -> float:
        """How far right its text moves to suit its side of the book, in points."""
        return self._shifts.get(page, 0) * POINTS_PER_PIXEL

    def point(self, page: int, x: float, y: float) -> list[float]:
        """From CSS pixels on a piece's page, to points on the book's."""
        up = self.facts[page].height - y
        return [round(x * POINTS_PER_PIXEL + self.shift(page), 1), round(up * POINTS_PER_PIXEL, 1)]

    def rectangle(self, page: int, area: Sequence[float]) -> list[float]:
        left, top, right, bottom = area
        return self.point(page, left, bottom) + self.point(page, right, top)
