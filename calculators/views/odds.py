"""Charts and tables of odds, alone or beside pinned odds."""

from collections.abc import Mapping

from calculators.model.rules import Mechanic
from calculators.model.values import Value, show
from calculators.numerals import show_percent
from calculators.odds.bins import bins_for
from calculators.odds.summary import Odds
from calculators.views.chart import GREY, Series, bar, columns
from calculators.views.markup import Html, fold, html, table, tag, unseen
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
    return _framed(odds, chart, fold(_("Table of odds"), _cumulative(odds, pinned, layout)))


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
    names: tuple[str, str],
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
        html(tag("span", _("Pinned"), class_="key pinned"), " ", tag("small", names[0])),
        html(tag("span", _("Now"), class_="key now"), " ", tag("small", names[1])),
    )
    return table(headings, [*changed, *results], "figures comparison")


def _framed(odds: Odds, *content: Html) -> Html:
    caption = tag("figcaption", tag("strong", odds.label), " ", tag("span", odds.figures))
    return tag("figure", caption, content, class_="odds")


def _chart(layout: Odds, sides: Mapping[str, Odds], colour: str = GREY) -> Html:
    if bins := bins_for(layout):
        labels, heights = bins.labels, [bins.heights(side) for side in sides.values()]
    else:
        labels = [band.label for band in layout.bands(_BARS)]
        heights = [[band.exactly for band in side.bands(_BARS, layout)] for side in sides.values()]
    series = [Series(style, own, colour) for style, own in zip(sides, heights, strict=True)]
    summary = _("Odds of {result}. {figures}", result=layout.label, figures=sides["now"].figures)
    return columns(labels, series, show_percent, summary)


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
            bar(bands[-1].exactly, 0, tallest),
        )
        for bands in zip(*sides, strict=True)
    ]
    headings = (_("Pinned"), _("Now")) if pinned else (_("Chance"),)
    return table((odds.label, *headings, unseen(_("Bar"))), rows, "figures barred")
