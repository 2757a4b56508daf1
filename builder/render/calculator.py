"""A calculator's controls and first answer, which make the page useful before Python starts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from calculators.browser import FORMULA_INPUT
from calculators.checking.checker import Checker
from calculators.model.field_types import type_of
from calculators.model.fields import spell_value
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Field
from calculators.numerals import Number
from calculators.odds.summary import Odds
from calculators.questions import can_sweep, free_formula, odds_of
from calculators.views.panel import Panel, Setting, panel

_SEARCHABLE_FROM = 12


class Control(NamedTuple):
    name: str
    label: str
    hint: str
    widget: str
    values: Sequence[str]
    options: Sequence[tuple[str, str]]
    optional: bool
    min: Number | None
    max: Number | None

    @property
    def searchable(self) -> bool:
        return len(self.options) >= _SEARCHABLE_FROM


def calculator(
    rules: Rules, mechanic: Mechanic, odds: Mapping[str, Odds] | None, *, alone: bool
) -> dict[str, object]:
    """`alone` on its page, it keeps its inputs in the address without its id in front."""
    return {
        "id": mechanic.id,
        "prefix": "" if alone else f"{mechanic.id}.",
        "controls": [_control(rules, field) for field in mechanic.inputs.values()],
        "shown": [(name, mechanic.label(name)) for name in mechanic.show],
        "sweepable": [(s.name, s.label) for s in mechanic.inputs.values() if can_sweep(s)],
        "sheets": rules.sheet_kinds if mechanic.fills_from_sheet else (),
        "characters": [(link.key, link.name) for link in rules.links_of(*rules.sheet_kinds)],
        "rolls": _rolls(rules, mechanic),
        "panel": panel(rules, Setting(mechanic, mechanic.defaults), known=odds)
        if odds
        else Panel(),
    }


def free_calculator(example: str) -> dict[str, object]:
    rules = Rules()
    control = _control(rules, Field("text", FORMULA_INPUT, "Dice or formula", default=example))
    mechanic = free_formula(rules, example)
    return calculator(rules, mechanic, odds_of(rules, mechanic, {}), alone=True) | {
        "controls": [control]
    }


def _rolls(rules: Rules, mechanic: Mechanic) -> bool:
    return any(inferred.rolled for inferred in Checker(rules).steps_of(mechanic).values())


def _control(rules: Rules, field: Field) -> Control:
    widget: str = type_of(field).control or "text"
    if field.many:
        widget = "boxes" if widget == "select" else "lines"
    options = [(spell_value(field, option)[0], str(option)) for option in rules.options_of(field)]
    values = spell_value(field, field.unwritten(""))
    return Control(
        field.name,
        field.label,
        field.hint,
        widget,
        values,
        options,
        field.optional,
        field.min,
        field.max,
    )
