"""Choosing the bands that take the fewest pages, and filling each page to its foot."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from builder.outputs.pdf.sheet.bands import MOST_IN_A_BAND, SheetBand
from builder.outputs.pdf.sheet.measures import SIZES

_COST_OF_PAGE = 1000
_COST_OF_SPARE_ROOM = 0.5  # for each point, on any page but the last
_ALIKE = 10  # points: of plans that leave about the same room, only the best is followed up
_MOST_SPARE_LINES = 4  # for each band, before the room goes to notes


class PlannedPage(NamedTuple):
    """`room` is what is left under the bands. It is None once a band has run over a page's end."""

    bands: Sequence[SheetBand]
    room: float | None


class Plan(NamedTuple):
    """`height` is a whole page's."""

    height: float
    pages: Sequence[PlannedPage]
    cost: float = 0

    def then(self, band: SheetBand) -> "Plan":
        *earlier, (bands, room) = self.pages
        taken, cost = band.height + SIZES.gap, self.cost + band.cost + SIZES.gap
        if room is None or taken > self.height:
            flowing = band._replace(can_break=band.height > self.height / 2)
            return Plan(self.height, [*earlier, PlannedPage([*bands, flowing], None)], cost)
        if taken <= room:
            return Plan(self.height, [*earlier, PlannedPage([*bands, band], room - taken)], cost)
        if not bands:  # the head is not left alone on a page
            return Plan(self.height, [PlannedPage([band._replace(can_break=True)], None)], cost)
        cost += _COST_OF_PAGE + _COST_OF_SPARE_ROOM * room
        return Plan(self.height, [*self.pages, PlannedPage([band], self.height - taken)], cost)


def best_plan(start: Plan, count: int, bands: Callable[[int, int], Iterable[SheetBand]]) -> Plan:
    """For so many sections. `bands` gives the ways to set those from one number up to another."""
    plans = [[start]]
    for end in range(1, count + 1):
        longer = [
            plan.then(band)
            for first in range(max(0, end - MOST_IN_A_BAND), end)
            for band in _worth_trying(bands(first, end), start.pages[0].room or 0)
            for plan in plans[first]
        ]
        longer.sort(key=lambda plan: plan.cost, reverse=True)
        best = {(len(plan.pages), (plan.pages[-1].room or 0) // _ALIKE): plan for plan in longer}
        plans.append(
            [one for one in best.values() if one.cost < longer[-1].cost + 2 * _COST_OF_PAGE]
        )
    return min(plans[-1], key=lambda plan: plan.cost)


def _worth_trying(bands: Iterable[SheetBand], tallest: float) -> Iterator[SheetBand]:
    """The best, and any that is shorter than all the better ones. Only a lone panel can break."""
    shortest = float("inf")
    for band in sorted(bands, key=lambda band: band.cost):
        if band.height < shortest and (band.height < tallest or len(band.panels) == 1):
            shortest = band.height
            yield band


def filled(page: PlannedPage, notes: SheetBand, before: int) -> list[SheetBand]:
    """Spends the room on longer lists. If there is plenty, `notes` go in before that band."""
    bands, room = list(page.bands), page.room or 0
    growing = sum(band.takes_more_lines for band in bands)
    extra = _MOST_SPARE_LINES * SIZES.line
    if (left := room - extra * growing - notes.height - SIZES.gap) >= 0:
        bands = [band.levelled(extra * band.takes_more_lines) for band in bands]
        bands.insert(before, notes.levelled(left))
    else:
        weights = [float(band.takes_more_lines) if growing else band.give + 1 for band in bands]
        shares = zip(bands, weights, strict=True)
        bands = [band.levelled(room * weight / sum(weights)) for band, weight in shares]
    return [band._replace(ends_page=band is bands[-1]) for band in bands]
