"""Charts and tables of odds: alone, beside pinned odds, and swept across an input."""

from collections.abc import Mapping, Sequence

from calculators.model.field_types import NUMERIC
from calculators.model.rules import Mechanic
from calculators.model.values import Field, Value, show
from calculators.numerals import show_number, show_percent
from calculators.odds.summary import Odds
from calculators.questions import Point
from calculators.views.chart import GREY, Series, bar, columns
from calculators.views.markup import Html, html, table, tag, unseen
from calculators.words import _

_BARS = 40
_ROWS = 120
_PRINTED_ROWS = 12


def figure(odds: Odds, pinned: Odds | None = None) -> Html:
    """One step's chart, with its figures and its table."""
    if not (odds.is_charted or (pinned and pinned.is_charted)):
        return html()
    layout = odds.blended(pinned) if pinned else odds
    if not layout.is_numeric:
        return _framed(odds, _shares(odds, pinned, layout))
    chart = _chart(layout, {"pinned": pinned, "now": odds} if pinned else {"now": odds})
    return _framed(odds, chart, _folded(_("Table of odds"), _cumulative(odds, pinned, layout)))


def printed_figure(odds: Odds, colour: str) -> Html:
    if not odds.is_numeric:
        return (
            _framed(odds, _shares(odds, None, odds))
            if len(odds.outcomes) <= _PRINTED_ROWS
            else html()
        )
    return _framed(odds, _chart(odds, {"now": odds}, colour))


def comparison(
    mechanic: Mechanic,
    inputs: tuple[Mapping[str, Value], Mapping[str, Value]],
    odds: tuple[Mapping[str, Odds], Mapping[str, Odds]],
) -> Html:
    """The inputs that differ, and then each result: pinned first, current second."""
    changed = [
        (field.label, *(show(side[name], field) for side in inputs))
        for name, field in mechanic.inputs.items()
        if inputs[0][name] != inputs[1][name]
    ]
    results = [
        (mechanic.label(name), *(tag("strong", side[name].headline) for side in odds))
        for name in mechanic.show
    ]
    headings = (
        _("Compare"),
        tag("span", _("Pinned"), class_="key pinned"),
        tag("span", _("Now"), class_="key now"),
    )
    return table(headings, [*changed, *results], "figures comparison")


def sweep(swept: Field, label: str, points: Sequence[Point]) -> Html:
    solved = [point.odds for point in points if point.odds and point.odds.is_numeric]
    chances = all(odds.is_yes_or_no for odds in solved)
    if not solved:
        title = _("{result} by {input}", result=label, input=swept.label)
    elif chances:
        title = _("{result}: chance by {input}", result=label, input=swept.label)
    else:
        title = _("{result}: average by {input}", result=label, input=swept.label)
    heights = [point.odds.mean if point.odds in solved and point.odds else None for point in points]
    rows = [(show(point.value, swept), _result(point)) for point in points]
    if swept.type in NUMERIC and solved:
        spell = show_percent if chances else show_number
        chart = columns([row[0] for row in rows], [Series("now", heights)], spell, title)
        body = html(
            chart, _folded(_("Table of results"), table((swept.label, label), rows, "figures"))
        )
    else:
        tallest = max((height for height in heights if height and height > 0), default=1)
        ranked = sorted(zip(rows, heights, strict=True), key=lambda pair: -(pair[1] or 0))
        barred = [(*row, bar((height or 0) / tallest)) for row, height in ranked]
        body = table((swept.label, label, unseen(_("Bar"))), barred, "figures barred")
    return tag("figure", tag("figcaption", tag("strong", title)), body, class_="odds sweep")


def _framed(odds: Odds, *content: Html) -> Html:
    caption = tag("figcaption", tag("strong", odds.label), " ", tag("span", odds.figures))
    return tag("figure", caption, content, class_="odds")


def _chart(layout: Odds, sides: Mapping[str, Odds], colour: str = GREY) -> Html:
    series = [
        Series(style, [band.exactly for band in side.bands(_BARS, layout)], colour)
        for style, side in sides.items()
    ]
    labels = [band.label for band in layout.bands(_BARS)]
    summary = _("Odds of {result}. {figures}", result=layout.label, figures=sides["now"].figures)
    return columns(labels, series, show_percent, summary)


def _result(point: Point) -> str:
    if point.odds is None:
        return tag("span", _("Skipped. {reason}", reason=point.reason), class_="skipped")
    return point.odds.missing or point.odds.headline


def _cumulative(odds: Odds, pinned: Odds | None, layout: Odds) -> Html:
    headings = [odds.label, _("Exactly"), _("At least"), _("At most")]
    rows = [[label, *map(show_percent, chances)] for label, *chances in odds.bands(_ROWS, layout)]
    if pinned:
        headings.append(_("Pinned: at least"))
        for row, band in zip(rows, pinned.bands(_ROWS, layout), strict=True):
            row.append(show_percent(band.at_least))
    return table(headings, rows, "figures")


def _shares(odds: Odds, pinned: Odds | None, layout: Odds) -> Html:
    sides = [side.bands(_ROWS, layout) for side in (pinned, odds) if side]
    tallest = max(band.exactly for band in sides[-1])
    rows = [
        (
            bands[0].label,
            *(show_percent(b.exactly) for b in bands),
            bar(bands[-1].exactly / tallest),
        )
        for bands in zip(*sides, strict=True)
    ]
    headings = (_("Pinned"), _("Now")) if pinned else (_("Chance"),)
    return table((odds.label, *headings, unseen(_("Bar"))), rows, "figures barred")


def _folded(summary: str, content: Html) -> Html:
    return tag("details", tag("summary", summary), content, class_="fold")
