"""The functions that formulas can call."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from typing import TYPE_CHECKING

from calculators.errors import RuleError
from calculators.evaluation import operators
from calculators.evaluation.operators import truth
from calculators.evaluation.scope import Scope
from calculators.language import syntax
from calculators.language.syntax import Call
from calculators.model.dice import Dice, exploding
from calculators.model.values import Absent, Value, show
from calculators.names import suggest
from calculators.odds.averages import exact_chance, exact_mean
from calculators.odds.distribution import Outcome, spread
from calculators.odds.integers import Integers

if TYPE_CHECKING:
    from calculators.evaluation.evaluator import Evaluator

_LONGEST_RANGE = 10**9


def _fold(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    """`sum`, `min`, `max`, `any` and `all`: of several arguments, or of the items of one."""

    def of_list(value: Value) -> Outcome:
        if isinstance(value, Absent):
            return value
        evaluator.budget.spend(len(items := operators.items_of(value)))
        return _folded(evaluator, call.name, items)

    if len(call.arguments) != 1:
        items = [evaluator.evaluate(argument, scope) for argument in call.arguments]
        return _folded(evaluator, call.name, items)
    if isinstance(written := call.arguments[0], syntax.ListOf | syntax.Loop):
        return _folded(evaluator, call.name, evaluator.items(written, scope))
    return evaluator.given(call.arguments, scope, of_list)


def _folded(evaluator: Evaluator, name: str, items: Sequence[Outcome]) -> Outcome:
    if name == "sum":
        return reduce(partial(evaluator.arithmetic, "+"), [0, *items])
    if name in ("any", "all"):
        test = any if name == "any" else all
        both = partial(evaluator.combine, join=lambda *pair: test(map(truth, pair)))
        return reduce(both, [test(()), *items])
    if not items:
        return Absent(f"An empty list has no {name}")
    return reduce(partial(evaluator.extreme, name), items)


def _floor(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    """Rules are full of `floor(a / b)`, which for whole numbers needs no slow fraction."""
    inner = call.arguments[0]
    if not isinstance(inner, syntax.Arithmetic) or inner.rest[-1][0] != "/":
        return _round(evaluator, call, scope)
    try:
        over = evaluator.chain(inner.first, inner.rest[:-1], scope)
        under = evaluator.evaluate(inner.rest[-1][1], scope)
        if type(over) in (int, Integers) and type(under) is int and under:
            return evaluator.arithmetic("//", over, under)
        quotient = evaluator.arithmetic("/", over, under)
    except RuleError as error:
        error.span = error.span or inner.span
        raise
    return evaluator.then(quotient, partial(operators.rounded, "floor"))


def _round(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    return evaluator.given(call.arguments, scope, partial(operators.rounded, call.name))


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


def _explode(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    def exploded(value: Value) -> Value:
        return Dice(exploding(_as_dice(value).tree)) if isinstance(value, Dice | str) else value

    return evaluator.given([exploding(call.arguments[0])], scope, exploded)


def _as_dice(value: Dice | str) -> Dice:
    return Dice.read(value) if isinstance(value, str) else value


def _mean(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    odds = evaluator.weigh(Call("roll", call.arguments), scope)
    for value in odds.chances:
        if isinstance(value, Absent):
            return value
        operators.number(value)
    return exact_mean(odds)


def _chance(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    return exact_chance(spread(evaluator.then(evaluator.weigh(call.arguments[0], scope), truth)))


def _length(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    def length(value: Value) -> Value:
        return value if isinstance(value, Absent) else len(operators.items_of(value))

    return evaluator.given(call.arguments, scope, length)


def _range(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    def numbers(*values: Value) -> Value:
        if missing := [value for value in values if isinstance(value, Absent)]:
            return missing[0]
        ends = [operators.whole(value) for value in values]
        if ends[2:] == [0]:
            raise RuleError("bad-value", "A range cannot go up by 0.", "Use a stride such as 1.")
        run = range(*ends)[:_LONGEST_RANGE]
        evaluator.budget.foresee(len(run))
        return tuple(run)

    return evaluator.given(call.arguments, scope, numbers)


def _entry(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    def entry(name: Value) -> Value:
        return evaluator.rules.entry_names.find(name) if isinstance(name, str) else name

    return evaluator.given(call.arguments, scope, entry)


def _has(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    return evaluator.given(call.arguments, scope, partial(evaluator.records.has, scope.owners[-1]))


def _lookup(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    def row(name: Value, key: Value | None = None) -> Outcome:
        table = evaluator.rules.table_names.find(show(name))
        evaluator.rules.vouch_for(table)
        if key is None:
            return evaluator.roll_on(table)
        if isinstance(key, Absent):
            return key
        evaluator.budget.spend(len(table.rows) / 2)
        if found := table.row_for(key):
            return found.record
        hint = suggest(show(key), (row.key.label for row in table.rows))
        hint = hint if isinstance(key, str) else "Add the row, or keep the key within the table."
        raise RuleError("missing-row", f"{table.name} has no row for {show(key)}.", hint)

    return evaluator.given(call.arguments, scope, row)


FUNCTIONS: Mapping[str, Callable[[Evaluator, Call, Scope], Outcome]] = {
    **dict.fromkeys(syntax.FOLDS, _fold),
    **dict.fromkeys(operators.ROUNDINGS, _round),
    "floor": _floor,
    "roll": _roll,
    "explode": _explode,
    "mean": _mean,
    "chance": _chance,
    "len": _length,
    "range": _range,
    "entry": _entry,
    "has": _has,
    "lookup": _lookup,
}
