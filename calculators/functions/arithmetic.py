"""Functions of single numbers and amounts."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from calculators.checking.inferred_types import COUNTABLE, InferredType, Names
from calculators.errors import RuleError
from calculators.evaluation import combining, operators
from calculators.evaluation.scope import Scope
from calculators.functions.function import Function, Phrase
from calculators.language.syntax import Arithmetic, Call
from calculators.numerals import Number, magnitude, round_half_away
from calculators.odds.distribution import Outcome
from calculators.odds.integers import Integers
from calculators.words import _

if TYPE_CHECKING:
    from calculators.checking.checker import Checker
    from calculators.evaluation.evaluator import Evaluator


def _check_number(checker: Checker, call: Call, names: Names) -> InferredType:
    return checker.expect(call.arguments[0], names, "a number", *COUNTABLE, "amount")


def _changed(
    change: Callable[[Number], Number], evaluator: Evaluator, call: Call, scope: Scope
) -> Outcome:
    return evaluator.given(call.arguments, scope, partial(operators.changed, change))


def _floor(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    """Rules are full of `floor(a / b)`, which for whole numbers needs no slow fraction."""
    inner = call.arguments[0]
    if not isinstance(inner, Arithmetic) or inner.rest[-1][0] != "/":
        return _changed(math.floor, evaluator, call, scope)
    try:
        over = combining.chain(evaluator, inner.first, inner.rest[:-1], scope)
        under = evaluator.evaluate(inner.rest[-1][1], scope)
        if type(over) is int and type(under) is int and under:
            return over // under
        if type(over) is Integers and type(under) is int and under:
            return combining.arithmetic(evaluator, "//", over, under)
        quotient = combining.arithmetic(evaluator, "/", over, under)
    except RuleError as error:
        error.span = error.span or inner.span
        raise
    return evaluator.then(quotient, partial(operators.changed, math.floor))


ABS = Function(
    name="abs",
    takes=(1, 1),
    example="abs(a / 2)",
    check=_check_number,
    evaluate=partial(_changed, magnitude),
    words=lambda call: Phrase(_("{value}, ignoring its sign"), {"value": call.arguments[0]}),
)
FLOOR = Function(
    name="floor",
    takes=(1, 1),
    example="floor(a / 2)",
    check=_check_number,
    evaluate=_floor,
    words=lambda call: Phrase(_("{value}, rounded down"), {"value": call.arguments[0]}),
)
CEIL = Function(
    name="ceil",
    takes=(1, 1),
    example="ceil(a / 2)",
    check=_check_number,
    evaluate=partial(_changed, math.ceil),
    words=lambda call: Phrase(_("{value}, rounded up"), {"value": call.arguments[0]}),
)
ROUND = Function(
    name="round",
    takes=(1, 1),
    example="round(a / 2)",
    check=_check_number,
    evaluate=partial(_changed, round_half_away),
    words=lambda call: Phrase(_("{value}, rounded"), {"value": call.arguments[0]}),
)
