"""Functions that make a pool, of dice, of rolls on a table or of cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from calculators import limits
from calculators.checking.inferred_types import COUNTABLE, InferredType, Names, is_pool, one_of
from calculators.checking.pool_types import CARDS, POOL, joined_type
from calculators.errors import RuleError
from calculators.evaluation.decks import deck_of
from calculators.evaluation.operators import number, whole
from calculators.evaluation.scope import Scope
from calculators.functions.function import ANY_NUMBER, Function, Phrase, TableName
from calculators.functions.rolls import ROLL
from calculators.handful import COUNT
from calculators.language import syntax
from calculators.language.spelling import spell
from calculators.language.syntax import Call, DiceTerm, Literal, Node
from calculators.model.dice import Dice
from calculators.model.field_types import WORDS
from calculators.model.pools import Pool, PoolDie
from calculators.model.rules import Rules, Table
from calculators.model.values import Absent, Field, Value, show
from calculators.numerals import show_number
from calculators.odds.distribution import Outcome, as_tuple, spread, together
from calculators.words import _

if TYPE_CHECKING:
    from calculators.checking.checker import Checker
    from calculators.evaluation.evaluator import Evaluator


def _terms(node: Node) -> list[DiceTerm]:
    """The dice in `2d8 + d6`, which a pool holds one by one. Empty for anything else."""
    if isinstance(node, syntax.Arithmetic) and all(sign == "+" for sign, _part in node.rest):
        parts = [_terms(part) for part in syntax.children(node)]
        return [term for part in parts for term in part] if all(parts) else []
    if isinstance(node, DiceTerm) and all(one.name != COUNT for one in node.modifiers):
        return [node]
    return []


def _has_dice(node: Node) -> bool:
    """Whether evaluating it as usual would add dice up before the pool could hold them."""
    match node:
        case syntax.Conditional():
            return _has_dice(node.then) or _has_dice(node.otherwise)
        case syntax.Loop():
            return _has_dice(node.item)
        case syntax.Arithmetic() | syntax.Unary() | syntax.ListOf():
            return any(map(_has_dice, syntax.children(node)))
    return isinstance(node, DiceTerm) or (isinstance(node, Call) and node.name == ROLL.name)


def _as_pools(node: Node) -> Node:
    """An argument with dice inside, rewritten so that `pool` stands directly around them."""

    def pooled(*parts: Node) -> Node:
        return Call(POOL_OF.name, parts, span=node.span)

    match node:
        case syntax.Conditional():
            return replace(node, then=pooled(node.then), otherwise=pooled(node.otherwise))
        case syntax.Loop():
            return replace(node, item=pooled(node.item))
        case syntax.ListOf(items) | Call(arguments=items) if items:
            return pooled(*items)
    raise _not_plain(node, node)


def _not_plain(dice: Node, at: Node | None = None) -> RuleError:
    message = _("A pool holds single dice, so it cannot hold {dice}.", dice=spell(dice))
    hint = _("Put only the dice in it, and add or count afterwards: sum(pool(2d6)) + 1.")
    return RuleError("wrong-type", message, hint, at.span if at else None)


def _check_pool(checker: Checker, call: Call, names: Names) -> InferredType:
    types = []
    for written in call.arguments:
        node = _as_pools(written) if _has_dice(written) and not _terms(written) else written
        if isinstance(node, syntax.Loop):
            field = checker.inferred(node.item, checker.names_within(node, names)).field
        else:
            field = checker.inferred(node, names).field
        if field.type in WORDS:
            return _check_table(POOL, checker, call, names)
        if not is_pool(field) and one_of(field).type not in (*COUNTABLE, "dice"):
            checker.expect(node, names, "dice or a pool")
        types.append(field if is_pool(field) else POOL)
    return InferredType(joined_type(types), rolled=True)


def _check_table(result: Field, checker: Checker, call: Call, names: Names) -> InferredType:
    name, *numbers = call.arguments
    if len(numbers) > 1 or (_has_dice(name) and numbers):
        hint = f'Write {call.name}("Table", 3). To join several: pool(pool("A", 2), pool("B", 1)).'
        raise RuleError("wrong-arguments", "This takes one table, and how many of it.", hint)
    field = checker.expect(name, names, "a table's name", *WORDS).field
    for node in numbers:
        checker.expect(node, names, "a number", *COUNTABLE)
    types = []
    for option in field.options:
        table = _table(result, checker.rules, option)
        ends = [table] if result is CARDS else _last_tables(checker.rules, table)
        types += [replace(result, label=table.name, fields=end.field.fields) for end in ends]
    return InferredType(joined_type(types) if types else Field("any"), rolled=True)


def _last_tables(rules: Rules, table: Table) -> list[Table]:
    """The table, and each that a row's `then` can lead to."""
    found = [table]
    for reached in found:
        following = (rules.tables[row.then] for row in reached.rows if row.then)
        found += [one for one in dict.fromkeys(following) if one not in found]
    return found


def _table(result: Field, rules: Rules, name: str) -> Table:
    table = rules.table_names.find(name, ["table"])
    rules.vouch_for(table)
    if table.roll is None:
        raise RuleError("wrong-arguments", f"{table.name} has no roll.", 'Give it a "roll".')
    if result is CARDS and not deck_of(table):
        message = f"{table.name} is no deck, since its roll is not one plain die."
        raise RuleError("wrong-arguments", message, "Give it a face for each card, as in d52.")
    return table


def _from_table(result: Field, evaluator: Evaluator, name: Value, many: Value = 1) -> Outcome:
    if missing := [value for value in (name, many) if isinstance(value, Absent)]:
        return missing[0]
    table, count = _table(result, evaluator.rules, show(name)), whole(many)
    most = len(deck_of(table)) if result is CARDS else limits.DICE
    if not 0 <= count <= most:
        message = _(
            "{table} can give from 0 to {most}, not {number}.",
            table=table.name,
            most=show_number(most, grouped=True),
            number=show(count),
        )
        raise RuleError("bad-dice", message, _("Guard the number with min or max."))
    return evaluator.draw(table, count) if result is CARDS else evaluator.gather_rows(table, count)


def _pool(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    def gathered(value: Value) -> Outcome:
        match value:
            case Pool() | Absent():
                return value
            case tuple():
                return _joined(evaluator, [gathered(item) for item in value])
            case Dice():
                if not _terms(value.tree):
                    raise _not_plain(value.tree)
                return _pool(evaluator, Call(call.name, (value.tree,)), Scope({}))
        return Pool((PoolDie(number(value), value, None),))

    def of_table(name: Value) -> Outcome:
        return evaluator.given(
            call.arguments[1:], scope, partial(_from_table, POOL, evaluator, name)
        )

    pools: list[Outcome] = []
    for written in call.arguments:
        if terms := _terms(written):
            pools += [evaluator.with_handful(term, scope, evaluator.gather) for term in terms]
            continue
        node = _as_pools(written) if _has_dice(written) else written
        if isinstance(node, syntax.Loop | syntax.ListOf):
            outcomes = evaluator.items(node, scope)
        else:
            outcomes = [evaluator.evaluate(node, scope)]
        for outcome in outcomes:
            if any(isinstance(value, str) for value in spread(outcome).chances):
                return evaluator.then(outcome, of_table)
            pools.append(evaluator.then(outcome, gathered))
    return _joined(evaluator, pools)


def _joined(evaluator: Evaluator, pools: Sequence[Outcome]) -> Outcome:
    if len(pools) == 1:
        return pools[0]
    return evaluator.then(together(pools, evaluator.budget), partial(_join, evaluator))


def _join(evaluator: Evaluator, values: Value) -> Outcome:
    pools = [value for value in as_tuple(values) if isinstance(value, Pool)]  # none adds no dice
    columns = {pool.column for pool in pools} - {""}
    if any(pool.unseen and (pool.kept is not None or len(columns) > 1) for pool in pools):
        is_seen = [pool.kept is not None or len(columns) > 1 for pool in pools]
        return _joined(
            evaluator, [evaluator.seen(p) if s else p for p, s in zip(pools, is_seen, strict=True)]
        )
    dice = tuple(die for pool in pools for die in pool.dice)
    if len(columns) > 1:
        return Pool(tuple(PoolDie(die.face, die.face, None) for die in dice))
    joined = Pool(dice, tuple(part for pool in pools for part in pool.unseen))
    return evaluator.part(columns.pop(), joined) if columns else joined


def _pool_words(call: Call) -> Phrase:
    match call.arguments:
        case [Literal(str()) as name]:
            return Phrase(_("a roll on {table}"), {"table": TableName(name)})
        case [Literal(str()) as name, many]:
            return Phrase(_("{number} × {table}"), {"number": many, "table": TableName(name)})
    return Phrase(_("a pool of {dice}"), {"dice": call.arguments})


POOL_OF = Function(
    name="pool",
    takes=(1, ANY_NUMBER),
    example='pool(5d6) or pool("Table", 3)',
    check=_check_pool,
    evaluate=_pool,
    words=_pool_words,
    working="pool",
    makes_pool=True,
)


def _draw_words(call: Call) -> Phrase:
    name, *many = call.arguments
    if not many:
        return Phrase(_("a card from {table}"), {"table": TableName(name)})
    return Phrase(
        _("a hand of {number} from {table}"), {"number": many[0], "table": TableName(name)}
    )


DRAW = Function(
    name="draw",
    takes=(1, 2),
    example='draw("Deck", 5)',
    check=partial(_check_table, CARDS),
    evaluate=lambda evaluator, call, scope: evaluator.given(
        call.arguments, scope, partial(_from_table, CARDS, evaluator)
    ),
    words=_draw_words,
    working="pool",
    makes_pool=True,
)
