"""Reading `print`, which says what the book holds of a mechanic or a table."""

from collections.abc import Sequence

from builder.load.reading.forms import Form
from builder.load.reading.reader import Reader

NOTHING = "none"


def read_printed_parts(
    reader: Reader, form: Form, parts: Sequence[str], default: tuple[str, ...]
) -> tuple[str, ...]:
    """Some of `parts`. `none` and an empty list both give none of them."""
    if form.get("print") is None:
        return default
    chosen = form.choices("print", (*parts, NOTHING), "a part that can be printed")
    if NOTHING in chosen and len(chosen) > 1:
        message = '"none" leaves all of this out of the book, so it cannot go with other parts.'
        reader.problems.error("bad-value", form.at("print"), message, "Remove one or the other.")
    return tuple(part for part in parts if part in chosen)
