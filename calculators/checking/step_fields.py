"""A mechanic's inputs and steps as fields, for putting its formulas into words."""

from dataclasses import replace

from calculators.checking.checker import Checker
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Field


def fields_in(rules: Rules, mechanic: Mechanic) -> dict[str, Field]:
    """What each name in the mechanic's formulas stands for."""
    types = Checker(rules).types_in(mechanic)
    return {
        **mechanic.inputs,
        **{name: replace(one.field, label=mechanic.label(name)) for name, one in types.items()},
    }
