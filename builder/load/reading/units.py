"""Reading `units` in `game.yml`."""

from builder.load.reading import forms
from builder.load.reading.forms import Form
from builder.load.reading.reader import Reader
from builder.load.reading.values import read_field
from calculators.model.amounts import Units
from calculators.model.values import Field
from calculators.numerals import Number


def read_units(reader: Reader, form: Form) -> dict[str, Units]:
    families = {}
    for name, node in form.pairs("units"):
        worth: dict[str, Number] = {}
        for unit, written in forms.pairs(node, f'"{name.value}"', reader.problems):
            errors = reader.problems.errors_met
            value = read_field(reader, Field("number", unit.value, "A unit's worth"), written)
            valid = isinstance(value, Number) and value > 0 and unit.value
            if not valid and reader.problems.errors_met == errors:
                message = "A unit needs a name, and a worth above 0."
                reader.problems.error(
                    "bad-value", unit, message, "Write them like {cp: 1, sp: 10}."
                )
            worth[unit.value or "?"] = value if valid and isinstance(value, Number) else 1
        families[name.value] = Units(name.value, worth or {name.value: 1})
    return families
