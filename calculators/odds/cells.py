"""Sides that no question can tell apart are one cell. These are the odds of dice falling in it."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple, TypeAlias

from calculators.model.pools import DiceSource, Reroll, Unseen, rank
from calculators.model.values import Value
from calculators.odds.budget import Budget
from calculators.odds.readings import Histogram, Ranking, Total, Weights

_HISTORY_COST = 2.0

# The side that one die shows after each series of rerolls.
_History: TypeAlias = dict[tuple[Reroll, ...], Value]


class SideGroup(NamedTuple):
    source: int
    gain: int
    weight: float
    weight_left: float  # its own, and that of its source's later cells
    is_deck: bool


def numbers_in_cell(
    dice: int, weight: float, weight_left: float, *, is_deck: bool
) -> list[tuple[int, float]]:
    """The chance that each number of the dice that are left fall in a cell."""
    if is_deck:
        here, cards = round(weight), round(weight_left)
        hands = math.comb(cards, dice)
        return [
            (number, math.comb(here, number) * math.comb(cards - here, dice - number) / hands)
            for number in range(max(0, dice - cards + here), min(dice, here) + 1)
        ]
    if weight == weight_left:
        return [(dice, 1.0)]
    share, ways, chances = weight / weight_left, 1, []
    for number in range(dice + 1):
        chances.append((number, ways * share**number * (1 - share) ** (dice - number)))
        ways = ways * (dice - number) // (number + 1)
    return chances


def cells_in_order(
    source: int, weights: Weights, *, is_deck: bool
) -> list[tuple[Hashable, SideGroup]]:
    """Each with its level, from the highest down."""
    cells, weight_left = [], 0.0
    for level, gain in sorted(weights, key=lambda cell: rank(cell[0])):
        weight_left += weights[level, gain]
        cells.append((level, SideGroup(source, gain, weights[level, gain], weight_left, is_deck)))
    return cells[::-1]


def weights_of(
    source: DiceSource,
    counters: Sequence[Total | Histogram],
    ordered: tuple[Ranking, Unseen] | None,
    budget: Budget,
) -> Weights:
    """`ordered` is the ranking that the source is dealt by. Without it, no die has a level."""
    counted = [
        (counter, part)
        for counter in counters
        for part in counter.pool.unseen
        if part.source == source
    ]
    parts = [part for _reader, part in ([*counted, ordered] if ordered else counted)]
    weights: dict[tuple[Hashable, int], float] = defaultdict(float)
    for sides, weight in _histories(source, parts, budget):
        gain = sum(counter.gain(part, sides[part.rerolls]) for counter, part in counted)
        level = ordered[0].level(ordered[1], sides[ordered[1].rerolls]) if ordered else None
        weights[level, gain] += weight
    return weights


def _histories(
    source: DiceSource, parts: Sequence[Unseen], budget: Budget
) -> list[tuple[_History, float]]:
    histories: list[tuple[_History, float]]
    histories = [({(): side}, weight) for side, weight in source.sides.weights.items()]
    series = (part.rerolls[: n + 1] for part in parts for n in range(len(part.rerolls)))
    for rerolls in dict.fromkeys(series):
        last, longer = rerolls[-1], []
        for sides, weight in histories:
            side = sides[rerolls[:-1]]
            following = last.sides.weights if side in last.passing else {side: 1.0}
            budget.spend(len(following) * _HISTORY_COST)
            longer += [(sides | {rerolls: new}, weight * p) for new, p in following.items()]
        histories = longer
    budget.spend(len(histories) * len(parts) * _HISTORY_COST)
    return histories
