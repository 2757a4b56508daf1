"""Operators between outcomes, either of which may be a whole distribution."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from calculators.evaluation import operators
from calculators.evaluation.quoted import read_quoted
from calculators.evaluation.scope import Scope
from calculators.language.syntax import Node
from calculators.model.amounts import Amount
from calculators.model.dice import Dice
from calculators.model.pools import Pool
from calculators.model.values import Value
from calculators.odds import integers
from calculators.odds.budget import Budget
from calculators.odds.distribution import Distribution, Outcome
from calculators.odds.measures import Tally

if TYPE_CHECKING:
    from calculators.evaluation.evaluator import Evaluator


def chain(
    evaluator: Evaluator, first: Node, rest: Sequence[tuple[str, Node]], scope: Scope
) -> Outcome:
    total = evaluator.evaluate(first, scope)
    for sign, operand in rest:
        total = arithmetic(evaluator, sign, total, evaluator.evaluate(operand, scope))
    return total


def arithmetic(evaluator: Evaluator, sign: str, left: Outcome, right: Outcome) -> Outcome:
    if isinstance(left, Distribution) or isinstance(right, Distribution):
        return _join(
            evaluator, sign, left, right, partial(_plain_arithmetic, evaluator), integers.arithmetic
        )
    return _plain_arithmetic(evaluator, sign, left, right)


def _plain_arithmetic(evaluator: Evaluator, sign: str, left: Value, right: Value) -> Value:
    if type(left) is str and not isinstance(right, Amount | Dice):
        left = read_quoted(evaluator.rules, left)
    if type(right) is str and not isinstance(left, Amount | Dice):
        right = read_quoted(evaluator.rules, right)
    return operators.arithmetic(sign, left, right)


def extreme(evaluator: Evaluator, name: str, left: Outcome, right: Outcome) -> Outcome:
    if isinstance(left, Distribution) or isinstance(right, Distribution):
        return _join(evaluator, name, left, right, operators.extreme, integers.extreme)
    return operators.extreme(name, left, right)


def compare(evaluator: Evaluator, sign: str, left: Outcome, right: Outcome) -> Outcome:
    if isinstance(left, Distribution) or isinstance(right, Distribution):
        return _join(
            evaluator, sign, left, right, partial(_plain_compare, evaluator), integers.compare
        )
    return _plain_compare(evaluator, sign, left, right)


def _plain_compare(evaluator: Evaluator, sign: str, left: Value, right: Value) -> Outcome:
    entries = evaluator.rules.entry_names
    if type(right) is not Pool or not sign.endswith("in"):
        return operators.compare(entries, sign, left, right)
    faces = {side: evaluator.face_of(side, right.column) for side in right.sides()}
    equal = (side for side in faces if operators.compare(entries, "==", left, faces[side]))
    found = evaluator.measure(right, Tally(frozenset(equal)))
    return evaluator.then(found, lambda number: bool(number) == (sign == "in"))


def _join(
    evaluator: Evaluator,
    sign: str,
    left: Outcome,
    right: Outcome,
    join: Callable[[str, Value, Value], Outcome],
    quick: Callable[[str, Outcome, Outcome, Budget], Outcome | None],
) -> Outcome:
    found = quick(sign, left, right, evaluator.budget)
    return evaluator.combine(left, right, partial(join, sign)) if found is None else found
