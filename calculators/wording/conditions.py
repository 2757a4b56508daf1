"""Tests in words: as a statement within a rule, and tersely as a prerequisite."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from calculators.language import syntax
from calculators.language.syntax import Literal, Node
from calculators.model.values import Field
from calculators.numerals import show_number
from calculators.wording import parts
from calculators.wording.pieces import Grip, Worded, joined, say, series
from calculators.words import _

if TYPE_CHECKING:
    from calculators.wording.formulas import FormulaWords

_PAIRS = {"==": "!=", "<": ">=", ">": "<=", "in": "not in"}
_OPPOSITES = _PAIRS | {opposite: sign for sign, opposite in _PAIRS.items()}


def is_statement(wording: FormulaWords, node: Node) -> bool:
    """Whether it asserts something. `a or 0` does not: it gives a value."""
    match node:
        case syntax.Comparison() | syntax.Unary("not") | syntax.Call("has" | "any" | "all", [_]):
            return True
        case syntax.Logic(_, [(word, _), *_]):
            return word == "and" or any(is_yes_or_no(wording, one) for one in syntax.children(node))
    return False


def is_yes_or_no(wording: FormulaWords, node: Node) -> bool:
    field = wording.names.field_of(node)
    return field.type == "boolean" and not field.many if field else is_statement(wording, node)


def statement(wording: FormulaWords, node: Node, *, negated: bool = False) -> Worded:
    """That the node is true, or with `negated` that it is false."""
    match node := _as_one_of(node):
        case syntax.Unary("not", operand):
            return statement(wording, operand, negated=not negated)
        case syntax.Logic(_, [(word, _), *_]):
            tests = [statement(wording, one, negated=negated) for one in syntax.children(node)]
            return _together(tests, both=(word == "and") != negated)
        case syntax.Comparison(first, rest):
            tests = [
                _comparison(wording, left, _OPPOSITES[sign] if negated else sign, right)
                for (_before, left), (sign, right) in pairwise([("", first), *rest])
            ]
            return _together(tests, both=not negated)
        case syntax.Call("has", [entry]):
            sentence = _("you lack {entry}") if negated else _("you have {entry}")
            return say(sentence, Grip.STATEMENT, entry=_had(wording, entry))
        case syntax.Call("any" | "all" as name, [items]):
            return _quantified(wording, items, every=(name == "all") != negated, negated=negated)
    field = wording.names.field_of(node)
    if field and field.type not in ("boolean", "any"):
        is_number = field.type in ("integer", "number", "modifier") and not field.optional
        nothing = Literal(0 if is_number and not field.many else None)
        return _comparison(wording, node, "==" if negated else "!=", nothing)
    if field and field.type == "boolean" and isinstance(node, syntax.Attribute):
        sentence = _("{left} is not {right}") if negated else _("{left} is {right}")
        owner, quality = wording.formula(node.owner).as_noun(), parts.label_of(wording, node)
        return say(sentence, Grip.STATEMENT, left=owner, right=quality)
    value = wording.formula(node).within(Grip.OPEN)
    return say(_("not {test}"), Grip.STATEMENT, test=value) if negated else value


def prerequisite(wording: FormulaWords, node: Node, *, nested: bool = False) -> Worded:
    """As a rulebook lists them: "Might 3+, Strong Back"."""
    match node := _as_one_of(node):
        case syntax.Logic(_, [(word, _), *_]):
            is_list = word == "and" and not nested
            tests = [
                prerequisite(wording, one, nested=not is_list) for one in syntax.children(node)
            ]
            if not is_list:
                return _together(tests, both=word == "and")
            return joined([t.within(Grip.STATEMENT) for t in tests], "{first}, {second}", Grip.BOTH)
        case syntax.Call("has", [entry]):
            return _had(wording, entry)
        case syntax.Unary("not", syntax.Call("has", [entry])):
            return say(_("not {test}"), Grip.STATEMENT, test=_had(wording, entry))
        case syntax.Comparison(left, [("==" | "!=" as sign, Literal(str()) as right)]) if (
            not nested
        ):
            sentence = _("{field}: {value}") if sign == "==" else _("{field}: not {value}")
            value = _compared(wording, right, left)
            return say(sentence, Grip.STATEMENT, field=wording.formula(left), value=value)
        case syntax.Comparison(left, [(sign, Literal(int(number)))]) if (
            (sentence := _bound(sign)) and wording.names.field_of(left) and type(number) is int
        ):
            field = wording.formula(left)
            return say(sentence, Grip.STATEMENT, field=field, number=show_number(number))
    return statement(wording, node)


def _as_one_of(node: Node) -> Node:
    """`god == "Sol" or god == "Luna"` reads better as "God is Sol or Luna"."""
    if not (isinstance(node, syntax.Logic) and node.rest[0][0] == "or"):
        return node
    subjects, options = [], []
    for test in syntax.children(node):
        match test:
            case syntax.Comparison(subject, [("==", Literal(str()) as option)]):
                subjects.append(subject)
                options.append(option)
            case _:
                return node
    if any(subject != subjects[0] for subject in subjects):
        return node
    return syntax.Comparison(subjects[0], (("in", syntax.ListOf(tuple(options))),))


def _bound(sign: str) -> str:
    return {
        ">=": _("{field} {number}+"),
        "<=": _("{field} {number} or less"),
        ">": _("{field} over {number}"),
        "<": _("{field} under {number}"),
        "==": _("{field} {number}"),
    }.get(sign, "")


def _together(tests: list[Worded], *, both: bool) -> Worded:
    """An "and" inside an "or" gets brackets too, since readers have no rule of precedence."""
    if len(tests) == 1:
        return tests[0]
    grip, joint = (
        (Grip.BOTH, _("{first} and {second}")) if both else (Grip.EITHER, _("{first} or {second}"))
    )
    return joined([t if t.grip == grip else t.within(Grip.STATEMENT) for t in tests], joint, grip)


def _comparison(wording: FormulaWords, left: Node, sign: str, right: Node) -> Worded:
    match left, sign, right:
        case _, "==" | "!=", Literal(None):
            return parts.presence(wording, left, absent=sign == "==")
        case syntax.Arithmetic(value, [("%", Literal(2))]), "==" | "!=", Literal(0 | 1 as rest):
            is_even = (sign == "==") == (rest == 0)
            sentence = _("{value} is even") if is_even else _("{value} is odd")
            return say(sentence, Grip.STATEMENT, value=wording.formula(value).within(Grip.SUM))
        case _, "in" | "not in", syntax.ListOf(items):
            options = [_compared(wording, item, left) for item in items]
            other = series(options, "or" if sign == "in" else "and")
            sign = "==" if sign == "in" else "none of"
        case _:
            other = _compared(wording, right, left).as_noun()
    sentence = {
        "==": _("{left} is {right}"),
        "!=": _("{left} is not {right}"),
        ">=": _("{left} is at least {right}"),
        "<=": _("{left} is at most {right}"),
        ">": _("{left} is more than {right}"),
        "<": _("{left} is less than {right}"),
        "in": _("{left} is among {right}"),
        "not in": _("{left} is not among {right}"),
        "none of": _("{left} is none of {right}"),
    }[sign]
    subject = _compared(wording, left, right).as_noun()
    return say(sentence, Grip.STATEMENT, left=subject, right=other)


def _compared(wording: FormulaWords, node: Node, other: Node) -> Worded:
    """Quoted text names an entry if it is compared with a link."""
    match node:
        case Literal(str(name)) if (field := wording.names.field_of(other)) and field.kinds:
            return wording.names.entry(name, field.kinds)
    return wording.formula(node)


def _had(wording: FormulaWords, entry: Node) -> Worded:
    match entry:
        case Literal(str(name)):
            return wording.names.entry(name, Field("group", fields=wording.names.fields).linkable)
    return wording.formula(entry).within(Grip.SUM)


def _quantified(wording: FormulaWords, items: Node, *, every: bool, negated: bool) -> Worded:
    if isinstance(items, syntax.ListOf) and items.items:
        tests = [statement(wording, item, negated=negated) for item in items.items]
        return _together(tests, both=every)
    if not isinstance(items, syntax.Loop):
        sentence = _("each of {source} is {value}") if every else _("one of {source} is {value}")
        source, value = wording.formula(items), wording.formula(Literal(not negated))
        return say(sentence, Grip.STATEMENT, source=source.within(Grip.SUM), value=value)
    sentence = _("for each of {source}, {test}") if every else _("for one of {source}, {test}")
    test = statement(wording.inside(items), items.item, negated=negated)
    return say(sentence, Grip.CHOICE, source=loop_source(wording, items), test=test)


def loop_source(wording: FormulaWords, loop: syntax.Loop) -> Worded:
    """What a loop runs over, with its item's name if that is used and with its filter."""
    inner, source = wording.inside(loop), wording.formula(loop.source).within(Grip.OPEN)
    readers = [loop.test] if loop.item == syntax.Name(loop.name) else [loop.test, loop.item]
    is_read = any(syntax.Name(loop.name) in syntax.walk(node) for node in readers if node)
    if is_read and inner.names.it != loop.name:
        name = inner.names.label(loop.name)
        source = say(_("{source} (call it {name})"), Grip.OPEN, source=source, name=name)
    if loop.test:
        test = statement(inner, loop.test)
        return say(_("{source} where {test}"), Grip.OPEN, source=source, test=test)
    return source
