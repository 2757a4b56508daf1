"""Everything in a calculator that changes with its inputs."""

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from calculators.errors import RuleError
from calculators.evaluation.solver import Solver
from calculators.model.field_types import type_of
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Absent, Link, Value, show
from calculators.odds.summary import Odds
from calculators.questions import odds_of, sweep
from calculators.views import odds as views
from calculators.views.markup import Html, html, tag


class Setting(NamedTuple):
    """A mechanic with its inputs chosen."""

    mechanic: Mechanic
    inputs: Mapping[str, Value]


@dataclass(frozen=True)
class Panel:
    """`outputs` holds each shown step's headline and caption, and `facts` the chosen entries'."""

    outputs: Mapping[str, tuple[str, str]] = dataclasses.field(default_factory=dict)
    charts: Html = dataclasses.field(default_factory=html)
    facts: Mapping[str, str] = dataclasses.field(default_factory=dict)
    problem: Html = dataclasses.field(default_factory=html)


def panel(
    rules: Rules,
    now: Setting,
    pinned: Setting | None = None,
    swept: tuple[str, str] | None = None,
    known: Mapping[str, Odds] | None = None,
) -> Panel:
    """`swept` names the input to vary and the step to plot. The odds may be `known` already."""
    facts = {name: _facts(rules, v) for name, v in now.inputs.items() if isinstance(v, Link)}
    try:
        results = known or odds_of(rules, *now)
        charts = html(_charts(rules, now, results, pinned))
        if swept:
            points = sweep(rules, *now, *swept)
            plot = views.sweep(now.mechanic.inputs[swept[0]], now.mechanic.label(swept[1]), points)
            charts = html(plot, charts)
    except RuleError as error:
        return Panel(facts=facts, problem=problem(error))
    outputs = {name: (odds.headline, odds.caption) for name, odds in results.items()}
    return Panel(outputs, charts, facts)


def problem(error: RuleError) -> Html:
    excerpt = tag("pre", error.excerpt()) if error.excerpt() else ()
    return html(tag("p", error.with_hint()), excerpt)


def _charts(
    rules: Rules, now: Setting, results: Mapping[str, Odds], pinned: Setting | None
) -> Iterator[Html]:
    before = odds_of(rules, *pinned) if pinned else {}
    if pinned:
        yield views.comparison(now.mechanic, (pinned.inputs, now.inputs), (before, results))
    for name, odds in results.items():
        yield views.figure(odds, before.get(name))


def _facts(rules: Rules, link: Link) -> str:
    records = Solver(rules).records
    fields = [
        field
        for field in rules.fields_of(link).values()
        if (type_of(field).filter == "range" or field.type == "choice") and not field.hidden
    ]
    values = ((field, records.field(link, field.name)) for field in fields)
    return " · ".join(
        f"{field.label} {show(value, field)}"
        for field, value in values
        if value not in ((), Absent())
    )
