"""A band across a sheet: up to three stacks of panels, side by side, whose feet are level."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from builder.outputs.pdf.sheet.measures import SIZES, SheetType
from builder.outputs.pdf.sheet.panels import SheetPanel, narrowest, panel_of
from builder.render.sheets import SheetSection

# The ways to share a band between its stacks, in twelfths. Costs are in points of height, and
# these favour edges that line up from band to band.
_COST_OF_SHARES = {(12,): 0, (4, 4, 4): 0, (4, 8): 4, (8, 4): 4, (6, 6): 8, (5, 7): 16, (7, 5): 16}
_COST_OF_UNSHOWN_HINT = 2
_COST_OF_MORE_LINES, _COST_OF_HOLE = 0.1, 1.2  # for each point
_MOST_IN_A_STACK = 3
MOST_IN_A_BAND = 3 * _MOST_IN_A_STACK


class Stack(NamedTuple):
    width: float
    panels: Sequence[SheetPanel]

    @property
    def height(self) -> float:
        return sum(panel.height + SIZES.gap for panel in self.panels) - SIZES.gap

    @property
    def takes_more_lines(self) -> bool:
        return any(panel.takes_more_lines for panel in self.panels)

    def cost_of_reaching(self, height: float) -> float:
        extra = height - self.height
        hole = 0 if self.takes_more_lines else extra - sum(panel.give for panel in self.panels)
        return _COST_OF_MORE_LINES * extra + _COST_OF_HOLE * max(0, hole)

    def reaching(self, height: float) -> "Stack":
        """The room goes to more lines if it can, and otherwise to each panel as it can bear it.

        The last takes a little by itself, so that those above stay level with their neighbours.
        """
        extra, last = height - self.height, self.panels[-1]
        if self.takes_more_lines:
            weights = [float(panel.takes_more_lines) for panel in self.panels]
        elif extra <= 2 * last.give:
            weights = [float(panel is last) for panel in self.panels]
        else:
            weights = [panel.give + 1 for panel in self.panels]
        share = extra / sum(weights)
        grown = (p.taller(share * weight) for p, weight in zip(self.panels, weights, strict=True))
        return self._replace(panels=list(grown))


class SheetBand(NamedTuple):
    """One that is taller than a page `can_break`. A lower `cost` is a better use of the room."""

    stacks: Sequence[Stack]
    height: float
    cost: float
    can_break: bool = False
    ends_page: bool = False

    @classmethod
    def alone(cls, panel: SheetPanel, width: float) -> "SheetBand":
        return cls([Stack(width, [panel])], panel.height, panel.height)

    @property
    def panels(self) -> list[SheetPanel]:
        return [panel for stack in self.stacks for panel in stack.panels]

    @property
    def takes_more_lines(self) -> bool:
        return all(stack.takes_more_lines for stack in self.stacks)

    @property
    def give(self) -> float:
        return min(sum(panel.give for panel in stack.panels) for stack in self.stacks)

    def levelled(self, extra: float = 0) -> "SheetBand":
        height = self.height + extra
        return self._replace(stacks=[one.reaching(height) for one in self.stacks], height=height)


class BandMaker:
    """Sets runs of the sections, which keep their order: down each stack, and then across."""

    def __init__(self, sections: Sequence[SheetSection], width: float, type_: SheetType) -> None:
        self._sections, self._width, self._type = sections, width, type_
        self._narrowest = [narrowest(section, type_) for section in sections]
        self._panel = cache(self._new_panel)

    def bands(self, start: int, end: int) -> Iterator[SheetBand]:
        """Each way to set those sections as one band."""
        if end - start == 1:
            yield self._band((12,), (start, end))
        elif all(section.title for section in self._sections[start:end]):
            for shares in (shares for shares in _COST_OF_SHARES if shares[1:]):
                for cuts in combinations(range(start + 1, end), len(shares) - 1):
                    if self._fits(shares, edges := (start, *cuts, end)):
                        yield self._band(shares, edges)

    def _fits(self, shares: Sequence[int], edges: Sequence[int]) -> bool:
        return all(
            b - a <= _MOST_IN_A_STACK and max(self._narrowest[a:b]) <= self._width_of(share)
            for share, (a, b) in zip(shares, pairwise(edges), strict=True)
        )

    def _band(self, shares: tuple[int, ...], edges: Sequence[int]) -> SheetBand:
        stacks = [
            Stack(self._width_of(share), [self._panel(number, share) for number in range(a, b)])
            for share, (a, b) in zip(shares, pairwise(edges), strict=True)
        ]
        height = max(stack.height for stack in stacks)
        unshown = sum(len(panel.unshown_hints) for stack in stacks for panel in stack.panels)
        waste = sum(stack.cost_of_reaching(height) * stack.width / self._width for stack in stacks)
        cost = height + waste + _COST_OF_SHARES[shares] + _COST_OF_UNSHOWN_HINT * unshown
        return SheetBand(stacks, height, cost)

    def _width_of(self, share: int) -> float:
        return (self._width + SIZES.gap) * share / 12 - SIZES.gap

    def _new_panel(self, number: int, share: int) -> SheetPanel:
        return panel_of(self._sections[number], self._width_of(share), self._type)
