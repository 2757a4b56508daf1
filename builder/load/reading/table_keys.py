"""Reading the key of a table's row: a number, a range or a name."""

import re
from collections.abc import Sequence

from builder.load.files.yaml_tree import Scalar
from builder.load.reading.reader import Reader
from calculators.errors import RuleError
from calculators.model.rules import Key
from calculators.numerals import DASHES, MINUS, VULGAR, Number, read_local_number

RANGE = re.compile(rf"(?<=[0-9{VULGAR}])\s*(?:[{re.escape(DASHES)}]|\.\.|to\b)\s*")


def read_key(reader: Reader, written: Scalar) -> Key:
    text = " ".join(written.value.split())
    with reader.reporting(written):
        if text.endswith("+") and (low := read_local_number(text[:-1])) is not None:
            return Key(_typeset(text), low)
        ends = RANGE.split(text, maxsplit=1)
        low, high = map(read_local_number, (ends[0], ends[-1]))
        if low is not None and high is not None:
            return _range(ends, low, high)
    return Key(text)


def _range(ends: Sequence[str], low: Number, high: Number) -> Key:
    # Percentile dice show 100 as 00. But 00-09 starts a table that counts from nought.
    if ends[-1] in ("00", "000"):
        high = 10 ** len(ends[-1])
        low = high if len(ends) == 1 else low
    if low > high:
        raise RuleError("bad-value", "This range runs backwards.", "Put the low end first.")
    return Key((" to " if low < 0 else "–").join(map(_typeset, ends)), low, high)


def _typeset(number: str) -> str:
    return MINUS + number[1:] if number[0] in DASHES else number
