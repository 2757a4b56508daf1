"""Writing page numbers into pages that are already laid out.

WeasyPrint's `target-counter` can print stale numbers, and needs the whole book in one piece. So
each number gets a slot, three figures wide, and is written in when the pieces are joined. Its line
closes up around it, which can never push text to another page. A justified line is then drawn a
hair wider, to reach its margin again.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from builder.diagnostics.problems import BuildError

FIGURES = "0123456789"
_ROOM = 3
_EMPTY_SLOT = "></page-of>"
_TEXT = re.compile(rb"^1 0 0 -1 (\S+) (\S+) Tm\n((?:.*\n)?)\[(.*)\] TJ", re.MULTILINE)
_HINT = "If templates/ overrides a template, keep its ids and its page-of elements as they were."


class Slot(NamedTuple):
    """`start` is where its text starts, and `later` where each text after it on its line does.

    If the line is justified, `whole_line` is where each of its texts starts, from the left.
    """

    to: str
    start: Sequence[float]
    figure_width: float
    is_flush_right: bool
    later: Sequence[Sequence[float]]
    line_end: float
    whole_line: Sequence[Sequence[float]]


def with_slots(html: str) -> str:
    """Each `<page-of to="ID"></page-of>` is a slot for the page number of that id."""
    return html.replace(_EMPTY_SLOT, f">{'0' * _ROOM}</page-of>")


class PageNumberWriter:
    """The page numbers on one page."""

    def __init__(self, slots: Sequence[Slot], page_numbers: Mapping[str, int]) -> None:
        if any(slot.to not in page_numbers for slot in slots):
            raise BuildError("Something that the handbook refers to was not printed.", _HINT)
        self._page_numbers = {tuple(slot.start): str(page_numbers[slot.to]) for slot in slots}
        self._spares = [(s, s.figure_width * (_ROOM - len(str(page_numbers[s.to])))) for s in slots]

    def write_into(self, drawing: bytes) -> bytes:
        moves, unwritten = defaultdict[tuple[float, ...], float](float), dict(self._page_numbers)
        for slot, spare in self._spares:
            for start in [slot.start] if slot.is_flush_right else slot.later:
                moves[tuple(start)] += spare if slot.is_flush_right else -spare
        widened = self._widened_lines()

        def rewritten(text: re.Match[bytes]) -> bytes:
            x, y, shown = float(text[1]), text[2], text[4]
            if page_number := unwritten.pop((x, float(y)), None):
                glyphs = re.findall(rb"....", b"".join(re.findall(rb"<(\w*)>", shown)))
                shown = b"<%s>" % b"".join(glyphs[int(figure)] for figure in page_number)
            left, scale = widened.get((x, float(y)), (0, 1))
            x = left + scale * (x + moves.get((x, float(y)), 0) - left)
            return b"%g 0 0 -1 %f %s Tm\n%s[%s] TJ" % (scale, x, y, text[3], shown)

        drawing = _TEXT.sub(rewritten, drawing) if self._spares else drawing
        if unwritten:
            raise BuildError("A page number could not be written into the handbook.", _HINT)
        return drawing

    def _widened_lines(self) -> dict[tuple[float, ...], tuple[float, float]]:
        """For each text in a justified line: where the line starts, and its scale."""
        spares = defaultdict[tuple[float, ...], float](float)
        found: dict[tuple[float, ...], tuple[float, float]] = {}
        for slot, spare in (pair for pair in self._spares if pair[0].whole_line):
            first = tuple(slot.whole_line[0])
            spares[first] += spare
            width = slot.line_end - first[0]
            scale = width / (width - spares[first])
            found |= {tuple(start): (first[0], scale) for start in slot.whole_line}
        return found

    def closed_up(self, area: Sequence[float]) -> list[float]:
        """A link's area, now that the numbers before its edges are narrower."""
        left, top, right, bottom = area
        spares = [
            (slot.start[0], spare)
            for slot, spare in self._spares
            if top < slot.start[1] < bottom and left < slot.line_end and not slot.is_flush_right
        ]
        left, right = (edge - sum(s for x, s in spares if x < edge) for edge in (left, right))
        return [left, top, right, bottom]
