"""Bar charts in SVG. Colours are attributes, as print needs; the site's CSS overrides them."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from calculators.views.markup import Html, tag

_WIDTH, _HEIGHT = 340, 130
_LEFT, _TOP, _BOTTOM = 36, 8, 112
_LETTER_WIDTH = 6.2
_INK, _GRID = "#555", "#ddd"
GREY = "#777"


class Series(NamedTuple):
    """`style` is `now` or `pinned`. A height of None leaves a gap."""

    style: str
    heights: Sequence[float | None]
    colour: str = GREY


def columns(
    labels: Sequence[str],
    series: Sequence[Series],
    spell: Callable[[float], str],
    summary: str,
    marked: int | None = None,
) -> Html:
    """`summary` is what a screen reader says; the table beside the chart has every figure.

    The last series has its figure written over its `marked` bar.
    """
    ticks = _ticks([height for one in series for height in one.heights if height is not None])
    slot = (_WIDTH - _LEFT) / len(labels)

    def level(height: float) -> float:
        return _BOTTOM - (height - ticks[0]) / (ticks[-1] - ticks[0]) * (_BOTTOM - _TOP)

    def grid() -> Iterator[Html]:
        for tick in ticks:
            y = level(tick)
            yield tag("line", x1=_LEFT, x2=_WIDTH, y1=y, y2=y, stroke=_GRID, stroke_width=0.7)
            yield _text(spell(tick).replace(".0%", "%"), _LEFT - 4, y + 3.5, "end")

    def bars(place: int, one: Series) -> Iterator[Html]:
        width = min(slot * 0.84, 40) / len(series)
        for index, height in enumerate(one.heights):
            if height is not None:
                top, bottom = sorted((level(height), level(0)))
                x = _LEFT + (index + 0.5) * slot + (place - len(series) / 2) * width
                title = tag("title", f"{labels[index]}: {spell(height)}")
                size = {"x": x, "y": top, "width": width, "height": bottom - top}
                yield tag("rect", title, fill=one.colour, class_=one.style, **size)

    def axis() -> Iterator[Html]:
        free_from = 0.0
        stride = math.ceil((len(labels[len(labels) // 2]) * _LETTER_WIDTH + 6) / slot)
        for index in range(0, len(labels), stride):
            x, half = _LEFT + (index + 0.5) * slot, len(labels[index]) * _LETTER_WIDTH / 2
            if free_from <= x - half and x + half <= _WIDTH + 4:
                free_from = x + half + 3
                yield _text(labels[index], x, _BOTTOM + 13, "middle")

    def mark() -> Iterator[Html]:
        if marked is not None and (height := series[-1].heights[marked]) is not None:
            x, y = _LEFT + (marked + 0.5) * slot, min(level(height), level(0))
            yield tag("line", x1=x, x2=x, y1=_TOP, y2=y, stroke=_INK, class_="marked")
            x = min(x, _WIDTH - len(spell(height)) * _LETTER_WIDTH / 2)
            yield tag("g", _text(spell(height), x, _TOP - 1, "middle"), class_="marked")

    drawn = grid(), (bars(place, one) for place, one in enumerate(series)), axis(), mark()
    box = f"0 0 {_WIDTH + 4} {_HEIGHT}"
    return tag("svg", drawn, viewBox=box, role="img", aria_label=summary, class_="chart")


def bar(value: float, low: float, high: float) -> Html:
    """One bar for a table's row. It runs from zero, on a scale from `low` to `high`."""
    scale = 100 / (high - low or 1)
    place = {"x": (min(value, 0) - low) * scale, "width": abs(value) * scale}
    filled = tag("rect", height=8, fill=GREY, class_="now", **place)
    box = {"viewBox": "0 0 100 8", "preserveAspectRatio": "none"}
    return tag("svg", filled, aria_hidden="true", class_="bar", **box)


def _text(words: str, x: float, y: float, anchor: str) -> Html:
    return tag(
        "text",
        words,
        x=x,
        y=y,
        text_anchor=anchor,
        font_size=10,
        font_family="Label, sans-serif",
        fill=_INK,
    )


def _ticks(heights: Sequence[float]) -> list[float]:
    """A few round numbers that take in zero and every height."""
    low, high = min(0, 0, *heights), max(0, 0, *heights)
    rough = (high - low or 1) / 4
    power = 10.0 ** math.floor(math.log10(rough))
    stride = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough - 1e-12)
    first, last = math.floor(low / stride + 1e-9), math.ceil(high / stride - 1e-9)
    return [stride * step for step in range(first, max(last, first + 1) + 1)]
