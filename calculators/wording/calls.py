"""Calls of functions and mechanics, and the loops within them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.functions.all_functions import function_of
from calculators.functions.function import EntryName, Phrase, TableName
from calculators.language import syntax
from calculators.language.syntax import Call, Literal, Node
from calculators.wording import conditions, parts
from calculators.wording.pieces import Grip, Worded, just, say, series
from calculators.words import _

if TYPE_CHECKING:
    from calculators.wording.formulas import FormulaWords


def call(wording: FormulaWords, node: Call) -> Worded:
    """A function has its own words. A few common shapes read better than those would."""
    function = function_of(node)
    if function is None:
        return _mechanic(wording, node)
    match node:
        case Call("min" | "max", [limit, value]) if _is_number(limit):
            return _limited(wording, node.name, value, limit)
        case Call("min" | "max", [value, limit]) if _is_number(limit):
            return _limited(wording, node.name, value, limit)
        case Call("roll", [dice]):
            return wording.formula(dice)
        case Call("sum" | "min" | "max", [syntax.Loop() as items]) if fold := _fold(
            wording, node.name, items
        ):
            return fold
    return _phrase(wording, function.words(node))


def loop(wording: FormulaWords, node: syntax.Loop) -> Worded:
    source = conditions.loop_source(wording, node)
    if node.item == syntax.Name(node.name):
        return source
    item = wording.inside(node).formula(node.item).within(Grip.SUM)
    return say(_("{item} for each of {source}"), Grip.OPEN, item=item, source=source)


def _phrase(wording: FormulaWords, phrase: Phrase) -> Worded:
    gaps = {name: _gap(wording, gap) for name, gap in phrase.gaps.items()}
    alone = gaps.get(phrase.sentence[1:-1])
    if alone:
        return alone
    grip = Grip.OPEN
    for name, gap in gaps.items():
        # A clause after a value, such as "rounded down", can be followed by more of its sort.
        if phrase.sentence.startswith(f"{{{name}}},"):
            grip, gaps[name] = Grip.CLAUSE, gap.within(Grip.CLAUSE)
        elif gap.grip != Grip.STATEMENT:
            gaps[name] = gap.as_noun()
    return say(phrase.sentence, grip, **gaps)


def _gap(wording: FormulaWords, gap: Node | tuple[Node, ...] | TableName | EntryName) -> Worded:
    match gap:
        case TableName(Literal(str(name))):
            return just(wording.names.rules.table_names.find(name))
        case EntryName(Literal(str(name))):
            return wording.names.entry(name)
        case TableName(node) | EntryName(node):
            return wording.formula(node)
        case tuple():
            return series([wording.formula(node) for node in gap])
    return wording.formula(gap)


def _is_number(node: Node) -> bool:
    return isinstance(node.operand if isinstance(node, syntax.Unary) else node, Literal)


def _limited(wording: FormulaWords, function: str, value: Node, limit: Node) -> Worded:
    is_floor = function == "max"
    sentence = _("{value}, but at least {limit}") if is_floor else _("{value}, but at most {limit}")
    worded = wording.formula(value).within(Grip.CLAUSE)
    return say(sentence, Grip.CLAUSE, value=worded, limit=wording.formula(limit))


def _fold(wording: FormulaWords, function: str, items: syntax.Loop) -> Worded | None:
    """`sum(mod.weight for mod in mods)` is "the total weight of Mods"."""
    match items.item:
        case Literal(1) if function == "sum":
            sentence, field = _("the number of {source}"), ""
        case (syntax.Attribute(syntax.Name(name)) as part) | syntax.Logic(
            syntax.Attribute(syntax.Name(name)) as part, [("or", Literal(0))]
        ) if name == items.name:
            field = parts.label_of(wording.inside(items), part)
            sentence = {
                "sum": _("the total {field} of {source}"),
                "min": _("the lowest {field} among {source}"),
                "max": _("the highest {field} among {source}"),
            }[function]
        case _:
            return None
    source = conditions.loop_source(wording, items)
    return say(sentence, min(source.grip, Grip.PRODUCT), field=field, source=source)


def _mechanic(wording: FormulaWords, node: Call) -> Worded:
    """An input that is simply handed on goes without saying."""
    mechanic = wording.names.rules.callable[node.name]
    inputs = [
        say(
            _("{value} as {input}"),
            value=wording.formula(value).within(Grip.SUM),
            input=mechanic.label(name),
        )
        for name, value in node.inputs
        if value != syntax.Name(name)
    ]
    if not inputs:
        return just(mechanic)
    return say(_("{rule}, with {inputs}"), Grip.OPEN, rule=just(mechanic), inputs=series(inputs))
