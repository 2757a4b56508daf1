"""Dice in words. Players know "4d6", but not "kh3"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.handful import EXPLOSIONS, KEEPS
from calculators.language import syntax
from calculators.language.spelling import spell
from calculators.language.syntax import Literal
from calculators.notation import local_dice
from calculators.wording.pieces import Grip, Worded, just, say, series
from calculators.words import _

if TYPE_CHECKING:
    from calculators.wording.formulas import FormulaWords


def is_notation(node: syntax.Node) -> bool:
    """Whether it is only dice, numbers and the signs of school arithmetic, such as `2d6+1`."""
    match node:
        case syntax.DiceTerm():
            inner = [part for child in syntax.children(node) for part in syntax.walk(child)]
            is_marked = isinstance(node.die, tuple)
            return not is_marked and all(isinstance(p, Literal | syntax.Modifier) for p in inner)
        case syntax.Arithmetic(_, rest) if all(
            sign in ("+", "-", "*", "/") for sign, _term in rest
        ):
            return all(map(is_notation, syntax.children(node)))
        case syntax.Unary("+" | "-", operand):
            return is_notation(operand)
    return isinstance(node, Literal)


def dice(wording: FormulaWords, node: syntax.DiceTerm) -> Worded:
    worded = _handful(wording, node)
    for modifier in node.modifiers:
        number = wording.formula(modifier.number or Literal(1)).within(Grip.WHOLE)
        faces = say(_faces(modifier.comparison), number=number)
        worded = say(_modified(modifier), Grip.CLAUSE, dice=worded, number=number, faces=faces)
    return worded


def _handful(wording: FormulaWords, node: syntax.DiceTerm) -> Worded:
    count, die = wording.formula(node.count), node.die
    if isinstance(die, str | Literal):
        if isinstance(node.count, Literal):
            return just(local_dice(spell(syntax.DiceTerm(node.count, die))))
        one = local_dice(spell(syntax.DiceTerm(Literal(1), die)))
        return say(_("as many {die} as {count}"), Grip.OPEN, die=one, count=count.within(Grip.SUM))
    count, is_one = count.within(Grip.WHOLE), node.count == Literal(1)
    if isinstance(die, tuple):
        sentence = _("a die marked {faces}") if is_one else _("{count} dice marked {faces}")
        faces = series([wording.formula(Literal(face)) for face in die])
    else:
        sentence = _("a die with {faces} sides") if is_one else _("{count} dice with {faces} sides")
        faces = wording.formula(die).within(Grip.WHOLE)
    return say(sentence, Grip.OPEN, count=count, faces=faces)


def _faces(comparison: str) -> str:
    return {
        ">=": _("{number} or more"),
        "<=": _("{number} or less"),
        ">": _("more than {number}"),
        "<": _("less than {number}"),
    }.get(comparison, "{number}")


def _modified(modifier: syntax.Modifier) -> str:
    if modifier.name in EXPLOSIONS:
        return _("{dice}, exploding on {faces}") if modifier.number else _("{dice}, exploding")
    if modifier.name in KEEPS and modifier.number in (None, Literal(1)):
        return {
            "kh": _("{dice}, keeping the highest"),
            "kl": _("{dice}, keeping the lowest"),
            "dh": _("{dice}, dropping the highest"),
            "dl": _("{dice}, dropping the lowest"),
        }[modifier.name]
    return {
        "kh": _("{dice}, keeping the highest {number}"),
        "kl": _("{dice}, keeping the lowest {number}"),
        "dh": _("{dice}, dropping the highest {number}"),
        "dl": _("{dice}, dropping the lowest {number}"),
        "ro": _("{dice}, rerolling once any that shows {faces}"),
        "rr": _("{dice}, rerolling until none shows {faces}"),
        "min": _("{dice}, with each die worth at least {number}"),
        "max": _("{dice}, with each die worth at most {number}"),
        "cs": _("{dice}, counting how many show {faces}"),
        "f": _("{dice}, less one for each that shows {faces}"),
    }[modifier.name]
