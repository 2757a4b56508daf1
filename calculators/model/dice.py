"""Dice as a value: a formula that is held, added to and printed, and rolled only on request."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from calculators import handful
from calculators.errors import RuleError
from calculators.language import syntax
from calculators.language.parser import parse
from calculators.language.spelling import spell
from calculators.language.syntax import DiceTerm, Literal, Node
from calculators.notation import standard_dice
from calculators.numerals import MINUS, Number, exact, magnitude
from calculators.words import _

# Dice values are published in data.json, so their notation does not grow with the formula language.
_DICE_FUNCTIONS = ("min", "max", "abs", "floor", "ceil", "round")


@dataclass(frozen=True)
class Dice:
    tree: Node

    @classmethod
    def read(cls, text: str) -> "Dice":
        formula = parse(standard_dice(text))
        for node in syntax.walk(formula.tree):
            if not _is_plain(node):
                message = _('"{part}" cannot be part of a dice value.', part=spell(node))
                hint = _("Write only dice and numbers, such as 2d6+1.")
                error = RuleError("wrong-type", message, hint, node.span)
                error.source = formula
                raise error
        return cls(formula.tree)

    @classmethod
    def of(cls, value: "Dice | Number") -> "Dice":
        return value if isinstance(value, Dice) else cls(Literal(value))

    @property
    def is_fixed(self) -> bool:
        return not any(isinstance(node, DiceTerm) for node in syntax.walk(self.tree))

    def combined(self, sign: str, other: "Dice") -> "Dice":
        tree = syntax.Arithmetic(self.tree, ((sign, other.tree),))
        return Dice(_merged(tree) if sign in "+-" else tree)

    def __str__(self) -> str:
        return spell(self.tree).replace(" + ", "+").replace(f" {MINUS} ", MINUS)


def exploding(node: Node) -> Node:
    """The same formula with every die exploding on its highest face."""
    if not isinstance(node, DiceTerm):
        return syntax.with_children(node, exploding)
    if any(modifier.name in handful.EXPLOSIONS for modifier in node.modifiers):
        return node
    rerolls = [modifier for modifier in node.modifiers if modifier.name in handful.REROLLS]
    later = node.modifiers[len(rerolls) :]
    return replace(node, modifiers=(*rerolls, syntax.Modifier("!"), *later))


def _is_plain(node: Node) -> bool:
    match node:
        case syntax.Call():
            return node.name in _DICE_FUNCTIONS and bool(node.arguments) and not node.inputs
        case Literal():
            return isinstance(node.value, int | Fraction)
    return not isinstance(
        node, syntax.Name | syntax.Attribute | syntax.Pick | syntax.ListOf | syntax.Loop
    )


def _merged(tree: Node) -> Node:
    """`2d6+1 + d6+2` as `3d6+3`. Dice that are subtracted never cancel dice that are added."""
    constant: Number = 0
    terms: list[tuple[int, Node]] = []
    for sign, term in _terms(tree, 1):
        if isinstance(term, Literal) and isinstance(term.value, int | Fraction):
            constant += sign * term.value
            continue
        for index, (earlier_sign, earlier) in enumerate(terms):
            if earlier_sign == sign and (both := _joined(earlier, term)):
                terms[index] = (sign, both)
                break
        else:
            terms.append((sign, term))
    if constant or not terms:
        terms.append((-1 if constant < 0 else 1, Literal(exact(magnitude(constant)))))
    (sign, first), *rest = terms
    first = syntax.Unary("-", first) if sign < 0 else first
    signed = tuple(("-" if sign < 0 else "+", term) for sign, term in rest)
    return syntax.Arithmetic(first, signed) if signed else first


def _terms(node: Node, sign: int) -> Iterator[tuple[int, Node]]:
    if isinstance(node, syntax.Arithmetic) and node.rest[0][0] in "+-":
        for written, term in (("+", node.first), *node.rest):
            yield from _terms(term, sign if written == "+" else -sign)
    elif isinstance(node, syntax.Unary) and node.sign in "+-":
        yield from _terms(node.operand, sign if node.sign == "+" else -sign)
    else:
        yield sign, node


def _joined(one: Node, other: Node) -> DiceTerm | None:
    match one, other:
        case DiceTerm(Literal(int(count))) as term, DiceTerm(Literal(int(more))) as added:
            keeps = any(modifier.name in handful.KEEPS for modifier in term.modifiers)
            if replace(added, count=term.count) == term and not keeps:
                return replace(term, count=Literal(count + more))
    return None
