"""A calculator's controls and first answer, which make the page useful before Python starts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from calculators.calculator import FORMULA_INPUT, refused_options
from calculators.checking.checker import Checker
from calculators.model.field_types import NUMERIC, type_of
from calculators.model.fields import spell_locally, spell_value
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Field, Link
from calculators.notation import local_dice
from calculators.numerals import Number
from calculators.odds.summary import Odds
from calculators.questions import free_formula, odds_of
from calculators.sweeps import can_sweep
from calculators.views.panel import Panel, Setting, panel
from calculators.words import _

_SEARCHABLE_FROM = 12
# Where the author has made no groups, a form of more inputs than this folds all but its first few.
_MOST_UNFOLDED = 8
_FIRST_FEW = 6


class Option(NamedTuple):
    value: str
    label: str
    aliases: Sequence[str]
    is_refused: bool


class Control(NamedTuple):
    name: str
    label: str
    hint: str
    widget: str
    values: Sequence[str]
    options: Sequence[Option]
    optional: bool
    min: Number | None
    max: Number | None
    is_locked: bool  # a tick box whose other state would be refused

    @property
    def searchable(self) -> bool:
        return len(self.options) >= _SEARCHABLE_FROM

    @property
    def summary(self) -> str:
        """What it is set to, for a folded group's heading. Nothing, if it is off or at 0."""
        if self.widget == "checkbox":
            return self.label if self.values == ["true"] else ""
        if self.options:
            return ", ".join(option.label for option in self.options if option.value in self.values)
        return f"{self.label} {self.values[0]}" if self.values and self.values != ["0"] else ""


def calculator(
    rules: Rules, mechanic: Mechanic, odds: Mapping[str, Odds] | None, *, alone: bool
) -> dict[str, object]:
    """`alone` on its page, it keeps its inputs in the address without its id in front."""
    setting, steps = Setting(mechanic, mechanic.defaults), Checker(rules).steps_of(mechanic)
    refused = refused_options(rules, setting) if odds else {}
    groups: dict[str, list[Control]] = {"": []}
    for field, group in _grouped(list(mechanic.inputs.values())):
        groups.setdefault(group, []).append(_control(rules, field, refused.get(field.name, ())))
    shown = [(name, mechanic.label(name)) for name in mechanic.show]
    # The bar that stays in view holds two results: a chance and a figure, if there are both.
    is_chance = {name: name in steps and steps[name].field.type == "boolean" for name, _l in shown}
    first, *others = shown
    unlike = [one for one in others if is_chance[one[0]] != is_chance[first[0]]]
    leading = [first, *(unlike or others)[:1]]
    return {
        "id": mechanic.id,
        "prefix": "" if alone else f"{mechanic.id}.",
        "controls": groups.pop(""),
        "groups": groups,
        "shown": shown,
        "leading": leading,
        "sweepable": [
            (field.name, field.label, field.type in NUMERIC)
            for field in mechanic.inputs.values()
            if can_sweep(field)
        ],
        "sheets": rules.sheet_kinds if mechanic.fills_from_sheet else (),
        "characters": [(link.key, link.name) for link in rules.links_of(*rules.sheet_kinds)],
        "rolls": any(inferred.rolled for inferred in steps.values()),
        "panel": panel(rules, setting, known=odds) if odds else Panel(),
    }


def free_calculator(example: str) -> dict[str, object]:
    rules = Rules()
    control = _control(
        rules, Field("text", FORMULA_INPUT, _("Dice or formula"), default=local_dice(example))
    )
    mechanic = free_formula(rules, example)
    return calculator(rules, mechanic, odds_of(rules, mechanic, {}), alone=True) | {
        "controls": [control]
    }


def _grouped(fields: Sequence[Field]) -> list[tuple[Field, str]]:
    """Each input with the heading that it folds under. One that must be filled is never folded."""
    groups = [field.group for field in fields]
    if not any(groups) and len(fields) > _MOST_UNFOLDED:
        groups[_FIRST_FEW:] = [_("More")] * (len(fields) - _FIRST_FEW)
    return [(f, "" if f.required else group) for f, group in zip(fields, groups, strict=True)]


def _control(rules: Rules, field: Field, refused: Sequence[str] = ()) -> Control:
    widget: str = type_of(field).control or "text"
    if field.many:
        widget = "boxes" if widget == "select" else "lines"
    options = []
    for option in rules.options_of(field):
        value, aliases = (
            spell_value(field, option)[0],
            option.aliases if isinstance(option, Link) else (),
        )
        options.append(Option(value, str(option), aliases, value in refused))
    values = spell_locally(field, field.unwritten(""))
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
        is_locked=widget == "checkbox" and bool(refused),
    )
