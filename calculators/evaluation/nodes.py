"""Evaluating each kind of node in a formula."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from calculators.evaluation import combining, operators
from calculators.evaluation.operators import truth
from calculators.evaluation.scope import Scope
from calculators.functions.all_functions import function_of
from calculators.language import syntax
from calculators.language.syntax import Node
from calculators.model.fields import fit
from calculators.model.pools import Pool
from calculators.model.rules import Play
from calculators.model.values import Value
from calculators.odds import distribution
from calculators.odds.distribution import Distribution, Outcome
from calculators.odds.measures import FACES

if TYPE_CHECKING:
    from calculators.evaluation.evaluator import Evaluator


def _arithmetic(evaluator: Evaluator, node: syntax.Arithmetic, scope: Scope) -> Outcome:
    return combining.chain(evaluator, node.first, node.rest, scope)


def _comparison(evaluator: Evaluator, node: syntax.Comparison, scope: Scope) -> Outcome:
    return _compare(evaluator, evaluator.evaluate(node.first, scope), node.rest, scope)


def _compare(
    evaluator: Evaluator, left: Outcome, rest: Sequence[tuple[str, Node]], scope: Scope
) -> Outcome:
    sign, operand = rest[0]
    right = evaluator.evaluate(operand, scope)
    if len(rest) == 1:
        return combining.compare(evaluator, sign, left, right)
    return evaluator.then(right, partial(_compare_through, evaluator, left, rest, scope))


def _compare_through(
    evaluator: Evaluator,
    left: Outcome,
    rest: Sequence[tuple[str, Node]],
    scope: Scope,
    middle: Value,
) -> Outcome:
    later = partial(_compare, evaluator, middle, rest[1:], scope)
    return _either(evaluator, "and", combining.compare(evaluator, rest[0][0], left, middle), later)


def _logic(evaluator: Evaluator, node: syntax.Logic, scope: Scope) -> Outcome:
    result = evaluator.evaluate(node.first, scope)
    for word, operand in node.rest:
        if result is (word == "and"):  # a plain truth that leaves it to the other side
            result = evaluator.evaluate(operand, scope)
        elif type(result) is not bool:
            result = _either(evaluator, word, result, partial(evaluator.evaluate, operand, scope))
    return result


def _either(
    evaluator: Evaluator, word: str, left: Outcome, right: Callable[[], Outcome]
) -> Outcome:
    """The right side is evaluated only if it is needed."""
    settles = word == "or"
    if not isinstance(left, Distribution):
        return left if truth(left) == settles else right()
    other = right() if any(truth(value) != settles for value in left.chances) else left
    return evaluator.then(left, lambda value: value if truth(value) == settles else other)


def _conditional(evaluator: Evaluator, node: syntax.Conditional, scope: Scope) -> Outcome:
    test = evaluator.evaluate(node.test, scope)
    if not isinstance(test, Distribution):
        return evaluator.evaluate(node.then if truth(test) else node.otherwise, scope)
    if set(map(type, test.chances)) != {bool}:
        test = evaluator.then(test, truth)
    return evaluator.then(
        test, lambda it: evaluator.evaluate(node.then if it else node.otherwise, scope)
    )


def _attribute(evaluator: Evaluator, node: syntax.Attribute, scope: Scope) -> Outcome:
    if isinstance(node.owner, syntax.Call) and not function_of(node.owner):
        owner = _play(evaluator, node.owner, scope, [node.name])
    else:
        owner = evaluator.evaluate(node.owner, scope)
    return evaluator.then(owner, partial(evaluator.part, node.name))


def _call(evaluator: Evaluator, node: syntax.Call, scope: Scope) -> Outcome:
    if function := function_of(node):
        return function.evaluate(evaluator, node, scope)
    return _play(evaluator, node, scope, scope.parts)


def _unary(evaluator: Evaluator, node: syntax.Unary, scope: Scope) -> Outcome:
    return evaluator.then(
        evaluator.evaluate(node.operand, scope), partial(operators.signed, node.sign)
    )


def _pick(evaluator: Evaluator, node: syntax.Pick, scope: Scope) -> Outcome:
    return evaluator.given((node.owner, node.key), scope, evaluator.records.pick)


def _list(evaluator: Evaluator, node: syntax.ListOf | syntax.Loop, scope: Scope) -> Outcome:
    return distribution.together(evaluator.items(node, scope), evaluator.budget)


def _dice(evaluator: Evaluator, term: syntax.DiceTerm, scope: Scope) -> Outcome:
    return evaluator.with_handful(term, scope, evaluator.throw)


def _listed(evaluator: Evaluator, node: syntax.EveryDie, scope: Scope) -> Outcome:
    def listed(pool: Value) -> Outcome:
        if not isinstance(pool, Pool):
            return pool
        return evaluator.seen(pool) if node.keeps_dice else evaluator.measure(pool, FACES)

    return evaluator.given([node.pool], scope, listed)


def _play(evaluator: Evaluator, call: syntax.Call, scope: Scope, parts: Sequence[str]) -> Outcome:
    mechanic = evaluator.rules.callable[call.name]
    wanted = tuple(name for name in mechanic.steps if name in parts) or mechanic.show

    def play(*values: Value) -> Outcome:
        inputs = dict(mechanic.defaults)
        for (name, _), value in zip(call.inputs, values, strict=True):
            inputs[name] = fit(mechanic.inputs[name], value, evaluator.rules.entry_names)
        return evaluator.play(Play(mechanic, tuple(inputs.items()), wanted, scope.parts))

    return evaluator.given([node for _, node in call.inputs], scope, play)


# Names and literals are so many that the evaluator deals with them itself.
EVALUATORS: Mapping[type[Node], Callable[[Evaluator, Any, Scope], Outcome]] = {
    syntax.Arithmetic: _arithmetic,
    syntax.Comparison: _comparison,
    syntax.Logic: _logic,
    syntax.Conditional: _conditional,
    syntax.Attribute: _attribute,
    syntax.Call: _call,
    syntax.DiceTerm: _dice,
    syntax.Unary: _unary,
    syntax.Pick: _pick,
    syntax.ListOf: _list,
    syntax.Loop: _list,
    syntax.EveryDie: _listed,
}
