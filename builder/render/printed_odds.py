"""A mechanic's odds with its default inputs, for a book whose author asks for them."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from calculators.model.rules import Mechanic
from calculators.model.typed_text import BOOLEANS
from calculators.model.values import Absent, Link, Value, show
from calculators.names import fold
from calculators.numerals import MINUS
from calculators.odds.summary import Odds
from calculators.views.odds import printed_figure
from calculators.words import _


class PrintedOdds(NamedTuple):
    """Each of `results` is a label, a headline and a caption."""

    rolled: bool
    inputs: str
    results: Sequence[tuple[str, str, str]]
    charts: Markup


def printed_odds(mechanic: Mechanic, results: Collection[Odds], ink: str) -> PrintedOdds:
    inputs = {
        name: value
        for name, value in mechanic.defaults.items()
        if value not in (Absent(), ()) and value is not False
    }
    charted = [odds for odds in results if odds.is_charted and not odds.is_flat]
    return PrintedOdds(
        not all(odds.is_certain for odds in results),
        settings(mechanic, inputs),
        [_result(odds) for odds in results],
        Markup().join(printed_figure(odds, ink) for odds in charted[:1]),
    )


def settings(mechanic: Mechanic, values: Mapping[str, Value]) -> str:
    """Inputs or steps with their values, as in "Stat 3 · Weapon: Spear"."""

    def setting(name: str, value: Value) -> str:
        if name in mechanic.steps and isinstance(value, str):
            signed = MINUS + value[1:] if value.startswith("-") else value
            value = BOOLEANS.get(fold(value), signed)
        label, shown = mechanic.label(name), show(value, mechanic.inputs.get(name))
        if isinstance(value, bool | Link | tuple) or str(value)[:1].isalpha():
            return _("{input}: {value}", input=label, value=shown)
        return f"{label} {shown}"

    return " · ".join(setting(*one) for one in values.items())


def _result(odds: Odds) -> tuple[str, str, str]:
    if odds.is_certain:
        return odds.label, show(odds.outcomes[0][0]), odds.missing
    return odds.label, odds.headline, odds.caption
