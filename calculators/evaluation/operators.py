"""What each operator does to plain values."""

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction

from calculators import limits
from calculators.errors import RuleError
from calculators.handful import ORDERINGS
from calculators.model.amounts import Amount
from calculators.model.dice import Dice
from calculators.model.values import Absent, KeyedRows, Link, Value, describe, show
from calculators.names import Directory, fold
from calculators.numerals import Number, exact, magnitude, too_many_digits
from calculators.odds.integers import MODEST, SIGNS, TESTS
from calculators.words import _

ROLL_FIRST = "Dice in a field or input are not rolled until you write roll(...) around them."
_NUMBER = (int, Fraction)


def _power(base: Number, exponent: Number) -> Number:
    if exponent.denominator != 1:
        message = _("A power must be a whole number, not {number}.", number=show(exponent))
        raise RuleError("wrong-type", message, _("Round it with floor, ceil or round."))
    if magnitude(exponent) * math.log10(max(abs(base.numerator), base.denominator)) > limits.DIGITS:
        raise too_many_digits()
    return Fraction(base) ** int(exponent)


_ARITHMETIC: Mapping[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": _power,
}


def arithmetic(sign: str, left: Value, right: Value) -> Value:
    if type(left) is int and type(right) is int and sign in SIGNS and (right or sign != "//"):
        result = SIGNS[sign](left, right)
        return result if -MODEST < result < MODEST else exact(result)
    if isinstance(left, _NUMBER) and isinstance(right, _NUMBER):
        return _calculate(sign, left, right)
    if isinstance(left, Absent) or isinstance(right, Absent):
        return left if isinstance(left, Absent) else right
    match _read_beside(left, right), sign, _read_beside(right, left):
        case (Dice() | int() | Fraction()) as one, _, (Dice() | int() | Fraction()) as other:
            return Dice.of(one).combined(sign, Dice.of(other))
        case Amount() as one, "*" | "/" | "//", (int() | Fraction()) as factor:
            return one.changed(lambda end: _calculate(sign, end, factor))
        case int() | Fraction(), "*", Amount():
            return arithmetic(sign, right, left)
        case 0, "+" | "-", Amount():
            return signed(sign, right)
        case Amount(), "+" | "-", 0:
            return left
        case Amount() as one, "+" | "-", Amount() as other if one.units is other.units:
            return one.plus(other if sign == "+" else _negated_end_by_end(other))
        case Amount() as one, "/" | "//", Amount() as other if one.units is other.units:
            return _calculate(sign, _only_end(one), _only_end(other))
        case tuple() as first, "+", tuple() as second:
            return first + second
    raise _mismatch(sign, left, right)


def signed(sign: str, value: Value) -> Value:
    if sign == "not":
        return not truth(value)
    if isinstance(value, Amount):
        return value.changed(lambda end: _calculate(sign, 0, end))
    return arithmetic(sign, 0, value)


def changed(change: Callable[[Number], Number], value: Value) -> Value:
    """A number with the change made, or an amount with it made to both ends."""
    if isinstance(value, _NUMBER):
        return change(value)
    if isinstance(value, Amount):
        return value.changed(change)
    return value if isinstance(value, Absent) else number(value)


def extreme(name: str, left: Value, right: Value) -> Value:
    """The `min` or `max` of two values."""
    beaten = _ordered(">" if name == "min" else "<", left, right)
    if isinstance(beaten, Absent):
        return beaten
    return _read_beside(right, left) if beaten else _read_beside(left, right)


def compare(entries: Directory[Link], sign: str, left: Value, right: Value) -> Value:
    if type(left) is int and type(right) is int and sign in TESTS:
        return TESTS[sign](left, right)
    if sign in ORDERINGS:
        return _ordered(sign, left, right)
    if sign in ("==", "!="):
        return _equal(left, right, entries) == (sign == "==")
    if isinstance(right, Absent):
        return right
    if isinstance(right, KeyedRows):
        right = tuple(dict(row.cells)[right.field.key] for row in right.written)
    return any(_equal(left, item, entries) for item in items_of(right)) == (sign == "in")


def truth(value: Value) -> bool:
    return any(value.worth) if isinstance(value, Amount) else bool(value)


def items_of(value: Value) -> tuple[Value, ...]:
    if isinstance(value, KeyedRows):
        return value.written
    if isinstance(value, tuple):
        return value
    message = f"A list is needed here, not {describe(value)}."
    raise RuleError("wrong-type", message, "Use a field with many: true, range(n) or [a, b].")


def number(value: Value) -> Number:
    if isinstance(value, _NUMBER):
        return value
    hint = ROLL_FIRST if isinstance(value, Dice) else "Use a field or step that holds a number."
    raise RuleError("wrong-type", f"A number is needed here, not {describe(value)}.", hint)


def whole(value: Value) -> int:
    if type(value) is int:
        return value
    if number(value).denominator != 1:
        message = _("A whole number is needed here, not {number}.", number=show(value))
        raise RuleError("wrong-type", message, _("Round it with floor, ceil or round."))
    return int(number(value))


def _calculate(sign: str, left: Number, right: Number) -> Number:
    try:
        return exact(_ARITHMETIC[sign](left, right))
    except ZeroDivisionError:
        message = _("{sum} divides by zero.", sum=f"{show(left)} {sign} {show(right)}")
        hint = _('Guard the division, as in "a / b if b != 0 else 0".')
        raise RuleError("division-by-zero", message, hint) from None


def _read_beside(value: Value, other: Value) -> Value:
    """Quoted text beside an amount or dice is read as the same."""
    if isinstance(value, str) and isinstance(other, Amount):
        return other.units.read(value)
    return Dice.read(value) if isinstance(value, str) and isinstance(other, Dice) else value


def _ordered(sign: str, left: Value, right: Value) -> Value:
    if isinstance(left, _NUMBER) and isinstance(right, _NUMBER):
        return ORDERINGS[sign](left, right)
    if isinstance(left, Absent) or isinstance(right, Absent):
        return left if isinstance(left, Absent) else right
    match _read_beside(left, right), _read_beside(right, left):
        case Amount() as one, Amount() as other if one.units is other.units:
            return all(map(ORDERINGS[sign], one.worth, other.worth))
        case Amount() as one, 0:
            return all(map(ORDERINGS[sign], one.worth, (0, 0)))
        case 0, Amount() as other:
            return all(map(ORDERINGS[sign], (0, 0), other.worth))
    raise _mismatch(sign, left, right)


def _equal(left: Value, right: Value, entries: Directory[Link]) -> bool:
    match left, right:
        case int(), int():
            return left == right
        case str(), str():
            return fold(left) == fold(right)
        case Link(), str():
            spellings = map(fold, (left.name, left.id, f"{left.kind}:{left.id}", *left.aliases))
            qualified = fold(right) == fold(f"{left.kind}:{left.name}")
            return (qualified or fold(right) in spellings) and entries.find(
                right, [left.kind]
            ) == left
        case (str(), Link()) | (0, Amount()) | (int() | Fraction(), Dice()):
            return _equal(right, left, entries)
        case Amount(), 0:
            return not truth(left)
        case Dice(), (int() | Fraction()) as fixed:
            return left == Dice.of(fixed)
    return _read_beside(left, right) == _read_beside(right, left)


def _negated_end_by_end(amount: Amount) -> Amount:
    return Amount.of(-amount.ends[0], -amount.ends[1], amount.unit, amount.units)


def _only_end(amount: Amount) -> Number:
    if amount.worth[0] != amount.worth[1]:
        message = f"{amount} is a range, so it gives no single number."
        raise RuleError("wrong-type", message, "Take one end with .low or .high.")
    return amount.worth[0]


def _mismatch(sign: str, left: Value, right: Value) -> RuleError:
    has_dice = isinstance(left, Dice) or isinstance(right, Dice)
    hint = ROLL_FIRST if has_dice else 'Use two numbers, or two amounts such as cost and "5 gp".'
    message = f'"{sign}" does not work between {describe(left)} and {describe(right)}.'
    return RuleError("wrong-type", message, hint)
