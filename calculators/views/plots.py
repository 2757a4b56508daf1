"""A result plotted across the values of one input."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from calculators.errors import RuleError
from calculators.model.amounts import Amount
from calculators.model.field_types import NUMERIC
from calculators.model.rules import Mechanic
from calculators.model.values import Value, show
from calculators.numerals import show_number, show_percent
from calculators.odds.summary import Odds
from calculators.sweeps import Point, Sweep
from calculators.views.chart import Series, bar, columns
from calculators.views.markup import Html, fold, html, table, tag, unseen
from calculators.words import _


def plot(
    mechanic: Mechanic,
    sweep: Sweep,
    points: Sequence[Point],
    current: Value,
    pinned: Sequence[Point] = (),
) -> Html:
    """`current` is the input's value in the form. `pinned` are the same points for the pin."""
    swept, label = mechanic.inputs[sweep.input], mechanic.label(sweep.step)
    heights = _heights(points)
    marked = next((place for place, point in enumerate(points) if point.value == current), None)
    solved = [point.odds for point in points if point.odds and point.odds.is_numeric]
    are_chances = all(odds.is_yes_or_no for odds in solved)
    if not solved:
        title = _("{result} by {input}", result=label, input=swept.label)
    elif are_chances:
        title = _("{result}: chance by {input}", result=label, input=swept.label)
    else:
        title = _("{result}: average by {input}", result=label, input=swept.label)
    names = [show(point.value, swept) for point in points]
    heads = [tag("mark", name) if place == marked else name for place, name in enumerate(names)]
    rows = [
        (html(head, _changes(mechanic, point)), _result(point))
        for head, point in zip(heads, points, strict=True)
    ]
    if swept.type in NUMERIC and solved:
        spell = show_percent if are_chances else show_number
        series = [Series("pinned", _heights(pinned))] if pinned else []
        body = html(
            columns(names, [*series, Series("now", heights)], spell, title, marked),
            fold(_("Table of results"), table((swept.label, label), rows, "figures")),
        )
    else:
        order = list(range(len(points)))
        if swept.type not in NUMERIC:
            order.sort(key=lambda i: (not points[i].odds, heights[i] is None, -(heights[i] or 0)))
        known = [0.0, *(height for height in heights if height is not None)]
        low, high = min(known), max(known)
        barred = [(*rows[i], bar(heights[i] or 0, low, high)) for i in order]
        body = table((swept.label, label, unseen(_("Bar"))), barred, "figures barred")
    caption = tag("figcaption", tag("strong", title))
    ends = {"data_from": names[0], "data_to": names[-1]} if swept.type in NUMERIC else {}
    return tag("figure", caption, body, class_="odds sweep", **ends)


def no_plot(error: RuleError) -> Html:
    return tag("p", error.with_hint(), class_="sweep problem")


def listed_inputs(mechanic: Mechanic, inputs: Mapping[str, Value]) -> str:
    fields = mechanic.inputs
    return ", ".join(
        _("{input}: {value}", input=fields[name].label, value=show(value, fields[name]))
        for name, value in inputs.items()
    )


def _heights(points: Sequence[Point]) -> list[float | None]:
    return [_height(point.odds) if point.odds else None for point in points]


def _height(odds: Odds) -> float | None:
    """The mean. An amount counts as its worth, and a range of them as its middle."""
    mean = 0.0
    for value, chance in odds.outcomes:
        if isinstance(value, Amount):
            mean += chance * float(sum(value.worth)) / 2
        elif isinstance(value, int | Fraction):
            mean += chance * float(value)
        else:
            return None
    return mean


def _changes(mechanic: Mechanic, point: Point) -> Html:
    return (
        html(" ", tag("small", listed_inputs(mechanic, point.changes))) if point.changes else html()
    )


def _result(point: Point) -> str:
    if point.odds is None:
        return tag("span", _("Skipped. {reason}", reason=point.reason), class_="skipped")
    return point.odds.missing or point.odds.headline
