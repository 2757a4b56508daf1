"""The joint odds of several questions about the same dice, without listing their rolls.

The dice are dealt out to their cells a level at a time, from the highest face down. A case holds
only how many dice are left and what the questions have noted so far, so most ways of dealing merge.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache, reduce
from itertools import groupby
from typing import Any, TypeAlias

from calculators.model.pools import DiceSource, Unseen, rank
from calculators.odds.budget import Budget
from calculators.odds.cells import SideGroup, cells_in_order, numbers_in_cell, weights_of
from calculators.odds.measures import DICE, FACES, Fold, PoolQuestion, Tally
from calculators.odds.readings import Histogram, Ranking, Slots, Total, Weights
from calculators.odds.running_totals import Follower, Followers

_QUESTION_COST = 40
_ADDITION_COST = 0.15
_MOVE_COST = 0.25
_CASE_COST = 1.0
_WAY_COST = 4.0
_ANSWER_COST = 2.0
_LATER_COST = 4.0  # what the steps go on to spend on each answer
# With more cells than this, adding one die at a time is quicker than dealing them all.
_FEW_CELLS = 4

# The chance of each packed integer, which holds the totals and, above them, the followers' state.
_Totals: TypeAlias = dict[int, float]
# By the number of dice left in each source.
_Cases: TypeAlias = dict[tuple[int, ...], _Totals]
# The gain and weight of each cell that one source has at one level.
_Mix: TypeAlias = tuple[tuple[int, float], ...]


def joint_odds(questions: Sequence[PoolQuestion], budget: Budget) -> dict[tuple[Any, ...], float]:
    """The chance of each combination of answers."""
    budget.spend(_QUESTION_COST * len(questions))
    return _Deal(questions, budget).odds()


class _Deal:
    def __init__(self, questions: Sequence[PoolQuestion], budget: Budget) -> None:
        self._questions, self._budget = questions, budget
        parts = (part for question in questions for part in question.pool.unseen)
        self._sources = list(dict.fromkeys(part.source for part in parts))
        self._slots, self._numbers = Slots(), cache(numbers_in_cell)
        self._shares: dict[tuple[_Mix, int, bool], _Totals] = {}
        self._totals = {
            question: Total(question, question.measure, self._slots)
            for question in questions
            if isinstance(question.measure, Tally)
        }
        self._dealt_by: dict[DiceSource, tuple[Ranking, Unseen]] = {}
        self._followers: list[Follower] = []
        self._histograms: list[Histogram] = []
        for ranking in self._rankings():
            self._add(ranking)
        unordered = [total for total in self._totals.values() if total.pool.kept is None]
        self._counters: list[Total | Histogram] = [*unordered, *self._histograms]
        self._trims = [histogram.trimmed for histogram in self._histograms if histogram.can_trim]

    def odds(self) -> dict[tuple[Any, ...], float]:
        weights = [
            weights_of(source, self._counters, self._dealt_by.get(source), self._budget)
            for source in self._sources
        ]
        sorts = (histogram.sorter(weights, self._budget) for histogram in self._histograms)
        merges = [*self._trims, *filter(None, sorts)]
        totals = {self._slots.zero + sum(counter.known for counter in self._counters): 1.0}
        cells: dict[Hashable, list[SideGroup]] = defaultdict(list)
        for index, (source, own) in enumerate(zip(self._sources, weights, strict=True)):
            if source.sides.is_deck or source in self._dealt_by or len(own) <= _FEW_CELLS:
                for level, cell in cells_in_order(index, own, is_deck=source.sides.is_deck):
                    cells[level].append(cell)
            else:
                totals = self._die_by_die(totals, source.number, own, merges)
        followers = Followers(self._followers, self._totals, self._slots.used, self._budget)
        cases = {tuple(source.number for source in self._sources): self._merged(totals, merges)}
        levels = sorted({*followers.levels(), *cells} - {None}, key=rank, reverse=True)
        for dealt, level in enumerate(levels):
            followers.begin(level)
            ways = self._ways_to_fill(cases, cells[level], len(levels) - dealt)
            cases = self._deal_level(cases, ways, followers)
            cases = {left: self._merged(totals, merges) for left, totals in cases.items()}
        for cell in cells[None]:
            self._foresee(cases, cell)
            cases = self._deal(cases, cell)
        return self._answers(cases, followers)

    def _rankings(self) -> list[Ranking]:
        """Those that a histogram would suit worst come first, to choose the order of dealing."""
        found: dict[Hashable, Ranking] = {}
        for question in self._questions:
            pool = question.pool
            if question.measure in (FACES, DICE) and pool.kept is None:
                self._budget.foresee_work(_ANSWER_COST * _combinations(question))
            if isinstance(question.measure, Fold) or pool.kept is not None:
                key = (pool.dice, pool.unseen, pool.column, question.measure is DICE)
                found.setdefault(key, Ranking(question)).questions.append(question)
        return sorted(found.values(), key=lambda one: -len(one.needed()) * len(one.levels()))

    def _add(self, ranking: Ranking) -> None:
        def order(ranking: Ranking, part: Unseen) -> object:
            return part.rerolls, ranking.pool.column, ranking.lists_dice

        own = {part.source: (ranking, part) for part in ranking.pool.unseen}
        shared = own.keys() & self._dealt_by.keys()
        if len(own) < len(ranking.pool.unseen) or any(
            order(*own[source]) != order(*self._dealt_by[source]) for source in shared
        ):
            self._histograms.append(Histogram(ranking, self._totals, self._slots))
            return
        self._dealt_by |= own
        sources = [self._sources.index(source) for source in own]
        self._followers += [Follower(one, ranking, sources) for one in ranking.questions]

    def _die_by_die(
        self, totals: _Totals, number: int, weights: Weights, merges: Sequence[Callable[[int], int]]
    ) -> _Totals:
        whole = sum(weights.values())
        for dice_left in range(number, 0, -1):
            work = len(totals) * len(weights) * _ADDITION_COST
            self._budget.foresee_work(work * dice_left)
            self._budget.spend(work)
            following: _Totals = defaultdict(float)
            for (_level, gain), weight in weights.items():
                _add_into(following, totals, gain, weight / whole)
            totals = self._merged(following, merges)
        return totals

    def _foresee(self, cases: _Cases, cell: SideGroup) -> None:
        """Any number of the dice may fall in a cell, unless it is the last or holds only a few."""
        if not cell.is_deck and cell.weight != cell.weight_left:
            moves = sum(left[cell.source] * len(totals) for left, totals in cases.items())
            self._budget.foresee_work(moves * _ADDITION_COST)

    def _deal(self, cases: _Cases, cell: SideGroup) -> _Cases:
        index = cell.source
        following: _Cases = defaultdict(lambda: defaultdict(float))
        for left, totals in cases.items():
            start, dice, end = left[:index], left[index], left[index + 1 :]
            options = self._numbers(dice, cell.weight, cell.weight_left, is_deck=cell.is_deck)
            self._budget.spend(len(options) * (_CASE_COST + len(totals) * _ADDITION_COST))
            for number, chance in options:
                into = following[(*start, dice - number, *end)]
                _add_into(into, totals, cell.gain * number, chance)
        if self._trims:
            return {left: self._merged(totals, self._trims) for left, totals in following.items()}
        return following

    def _deal_together(self, cases: _Cases, cells: Sequence[SideGroup]) -> _Cases:
        """Deals to one source's cells as if they were one, and then shares out what they got."""
        first, mix = cells[0], tuple((cell.gain, cell.weight) for cell in cells)
        if len(cells) == 1 or self._trims:  # trimming after each cell keeps the cases fewer
            return reduce(self._deal, cells, cases)
        index, weight = first.source, _weight(mix)
        following: _Cases = defaultdict(lambda: defaultdict(float))
        for left, totals in cases.items():
            start, dice, end = left[:index], left[index], left[index + 1 :]
            for number, p in self._numbers(dice, weight, first.weight_left, is_deck=first.is_deck):
                gains = self._shared_out(mix, number, is_deck=first.is_deck)
                self._budget.spend(_CASE_COST + len(totals) * len(gains) * _ADDITION_COST)
                for packed, reached in totals.items():
                    _add_into(following[(*start, dice - number, *end)], gains, packed, reached * p)
        return following

    def _shared_out(self, mix: _Mix, dice: int, *, is_deck: bool) -> _Totals:
        """The odds of what that many dice gain. Levels are mostly alike, so it is remembered."""
        if (mix, dice, is_deck) not in self._shares:
            cases: _Cases = {(dice,): {0: 1.0}}
            for place, (gain, weight) in enumerate(mix):
                cases = self._deal(cases, SideGroup(0, gain, weight, _weight(mix[place:]), is_deck))
            self._shares[mix, dice, is_deck] = cases[0,]
        return self._shares[mix, dice, is_deck]

    def _ways_to_fill(
        self, cases: _Cases, cells: Sequence[SideGroup], levels_left: int
    ) -> dict[tuple[int, ...], _Cases]:
        """These depend only on the dice left, so many cases share them. It pays for their use."""
        found, work = {}, 0.0
        by_source = [list(own) for _source, own in groupby(cells, lambda cell: cell.source)]
        for before, totals in cases.items():
            ways = {before: {self._slots.zero: 1.0}}
            for own in by_source:
                ways = self._deal_together(ways, own)
            found[before] = ways
            work += len(ways) * _WAY_COST + len(totals) * sum(map(len, ways.values())) * _MOVE_COST
            # Cases grow until the last few levels, so at least half of the rest cost as much.
            self._budget.foresee_work(work * (levels_left // 2))
        self._budget.spend(work)
        return found

    def _deal_level(
        self, cases: _Cases, ways: Mapping[tuple[int, ...], _Cases], followers: Followers
    ) -> _Cases:
        zero, shift = self._slots.zero, self._slots.used
        mask = (1 << shift) - 1
        following: _Cases = defaultdict(lambda: defaultdict(float))
        for before, totals in cases.items():
            unpacked = [(packed >> shift, packed & mask, p) for packed, p in totals.items()]
            for left, gains in ways[before].items():
                into, (after, score) = following[left], followers.take(before, left)
                if len(gains) == 1:
                    ((gain, chance),) = gains.items()
                    gain += score - zero
                    for state, packed, reached in unpacked:
                        into[after[state] + packed + gain] += reached * chance
                    continue
                moved: _Totals = defaultdict(float)  # many states lead to the same one
                for state, packed, reached in unpacked:
                    moved[after[state] + packed] += reached
                for gain, chance in gains.items():
                    _add_into(into, moved, gain + score - zero, chance)
        return following

    def _merged(self, totals: _Totals, merges: Sequence[Callable[[int], int]]) -> _Totals:
        for merge in merges:
            self._budget.spend(len(totals) * _CASE_COST / 2)
            merged: _Totals = defaultdict(float)
            for packed, chance in totals.items():
                merged[merge(packed)] += chance
            totals = merged
        return totals

    def _answers(self, cases: _Cases, followers: Followers) -> dict[tuple[Any, ...], float]:
        (totals,) = cases.values()  # no dice are left
        if not followers.questions and not self._histograms:  # no two give the same answers
            self._budget.foresee_work(len(totals) * (_ANSWER_COST + _LATER_COST))
        self._budget.spend(len(totals) * _ANSWER_COST)
        possible = [packed for packed, chance in totals.items() if chance]
        columns: dict[PoolQuestion, list[Any]] = {}
        for question, total in self._totals.items():
            shift, mask, bias = total.slot
            columns[question] = [(packed >> shift & mask) - bias for packed in possible]
        readers: list[Followers | Histogram] = [followers, *self._histograms]
        for reader in readers:
            if reader.questions:
                found = list(map(reader.answers, possible))
                columns |= {asked: [one[asked] for one in found] for asked in reader.questions}
        odds: dict[tuple[Any, ...], float] = defaultdict(float)
        rows = zip(*(columns[question] for question in self._questions), strict=True)
        for answers, packed in zip(rows, possible, strict=True):
            odds[answers] += totals[packed]
        return odds


def _weight(mix: _Mix) -> float:
    """Added up as `cells_in_order` does, so that the last cells hold exactly all that is left."""
    return reduce(lambda total, cell: total + cell[1], reversed(mix), 0.0)


def _add_into(into: _Totals, totals: _Totals, gain: int, chance: float) -> None:
    for packed, reached in totals.items():
        into[packed + gain] += reached * chance


def _combinations(question: PoolQuestion) -> int:
    """A number of different hands that listing the pool must at least come to."""
    fewest = 1
    for part in question.pool.unseen:
        source = part.source
        sides = (part.rerolls[-1] if part.rerolls else source).sides.weights
        kinds = len(sides if question.measure is DICE else {question.faces[side] for side in sides})
        choices = kinds if source.sides.is_deck else kinds + source.number - 1
        fewest = max(fewest, math.comb(choices, source.number))
    return min(fewest, 10**12)
