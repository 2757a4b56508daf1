"""Numbers and ranges with a unit: `9 sp`, `10-12 gp`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import reduce

from calculators.errors import RuleError
from calculators.names import fold, suggest
from calculators.numerals import DASHES, VULGAR, Number, exact, read_number, show_number
from calculators.words import _

_PARTS = re.compile(rf"(.*[0-9{VULGAR}])\s*(.*)", re.DOTALL)
_RANGE = re.compile(rf"(?<=[0-9{VULGAR}])\s*[{re.escape(DASHES)}]\s*")
# Between a unit and the next number, as in "12 gp 5 sp".
_NEXT_AMOUNT = re.compile(r"(?<=[^\W\d_])[\s,+]+(?=[0-9])")


@dataclass(frozen=True, eq=False)
class Units:
    """A family of units, each with its worth in a common measure."""

    name: str
    worth: Mapping[str, Number]

    def read(self, text: str) -> "Amount":
        """Several amounts in a row are added up."""
        first, *others = _NEXT_AMOUNT.split(text.strip())
        if not others or not all(map(_PARTS.fullmatch, (first, *others))):
            return self._read_one(text)
        return reduce(Amount.plus, map(self._read_one, (first, *others)))

    def _read_one(self, text: str) -> "Amount":
        parts = _PARTS.fullmatch(text.strip())
        ends = [read_number(end) for end in _RANGE.split(parts[1], maxsplit=1)] if parts else [None]
        low, high = ends[0], ends[-1]
        example = next(iter(self.worth))
        if parts is None or low is None or high is None:
            hint = _(
                "Write a number or range and a unit, such as 9 {example} or 10-12 {example}.",
                example=example,
            )
            raise RuleError("bad-value", _('"{text}" is not an amount.', text=text), hint)
        if low > high:
            raise RuleError(
                "bad-value",
                _('The range "{text}" runs backwards.', text=text),
                _("Put the low end first."),
            )
        if not parts[2]:
            raise RuleError(
                "bad-value",
                _('"{text}" has no unit.', text=text),
                _('Add one, as in "{text} {example}".', text=text, example=example),
            )
        return Amount.of(low, high, self._unit(parts[2]), self)

    def _unit(self, text: str) -> str:
        matches = [text] if text in self.worth else [u for u in self.worth if fold(u) == fold(text)]
        if len(matches) != 1:
            message = _('"{text}" is not a unit of {units}.', text=text, units=self.name)
            raise RuleError("unknown-unit", message, suggest(text, self.worth))
        return matches[0]


@dataclass(frozen=True)
class Amount:
    """Amounts are equal when their worth is, whatever unit they print in."""

    worth: tuple[Number, Number]
    units: Units
    ends: tuple[Number, Number] = field(compare=False)
    unit: str = field(compare=False)

    @classmethod
    def of(cls, low: Number, high: Number, unit: str, units: Units) -> "Amount":
        each = units.worth[unit]
        return cls((exact(low * each), exact(high * each)), units, (low, high), unit)

    def changed(self, change: Callable[[Number], Number]) -> "Amount":
        low, high = sorted(map(change, self.ends))
        return Amount.of(low, high, self.unit, self.units)

    def end(self, index: int) -> "Amount":
        return self.changed(lambda _end: self.ends[index])

    def plus(self, other: "Amount") -> "Amount":
        """In the larger of the two units if that comes out whole, and otherwise the smaller."""
        worth = [mine + theirs for mine, theirs in zip(self.worth, other.worth, strict=True)]
        smaller, larger = sorted((self.unit, other.unit), key=self.units.worth.__getitem__)
        unit = smaller if any(end % self.units.worth[larger] for end in worth) else larger
        low, high = (exact(Fraction(end, self.units.worth[unit])) for end in worth)
        return Amount.of(low, high, unit, self.units)

    def __str__(self) -> str:
        numbers = "–".join(show_number(end, grouped=True) for end in dict.fromkeys(self.ends))
        return f"{numbers}{' ' if self.unit[0].isalpha() else ''}{self.unit}"
