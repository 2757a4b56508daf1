"""Reading a field's limits, and the options that only a sheet uses."""

from dataclasses import replace

from builder.load.reading.forms import Form
from builder.load.reading.reader import Reader
from builder.load.reading.values import read_field
from calculators.language.syntax import Formula
from calculators.model.field_types import NUMERIC
from calculators.model.values import Field
from calculators.numerals import Number, read_local_number


def with_limits(reader: Reader, field: Field, form: Form, *, of_kind: bool) -> Field:
    """Only a kind's fields have an entry for a formula to read."""

    def limit(key: str) -> Number | Formula | None:
        text = form.scalar(key)
        if text is None:
            return None
        if field.type not in NUMERIC and not field.many:
            message = f'Only a number or a list can have "{key}".'
            hint = 'Add "many: true", or put the rule in the kind\'s "requires".'
            reader.problems.error("unknown-key", form.at(key), message, hint)
            return None
        if of_kind and read_local_number(text.value) is None:
            return reader.formula(text)
        wanted = Field("integer" if field.is_counted else field.type, key, f'"{key}"')
        value = read_field(reader, wanted, text)
        return value if isinstance(value, Number) else None

    low, high = limit("min"), limit("max")
    if isinstance(low, Number) and isinstance(high, Number) and low > high:
        reader.problems.error("bad-value", form.at("min"), '"min" is above "max".', "Swap them.")
    if field.is_counted:  # a list's length is tested with the whole entry, as a formula is
        low, high = (
            reader.formula(text) if isinstance(one, Number) and (text := form.scalar(key)) else one
            for key, one in (("min", low), ("max", high))
        )
    return replace(
        field,
        min=None if isinstance(low, Formula) else low,
        max=None if isinstance(high, Formula) else high,
        min_formula=low if isinstance(low, Formula) else None,
        max_formula=high if isinstance(high, Formula) else None,
    )


def with_sheet_options(reader: Reader, field: Field, form: Form) -> Field:
    resets, roll = tuple(word.value for word in form.scalars("resets")), form.scalar("roll")
    if resets and (field.type not in NUMERIC or field.many or field.formula):
        message = "A field that resets must be one number, with no formula."
        hint = 'Use "type: integer", and put the formula in "max".'
        reader.problems.error("wrong-shape", form.at("resets"), message, hint)
    elif resets and not form.get("default"):
        form.require("max")
    if roll and (field.many or field.formula or field.type == "group"):
        message = "A field that is rolled must be one value, with no formula."
        reader.problems.error("wrong-shape", form.at("roll"), message, 'Remove "roll".')
    return replace(field, resets=resets, roll=reader.roll(roll) if roll else None)
