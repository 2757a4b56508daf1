"""Warning of `1.250` and `1,250` where the decimal mark is a comma, since each reads two ways."""

import re

from builder.diagnostics.problems import Problems
from builder.diagnostics.source_text import Text
from calculators.model.field_types import NUMERIC
from calculators.model.values import Field
from calculators.words import current_catalogue

_DOUBTFUL = re.compile(r"(?<![\d,.])(?<!\d\s)([1-9]\d{0,2})([.,])(\d{3})(?![,.]?\d)")


def warn_if_doubtful(field: Field, text: Text, problems: Problems) -> None:
    if current_catalogue().decimal_mark != "," or field.type not in (*NUMERIC, "amount"):
        return
    for number in _DOUBTFUL.finditer(text.value):
        whole, mark, digits = number.groups()
        if mark == "," and field.type in ("integer", "modifier"):
            continue
        # Any number of places but three shows that it is a fraction.
        places = digits.rstrip("0") if digits.endswith("0") else f"{digits}0"
        thousands, fraction = whole + digits, f"{whole},{places}".rstrip(",")
        meaning = thousands if mark == "," else fraction
        message = f'"{number[0]}" could mean two numbers, and is read as {meaning}.'
        hint = f'Write "{thousands}" or "{fraction}".'
        problems.warn("ambiguous-number", text.part(*number.span()), message, hint)
