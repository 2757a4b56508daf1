"""Whether any character could pass a test, judged from the bounds of each field."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from calculators.errors import RuleError
from calculators.language import syntax
from calculators.language.spelling import spell
from calculators.language.syntax import Formula, Node
from calculators.model.field_types import NUMERIC
from calculators.model.rules import Kind, Rules
from calculators.model.values import Field
from calculators.numerals import show_number

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "=="}
_DEEPEST = 8  # formulas followed through other formulas


class _Reach(NamedTuple):
    low: float | Fraction = -math.inf
    high: float | Fraction = math.inf

    def __str__(self) -> str:
        ends = zip(("at least", "at most"), self, strict=True)
        return " and ".join(
            f"{words} {show_number(end)}" for words, end in ends if math.isfinite(end)
        )


def impossibility(rules: Rules, kind: Kind, test: Formula) -> RuleError | None:
    """Only what is surely impossible: anything that cannot be followed counts as unbounded."""
    error = _Judge(rules, kind).why_not(test.tree, {})
    if error:
        error.source = test
    return error


class _Judge:
    def __init__(self, rules: Rules, kind: Kind) -> None:
        self._rules = rules
        self._fields = kind.fields

    def why_not(self, node: Node, narrowed: dict[Node, _Reach]) -> RuleError | None:
        match node:
            case syntax.Logic(_, [("and", _), *_]):
                reasons = (self.why_not(part, narrowed) for part in syntax.children(node))
                return next(filter(None, reasons), None)
            case syntax.Logic():
                found = [self.why_not(part, dict(narrowed)) for part in syntax.children(node)]
                return found[0] if all(found) else None
            case syntax.Comparison(left, [(sign, right)]) if sign in _MIRRORED:
                if isinstance(left, syntax.Literal):
                    left, sign, right = right, _MIRRORED[sign], left
                reach = narrowed.get(left, self._reach(left, self._fields, 0))
                other = self._reach(right, self._fields, 0)
                low = reach.low if "<" in sign else max(reach.low, other.low)
                high = reach.high if ">" in sign else min(reach.high, other.high)
                tie = (sign == ">" and reach.high == other.low) or (
                    sign == "<" and reach.low == other.high
                )
                if low > high or tie:
                    message = f"No character can meet this, since {spell(left)} is {reach}."
                    return RuleError(
                        "impossible-prerequisite",
                        message,
                        "Change the number or the field's bounds.",
                        node.span,
                    )
                narrowed[left] = _Reach(low, high)
        return None

    def _reach(self, node: Node, fields: Mapping[str, Field], depth: int) -> _Reach:
        match node:
            case syntax.Literal((int() | Fraction()) as number):
                return _Reach(number, number)
            case syntax.Name(name) if name in fields:
                return self._of_field(fields[name], fields, depth)
            case syntax.Attribute(syntax.Name(group) | syntax.Pick(syntax.Name(group)), name) if (
                group in fields and name in fields[group].fields
            ):
                inner = fields[group].fields
                return self._of_field(inner[name], {**fields, **inner}, depth)
            case syntax.Unary("-", operand):
                return _combined(_Reach(0, 0), "-", self._reach(operand, fields, depth))
            case syntax.Arithmetic(first, rest):
                reach = self._reach(first, fields, depth)
                for sign, operand in rest:
                    reach = _combined(reach, sign, self._reach(operand, fields, depth))
                return reach
        return _Reach()

    def _of_field(self, field: Field, fields: Mapping[str, Field], depth: int) -> _Reach:
        if field.type not in NUMERIC or field.many:
            return _Reach()
        low, high = _Reach()
        if field.formula and depth < _DEEPEST and field.formula not in self._rules.unsound:
            low, high = self._reach(field.formula.tree, fields, depth + 1)
        return _Reach(
            low if field.min is None else max(low, field.min),
            high if field.max is None else min(high, field.max),
        )


def _combined(left: _Reach, sign: str, right: _Reach) -> _Reach:
    if sign == "+":
        return _Reach(left.low + right.low, left.high + right.high)
    if sign == "-":
        return _Reach(left.low - right.high, left.high - right.low)
    if sign in ("/", "//") and right.low == right.high != 0:
        low, high = _combined(left, "*", _Reach(1 / Fraction(right.low), 1 / Fraction(right.low)))
        return _Reach(
            *(
                math.floor(end) if sign == "//" and math.isfinite(end) else end
                for end in (low, high)
            )
        )
    if sign == "*":
        corners = [one * other if one and other else 0 for one in left for other in right]
        return _Reach(min(corners), max(corners))
    return _Reach()
