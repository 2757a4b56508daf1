"""Values with their chances, and the ways to combine them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import mul
from typing import TypeAlias, cast

from calculators.errors import RuleError
from calculators.model.values import Value
from calculators.odds.budget import Budget

# Rough costs in units of work. Fractions, amounts and the like are far slower than integers.
_PAIR_COST = 0.6
_SLOW_VALUE_COST = 6
_MULTIPLICATION_COST = 0.04


@dataclass(frozen=True, eq=False)
class Distribution:
    """`cut` is the probability left out by ending an endless roll."""

    chances: Mapping[Value, float]
    cut: float = 0.0


# A value that no dice affect stays a plain value, which keeps ordinary arithmetic quick.
Outcome: TypeAlias = Value | Distribution


def spread(outcome: Outcome) -> Distribution:
    return outcome if isinstance(outcome, Distribution) else Distribution({outcome: 1.0})


def certain(outcome: Outcome) -> Value:
    if isinstance(outcome, Distribution):
        raise rolls_here()
    return outcome


def rolls_here() -> RuleError:
    hint = 'Use mean(...) or chance(...) for a fixed figure, or quote the dice, as in "2d6".'
    return RuleError("rolls-here", "This depends on a roll, but must be one fixed value.", hint)


def mix(parts: Iterable[tuple[float, Outcome]], budget: Budget, cut: float = 0.0) -> Outcome:
    """One of several outcomes, each with its chance of being the one."""
    chances: dict[Value, float] = defaultdict(float)
    for weight, outcome in parts:
        if isinstance(outcome, Distribution):
            budget.spend(len(outcome.chances) * _PAIR_COST)
            cut += weight * outcome.cut
            for value, chance in outcome.chances.items():
                chances[value] += weight * chance
        else:
            if not isinstance(outcome, int | tuple):
                budget.spend(_SLOW_VALUE_COST)
            chances[outcome] += weight
    return settled(chances, cut)


def settled(chances: Mapping[Value, float], cut: float) -> Outcome:
    """A plain value, if only one is possible."""
    if len(chances) == 1 and not cut:
        return next(iter(chances))
    return Distribution(dict(chances), cut)


def then(outcome: Outcome, follow: Callable[[Value], Outcome], budget: Budget) -> Outcome:
    """What follows from each value that the outcome can have."""
    if not isinstance(outcome, Distribution):
        return follow(outcome)
    budget.spend(len(outcome.chances) * _PAIR_COST)
    followed = ((chance, follow(value)) for value, chance in outcome.chances.items())
    return mix(followed, budget, outcome.cut)


def renamed(outcome: Outcome, rename: Callable[[Value], Value], budget: Budget) -> Outcome:
    """A quicker `then`, for when no two values get the same new name."""
    if not isinstance(outcome, Distribution):
        return rename(outcome)
    budget.spend(len(outcome.chances) * _PAIR_COST)
    names = map(rename, outcome.chances)
    return settled(dict(zip(names, outcome.chances.values(), strict=True)), outcome.cut)


def combine(
    one: Outcome, other: Outcome, join: Callable[[Value, Value], Outcome], budget: Budget
) -> Outcome:
    """What follows from each pair of values of two independent outcomes."""
    if not isinstance(one, Distribution):
        return then(other, partial(join, one), budget)
    others = spread(other)
    budget.spend(len(one.chances) * len(others.chances) * _PAIR_COST)
    pairs = (
        (chance * other_chance, join(value, other_value))
        for value, chance in one.chances.items()
        for other_value, other_chance in others.chances.items()
    )
    return mix(pairs, budget, one.cut + others.cut)


def together(outcomes: Sequence[Outcome], budget: Budget) -> Outcome:
    """Independent outcomes as one outcome whose values are tuples."""
    if not any(isinstance(outcome, Distribution) for outcome in outcomes):
        return cast("Value", tuple(outcomes))
    joint: Outcome = ()
    for outcome in outcomes:
        joint = combine(joint, outcome, lambda start, last: (*as_tuple(start), last), budget)
    return joint


def as_tuple(value: Value) -> tuple[Value, ...]:
    return cast("tuple[Value, ...]", value)


def add(one: Distribution, other: Distribution, budget: Budget) -> Distribution:
    """The sum of two independent whole numbers."""
    left, right = (cast("Mapping[int, float]", side.chances) for side in (one, other))
    places = (max(left) - min(left) + 1) * (max(right) - min(right) + 1)
    if places * _MULTIPLICATION_COST > len(left) * len(right) * _PAIR_COST:
        return spread(combine(one, other, lambda a, b: cast("int", a) + cast("int", b), budget))
    budget.spend(20 + places * _MULTIPLICATION_COST + 2 * (len(left) + len(right)))
    forward = [left.get(value, 0.0) for value in range(min(left), max(left) + 1)]
    backward = [right.get(value, 0.0) for value in range(max(right), min(right) - 1, -1)]
    chances: dict[Value, float] = {}
    for total, shift in enumerate(range(1 - len(backward), len(forward)), min(left) + min(right)):
        overlap = forward[max(0, shift) : shift + len(backward)], backward[max(0, -shift) :]
        if chance := sum(map(mul, *overlap)):
            chances[total] = chance
    return Distribution(chances, one.cut + other.cut)
