"""Means and chances as exact values, for formulas to round and compare.

Chances are floats, so the mean of 6d6 may come out a hair under 21. Each figure is therefore
replaced by the simplest fraction within its error.
"""

import math
from fractions import Fraction
from typing import cast

from calculators.numerals import Chance, Number, exact
from calculators.odds.distribution import Distribution

_FLOAT_ERROR = 2e-13


def exact_mean(numbers: Distribution) -> Number:
    chances = cast("dict[Number, float]", numbers.chances)
    # Measuring from a likely value keeps the error small in a sum such as 10**20 + d6.
    origin = max(chances, key=chances.__getitem__)
    offsets = [(float(value - origin), chance) for value, chance in chances.items()]
    mean = math.fsum(offset * chance for offset, chance in offsets)
    error = _FLOAT_ERROR * math.fsum(abs(offset) * chance for offset, chance in offsets)
    error += 4 * numbers.cut * max(abs(offset) for offset, _ in offsets)
    return exact(_simplest(origin + Fraction(mean), Fraction(error)))


def exact_chance(truths: Distribution) -> Chance:
    yes, no = truths.chances.get(True, 0.0), truths.chances.get(False, 0.0)
    # The smaller side is the more exact, and keeps a near certainty from becoming a certainty.
    smaller = min(yes, no)
    error = min(_FLOAT_ERROR * smaller + truths.cut, smaller / 2)
    simplest = _simplest(Fraction(smaller), Fraction(error))
    return Chance(simplest if yes <= no else 1 - simplest)


def _simplest(value: Fraction, error: Fraction) -> Fraction:
    """The first convergent of the value's continued fraction that is near enough."""
    before, now, rest = (1, 0), (math.floor(value), 1), value % 1
    while abs(Fraction(*now) - value) > error:
        term, rest = divmod(1 / rest, 1)
        before, now = now, (term * now[0] + before[0], term * now[1] + before[1])
    return Fraction(*now)
