"""Tree to text, with a typesetter's signs and only the brackets that matter."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from fractions import Fraction

from calculators.handful import D66
from calculators.language import syntax
from calculators.language.syntax import Literal, Node
from calculators.numerals import MINUS, show_exactly
from calculators.words import ENGLISH, speaking


class _Binding(IntEnum):
    CONDITIONAL = auto()
    OR = auto()
    AND = auto()
    NOT = auto()
    COMPARISON = auto()
    SUM = auto()
    PRODUCT = auto()
    SIGN = auto()
    POWER = auto()
    ATOM = auto()


_BINDINGS = {
    "or": _Binding.OR,
    "and": _Binding.AND,
    "**": _Binding.POWER,
    **dict.fromkeys(("+", "-"), _Binding.SUM),
    **dict.fromkeys(("*", "/", "//", "%"), _Binding.PRODUCT),
}
_SIGNS = {"-": MINUS, "*": "×", "/": "÷", ">=": "≥", "<=": "≤", "!=": "≠"}


def spell(node: Node) -> str:
    return "".join(map(str, pieces(node)))


def pieces(node: Node) -> Iterator[object]:
    """The formula as text, with the piece of each `Shown` node in its place."""
    match node:
        case syntax.Shown():
            yield node.piece
        case Literal():
            yield _literal(node)
        case syntax.Name():
            yield node.name
        case syntax.Attribute():
            yield from (*_within(node.owner, _Binding.ATOM), f".{node.name}")
        case syntax.Pick():
            yield from (*_within(node.owner, _Binding.ATOM), "[", *pieces(node.key), "]")
        case syntax.Call():
            named = ((f"{name}=", *pieces(value)) for name, value in node.inputs)
            yield from (f"{node.name}(", *_commas([*map(pieces, node.arguments), *named]), ")")
        case syntax.Unary():
            yield "not " if node.sign == "not" else _SIGNS.get(node.sign, node.sign)
            yield from _within(node.operand, _binding(node) + 1)
        case syntax.Chain():
            yield from _chain(node)
        case syntax.Conditional():
            yield from (*_within(node.then, _Binding.OR), " if ", *_within(node.test, _Binding.OR))
            yield from (" else ", *pieces(node.otherwise))
        case syntax.ListOf():
            yield from ("[", *_commas(map(pieces, node.items)), "]")
        case syntax.Loop():
            yield from ("[", *pieces(node.item), f" for {node.name} in ")
            yield from _within(node.source, _Binding.OR)
            yield from (" if ", *_within(node.test, _Binding.OR), "]") if node.test else ("]",)
        case syntax.DiceTerm():
            yield from _dice(node)


def _literal(node: Literal) -> str:
    if isinstance(node.value, str):
        return f"'{node.value}'" if '"' in node.value else f'"{node.value}"'
    if node.value is None or isinstance(node.value, bool):
        return str(node.value).lower()
    with speaking(ENGLISH):  # a formula is spelt the same in every language
        return show_exactly(node.value)


def _chain(node: syntax.Chain) -> Iterator[object]:
    binding = _binding(node)
    groups_from_left = binding not in (_Binding.POWER, _Binding.COMPARISON)
    yield from _within(node.first, binding if groups_from_left else binding + 1)
    for sign, operand in node.rest:
        if binding == _Binding.SUM and (size := _size_if_negative(operand)):
            yield from (f" {MINUS if sign == '+' else '+'} ", *pieces(size))
        else:
            yield from (f" {_SIGNS.get(sign, sign)} ", *_within(operand, binding + 1))


def _size_if_negative(node: Node) -> Literal | None:
    if isinstance(node, Literal) and isinstance(node.value, int | Fraction) and node.value < 0:
        return Literal(-node.value)
    if isinstance(node, syntax.Unary) and node.sign == "-" and isinstance(node.operand, Literal):
        return node.operand
    return None


def _dice(node: syntax.DiceTerm) -> Iterator[object]:
    if node.count != Literal(1):
        yield from _dice_number(node.count)
    yield "d"
    if node.die == Literal(int(D66)):
        yield f"({D66})"
    elif isinstance(node.die, tuple):
        yield f"{{{','.join(map(show_exactly, node.die))}}}"
    else:
        yield from [node.die] if isinstance(node.die, str) else _dice_number(node.die)
    for modifier in node.modifiers:
        yield modifier.name + modifier.comparison
        if modifier.number:
            yield from _dice_number(modifier.number)


def _dice_number(node: Node) -> Iterable[object]:
    plain = isinstance(node, Literal) and type(node.value) is int and node.value >= 0
    return pieces(node) if plain else ("(", *pieces(node), ")")


def _within(node: Node, binding: int) -> Iterable[object]:
    return pieces(node) if _binding(node) >= binding else ("(", *pieces(node), ")")


def _binding(node: Node) -> int:
    match node:
        case syntax.Conditional():
            return _Binding.CONDITIONAL
        case syntax.Chain():
            return _BINDINGS.get(node.rest[0][0], _Binding.COMPARISON)
        case syntax.Unary():
            return _Binding.NOT if node.sign == "not" else _Binding.SIGN
        case Literal(Fraction()) if "/" in _literal(node):
            return _Binding.PRODUCT
    return _Binding.SIGN if _size_if_negative(node) else _Binding.ATOM


def _commas(items: Iterable[Iterable[object]]) -> Iterator[object]:
    for index, item in enumerate(items):
        yield from (", ", *item) if index else item
