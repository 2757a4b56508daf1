"""Quick ways with whole numbers, which nearly every roll gives. Each is None for other values."""

import operator
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from itertools import accumulate

from calculators.handful import ORDERINGS
from calculators.model.values import Value
from calculators.odds.budget import Budget
from calculators.odds.distribution import PAIR_COST, Distribution, Outcome, settled

MODEST = 10**18  # sums of such numbers never near the limit on digits
SIGNS: Mapping[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
}
TESTS: Mapping[str, Callable[[int, int], bool]] = {
    **ORDERINGS,
    "==": operator.eq,
    "!=": operator.ne,
}
_VALUE_COST = 0.3
_MULTIPLICATION_COST = 0.04
_FEW_PAIRS = 100  # so few are added sooner one by one


class Integers(Distribution):
    """Known to hold only whole numbers of a modest size, which saves looking."""

    __slots__ = ()
    chances: Mapping[int, float]  # type: ignore[assignment]

    def __init__(self, chances: Mapping[int, float], cut: float = 0.0) -> None:
        self.chances = chances
        self.cut = cut

    def settled(self) -> Outcome:
        return self if self.cut or len(self.chances) != 1 else next(iter(self.chances))


def arithmetic(sign: str, one: Outcome, other: Outcome, budget: Budget) -> Outcome | None:
    if sign == "+" and type(one) is int:
        one, other = other, one
    if sign not in SIGNS or not (left := _integers(one)):
        return None
    if type(other) is int and sign in "+-" and -MODEST < other < MODEST:
        return _shifted(left, other if sign == "+" else -other, budget)
    if not (right := _integers(other)) or (sign == "//" and 0 in right.chances):
        return None
    if sign == "-":
        right = Integers({-value: chance for value, chance in right.chances.items()}, right.cut)
    if sign in "+-":
        return add(left, right, budget)
    found = _paired(left, right, SIGNS[sign], budget)
    is_modest = sign == "//" or max(map(abs, found.chances)) < MODEST
    return found.settled() if is_modest else None


def add(one: Integers, other: Integers, budget: Budget) -> Integers:
    """The sum of two independent rolls."""
    left, right = one.chances, other.chances
    rising, falling = range(min(left), max(left) + 1), range(max(right), min(right) - 1, -1)
    work, pairs = len(rising) * len(falling) * _MULTIPLICATION_COST, len(left) * len(right)
    if pairs <= _FEW_PAIRS or work > pairs * PAIR_COST or 1 in (len(left), len(right)):
        return _paired(one, other, operator.add, budget)
    budget.spend(20 + work + 2 * (len(left) + len(right)))
    forward = [left.get(value, 0.0) for value in rising]
    backward = [right.get(value, 0.0) for value in falling]
    size, mul = len(backward), operator.mul
    sums = [sum(map(mul, forward, backward[start:])) for start in range(size - 1, 0, -1)]
    sums += [sum(map(mul, forward[at : at + size], backward)) for at in range(len(forward))]
    totals = enumerate(sums, rising[0] + falling[-1])
    return Integers({total: chance for total, chance in totals if chance}, one.cut + other.cut)


def compare(sign: str, one: Outcome, other: Outcome, budget: Budget) -> Outcome | None:
    if sign not in TESTS or not (first := _integers(one)):
        return None
    if type(other) is int:
        return _tested(first, TESTS[sign], other, budget)
    if not (second := _integers(other)):
        return None
    left, right = first.chances, second.chances
    budget.spend((len(left) + len(right)) * _VALUE_COST)
    values = sorted(left)
    ranked = list(map(left.__getitem__, values))
    # Each end is summed from its own side, so that a tiny chance stays exact.
    below, above = [0.0, *accumulate(ranked)], [0.0, *accumulate(reversed(ranked))]
    less = equal = more = 0.0
    for value, chance in right.items():
        less += chance * below[bisect_left(values, value)]
        equal += chance * left.get(value, 0.0)
        more += chance * above[len(values) - bisect_right(values, value)]
    chances: dict[Value, float] = {}
    for order, chance, is_possible in (
        (-1, less, values[0] < max(right)),
        (0, equal, not left.keys().isdisjoint(right)),
        (1, more, values[-1] > min(right)),
    ):
        if is_possible:
            passes = TESTS[sign](order, 0)
            chances[passes] = chances.get(passes, 0.0) + chance
    return settled(chances, first.cut + second.cut)


def extreme(name: str, one: Outcome, other: Outcome, budget: Budget) -> Outcome | None:
    left, right = _integers(one), _integers(other)
    return best(name, left, right, budget).settled() if left and right else None


def best(name: str, one: Integers, other: Integers, budget: Budget) -> Integers:
    """The `min` or `max`: one side shows the value, and the other does not beat it."""
    left, right = one.chances, other.chances
    budget.spend((len(left) + len(right)) * _VALUE_COST)
    chances = {}
    left_passed = right_passed = 0.0
    for value in sorted({*left, *right}, reverse=name == "min"):
        on_left, on_right = left.get(value, 0.0), right.get(value, 0.0)
        right_passed += on_right
        if chance := on_left * right_passed + on_right * left_passed:
            chances[value] = chance
        left_passed += on_left
    return Integers(chances, one.cut + other.cut)


def _integers(outcome: Outcome) -> Integers | None:
    if isinstance(outcome, Integers):
        return outcome
    if not isinstance(outcome, Distribution):
        is_whole = type(outcome) is int and -MODEST < outcome < MODEST
        return Integers({outcome: 1.0}) if is_whole else None  # type: ignore[dict-item]
    found = Integers(outcome.chances, outcome.cut)  # type: ignore[arg-type]
    is_whole = set(map(type, found.chances)) == {int} and max(map(abs, found.chances)) < MODEST
    return found if is_whole else None


def _shifted(roll: Integers, shift: int, budget: Budget) -> Integers:
    if not shift:
        return roll
    budget.spend(len(roll.chances) * _VALUE_COST)
    return Integers({value + shift: chance for value, chance in roll.chances.items()}, roll.cut)


def _tested(
    roll: Integers, test: Callable[[int, int], bool], target: int, budget: Budget
) -> Outcome:
    budget.spend(len(roll.chances) * _VALUE_COST)
    chances: dict[Value, float] = {}
    for value, chance in roll.chances.items():
        passes = test(value, target)
        chances[passes] = chances.get(passes, 0.0) + chance
    return settled(chances, roll.cut)


def _paired(
    one: Integers, other: Integers, join: Callable[[int, int], int], budget: Budget
) -> Integers:
    budget.spend(len(one.chances) * len(other.chances) * _VALUE_COST)
    chances: dict[int, float] = {}
    for second, weight in other.chances.items():
        for first, chance in one.chances.items():
            value = join(first, second)
            chances[value] = chances.get(value, 0.0) + chance * weight
    return Integers(chances, one.cut + other.cut)
