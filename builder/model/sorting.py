"""The order of values: numbers, amounts and dice by worth, and words by the alphabet."""

from contextlib import suppress
from fractions import Fraction
from functools import cache

from builder.model.alphabet import alphabetical
from calculators.errors import RuleError
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.language.syntax import Call
from calculators.model.amounts import Amount
from calculators.model.dice import Dice
from calculators.model.rules import Rules
from calculators.model.values import Absent, Value, show


def sort_key(value: Value) -> tuple[object, ...]:
    """Missing values come last."""
    if isinstance(value, int | Fraction):
        return 0, value
    if isinstance(value, Amount):
        return 0, *value.worth
    if isinstance(value, Dice):
        return _average(value)
    if isinstance(value, Absent) or value == ():
        return (2,)
    return 1, alphabetical(show(value))


@cache
def _average(dice: Dice) -> tuple[object, ...]:
    with suppress(RuleError):
        return 0, Solver(Rules()).evaluate(Call("mean", (dice.tree,)), Scope({}))
    return 1, str(dice).encode()
