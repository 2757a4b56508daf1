"""Operators between outcomes, either of which may be a whole distribution."""

from __future__ import annotations

from collections.abc import Sequence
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
from calculators.odds.distribution import Distribution, Outcome
from calculators.odds.measures import Tally

if TYPE_CHECKING:
    from calculators.evaluation.evaluator import Evaluator


def chain(
    evaluator: Evaluator, first: Node, rest: Sequence[tuple[str, Node]], scope: Scope
) -> Outcome:
    total = evaluator.evaluate(first, scope)
    for sign, operand in rest:
        term = evaluator.evaluate(operand, scope)
        if type(total) is int and type(term) is int:
            total = operators.arithmetic(sign, total, term)
        else:
            total = arithmetic(evaluator, sign, total, term)
    return total


def arithmetic(evaluator: Evaluator, sign: str, left: Outcome, right: Outcome) -> Outcome:
    if not isinstance(left, Distribution) and not isinstance(right, Distribution):
        return _plain_arithmetic(evaluator, sign, left, right)
    if (quick := integers.arithmetic(sign, left, right, evaluator.budget)) is not None:
        return quick
    return evaluator.combine(left, right, partial(_plain_arithmetic, evaluator, sign))


def _plain_arithmetic(evaluator: Evaluator, sign: str, left: Value, right: Value) -> Value:
    if type(left) is str and not isinstance(right, Amount | Dice):
        left = read_quoted(evaluator.rules, left)
    if type(right) is str and not isinstance(left, Amount | Dice):
        right = read_quoted(evaluator.rules, right)
    return operators.arithmetic(sign, left, right)


def extreme(evaluator: Evaluator, name: str, left: Outcome, right: Outcome) -> Outcome:
    if type(left) is int and type(right) is int:
        return min(left, right) if name == "min" else max(left, right)
    if not isinstance(left, Distribution) and not isinstance(right, Distribution):
        return operators.extreme(name, left, right)
    if (quick := integers.extreme(name, left, right, evaluator.budget)) is not None:
        return quick
    return evaluator.combine(left, right, partial(operators.extreme, name))


def compare(evaluator: Evaluator, sign: str, left: Outcome, right: Outcome) -> Outcome:
    if type(left) is int and type(right) is int and sign in integers.TESTS:
        return integers.TESTS[sign](left, right)
    if not isinstance(left, Distribution) and not isinstance(right, Distribution):
        return _plain_compare(evaluator, sign, left, right)
    if (quick := integers.compare(sign, left, right, evaluator.budget)) is not None:
        return quick
    return evaluator.combine(left, right, partial(_plain_compare, evaluator, sign))


def _plain_compare(evaluator: Evaluator, sign: str, left: Value, right: Value) -> Outcome:
    entries = evaluator.rules.entry_names
    if type(right) is not Pool or not sign.endswith("in"):
        return operators.compare(entries, sign, left, right)
    faces = {side: evaluator.face_of(side, right.column) for side in right.sides()}
    equal = (side for side in faces if operators.compare(entries, "==", left, faces[side]))
    found = evaluator.measure(right, Tally(frozenset(equal)))
    return evaluator.then(found, lambda number: bool(number) == (sign == "in"))
