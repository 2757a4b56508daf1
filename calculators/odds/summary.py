"""One step's odds, in the terms that a reader asks for."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from calculators.model.amounts import Amount
from calculators.model.values import Absent, Value, show
from calculators.numerals import show_number, show_percent
from calculators.odds.distribution import Distribution
from calculators.words import _

_TOO_RARE = 0.0005  # what prints as 0.0%


class Band(NamedTuple):
    """One outcome or a run of them: a bar of the chart and a row of the table."""

    label: str
    exactly: float
    at_least: float
    at_most: float


@dataclass(frozen=True)
class Odds:
    label: str
    distribution: Distribution

    @cached_property
    def outcomes(self) -> list[tuple[Value, float]]:
        return sorted(self.distribution.chances.items(), key=lambda outcome: _order(outcome[0]))

    @cached_property
    def _numbers(self) -> list[tuple[float, float]]:
        return [(float(v), chance) for v, chance in self.outcomes if isinstance(v, int | Fraction)]

    @property
    def is_numeric(self) -> bool:
        return len(self._numbers) == len(self.outcomes)

    @property
    def is_yes_or_no(self) -> bool:
        return all(isinstance(value, bool) for value, _chance in self.outcomes)

    @property
    def is_certain(self) -> bool:
        return len(self.outcomes) == 1

    @property
    def is_charted(self) -> bool:
        return not self.is_certain and not self.is_yes_or_no

    @property
    def is_flat(self) -> bool:
        chances = self.distribution.chances.values()
        return math.isclose(min(chances), max(chances))

    @property
    def missing(self) -> str:
        """Why the step can have no value, if it can."""
        return next((v.reason for v, _chance in self.outcomes if isinstance(v, Absent)), "")

    @cached_property
    def mean(self) -> float:
        return math.fsum(number * chance for number, chance in self._numbers)

    @property
    def spread(self) -> float:
        """The standard deviation."""
        return math.sqrt(math.fsum((n - self.mean) ** 2 * chance for n, chance in self._numbers))

    @property
    def median(self) -> Value:
        reached = zip(self.outcomes, accumulate(p for _value, p in self.outcomes), strict=True)
        return next(value for (value, _chance), so_far in reached if so_far >= 0.5 - 1e-12)

    @property
    def without_tails(self) -> tuple[int, int]:
        """The start and stop of the outcomes, less those at each end that are too rare to show."""
        chances = [chance for _value, chance in self.outcomes]
        low = bisect_left(list(accumulate(chances)), _TOO_RARE)
        return low, len(chances) - bisect_left(list(accumulate(reversed(chances))), _TOO_RARE)

    @property
    def headline(self) -> str:
        if self.is_yes_or_no:
            return show_percent(self.mean)
        if self.is_numeric and not self.is_certain:
            return show_number(self.mean)
        return show(max(self.outcomes, key=lambda outcome: outcome[1])[0])

    @property
    def caption(self) -> str:
        """What the headline is."""
        if self.is_yes_or_no and self.is_certain:
            return _("certainly yes") if self.outcomes[0][0] else _("certainly no")
        if self.is_yes_or_no:
            return _("chance")
        if self.is_certain:
            return self.missing
        return _("on average") if self.is_numeric else _("most likely")

    @property
    def figures(self) -> str:
        if not self.is_numeric or not self.is_charted:
            return self.missing
        lowest, highest = show(self.outcomes[0][0]), show(self.outcomes[-1][0])
        reach = _("{low} to {high}", low=lowest, high=highest)
        if self.distribution.cut and self.outcomes[-1][1] < 1e-9:
            reach = (
                _("{low} and up", low=lowest) if self.outcomes[0][1] >= 1e-9 else _("open-ended")
            )
        return _(
            "Mean {mean}, median {median}, spread ±{spread}, range {range}",
            mean=show_number(self.mean),
            median=show(self.median),
            spread=show_number(self.spread),
            range=reach,
        )

    def blended(self, other: "Odds") -> "Odds":
        one, two = self.distribution, other.distribution
        values = {**one.chances, **two.chances}
        chances = {v: (one.chances.get(v, 0.0) + two.chances.get(v, 0.0)) / 2 for v in values}
        return Odds(self.label, Distribution(chances, one.cut + two.cut))

    def bands(self, most: int, layout: "Odds | None" = None) -> list[Band]:
        """Every outcome if they are few. Otherwise the far tails join up, and then neighbours.

        Odds that are shown side by side take their bands from one `layout`.
        """
        layout, own = layout or self, self.distribution.chances
        runs = layout._runs(most) if layout.is_numeric else layout._likeliest(most)
        chances = [math.fsum(own.get(value, 0.0) for value, _chance in run) for run in runs]
        at_least = list(accumulate(reversed(chances)))[::-1]
        labels = [layout._label(run) for run in runs]
        return list(map(Band, labels, chances, at_least, accumulate(chances)))

    def _runs(self, most: int) -> list[list[tuple[Value, float]]]:
        outcomes = self.outcomes
        if len(outcomes) <= most and not self.distribution.cut:
            return [[outcome] for outcome in outcomes]
        low, high = self.without_tails
        width = math.ceil((high - low) / (most - 2))
        cuts = [0, *range(low, high, width), high, len(outcomes)]
        return [outcomes[a:b] for a, b in pairwise(cuts) if a < b]

    def _likeliest(self, most: int) -> list[list[tuple[Value, float]]]:
        if len(self.outcomes) <= most:
            return [[outcome] for outcome in self.outcomes]
        ranked = sorted(self.outcomes, key=lambda outcome: -outcome[1])
        return [*([outcome] for outcome in ranked[: most - 1]), ranked[most - 1 :]]

    def _label(self, run: list[tuple[Value, float]]) -> str:
        first, last = show(run[0][0]), show(run[-1][0])
        if len(run) == 1:
            return first
        if not self.is_numeric:
            return _("anything else")
        if self.distribution.cut and run[-1] is self.outcomes[-1] and run[-1][1] < 1e-9:
            return f"{first}+"
        return f"{first}–{last}" if first.isdigit() else _("{low} to {high}", low=first, high=last)


def _order(value: Value) -> tuple[int, object]:
    """Numbers and amounts by worth; anything else stays in the order in which it arose."""
    if isinstance(value, int | Fraction):
        return 0, value
    return (1, value.worth) if isinstance(value, Amount) else (2, 0)
