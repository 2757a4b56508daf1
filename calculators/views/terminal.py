"""Odds for the command line: a text histogram, or JSON."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from calculators.model.values import Absent, Value, show
from calculators.numerals import show_percent
from calculators.odds.summary import Odds

_ROWS = 40
_BAR_WIDTH = 30


def histograms(results: Mapping[str, Odds]) -> str:
    return "\n\n".join("\n".join(_histogram(odds)) for odds in results.values())


def as_data(results: Mapping[str, Odds]) -> dict[str, object]:
    return {
        name: {
            "mean": odds.mean if odds.is_numeric else None,
            "cut": odds.distribution.cut,
            "outcomes": [{"value": _plain(value), "p": chance} for value, chance in odds.outcomes],
        }
        for name, odds in results.items()
    }


def _histogram(odds: Odds) -> Iterator[str]:
    yield f"{odds.label}: {odds.headline} {odds.caption}".rstrip()
    if not odds.is_charted:
        return
    if odds.figures:
        yield odds.figures
    bands = odds.bands(_ROWS)
    width, tallest = max(len(band.label) for band in bands), max(band.exactly for band in bands)
    headings = ("exactly", "at least", "at most") if odds.is_numeric else ("exactly",)
    yield " " * width + "".join(f"{heading:>10}" for heading in headings)
    for label, *chances in bands:
        figures = "".join(f"{show_percent(chance):>10}" for chance in chances[: len(headings)])
        bar = "#" * round(chances[0] / tallest * _BAR_WIDTH)
        yield f"{label:>{width}}{figures}  {bar}".rstrip()


def _plain(value: Value) -> object:
    match value:
        case int():
            return value
        case Fraction():
            return float(value)
        case Absent():
            return None
        case tuple():
            return [_plain(item) for item in value]
    return show(value)
