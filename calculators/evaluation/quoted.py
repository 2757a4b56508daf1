"""Quoted text in arithmetic, when nothing beside it says what it is: `"d8" + might`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from calculators.errors import RuleError
from calculators.model.amounts import Units
from calculators.model.dice import Dice
from calculators.model.rules import Rules
from calculators.model.values import Field, Value


def read_quoted(rules: Rules, text: str) -> Value:
    """As dice, or as an amount in one of the game's units. Failing that it stays text."""
    with suppress(RuleError):
        if not (dice := Dice.read(text)).is_fixed:
            return dice
    holders = (
        *(kind.fields for kind in rules.kinds.values()),
        *(table.columns for table in rules.tables.values()),
        *(mechanic.inputs for mechanic in rules.mechanics.values()),
    )
    for units in _units(field for fields in holders for field in fields.values()):
        with suppress(RuleError):
            return units.read(text)
    return text


def _units(fields: Iterable[Field]) -> Iterator[Units]:
    for field in fields:
        yield from [field.units] if field.units else _units(field.fields.values())
