"""The test in `count(p >= 5)` or `reroll(p < 6)`, which is put to each die of the pool in it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from calculators.checking.inferred_types import InferredType, Names, is_pool
from calculators.checking.pool_types import face_type
from calculators.errors import RuleError
from calculators.evaluation.operators import truth
from calculators.evaluation.scope import Scope
from calculators.functions.function import Phrase
from calculators.language import syntax
from calculators.language.syntax import Call, Node
from calculators.model.pools import Pool
from calculators.model.values import Absent, Value
from calculators.odds.distribution import Outcome
from calculators.words import _

if TYPE_CHECKING:
    from calculators.checking.checker import Checker
    from calculators.evaluation.evaluator import Evaluator


class _DieTest(NamedTuple):
    """The operands are evaluated once. In `tree`, each has given way to its number as a name."""

    tree: Node
    operands: list[Node]


def _split(test: Node) -> _DieTest:
    def numbered(node: Node) -> Node:
        if isinstance(node, syntax.Chain | syntax.Unary):
            return syntax.with_children(node, numbered)
        operands.append(node)
        return syntax.Name(str(len(operands) - 1), span=node.span)

    operands: list[Node] = []
    return _DieTest(numbered(test), operands)


def _operands(node: Node) -> list[Node]:
    """As `_split` gives them, but quickly."""
    if isinstance(node, syntax.Chain):
        parts = [node.first, *(operand for _sign, operand in node.rest)]
        return [operand for part in parts for operand in _operands(part)]
    return _operands(node.operand) if isinstance(node, syntax.Unary) else [node]


def check_die_test(checker: Checker, call: Call, names: Names) -> InferredType:
    """Gives the type of the pool that is tested."""
    tree, operands = _split(call.arguments[0])
    types = [checker.inferred(operand, names) for operand in operands]
    pools = [place for place, one in enumerate(types) if is_pool(one.field)]
    subjects = {_without_column(checker, operands[place], names) for place in pools}
    is_named = all(isinstance(node, syntax.Name | syntax.Attribute) for node in subjects)
    if len(pools) > 1 and (len(subjects) > 1 or not is_named):
        hint = "Give the pool a step of its own. To test two together, join them: pool(a, b)."
        raise RuleError("wrong-arguments", f'"{call.name}" tests the dice of one pool.', hint)
    pools = pools or [place for place, one in enumerate(types) if one.field.type == "any"]
    if not pools:
        raise _no_pool(call)
    faces = {
        str(place): InferredType(face_type(one.field)) if place in pools else one
        for place, one in enumerate(types)
    }
    checker.inferred(tree, Names(faces))
    return InferredType(types[pools[0]].field, any(one.rolled for one in types))


def _without_column(checker: Checker, node: Node, names: Names) -> Node:
    if isinstance(node, syntax.Attribute) and is_pool(checker.inferred(node.owner, names).field):
        return node.owner
    return node


def _no_pool(call: Call) -> RuleError:
    message = _('"{function}" needs a test of a pool\'s dice.', function=call.name)
    hint = _("Write it like {example}.", example=f"{call.name}(pool(5d6) >= 5)")
    return RuleError("wrong-arguments", message, hint)


def with_passing(
    evaluator: Evaluator,
    call: Call,
    scope: Scope,
    follow: Callable[[Pool, frozenset[Value]], Outcome],
) -> Outcome:
    """Hands `follow` the pool, and those of its sides that pass the test."""

    def tested(*values: Value) -> Outcome:
        pool = next((value for value in values if isinstance(value, Pool)), None)
        if pool is None:
            if missing := [value for value in values if isinstance(value, Absent)]:
                return missing[0]
            raise _no_pool(call)
        key = (id(call), values)
        if key not in evaluator.passing:
            sides = dict.fromkeys(pool.sides())
            test = syntax.Formula("", _split(call.arguments[0]).tree)
            passing = frozenset(side for side in sides if _passes(evaluator, test, values, side))
            evaluator.passing[key] = call, passing  # while the call is held, its id is its own
        return follow(pool, evaluator.passing[key][1])

    return evaluator.given(_operands(call.arguments[0]), scope, tested)


def _passes(
    evaluator: Evaluator, test: syntax.Formula, values: tuple[Value, ...], side: Value
) -> bool:
    names = {
        str(place): evaluator.face_of(side, value.column) if isinstance(value, Pool) else value
        for place, value in enumerate(values)
    }
    try:
        return truth(evaluator.records.certain(test, Scope(names)))
    except RuleError as error:
        error.source = None  # its place is in the formula that holds the test
        raise


def die_test_words(call: Call, simple: dict[str, str], otherwise: str) -> Phrase:
    """`simple` has a sentence for each sign that can stand between the pool and one value.

    Its "between" is for `1 < dice < 6`, which reads as from 2 to 5.
    """
    match call.arguments[0]:
        case syntax.Comparison(pool, [(sign, value)]) if sign in simple:
            if not isinstance(pool, syntax.Literal):
                return Phrase(simple[sign], {"pool": pool, "value": value})
        case syntax.Comparison(
            syntax.Literal(int(low)),
            [("<" | "<=" as above, pool), ("<" | "<=" as below, syntax.Literal(int(high)))],
        ):
            first = syntax.Literal(low + 1 if above == "<" else low)
            last = syntax.Literal(high - 1 if below == "<" else high)
            return Phrase(simple["between"], {"pool": pool, "low": first, "high": last})
    return Phrase(otherwise, {"test": call.arguments[0]})
