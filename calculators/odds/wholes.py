"""Quick ways with whole numbers, which nearly every roll gives. Each is None for other values."""

import operator
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import accumulate
from typing import NamedTuple, cast

from calculators.model.values import Value
from calculators.odds.budget import Budget
from calculators.odds.distribution import Distribution, Outcome, add, settled

_LARGEST = 10**18  # so that no result nears the limit on digits
_SIGNS: Mapping[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
}
_VALUE_COST = 0.3


class _Sides(NamedTuple):
    left: Mapping[int, float]
    right: Mapping[int, float]
    cut: float


def arithmetic(sign: str, one: Outcome, other: Outcome, budget: Budget) -> Outcome | None:
    sides = _sides(one, other, budget)
    if sides is None or sign not in _SIGNS or (sign == "//" and 0 in sides.right):
        return None
    left, right, cut = sides
    if sign in "+-" and len(left) > 1 < len(right):
        signed = right if sign == "+" else {-value: chance for value, chance in right.items()}
        return add(_distribution(left, cut), _distribution(signed, 0.0), budget)
    budget.spend(len(left) * len(right) * _VALUE_COST)
    chances, join = defaultdict[Value, float](float), _SIGNS[sign]
    for second, weight in right.items():
        for first, chance in left.items():
            chances[join(first, second)] += chance * weight
    return settled(chances, cut)


def compare(sign: str, one: Outcome, other: Outcome, budget: Budget) -> Outcome | None:
    sides = _sides(one, other, budget)
    if sides is None or sign not in ("<", "<=", ">", ">="):
        return None
    left, right, cut = sides
    values = sorted(left)
    below = [0.0, *accumulate(map(left.__getitem__, values))]
    above = [0.0, *accumulate(map(left.__getitem__, reversed(values)))]
    split = bisect_left if sign in ("<", ">=") else bisect_right
    places = [(split(values, value), chance) for value, chance in right.items()]
    chances: dict[Value, float] = {}
    if any(place for place, _ in places):
        chances["<" in sign] = sum(below[place] * chance for place, chance in places)
    if any(place < len(values) for place, _ in places):
        chances[">" in sign] = sum(above[len(values) - place] * chance for place, chance in places)
    return settled(chances, cut)


def extreme(name: str, one: Outcome, other: Outcome, budget: Budget) -> Outcome | None:
    """The `min` or `max`: one side shows the value, and the other does not beat it."""
    sides = _sides(one, other, budget)
    if sides is None:
        return None
    left, right, cut = sides
    chances: dict[Value, float] = {}
    left_passed = right_passed = 0.0
    for value in sorted({*left, *right}, reverse=name == "min"):
        right_passed += right.get(value, 0.0)
        if chance := left.get(value, 0.0) * right_passed + right.get(value, 0.0) * left_passed:
            chances[value] = chance
        left_passed += left.get(value, 0.0)
    return settled(chances, cut)


def _sides(one: Outcome, other: Outcome, budget: Budget) -> _Sides | None:
    sides, cut = [], 0.0
    for side in (one, other):
        chances = side.chances if isinstance(side, Distribution) else {side: 1.0}
        wholes = cast("Mapping[int, float]", chances)
        if set(map(type, chances)) != {int} or max(map(abs, wholes)) > _LARGEST:
            return None
        budget.spend(len(chances) * _VALUE_COST)
        sides.append(wholes)
        cut += side.cut if isinstance(side, Distribution) else 0.0
    return _Sides(sides[0], sides[1], cut)


def _distribution(chances: Mapping[int, float], cut: float) -> Distribution:
    return Distribution(cast("Mapping[Value, float]", chances), cut)
