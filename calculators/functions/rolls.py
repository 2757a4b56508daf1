"""Functions that roll dice held in a field, or give a roll's average."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.checking.inferred_types import (
    COUNTABLE,
    DICE,
    NUMBER,
    InferredType,
    Names,
    check_text,
)
from calculators.errors import RuleError
from calculators.evaluation import operators
from calculators.evaluation.scope import Scope
from calculators.functions.function import Function, Phrase
from calculators.language.syntax import Call
from calculators.model.dice import Dice, exploding
from calculators.model.values import Absent, Value
from calculators.odds.averages import exact_chance, exact_mean
from calculators.odds.distribution import Outcome, spread
from calculators.words import _

if TYPE_CHECKING:
    from calculators.checking.checker import Checker
    from calculators.evaluation.evaluator import Evaluator


def _check_dice(checker: Checker, call: Call, names: Names) -> InferredType:
    field, rolled = checker.expect(call.arguments[0], names, "dice", "dice", "text", *COUNTABLE)
    check_text(field, DICE, checker.rules)
    return InferredType(DICE if field.type == "text" else field, rolled)


def _as_dice(value: Dice | str) -> Dice:
    return Dice.read(value) if isinstance(value, str) else value


def _check_roll(checker: Checker, call: Call, names: Names) -> InferredType:
    _check_dice(checker, call, names)
    return InferredType(NUMBER, rolled=True)


def _roll(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    def rolled(value: Value) -> Outcome:
        if not isinstance(value, Dice | str):
            return value
        try:
            return evaluator.evaluate(_as_dice(value).tree, Scope({}))
        except RuleError as error:
            # The dice were written elsewhere, so their place means nothing in this formula.
            error.span = error.source = None
            raise

    return evaluator.given(call.arguments, scope, rolled)


ROLL = Function(
    name="roll",
    takes=(1, 1),
    example="roll(dice)",
    check=_check_roll,
    evaluate=_roll,
    words=lambda call: Phrase(_("a roll of {dice}"), {"dice": call.arguments[0]}),
    working="dice",
)


def _explode(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    def exploded(value: Value) -> Value:
        return Dice(exploding(_as_dice(value).tree)) if isinstance(value, Dice | str) else value

    return evaluator.given([exploding(call.arguments[0])], scope, exploded)


EXPLODE = Function(
    name="explode",
    takes=(1, 1),
    example="explode(dice)",
    check=_check_dice,
    evaluate=_explode,
    words=lambda call: Phrase(_("{dice}, exploding"), {"dice": call.arguments[0]}),
    working="dice",
)


def _check_mean(checker: Checker, call: Call, names: Names) -> InferredType:
    _check_dice(checker, call, names)
    return InferredType(NUMBER)


def _mean(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    odds = evaluator.weigh(Call(ROLL.name, call.arguments), scope)
    for value in odds.chances:
        if isinstance(value, Absent):
            return value
        operators.number(value)
    return exact_mean(odds)


MEAN = Function(
    name="mean",
    takes=(1, 1),
    example="mean(dice)",
    check=_check_mean,
    evaluate=_mean,
    words=lambda call: Phrase(_("the average of {dice}"), {"dice": call.arguments[0]}),
    working="result",
    averages=True,
)


def _check_chance(checker: Checker, call: Call, names: Names) -> InferredType:
    checker.inferred(call.arguments[0], names)
    return InferredType(NUMBER)


def _chance(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    odds = evaluator.weigh(call.arguments[0], scope)
    return exact_chance(spread(evaluator.then(odds, operators.truth)))


CHANCE = Function(
    name="chance",
    takes=(1, 1),
    example="chance(2d6 >= 8)",
    check=_check_chance,
    evaluate=_chance,
    words=lambda call: Phrase(_("the chance that {test}"), {"test": call.arguments[0]}),
    working="result",
    averages=True,
)
