"""Reading what a person typed as a value of each type of field."""

from calculators.errors import RuleError
from calculators.model.dice import Dice
from calculators.model.values import Field, Link, Value
from calculators.names import Directory, fold, suggest
from calculators.notation import standard_number
from calculators.numerals import Number, read_local_number, show_number
from calculators.words import _

BOOLEANS = {"true": True, "yes": True, "y": True, "false": False, "no": False, "n": False}


def read_boolean(text: str) -> bool | None:
    """In English, or in the game's language."""
    return ({fold(_("yes")): True, fold(_("no")): False} | BOOLEANS).get(fold(text))


def as_it_is(_field: Field, text: str, _entries: Directory[Link]) -> Value:
    return text


def as_number(field: Field, text: str, _entries: Directory[Link]) -> Value:
    number = read_local_number(text)
    if number is not None and (field.type == "number" or number.denominator == 1):
        return within_bounds(field, number)
    if field.type == "number":
        message = _('{label} must be a number, not "{text}".', label=field.label, text=text)
        hint = _("Write it like 12, 1,348, 0.5, 1/2 or 1½, with a point for decimals.")
        raise RuleError("bad-value", message, hint)
    message = _('{label} must be a whole number, not "{text}".', label=field.label, text=text)
    if field.type == "modifier":
        raise RuleError("bad-value", message, _("Write digits with or without a sign, such as +2."))
    raise RuleError("bad-value", message, _("Write digits, such as 12 or 1,348."))


def as_boolean(field: Field, text: str, _entries: Directory[Link]) -> Value:
    if (value := read_boolean(text)) is None:
        message = _('{label} must be true or false, not "{text}".', label=field.label, text=text)
        raise RuleError("bad-value", message, _("Write true, false, yes or no."))
    return value


def as_dice(_field: Field, text: str, _entries: Directory[Link]) -> Value:
    return Dice.read(text)


def as_amount(field: Field, text: str, _entries: Directory[Link]) -> Value:
    return field.units.read(standard_number(text)) if field.units else text


def as_choice(field: Field, text: str, _entries: Directory[Link]) -> Value:
    if text in field.options:
        return text
    for option in field.options:
        if fold(option) == fold(text):
            return option
    message = _('"{text}" is not one of the choices for {label}.', text=text, label=field.label)
    raise RuleError("unknown-choice", message, suggest(text, field.options))


def as_link(field: Field, text: str, entries: Directory[Link]) -> Value:
    return entries.find(text, field.kinds)


def within_bounds(field: Field, number: Number) -> Number:
    if field.min is not None and number < field.min:
        bound = field.min
        message = _("{label} must be at least {bound}, not {number}.")
        hint = _("Use a number that is at least {bound}.")
    elif field.max is not None and number > field.max:
        bound = field.max
        message = _("{label} must be at most {bound}, not {number}.")
        hint = _("Use a number that is at most {bound}.")
    else:
        return number
    gaps = {"label": field.label, "bound": show_number(bound), "number": show_number(number)}
    raise RuleError("out-of-range", message.format_map(gaps), hint.format_map(gaps))
