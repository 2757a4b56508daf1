"""Finding a formula's type, which must come before working out its value."""

from builder.load.reading.reader import Reader
from calculators.checking.checker import Checker
from calculators.checking.inferred_types import Names, check_fits
from calculators.language.syntax import Formula
from calculators.model.values import Field


def check_formula(
    reader: Reader,
    checker: Checker,
    formula: Formula,
    names: Names,
    *,
    fits: Field | None = None,
    may_roll: bool = False,
) -> None:
    """Reports any mistake, and then marks the formula as unsound so that nothing runs it."""
    with reader.reporting(reader.places[formula], doubting=formula):
        inferred = checker.check(formula, names, may_roll=may_roll)
        if fits:
            check_fits(inferred.field, fits, checker.rules)
