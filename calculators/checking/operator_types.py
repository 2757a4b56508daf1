"""Which types each operator takes, and the type that it gives."""

from dataclasses import replace

from calculators.checking.inferred_types import (
    ANY,
    COUNTABLE,
    DICE,
    NUMBER,
    check_text,
    describe_type,
    either,
    is_one,
    is_pool,
    mismatch,
    one_of,
)
from calculators.checking.pool_types import either_pool, face_type
from calculators.errors import RuleError
from calculators.evaluation.quoted import read_quoted
from calculators.handful import ORDERINGS
from calculators.model.amounts import Amount
from calculators.model.dice import Dice
from calculators.model.field_types import WORDS
from calculators.model.rules import Rules
from calculators.model.values import Field


def either_type(rules: Rules, one: Field, other: Field) -> Field:
    if is_pool(one) or is_pool(other):
        return either_pool(one, other)
    for amount, text in ((one, other), (other, one)):
        if is_one(amount, "amount") and is_one(text, "text") and text.options:
            check_text(text, amount, rules)
            return amount
    return either((one, other))


def arithmetic_type(rules: Rules, sign: str, left: Field, right: Field) -> Field:
    if is_pool(left) or is_pool(right):
        raise _clash(sign, left, right)
    left, right = _as_meant(rules, left, right), _as_meant(rules, right, left)
    if "any" in (left.type, right.type):
        return ANY
    if is_one(left, *COUNTABLE) and is_one(right, *COUNTABLE):
        return NUMBER
    if left.many and right.many and sign == "+":
        return replace(either((left, right)), many=True)
    for one, other in ((left, right), (right, left)):
        check_text(other, one, rules)
        quoted = ("text",) if other.options else ()
        if is_one(one, "dice") and is_one(other, "dice", *COUNTABLE, *quoted):
            return DICE
        if (
            is_one(one, "amount")
            and is_one(other, "amount", *quoted)
            and sign in ("+", "-", "/", "//")
        ):
            return one if sign in "+-" else NUMBER
        if is_one(one, "amount") and is_one(other, *COUNTABLE) and sign in ("*", "/", "//"):
            return one
    raise _clash(sign, left, right)


def _as_meant(rules: Rules, field: Field, beside: Field) -> Field:
    """Quoted text beside a number or other quoted text is dice or an amount, if it reads so."""
    if not is_one(field, "text") or not field.options or is_one(beside, "dice", "amount"):
        return field
    values = [read_quoted(rules, option) for option in field.options]
    if all(isinstance(value, Dice) for value in values):
        return DICE
    amounts = [Field("amount", units=one.units) for one in values if isinstance(one, Amount)]
    return either(amounts) if len(amounts) == len(values) else field


def check_comparison(rules: Rules, sign: str, left: Field, right: Field) -> None:
    if sign.endswith("in") and is_pool(right):
        sign, right = "==", face_type(right)
    if is_pool(left) or is_pool(right):
        raise _clash(sign, left, right)
    if sign.endswith("in") and right.type != "any":
        if not right.many:
            raise _clash(sign, left, right)
        right = right.fields[right.key] if right.key else one_of(right)
    check_text(left, right, rules)
    check_text(right, left, rules)
    types = {left.type, right.type}
    ordered = [{*COUNTABLE, "amount"}, {"amount", "text"}]
    alike = [*ordered, {*WORDS, "link"}, {*COUNTABLE, "dice"}, {"dice", "text"}, {left.type}]
    fits = any(types <= family for family in (ordered if sign in ORDERINGS else alike))
    if "any" not in types and (not fits or left.many != right.many):
        raise _clash(sign, left, right)


def _clash(sign: str, left: Field, right: Field) -> RuleError:
    return mismatch(
        f'"{sign}" does not work between {describe_type(left)} and {describe_type(right)}.',
        left,
        right,
    )
