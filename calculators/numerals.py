"""Reading and printing numbers."""

import math
import re
import unicodedata
from fractions import Fraction
from typing import TypeAlias

from calculators import limits
from calculators.errors import RuleError
from calculators.notation import local_number, standard_number
from calculators.words import _

Number: TypeAlias = int | Fraction

MINUS = "−"
DASHES = "-−–—"
VULGAR = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
_TOO_LARGE = 10**limits.DIGITS
_ORDINARY = 10**30
_NUMBER = re.compile(
    rf"""(?P<sign>[+{re.escape(DASHES)}])?\s*
    (?: (?P<decimal>(?:[1-9]\d{{0,2}}(?:,\d{{3}})+|\d+)(?:\.\d+)?|\.\d+)
      | (?:(?P<whole>\d+)\s+)?(?P<over>\d+)\s*/\s*(?P<under>0*[1-9]\d*)
      | (?P<units>\d+)?\s*(?P<vulgar>[{VULGAR}]) )""",
    re.VERBOSE,
)


class Written(Fraction):
    """A fraction that prints as its author typed it: `1½`, `3/2` or `1.50`."""

    text: str

    @classmethod
    def of(cls, value: Fraction, text: str) -> "Written":
        written = cls(value)
        written.text = text
        return written

    def __reduce__(self) -> tuple[object, tuple[Fraction, str]]:
        return Written.of, (Fraction(self), self.text)


class Chance(Fraction):
    """A probability, which prints as a percentage."""


def read_number(text: str) -> Number | None:
    """`12`, `1,348`, `0.5`, `1/2` or `1½`; None for anything else."""
    if text.isdecimal() and len(text) <= limits.DIGITS:  # as most are, and fractions are slow
        return int(text)
    match = _NUMBER.fullmatch(text.strip())
    if match is None:
        return None
    if sum(map(str.isdigit, text)) > limits.DIGITS:
        raise too_many_digits()
    if match["decimal"]:
        size = Fraction(match["decimal"].replace(",", ""))
    elif match["over"]:
        size = int(match["whole"] or 0) + Fraction(int(match["over"]), int(match["under"]))
    else:
        part = Fraction(unicodedata.numeric(match["vulgar"])).limit_denominator(8)
        size = int(match["units"] or 0) + part
    value = size if match["sign"] in (None, "+") else -size
    if value.denominator == 1:
        return value.numerator
    return Written.of(value, _signed(value, text.strip().lstrip(f"+ {DASHES}")))


def read_local_number(text: str) -> Number | None:
    """The same, or as the game's language writes it: `1,5`."""
    return read_number(standard_number(text))


def exact(number: Number) -> Number:
    """The number in its simplest type, if it is within the limit of size.

    A long sum of fractions grows long without growing large. That is rounded, far past what shows.
    """
    if abs(number.numerator) >= _TOO_LARGE or number.denominator >= _TOO_LARGE:
        if not Fraction(1, _ORDINARY) < magnitude(number) < _ORDINARY:
            raise too_many_digits()
        number = Fraction(round(number * _ORDINARY**2), _ORDINARY**2)
    return number.numerator if number.denominator == 1 else number


def too_many_digits() -> RuleError:
    message = _("This number has more than {limit} digits.", limit=limits.DIGITS)
    return RuleError("too-large", message, _("Use smaller numbers."))


def magnitude(number: Number) -> Number:
    return -number if number < 0 else number


def round_half_away(number: Number) -> int:
    size = math.floor(magnitude(number) + Fraction(1, 2))
    return -size if number < 0 else size


def show_number(number: Number | float, *, grouped: bool = False) -> str:
    """As typed, or else to two decimals (three where that is exact)."""
    if isinstance(number, Chance):
        return show_percent(float(number))
    if isinstance(number, Written):
        return local_number(number.text)
    if type(number) is int:
        return _signed(number, local_number(f"{abs(number):,}") if grouped else str(abs(number)))
    # Nine places drop a float's noise, which could tip a half the wrong way.
    value = Fraction(f"{number:.9f}") if isinstance(number, float) else Fraction(number)
    places = 3 if (value * 1000).denominator == 1 else 2
    if 0 < abs(value) < Fraction(1, 100):
        places = 1 - math.floor(math.log10(abs(value)))
    whole, part = divmod(round_half_away(abs(value) * 10**places), 10**places)
    digits = f"{whole:,}" if grouped else str(whole)
    return _signed(value, local_number(f"{digits}.{part:0{places}}".rstrip("0").rstrip(".")))


def show_exactly(number: Number) -> str:
    """A fraction as a fraction, unless it is too fine to read as one."""
    if type(number) is Fraction and 1 < number.denominator <= 1000:
        return _signed(number, str(abs(number)))
    return show_number(number)


def show_modifier(number: Number) -> str:
    return show_number(number) if number < 0 else f"+{show_number(number)}"


def show_percent(chance: float) -> str:
    tenths = math.floor(chance * 1000 + 0.5 + 1e-9)
    return local_number(f"{tenths // 10}.{tenths % 10}%")


def _signed(value: Number, digits: str) -> str:
    return MINUS + digits if value < 0 else digits
