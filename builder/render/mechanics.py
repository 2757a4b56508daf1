"""A mechanic's rule and examples, with its calculator on the site and its odds in print."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

from markupsafe import Markup

from builder.render.calculator import calculator
from calculators.model.rules import Mechanic
from calculators.model.typed_text import BOOLEANS
from calculators.model.values import Absent, Field, Link, Value, show
from calculators.names import fold
from calculators.numerals import MINUS
from calculators.odds.summary import Odds
from calculators.views.odds import printed_figure

if TYPE_CHECKING:
    from builder.render.renderer import Renderer


def mechanic_block(renderer: Renderer, mechanic: Mechanic, *, alone: bool) -> dict[str, object]:
    steps = {name: Field("any", name, step.label) for name, step in mechanic.steps.items()}
    wording = renderer.values.wording({**mechanic.inputs, **steps})
    interactive, odds = renderer.medium.interactive, renderer.game.texts.odds.get(mechanic)
    return {
        "text": renderer.prose(mechanic.text),
        "requires": renderer.values.condition(mechanic.requires, mechanic.inputs)
        if mechanic.requires
        else "",
        "steps": [
            (step.label, wording.formula(step.formula.tree)) for step in mechanic.steps.values()
        ],
        "examples": [
            {
                "text": renderer.prose(example.text),
                "given": _settings(mechanic, example.given),
                "expect": _settings(mechanic, example.expect),
            }
            for example in mechanic.examples
        ],
        "calculator": renderer.render(
            "things/calculator.html", **calculator(renderer.game.rules, mechanic, odds, alone=alone)
        )
        if interactive
        else "",
        "odds": _printed_odds(renderer, mechanic, odds.values())
        if odds and not interactive
        else None,
        "unfolded": alone or not interactive,
    }


def _printed_odds(
    renderer: Renderer, mechanic: Mechanic, results: Collection[Odds]
) -> dict[str, object]:
    inputs = {
        name: value
        for name, value in mechanic.defaults.items()
        if value not in (Absent(), ()) and value is not False
    }
    charted = [odds for odds in results if odds.is_charted and not odds.is_flat]
    return {
        "rolled": not all(odds.is_certain for odds in results),
        "inputs": _settings(mechanic, inputs),
        "results": [_printed_result(odds) for odds in results],
        "charts": Markup().join(printed_figure(odds, renderer.medium.ink) for odds in charted[:1]),
    }


def _printed_result(odds: Odds) -> tuple[str, str, str]:
    if odds.is_certain:
        return odds.label, show(odds.outcomes[0][0]), odds.missing
    return odds.label, odds.headline, odds.caption


def _settings(mechanic: Mechanic, values: Mapping[str, Value]) -> str:
    def words(name: str, value: Value) -> str:
        if name in mechanic.steps and isinstance(value, str):
            value = BOOLEANS.get(fold(value), value.replace("-", MINUS, value.startswith("-")))
        colon = ":" * (isinstance(value, bool | Link | tuple) or str(value)[:1].isalpha())
        return f"{mechanic.label(name)}{colon} {show(value, mechanic.inputs.get(name))}"

    return " · ".join(words(*setting) for setting in values.items())
