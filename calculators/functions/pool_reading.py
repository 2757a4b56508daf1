"""Functions that read a pool, or give another that is made from it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from calculators.checking.inferred_types import COUNTABLE, NUMBER, InferredType, Names, is_one
from calculators.checking.pool_types import CARDS, face_type
from calculators.errors import RuleError
from calculators.evaluation import operators
from calculators.evaluation.scope import Scope
from calculators.functions.die_tests import check_die_test, die_test_words, with_passing
from calculators.functions.function import Function, Phrase
from calculators.language.syntax import Call, DiceTerm, Literal
from calculators.model.pools import Pool
from calculators.model.values import Absent, Field, Value
from calculators.odds.distribution import Outcome, as_tuple
from calculators.odds.measures import BEST_SET, FACES, LARGEST_SET, LONGEST_RUN, Tally
from calculators.words import _

if TYPE_CHECKING:
    from calculators.checking.checker import Checker
    from calculators.evaluation.evaluator import Evaluator


def check_numbered(pool: Field, function: str) -> None:
    if not is_one(face_type(pool), *COUNTABLE):
        numbers = [name for name, field in pool.fields.items() if is_one(field, *COUNTABLE)]
        hint = f"Name a column of numbers, as in {function}(dice.{(numbers or ['value'])[-1]})."
        raise RuleError("wrong-type", f'"{function}" needs a pool of numbers.', hint)


def _check_pool(checker: Checker, call: Call, names: Names) -> InferredType:
    if isinstance(dice := call.arguments[0], DiceTerm):
        hint = _("Write it like {example}.", example=f"{call.name}(pool(5d6))")
        message = _("These dice are added up, but a pool is needed here.")
        raise RuleError("wrong-type", message, hint, dice.span)
    return checker.expect(dice, names, "a pool", "pool", "cards")


def _check_number(checker: Checker, call: Call, names: Names) -> InferredType:
    return InferredType(NUMBER, _check_pool(checker, call, names).rolled)


def _reading(
    read: Callable[..., Outcome], evaluator: Evaluator, call: Call, scope: Scope
) -> Outcome:
    def of_pool(pool: Value, *others: Value) -> Outcome:
        if missing := [value for value in (pool, *others) if isinstance(value, Absent)]:
            return missing[0]
        if not isinstance(pool, Pool):
            raise RuleError("wrong-type", "A pool is needed here.", "Make one with pool(5d6).")
        return read(evaluator, pool, *others)

    return evaluator.given(call.arguments, scope, of_pool)


def total_of(evaluator: Evaluator, pool: Pool) -> Outcome:
    if all(isinstance(face, int) for face in evaluator.faces_of(pool).values()):
        return evaluator.measure(pool, Tally())
    return evaluator.then(
        evaluator.measure(pool, FACES), lambda faces: sum(map(operators.number, as_tuple(faces)))
    )


def extreme_of(name: str, evaluator: Evaluator, pool: Pool) -> Outcome:
    """The `min` or `max`."""
    return total_of(evaluator, _best("highest" if name == "max" else "lowest", pool))


def _check_count(checker: Checker, call: Call, names: Names) -> InferredType:
    return InferredType(NUMBER, check_die_test(checker, call, names).rolled)


def _count(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    return with_passing(
        evaluator, call, scope, lambda pool, passing: evaluator.measure(pool, Tally(passing))
    )


def _count_words(call: Call) -> Phrase:
    simple = {
        "==": _("how many of {pool} show {value}"),
        "!=": _("how many of {pool} do not show {value}"),
        ">=": _("how many of {pool} show {value} or more"),
        "<=": _("how many of {pool} show {value} or less"),
        ">": _("how many of {pool} show more than {value}"),
        "<": _("how many of {pool} show less than {value}"),
        "between": _("how many of {pool} show {low} to {high}"),
    }
    return die_test_words(call, simple, _("the number of dice for which {test}"))


COUNT = Function(
    name="count",
    takes=(1, 1),
    example="count(dice >= 5)",
    check=_check_count,
    evaluate=_count,
    words=_count_words,
)


def _check_reroll(checker: Checker, call: Call, names: Names) -> InferredType:
    pool = check_die_test(checker, call, names).field
    if pool.type == CARDS.type:
        hint = "Draw all the cards at once, and read the ones that count."
        raise RuleError("wrong-type", "Cards cannot be rolled again.", hint)
    return InferredType(pool, rolled=True)


def _reroll_words(call: Call) -> Phrase:
    simple = {
        "==": _("{pool}, rerolling each {value}"),
        "!=": _("{pool}, rerolling all but each {value}"),
        ">=": _("{pool}, rerolling any of {value} or more"),
        "<=": _("{pool}, rerolling any of {value} or less"),
        ">": _("{pool}, rerolling any over {value}"),
        "<": _("{pool}, rerolling any under {value}"),
        "between": _("{pool}, rerolling any from {low} to {high}"),
    }
    return die_test_words(call, simple, _("the dice, rerolling those for which {test}"))


REROLL = Function(
    name="reroll",
    takes=(1, 1),
    example="reroll(dice < 6)",
    check=_check_reroll,
    evaluate=lambda evaluator, call, scope: with_passing(evaluator, call, scope, evaluator.reroll),
    words=_reroll_words,
    working="pool",
    makes_pool=True,
)


def _check_best(checker: Checker, call: Call, names: Names) -> InferredType:
    """The result has no columns, since a tie could keep either row."""
    pool, rolled = _check_pool(checker, call, names)
    check_numbered(pool, call.name)
    numbers = [checker.expect(node, names, "a number", *COUNTABLE) for node in call.arguments[1:]]
    return InferredType(replace(pool, fields={}, key=""), rolled or any(n.rolled for n in numbers))


def _best(end: str, pool: Pool, many: Value = 1) -> Pool:
    number, places = operators.whole(many), pool.places
    if number < 0:
        message = _("A negative number of dice cannot be kept or dropped.")
        raise RuleError("bad-dice", message, _("Guard the number with max(0, ...)."))
    kept = places[:number] if end == "highest" else places[max(0, len(places) - number) :]
    return pool.keep(kept)


def _best_words(call: Call, sentence: str) -> Phrase:
    pool, many = (*call.arguments, Literal(1))[:2]
    return Phrase(sentence, {"number": many, "pool": pool})


HIGHEST = Function(
    name="highest",
    takes=(1, 2),
    example="highest(dice, 2)",
    check=_check_best,
    evaluate=partial(_reading, lambda _evaluator, *values: _best("highest", *values)),
    words=lambda call: _best_words(call, _("the highest {number} of {pool}")),
)
LOWEST = Function(
    name="lowest",
    takes=(1, 2),
    example="lowest(dice, 2)",
    check=_check_best,
    evaluate=partial(_reading, lambda _evaluator, *values: _best("lowest", *values)),
    words=lambda call: _best_words(call, _("the lowest {number} of {pool}")),
)
MATCHES = Function(
    name="matches",
    takes=(1, 1),
    example="matches(dice)",
    check=_check_number,
    evaluate=partial(_reading, lambda evaluator, pool: evaluator.measure(pool, LARGEST_SET)),
    words=lambda call: Phrase(
        _("the size of the largest set in {pool}"), {"pool": call.arguments[0]}
    ),
)


def _check_matched(checker: Checker, call: Call, names: Names) -> InferredType:
    pool, rolled = _check_pool(checker, call, names)
    return InferredType(face_type(pool), rolled)


def _matched(evaluator: Evaluator, pool: Pool) -> Outcome:
    return evaluator.then(evaluator.measure(pool, BEST_SET), lambda best: as_tuple(best)[1])


MATCHED = Function(
    name="matched",
    takes=(1, 1),
    example="matched(dice)",
    check=_check_matched,
    evaluate=partial(_reading, _matched),
    words=lambda call: Phrase(
        _("the face of the largest set in {pool}"), {"pool": call.arguments[0]}
    ),
)


def _check_straight(checker: Checker, call: Call, names: Names) -> InferredType:
    pool, rolled = _check_pool(checker, call, names)
    check_numbered(pool, call.name)
    return InferredType(NUMBER, rolled)


def _straight(evaluator: Evaluator, pool: Pool) -> Outcome:
    for face in evaluator.faces_of(pool).values():
        operators.whole(face)
    return evaluator.measure(pool, LONGEST_RUN)


STRAIGHT = Function(
    name="straight",
    takes=(1, 1),
    example="straight(dice)",
    check=_check_straight,
    evaluate=partial(_reading, _straight),
    words=lambda call: Phrase(
        _("the length of the longest run in {pool}"), {"pool": call.arguments[0]}
    ),
)
