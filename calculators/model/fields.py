"""Making a value fit its field, whether a person typed it or a formula gave it."""

from fractions import Fraction

from calculators.errors import RuleError
from calculators.model.amounts import Amount
from calculators.model.dice import Dice
from calculators.model.values import NUMERIC, Absent, Field, Link, Value, describe, show
from calculators.names import Directory, fold, listed, suggest
from calculators.numerals import Number, Written, read_number, show_number

BOOLEANS = {"true": True, "yes": True, "y": True, "false": False, "no": False, "n": False}
_WANTED = {
    "integer": ("a whole number", "Write digits, such as 12 or 1,348."),
    "modifier": ("a whole number", "Write digits with or without a sign, such as +2."),
    "number": ("a number", "Write it like 12, 1,348, 0.5, 1/2 or 1½, with a point for decimals."),
    "boolean": ("true or false", "Write true, false, yes or no."),
}


def read_value(shape: Field, text: str, entries: Directory[Link]) -> Value:
    """One value of the field from its text. Prose, conditions and groups are not read here."""
    match shape.type:
        case "integer" | "modifier" | "number":
            number = read_number(text)
            if number is None or (shape.type != "number" and number.denominator != 1):
                raise _unreadable(shape, text)
            return _within_bounds(shape, number)
        case "boolean":
            if fold(text) not in BOOLEANS:
                raise _unreadable(shape, text)
            return BOOLEANS[fold(text)]
        case "dice":
            return Dice.read(text)
        case "amount" if shape.units:
            return shape.units.read(text)
        case "choice":
            return _choice(shape, text)
        case "link":
            return entries.find(text, shape.kinds)
    return text


def spell_value(shape: Field, value: Value) -> list[str]:
    """What a person would type for the value, an item at a time: the reverse of `read_value`."""
    match value:
        case Absent():
            return []
        case tuple():
            return [text for item in value for text in spell_value(shape, item)]
        case Link():
            return [value.key if len(shape.kinds) > 1 else value.id]
        case bool():
            return [str(value).lower()]
        case int() | Fraction():
            return [value.text if isinstance(value, Written) else str(value)]
    return [str(value)]


def fit(shape: Field, value: Value, entries: Directory[Link]) -> Value:
    """A formula's result as a value of the field."""
    if shape.many and isinstance(value, tuple):
        return tuple(_fit_one(shape, item, entries) for item in value)
    fitted = _fit_one(shape, value, entries)
    return (fitted,) if shape.many and shape.type != "group" and fitted != Absent() else fitted


def _fit_one(shape: Field, value: Value, entries: Directory[Link]) -> Value:
    if type(value) is int and shape.type in NUMERIC:
        return _within_bounds(shape, value)
    match value:
        case Absent():
            return value
        case _ if shape.type in ("text", "markdown"):
            return show(value)
        case str():
            return read_value(shape, value, entries)
        case int() | Fraction() if shape.type in (*NUMERIC, "dice", "boolean"):
            return _fit_number(shape, value)
        case 0 if shape.units:  # the sum of no amounts
            return Amount.of(0, 0, next(iter(shape.units.worth)), shape.units)
        case Amount() if value.units is shape.units:
            return value
        case Link() if value.kind in shape.kinds:
            return value
        case Dice() if shape.type == "dice":
            return value
        case _ if shape.type == "group":
            return value
    wanted = f"a link to a {listed(shape.kinds)}" if shape.kinds else f"of type {shape.type}"
    message = f"{shape.label} is {wanted}, so it cannot be {describe(value)}."
    raise RuleError("wrong-type", message, "Change the formula or the type.")


def _fit_number(shape: Field, number: Number) -> Value:
    if shape.type == "boolean":
        return bool(number)
    if shape.type == "dice":
        return Dice.of(number)
    if shape.type != "number" and number.denominator != 1:
        message = f"{shape.label} is a whole number, but comes to {show(number)}."
        raise RuleError("wrong-type", message, "Round it with floor, ceil or round.")
    as_is = shape.type == "number" and isinstance(number, Fraction)
    return _within_bounds(shape, number if as_is else int(number))


def _within_bounds(shape: Field, number: Number) -> Number:
    if shape.min is not None and number < shape.min:
        bound = f"at least {show_number(shape.min)}"
    elif shape.max is not None and number > shape.max:
        bound = f"at most {show_number(shape.max)}"
    else:
        return number
    message = f"{shape.label} must be {bound}, not {show_number(number)}."
    raise RuleError("out-of-range", message, f"Use a number that is {bound}.")


def _choice(shape: Field, text: str) -> str:
    if text in shape.options:
        return text
    for option in shape.options:
        if fold(option) == fold(text):
            return option
    message = f'"{text}" is not one of the choices for {shape.label}.'
    raise RuleError("unknown-choice", message, suggest(text, shape.options))


def _unreadable(shape: Field, text: str) -> RuleError:
    wanted, hint = _WANTED[shape.type]
    return RuleError("bad-value", f'{shape.label} must be {wanted}, not "{text}".', hint)
