"""Making a value fit its field, whether a person typed it or a formula gave it."""

from fractions import Fraction

from calculators.errors import RuleError
from calculators.model.amounts import Amount
from calculators.model.dice import Dice
from calculators.model.field_types import NUMERIC, type_of
from calculators.model.typed_text import within_bounds
from calculators.model.values import Absent, Field, Link, Value, describe, show
from calculators.names import Directory, listed
from calculators.notation import local_dice, local_number, standard_number
from calculators.numerals import Number, Written
from calculators.words import ENGLISH, speaking


def read_value(field: Field, text: str, entries: Directory[Link]) -> Value:
    """One value of the field from its text. Prose, conditions and groups are not read here."""
    return type_of(field).read(field, text, entries)


def spell_value(field: Field, value: Value) -> list[str]:
    """What a person would type for the value, an item at a time: the reverse of `read_value`."""
    match value:
        case Absent():
            return []
        case tuple():
            return [text for item in value for text in spell_value(field, item)]
        case Link():
            return [value.key if len(field.kinds) > 1 else value.id]
        case bool():
            return [str(value).lower()]
        case int() | Fraction():
            return [value.text if isinstance(value, Written) else str(value)]
    with speaking(ENGLISH):  # it may be stored, or go into an address
        return [str(value)]


def spell_locally(field: Field, value: Value) -> list[str]:
    """The same with the language's own letter and decimal mark, for a box that a reader sees."""

    def local(text: str) -> str:
        if field.type == "dice":
            return local_dice(text)
        is_figure = field.type in ("number", "amount")
        # `1.125` stays as it is, since `1,125` would be read as a thousand and more.
        is_safe = is_figure and standard_number(local_number(text)) == text.replace(",", "")
        return local_number(text) if is_safe else text

    return list(map(local, spell_value(field, value)))


def fit(field: Field, value: Value, entries: Directory[Link]) -> Value:
    """A formula's result as a value of the field."""
    if field.many and isinstance(value, tuple):
        return tuple(_fit_one(field, item, entries) for item in value)
    fitted = _fit_one(field, value, entries)
    return (fitted,) if field.many and field.type != "group" and fitted != Absent() else fitted


def _fit_one(field: Field, value: Value, entries: Directory[Link]) -> Value:
    if type(value) is int and field.type in NUMERIC:
        return within_bounds(field, value)
    match value:
        case Absent():
            return value
        case _ if field.type in ("text", "markdown"):
            return show(value)
        case str():
            return read_value(field, value, entries)
        case int() | Fraction() if field.type in (*NUMERIC, "dice", "boolean"):
            return _fit_number(field, value)
        case 0 if field.units:  # the sum of no amounts
            return Amount.of(0, 0, next(iter(field.units.worth)), field.units)
        case Amount() if value.units is field.units:
            return value
        case Link() if value.kind in field.kinds:
            return value
        case Dice() if field.type == "dice":
            return value
        case _ if field.type == "group":
            return value
    wanted = f"a link to a {listed(field.kinds)}" if field.kinds else f"of type {field.type}"
    message = f"{field.label} is {wanted}, so it cannot be {describe(value)}."
    raise RuleError("wrong-type", message, "Change the formula or the type.")


def _fit_number(field: Field, number: Number) -> Value:
    if field.type == "boolean":
        return bool(number)
    if field.type == "dice":
        return Dice.of(number)
    if field.type != "number" and number.denominator != 1:
        message = f"{field.label} is a whole number, but comes to {show(number)}."
        raise RuleError("wrong-type", message, "Round it with floor, ceil or round.")
    as_is = field.type == "number" and isinstance(number, Fraction)
    return within_bounds(field, number if as_is else int(number))
