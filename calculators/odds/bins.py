"""The bars of a chart of numbers: equally wide, and with a place for what cannot come up."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from calculators.model.values import show
from calculators.odds.summary import Odds
from calculators.words import _

_MOST_BARS = 40
_MOST_FLAT_BARS = 120
_FINEST = 12  # parts of a whole; finer fractions are drawn as they come


class Bins(NamedTuple):
    """`number` bars from `start`, each holding `width` values that are `unit` apart."""

    start: Fraction
    unit: Fraction
    width: int
    number: int

    @property
    def labels(self) -> list[str]:
        def label(index: int) -> str:
            low = self.start + index * self.width * self.unit
            first, last = show(low), show(low + (self.width - 1) * self.unit)
            if self.width == 1:
                return first
            return f"{first}–{last}" if low >= 0 else _("{low} to {high}", low=first, high=last)

        return [label(index) for index in range(self.number)]

    def heights(self, odds: Odds) -> list[float]:
        heights, size = [0.0] * self.number, self.width * self.unit
        # Whole numbers are far quicker than fractions, and far more common.
        is_whole = self.start.denominator == size.denominator == 1
        start, stride = (int(self.start), int(size)) if is_whole else (self.start, size)
        for value, chance in odds.outcomes:
            if isinstance(value, int | Fraction):
                index = (value - start) // stride
                if 0 <= index < self.number:
                    heights[index] += chance
        return heights


def bins_for(odds: Odds) -> Bins | None:
    """None if the values lie on no even scale."""
    values = [value for value, _chance in odds.outcomes if isinstance(value, int | Fraction)]
    parts = math.lcm(*{value.denominator for value in values})
    if parts > _FINEST:
        return None
    marks = [int(value * parts) for value in values]
    if odds.distribution.cut or marks[-1] - marks[0] >= _MOST_BARS:
        marks = marks[slice(*odds.without_tails)]
    first, reach = marks[0], marks[-1] - marks[0]
    step = math.gcd(*(mark - first for mark in marks)) if reach >= _MOST_BARS else 1
    places = reach // step + 1
    width = _width(places, is_flat=odds.is_flat)
    if step == 1 and not odds.is_flat:
        first -= (first - 1) % width if first > 0 else first % width  # so that a bar is 11 to 15
        places = marks[-1] - first + 1
    return Bins(Fraction(first, parts), Fraction(step, parts), width, math.ceil(places / width))


def _width(places: int, *, is_flat: bool) -> int:
    """Where all are as likely, a last bar with fewer values would look like a real dip."""
    least = math.ceil(places / _MOST_BARS)
    roundest = next(width for width in _round_numbers() if width >= least)
    if not is_flat:
        return roundest
    narrowest = math.ceil(places / _MOST_FLAT_BARS)
    widths = (roundest, *range(least, min(4 * least, least + 100)), narrowest)
    return next((width for width in widths if places % width == 0), roundest)


def _round_numbers() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))
