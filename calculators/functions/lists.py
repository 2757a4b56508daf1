"""Functions that make a list, or make one value of several."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial, reduce
from typing import TYPE_CHECKING

from calculators.checking.inferred_types import (
    ANY,
    BOOLEAN,
    COUNTABLE,
    NUMBER,
    InferredType,
    Names,
    check_text,
    describe_type,
    either,
    is_one,
    is_pool,
    item_type,
    mismatch,
)
from calculators.errors import RuleError
from calculators.evaluation import combining, operators
from calculators.evaluation.scope import Scope
from calculators.functions.function import ANY_NUMBER, Function, Phrase
from calculators.functions.pool_reading import check_numbered, extreme_of, total_of
from calculators.language.syntax import Call, ListOf, Literal, Loop
from calculators.model.pools import Pool
from calculators.model.values import Absent, Value
from calculators.odds.distribution import Outcome
from calculators.words import _

if TYPE_CHECKING:
    from calculators.checking.checker import Checker
    from calculators.evaluation.evaluator import Evaluator

    _Fold = Callable[[Evaluator, Sequence[Outcome]], Outcome]
    _OfPool = Callable[[Evaluator, Pool], Outcome]

_LONGEST_RANGE = 10**9


def _item_types(checker: Checker, call: Call, names: Names) -> list[InferredType]:
    """Of several arguments, or of the items of one."""
    if len(call.arguments) > 1:
        return [checker.inferred(argument, names) for argument in call.arguments]
    whole = checker.inferred(call.arguments[0], names)
    if not is_pool(whole.field) or call.name in ("any", "all"):
        return [item_type(whole, call.arguments[0])]
    if call.name != "len":
        check_numbered(whole.field, call.name)
    return [InferredType(NUMBER, whole.rolled)]


def _check_tests(checker: Checker, call: Call, names: Names) -> InferredType:
    return InferredType(BOOLEAN, any(item.rolled for item in _item_types(checker, call, names)))


def _check_numbers(
    checker: Checker, call: Call, names: Names, also: tuple[str, ...] = ()
) -> InferredType:
    items = _item_types(checker, call, names)
    amount = next((item.field for item in items if item.field.type == "amount"), None)
    allowed = (*COUNTABLE, "amount", *also, *(["text"] if amount else []))
    for item in items:
        if not is_one(item.field, *allowed):
            message = f'"{call.name}" needs numbers, not {describe_type(item.field)}.'
            raise mismatch(message, item.field)
        check_text(item.field, amount or ANY, checker.rules)
    field = amount or either(item.field for item in items)
    rolled = any(item.rolled for item in items)
    return InferredType(NUMBER if field.type == "boolean" else field, rolled)


def _folded(
    fold: _Fold, of_pool: _OfPool | None, evaluator: Evaluator, call: Call, scope: Scope
) -> Outcome:
    """Hands `fold` several arguments, or the items of one. A pool goes to `of_pool`."""

    def of_list(value: Value) -> Outcome:
        if isinstance(value, Absent):
            return value
        if of_pool and isinstance(value, Pool):
            return of_pool(evaluator, value)
        evaluator.budget.spend(len(items := operators.items_of(value)))
        return fold(evaluator, items)

    if len(call.arguments) != 1:
        return fold(evaluator, [evaluator.evaluate(node, scope) for node in call.arguments])
    if isinstance(written := call.arguments[0], ListOf | Loop):
        return fold(evaluator, evaluator.items(written, scope))
    return evaluator.given(call.arguments, scope, of_list)


def _total(evaluator: Evaluator, items: Sequence[Outcome]) -> Outcome:
    return reduce(partial(combining.arithmetic, evaluator, "+"), [0, *items])


def _extreme(name: str, evaluator: Evaluator, items: Sequence[Outcome]) -> Outcome:
    if not items:
        reason = _("An empty list has no min") if name == "min" else _("An empty list has no max")
        return Absent(reason)
    return reduce(partial(combining.extreme, evaluator, name), items)


def _tested(
    test: Callable[[Iterable[bool]], bool], evaluator: Evaluator, items: Sequence[Outcome]
) -> Outcome:
    both = partial(evaluator.combine, join=lambda *pair: test(map(operators.truth, pair)))
    return reduce(both, [test(()), *items])


def _of_values(call: Call, sentence: str, of_two: str = "") -> Phrase:
    return Phrase(
        of_two if of_two and len(call.arguments) == 2 else sentence,
        {"values": call.arguments if len(call.arguments) > 1 else call.arguments[0]},
    )


SUM = Function(
    name="sum",
    takes=(1, ANY_NUMBER),
    example="sum(a, b) or sum(x for x in list)",
    check=partial(_check_numbers, also=("dice",)),
    evaluate=partial(_folded, _total, total_of),
    words=lambda call: _of_values(call, _("the total of {values}")),
)
MIN = Function(
    name="min",
    takes=(1, ANY_NUMBER),
    example="min(a, b) or min(x for x in list)",
    check=_check_numbers,
    evaluate=partial(_folded, partial(_extreme, "min"), partial(extreme_of, "min")),
    words=lambda call: _of_values(call, _("the lowest of {values}"), _("the lower of {values}")),
)
MAX = Function(
    name="max",
    takes=(1, ANY_NUMBER),
    example="max(a, b) or max(x for x in list)",
    check=_check_numbers,
    evaluate=partial(_folded, partial(_extreme, "max"), partial(extreme_of, "max")),
    words=lambda call: _of_values(call, _("the highest of {values}"), _("the higher of {values}")),
)
ANY_OF = Function(
    name="any",
    takes=(1, ANY_NUMBER),
    example="any(a, b) or any(x for x in list)",
    check=_check_tests,
    evaluate=partial(_folded, partial(_tested, any), None),
    words=lambda call: _of_values(call, _("at least one of {values}")),
)
ALL_OF = Function(
    name="all",
    takes=(1, ANY_NUMBER),
    example="all(a, b) or all(x for x in list)",
    check=_check_tests,
    evaluate=partial(_folded, partial(_tested, all), None),
    words=lambda call: _of_values(call, _("all of {values}"), _("both {values}")),
)


def _check_length(checker: Checker, call: Call, names: Names) -> InferredType:
    return InferredType(NUMBER, _item_types(checker, call, names)[0].rolled)


def _length(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    def length(value: Value) -> Value:
        if isinstance(value, Pool):
            return len(value.places)
        return value if isinstance(value, Absent) else len(operators.items_of(value))

    return evaluator.given(call.arguments, scope, length)


LEN = Function(
    name="len",
    takes=(1, 1),
    example="len(list)",
    check=_check_length,
    evaluate=_length,
    words=lambda call: _of_values(call, _("the number of {values}")),
    working="result",
)


def _check_range(checker: Checker, call: Call, names: Names) -> InferredType:
    ends = [checker.expect(end, names, "a number", *COUNTABLE) for end in call.arguments]
    return InferredType(replace(NUMBER, many=True), any(end.rolled for end in ends))


def _range(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    def numbers(*values: Value) -> Value:
        if missing := [value for value in values if isinstance(value, Absent)]:
            return missing[0]
        ends = [operators.whole(value) for value in values]
        if ends[2:] == [0]:
            hint = _("Use a stride such as 1.")
            raise RuleError("bad-value", _("A range cannot go up by 0."), hint)
        run = range(*ends)[:_LONGEST_RANGE]
        evaluator.budget.foresee(len(run))
        return tuple(run)

    return evaluator.given(call.arguments, scope, numbers)


def _range_words(call: Call) -> Phrase:
    start, stop, *stride = call.arguments if call.arguments[1:] else (Literal(0), *call.arguments)
    if stride:
        sentence = _("the numbers from {start}, in steps of {stride}, stopping before {stop}")
        return Phrase(sentence, {"start": start, "stop": stop, "stride": stride[0]})
    if isinstance(stop, Literal) and isinstance(stop.value, int):
        last = Literal(stop.value - 1)
        return Phrase(_("the numbers from {start} to {last}"), {"start": start, "last": last})
    sentence = _("the numbers from {start}, stopping before {stop}")
    return Phrase(sentence, {"start": start, "stop": stop})


RANGE = Function(
    name="range",
    takes=(1, 3),
    example="range(5) or range(1, 6)",
    check=_check_range,
    evaluate=_range,
    words=_range_words,
    working="result",
)
