"""A calculator's results, charts and hints, for one setting of its inputs."""

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from calculators.errors import RuleError
from calculators.evaluation.solver import Solver
from calculators.model.field_types import type_of
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Link, Value, show
from calculators.odds.summary import Odds
from calculators.questions import odds_of
from calculators.views import odds as views
from calculators.views.markup import Html, html, tag
from calculators.words import _

_MOST_FACTS = 3
_NO_BREAK = "\xa0"


class Setting(NamedTuple):
    """A mechanic with its inputs chosen."""

    mechanic: Mechanic
    inputs: Mapping[str, Value]


class Pin(NamedTuple):
    """An earlier setting and its odds, to compare with. The player may have given it a `name`."""

    setting: Setting
    odds: Mapping[str, Odds]
    name: str = ""


@dataclass(frozen=True)
class Panel:
    """`outputs` holds each shown step's headline and caption, and `facts` the chosen entries'."""

    outputs: Mapping[str, tuple[str, str]] = dataclasses.field(default_factory=dict)
    charts: Html = dataclasses.field(default_factory=html)
    facts: Mapping[str, str] = dataclasses.field(default_factory=dict)
    problem: Html = dataclasses.field(default_factory=html)


def panel(
    rules: Rules, now: Setting, pin: Pin | None = None, known: Mapping[str, Odds] | None = None
) -> Panel:
    """The odds may be `known` already."""
    links = {name: value for name, value in now.inputs.items() if isinstance(value, Link)}
    facts = {name: _facts(rules, now.mechanic, link) for name, link in links.items()}
    try:
        results = known or odds_of(rules, *now)
    except RuleError as error:
        return Panel(facts=facts, problem=problem(rules, error, is_typed=not now.mechanic.name))
    outputs = {name: (odds.headline, odds.caption) for name, odds in results.items()}
    return Panel(outputs, html(_charts(now, results, pin)), facts)


def problem(rules: Rules, error: RuleError, *, is_typed: bool) -> Html:
    """Only a formula that the reader typed is quoted. A game's own formulas are its author's."""
    if not is_typed:
        place = _step_of(rules, error) if error.code == "too-large" else ""
        return tag("p", " ".join(filter(None, (error.message, place, error.hint))))
    excerpt = tag("pre", error.excerpt()) if error.excerpt() else ()
    return html(tag("p", error.with_hint()), excerpt)


def _step_of(rules: Rules, error: RuleError) -> str:
    for mechanic in rules.mechanics.values():
        for step in mechanic.every_step:
            if step.formula is error.source:
                gaps = {"step": step.label, "mechanic": mechanic.name}
                return _('This is in the step "{step}" of {mechanic}.', **gaps)
    return ""


def _charts(now: Setting, results: Mapping[str, Odds], pin: Pin | None) -> Iterator[Html]:
    before = pin.odds if pin else {}
    if pin:
        names = pin.name or _name(pin.setting, now), _name(now, pin.setting)
        inputs = pin.setting.inputs, now.inputs
        yield views.comparison(now.mechanic, names, inputs, (before, results))
    # Results with the same odds, such as six stats that are rolled alike, share a chart.
    alike: dict[tuple[object, ...], list[str]] = {}
    for name, odds in results.items():
        alike.setdefault((_shape(odds), _shape(before[name]) if pin else ()), []).append(name)
    for group in alike.values():
        label = ", ".join(results[name].label for name in group)
        yield views.figure(Odds(label, results[group[0]].distribution), before.get(group[0]))


def _shape(odds: Odds) -> tuple[object, ...]:
    """Python holds that True is 1, so the types are compared too."""
    return tuple((type(value), value, round(chance, 12)) for value, chance in odds.outcomes)


def _name(setting: Setting, other: Setting) -> str:
    """By what sets it apart from the other, or else by its first entry."""
    mechanic, inputs = setting
    if not mechanic.name:
        return mechanic.steps[mechanic.show[0]].formula.text
    for name, value in inputs.items():
        if value != other.inputs[name]:
            field = mechanic.inputs[name]
            return str(value) if isinstance(value, Link) else f"{field.label} {show(value, field)}"
    return next((str(value) for value in inputs.values() if isinstance(value, Link)), "")


def _facts(rules: Rules, mechanic: Mechanic, link: Link) -> str:
    """A few of the entry's figures: its dice, and then those that the mechanic reads."""
    records = Solver(rules).records
    fields = [
        field
        for field in rules.fields_of(link).values()
        if (type_of(field).filter == "range" or field.type == "choice") and not field.hidden
        if field.type == "dice" or field.name in mechanic.attributes
    ]
    fields.sort(key=lambda field: field.type != "dice")
    values = ((field, records.field(link, field.name)) for field in fields)
    facts = [f"{field.label} {show(value, field)}" for field, value in values if value]
    return " · ".join(fact.replace(" ", _NO_BREAK) for fact in facts[:_MOST_FACTS])
