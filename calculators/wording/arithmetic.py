"""Sums and products, with a typesetter's signs and fractions."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from calculators.language import syntax
from calculators.language.syntax import Literal, Node
from calculators.numerals import MINUS, VULGAR
from calculators.wording import conditions
from calculators.wording.pieces import Grip, Worded, just, say
from calculators.words import _

if TYPE_CHECKING:
    from calculators.wording.formulas import FormulaWords

SIGNS = {"+": "+", "-": MINUS, "*": "×", "/": "÷"}
_FRACTIONS = {Fraction(unicodedata.numeric(sign)).limit_denominator(8): sign for sign in VULGAR}


def is_sum(node: Node) -> bool:
    return isinstance(node, syntax.Arithmetic) and node.rest[0][0] in ("+", "-")


def chain(wording: FormulaWords, node: syntax.Arithmetic) -> Worded:
    if not is_sum(node):
        return _product(wording, node.first, node.rest)
    pieces = list(term(wording, node.first).within(Grip.SUM).pieces)
    for sign, operand in node.rest:
        pieces += [f" {SIGNS[sign]} ", *term(wording, operand).within(Grip.PRODUCT).pieces]
    return Worded(tuple(pieces), Grip.SUM)


def term(wording: FormulaWords, node: Node) -> Worded:
    """Part of a sum. What may count for nothing says only when it counts: "4 if Mounted"."""
    match node:
        case syntax.Conditional(value, test, Literal(0)):
            return _only_if(wording, value, conditions.statement(wording, test))
        case syntax.Conditional(Literal(0), test, value):
            return _only_if(wording, value, conditions.statement(wording, test, negated=True))
        case _ if conditions.is_yes_or_no(wording, node):
            return _only_if(wording, Literal(1), conditions.statement(wording, node))
    return wording.formula(node)


def _only_if(wording: FormulaWords, value: Node, test: Worded) -> Worded:
    worded = wording.formula(value).within(Grip.CLAUSE)
    sentence = _("{value}, if {test}") if worded.grip == Grip.CLAUSE else _("{value} if {test}")
    return say(sentence, Grip.CHOICE, value=worded, test=test)


def _product(wording: FormulaWords, first: Node, rest: Sequence[tuple[str, Node]]) -> Worded:
    """Works back from the last sign, which is the last to be applied."""
    if not rest:
        return term(wording, first)
    before, (sign, last) = rest[:-1], rest[-1]
    if sign == "//":
        quotient = _product(wording, first, [*before, ("/", last)])
        return say(_("{value}, rounded down"), Grip.CLAUSE, value=quotient)
    if sign == "/" and (fraction := _fraction(wording, first, before, last)):
        return fraction
    if sign == "*" and not before and conditions.is_yes_or_no(wording, last):
        return _only_if(wording, first, conditions.statement(wording, last))
    left, right = _product(wording, first, before), term(wording, last).within(Grip.WHOLE)
    if sign == "**":
        sentence = (
            _("{base} squared") if last == Literal(2) else _("{base} to the power of {power}")
        )
        return say(sentence, Grip.OPEN, base=left.within(Grip.WHOLE), power=right)
    left = left.within(Grip.PRODUCT)
    if sign == "%":
        return say(_("the remainder of {left} ÷ {right}"), Grip.OPEN, left=left, right=right)
    return Worded((*left.pieces, f" {SIGNS[sign]} ", *right.pieces), Grip.PRODUCT)


def _fraction(
    wording: FormulaWords, first: Node, before: Sequence[tuple[str, Node]], divisor: Node
) -> Worded | None:
    """`1 / 2` as "½", and `x * 3 / 4` as "¾ of X", where there is a sign for the fraction."""
    match first, before, divisor:
        case Literal(int(over)), [], Literal(int(under)) if under:
            sign = _FRACTIONS.get(Fraction(over, under))
            return just(sign) if sign else None
        case _, [*earlier, ("*", Literal(int(over)))], Literal(int(under)) if under:
            share, before = Fraction(over, under), earlier
        case _, _, Literal(int(under)) if under:
            share = Fraction(1, under)
        case _:
            return None
    if share not in _FRACTIONS:
        return None
    value = _product(wording, first, before).within(Grip.WHOLE)
    return say(_("{fraction} of {value}"), Grip.PRODUCT, fraction=_FRACTIONS[share], value=value)
