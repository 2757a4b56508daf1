"""Values with their chances, and the ways to combine them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeAlias, cast

from calculators.errors import RuleError
from calculators.model.values import Value
from calculators.odds.budget import Budget

# Rough costs in units of work. Fractions, amounts and the like are far slower than integers.
PAIR_COST = 0.6
_SLOW_VALUE_COST = 6


class Distribution:
    """`cut` is the probability left out by ending an endless roll. Neither is ever changed."""

    __slots__ = ("chances", "cut")

    def __init__(self, chances: Mapping[Value, float], cut: float = 0.0) -> None:
        self.chances = chances
        self.cut = cut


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
    chances: dict[Value, float] = {}
    so_far = chances.get
    for weight, outcome in parts:
        if isinstance(outcome, Distribution):
            budget.spend(len(outcome.chances) * PAIR_COST)
            cut += weight * outcome.cut
            for value, chance in outcome.chances.items():
                chances[value] = so_far(value, 0.0) + weight * chance
        else:
            if not isinstance(outcome, (int, tuple)):
                budget.spend(_SLOW_VALUE_COST)
            chances[outcome] = so_far(outcome, 0.0) + weight
    return settled(chances, cut)


def settled(chances: Mapping[Value, float], cut: float) -> Outcome:
    """A plain value, if only one is possible."""
    return Distribution(chances, cut) if cut or len(chances) != 1 else next(iter(chances))


def then(outcome: Outcome, follow: Callable[[Value], Outcome], budget: Budget) -> Outcome:
    """What follows from each value that the outcome can have."""
    if not isinstance(outcome, Distribution):
        return follow(outcome)
    chances = outcome.chances
    budget.spend(len(chances) * PAIR_COST)
    return mix(zip(chances.values(), map(follow, chances), strict=True), budget, outcome.cut)


def combine(
    one: Outcome, other: Outcome, join: Callable[[Value, Value], Outcome], budget: Budget
) -> Outcome:
    """What follows from each pair of values of two independent outcomes."""
    if not isinstance(one, Distribution):
        return then(other, partial(join, one), budget)
    others = spread(other)
    budget.spend(len(one.chances) * len(others.chances) * PAIR_COST)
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
