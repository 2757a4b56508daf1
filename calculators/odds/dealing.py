"""The joint odds of several questions about the same dice, without listing their rolls.

Sides that no question can tell apart are one cell. The dice are dealt out to the cells in turn,
from the highest face down. A case holds only how many dice are left and what the questions have
noted so far, so most ways of dealing merge.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from calculators.model.pools import Reroll, Source, Unseen, rank
from calculators.model.values import Value
from calculators.odds.budget import Budget
from calculators.odds.measures import DICE, FACES, Fold, PoolQuestion, Tally
from calculators.odds.readings import Histogram, Ranking, Slots, Total, overlap

_QUESTION_COST = 40
_ADDITION_COST = 0.15
_CASE_COST = 1.0
_ANSWER_COST = 2.0
# With more cells than this, adding one die at a time is quicker than dealing them all.
_FEW_CELLS = 4

# The chance of each packed integer of totals.
_Totals: TypeAlias = dict[int, float]
# The dice left in each source, those left when this level began, and each fold's state.
_Case: TypeAlias = tuple[tuple[int, ...], tuple[int, ...], tuple[Any, ...]]


class _Cell(NamedTuple):
    source: int
    gain: int
    weight: float
    weight_left: float  # its own, and that of its source's later cells


class _Follower(NamedTuple):
    """A question that takes in each level as it is dealt."""

    question: PoolQuestion
    ranking: Ranking
    sources: Sequence[int]


def joint_odds(questions: Sequence[PoolQuestion], budget: Budget) -> dict[tuple[Any, ...], float]:
    """The chance of each combination of answers."""
    budget.spend(_QUESTION_COST * len(questions))
    return _Deal(questions, budget).odds()


class _Deal:
    def __init__(self, questions: Sequence[PoolQuestion], budget: Budget) -> None:
        self._questions, self._budget = questions, budget
        parts = (part for question in questions for part in question.pool.unseen)
        self._sources = list(dict.fromkeys(part.source for part in parts))
        self._slots = Slots()
        self._totals = {
            question: Total(question, question.measure, self._slots)
            for question in questions
            if isinstance(question.measure, Tally)
        }
        self._dealt_by: dict[Source, tuple[Ranking, Unseen]] = {}
        self._followers: list[_Follower] = []
        self._histograms: list[Histogram] = []
        for ranking in self._rankings():
            self._add(ranking)
        unordered = [total for total in self._totals.values() if total.pool.kept is None]
        self._counters: list[Total | Histogram] = [*unordered, *self._histograms]
        self._trimming = [histogram for histogram in self._histograms if histogram.can_trim]

    def odds(self) -> dict[tuple[Any, ...], float]:
        totals = {self._slots.zero + sum(counter.known for counter in self._counters): 1.0}
        cells: dict[Hashable, list[_Cell]] = defaultdict(list)
        for index, source in enumerate(self._sources):
            weights = self._weights(source)
            is_ordered = source.sides.is_deck or source in self._dealt_by
            if is_ordered or len(weights) <= _FEW_CELLS:
                for level, cell in _in_order(index, weights):
                    cells[level].append(cell)
            else:
                totals = self._die_by_die(totals, source.number, weights)
        left = tuple(source.number for source in self._sources)
        starts = tuple(getattr(one.question.measure, "start", None) for one in self._followers)
        cases: dict[_Case, _Totals] = {(left, left, starts): self._trimmed(totals)}
        levels = {level for one in self._followers for level in one.ranking.known} | set(cells)
        for level in sorted(levels - {None}, key=rank, reverse=True):
            for cell in cells[level]:
                cases = self._deal(cases, cell)
            cases = self._end_level(cases, level)
        for cell in cells[None]:
            cases = self._deal(cases, cell)
        return self._answers(cases)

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
        self._followers += [_Follower(one, ranking, sources) for one in ranking.questions]

    def _weights(self, source: Source) -> Mapping[tuple[Hashable, int], float]:
        """What can become of one die: its level, what it adds to the totals, and the weight."""
        counted = [
            (counter, part)
            for counter in self._counters
            for part in counter.pool.unseen
            if part.source == source
        ]
        ordered = self._dealt_by.get(source)
        parts = [part for _reader, part in ([*counted, ordered] if ordered else counted)]
        weights: dict[tuple[Hashable, int], float] = defaultdict(float)
        for sides, weight in self._histories(source, parts):
            gain = sum(counter.gain(part, sides[part.rerolls]) for counter, part in counted)
            level = ordered[0].level(ordered[1], sides[ordered[1].rerolls]) if ordered else None
            weights[level, gain] += weight
        return weights

    def _histories(
        self, source: Source, parts: Sequence[Unseen]
    ) -> list[tuple[dict[tuple[Reroll, ...], Value], float]]:
        """The side that one die shows after each series of rerolls, with the weight of that."""
        histories: list[tuple[dict[tuple[Reroll, ...], Value], float]]
        histories = [({(): side}, weight) for side, weight in source.sides.weights.items()]
        series = (part.rerolls[: n + 1] for part in parts for n in range(len(part.rerolls)))
        for rerolls in dict.fromkeys(series):
            last, longer = rerolls[-1], []
            for sides, weight in histories:
                side = sides[rerolls[:-1]]
                following = last.sides.weights if side in last.passing else {side: 1.0}
                self._budget.spend(len(following) * _ANSWER_COST)
                longer += [(sides | {rerolls: new}, weight * p) for new, p in following.items()]
            histories = longer
        self._budget.spend(len(histories) * len(parts) * _ANSWER_COST)
        return histories

    def _die_by_die(
        self, totals: _Totals, number: int, weights: Mapping[tuple[Hashable, int], float]
    ) -> _Totals:
        whole = sum(weights.values())
        for dice_left in range(number, 0, -1):
            work = len(totals) * len(weights) * _ADDITION_COST
            self._budget.foresee_work(work * dice_left)
            self._budget.spend(work)
            following: _Totals = defaultdict(float)
            for (_level, gain), weight in weights.items():
                _add_into(following, totals, gain, weight / whole)
            totals = self._trimmed(following)
        return totals

    def _deal(self, cases: Mapping[_Case, _Totals], cell: _Cell) -> dict[_Case, _Totals]:
        index, is_deck = cell.source, self._sources[cell.source].sides.is_deck
        options = {
            dice: list(_how_many(dice, cell, is_deck=is_deck))
            for dice in {left[index] for left, _before, _states in cases}
        }
        self._budget.spend(
            sum(
                len(options[case[0][index]]) * (_CASE_COST + len(totals) * _ADDITION_COST)
                for case, totals in cases.items()
            )
        )
        following: dict[_Case, _Totals] = defaultdict(lambda: defaultdict(float))
        for (left, before, states), totals in cases.items():
            start, end = left[:index], left[index + 1 :]
            for number, chance in options[left[index]]:
                into = following[(*start, left[index] - number, *end), before, states]
                _add_into(into, totals, cell.gain * number, chance)
        if self._trimming:
            return {case: self._trimmed(totals) for case, totals in following.items()}
        return following

    def _end_level(self, cases: Mapping[_Case, _Totals], level: Any) -> dict[_Case, _Totals]:  # noqa: ANN401
        """Tells each follower how many of its dice came to this level."""
        folds = [getattr(one.question.measure, "add", None) for one in self._followers]
        above = [
            sum(n for face, n in one.ranking.known.items() if rank(face) >= rank(level))
            for one in self._followers
        ]
        kept: dict[object, tuple[list[int], int]] = {}
        following: dict[_Case, _Totals] = defaultdict(lambda: defaultdict(float))
        for (left, before, states), totals in cases.items():
            if (left, before) not in kept:
                kept[left, before] = self._kept(level, left, before, above)
            numbers, gain = kept[left, before]
            added = [
                add(state, level, number) if add and number >= 0 else state
                for add, state, number in zip(folds, states, numbers, strict=True)
            ]
            self._budget.spend(_CASE_COST * (1 + len(folds)) + len(totals) * _ADDITION_COST)
            _add_into(following[left, left, tuple(added)], totals, gain, 1.0)
        return following

    def _kept(
        self,
        level: Any,  # noqa: ANN401
        left: Sequence[int],
        before: Sequence[int],
        known_so_far: Sequence[int],
    ) -> tuple[list[int], int]:
        """How many dice each follower keeps here (−1 if the level is not its), and their score."""
        numbers, gain = [], 0
        for (question, ranking, sources), known in zip(self._followers, known_so_far, strict=True):
            number = ranking.known[level] + sum(before[i] - left[i] for i in sources)
            placed = known + sum(self._sources[i].number - left[i] for i in sources)
            kept = overlap(question.pool.places, placed - number, number)
            numbers.append(kept if ranking.has(level) else -1)
            if kept and (total := self._totals.get(question)):
                gain += kept * total.by_face[level] << total.slot.shift
        return numbers, gain

    def _trimmed(self, totals: _Totals) -> _Totals:
        for histogram in self._trimming:
            self._budget.spend(len(totals) * _CASE_COST / 2)
            merged: _Totals = defaultdict(float)
            for packed, chance in totals.items():
                merged[histogram.trimmed(packed)] += chance
            totals = merged
        return totals

    def _answers(self, cases: Mapping[_Case, _Totals]) -> dict[tuple[Any, ...], float]:
        odds: dict[tuple[Any, ...], float] = defaultdict(float)
        answers: dict[PoolQuestion, Any] = dict.fromkeys(self._questions)
        slots = [(question, *total.slot) for question, total in self._totals.items()]
        for (_left, _before, states), totals in cases.items():
            self._budget.spend(len(totals) * _ANSWER_COST)
            for follower, state in zip(self._followers, states, strict=True):
                if isinstance(fold := follower.question.measure, Fold):
                    answers[follower.question] = fold.answer(state)
            for packed, chance in totals.items():
                for question, shift, mask, bias in slots:
                    answers[question] = (packed >> shift & mask) - bias
                for histogram in self._histograms:
                    answers.update(histogram.answers(packed))
                if chance:
                    odds[tuple(answers.values())] += chance
        return odds


def _in_order(
    source: int, weights: Mapping[tuple[Hashable, int], float]
) -> list[tuple[Hashable, _Cell]]:
    cells, weight_left = [], 0.0
    for level, gain in sorted(weights, key=lambda cell: rank(cell[0])):
        weight_left += weights[level, gain]
        cells.append((level, _Cell(source, gain, weights[level, gain], weight_left)))
    return cells[::-1]


def _how_many(dice: int, cell: _Cell, *, is_deck: bool) -> Iterator[tuple[int, float]]:
    """The chance that each number of the dice that are left fall in this cell."""
    if is_deck:
        here, cards = round(cell.weight), round(cell.weight_left)
        for number in range(max(0, dice - cards + here), min(dice, here) + 1):
            ways = math.comb(here, number) * math.comb(cards - here, dice - number)
            yield number, ways / math.comb(cards, dice)
    elif cell.weight == cell.weight_left:
        yield dice, 1.0
    else:
        share, ways = cell.weight / cell.weight_left, 1
        for number in range(dice + 1):
            yield number, ways * share**number * (1 - share) ** (dice - number)
            ways = ways * (dice - number) // (number + 1)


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
