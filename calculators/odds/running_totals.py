"""The questions that take in a pool level by level, as its dice are dealt from the highest down."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from calculators.model.pools import rank
from calculators.odds.budget import Budget
from calculators.odds.measures import Fold, PoolQuestion
from calculators.odds.readings import Ranking, Total, overlap

_FOLD_COST = 1.0


class Follower(NamedTuple):
    question: PoolQuestion
    ranking: Ranking
    sources: Sequence[int]


class _Transitions(dict[int, int]):
    """From each state to the next, worked out when it is first met."""

    def __init__(self, following: Callable[[int], int]) -> None:
        self._following = following

    def __missing__(self, state: int) -> int:
        found = self[state] = self._following(state)
        return found


class Followers:
    """Their folds' states are numbered together from 0, in the bits from `shift` up."""

    def __init__(
        self,
        followers: Sequence[Follower],
        totals: Mapping[PoolQuestion, Total],
        shift: int,
        budget: Budget,
    ) -> None:
        self._followers, self._totals, self._shift, self._budget = followers, totals, shift, budget
        self._folds = {
            one.question: one.question.measure
            for one in followers
            if isinstance(one.question.measure, Fold)
        }
        self.questions = list(self._folds)
        self._states = [tuple(fold.start for fold in self._folds.values())]
        self._numbers = {self._states[0]: 0}
        self._level: Any = None
        self._here: list[tuple[Follower, range | None, int, int]] = []
        self._transitions: dict[tuple[int | None, ...], _Transitions] = {}

    def levels(self) -> set[Hashable]:
        """Those at which a die is known to be."""
        return {level for one in self._followers for level in one.ranking.known}

    def begin(self, level: Hashable) -> None:
        self._level, self._transitions, self._here = level, {}, []
        for one in self._followers:
            known = one.ranking.known
            below = sum(n for face, n in known.items() if rank(face) < rank(level))
            self._here.append((one, one.question.pool.kept, known[self._level], below))

    def take(self, before: Sequence[int], left: Sequence[int]) -> tuple[Mapping[int, int], int]:
        """From the dice left before and after this level: each state's next, and the score."""
        numbers, gain = [], 0
        for (question, ranking, sources), places, known, known_below in self._here:
            number, below = known, known_below
            for source in sources:
                number += before[source] - left[source]
                below += left[source]
            kept = number
            if places is not None:
                kept = overlap(places, ranking.size - below - number, number)
            if question in self._folds:
                numbers.append(kept if ranking.has(self._level) else None)
            elif kept:
                total = self._totals[question]
                gain += kept * total.by_face[self._level] << total.slot.shift
        if (key := tuple(numbers)) not in self._transitions:
            self._transitions[key] = self._transitions_for(key)
        return self._transitions[key], gain

    def answers(self, packed: int) -> Mapping[PoolQuestion, Any]:
        folds = zip(self._folds.items(), self._states[packed >> self._shift], strict=True)
        return {question: fold.answer(own) for (question, fold), own in folds}

    def _transitions_for(self, numbers: Sequence[int | None]) -> _Transitions:
        level, folds = self._level, zip(self._folds.values(), numbers, strict=True)
        adding = [(i, fold.add, n) for i, (fold, n) in enumerate(folds) if n is not None]

        known, numbered, cost = self._states, self._numbers, _FOLD_COST * len(numbers)

        def following(state: int) -> int:
            self._budget.spend(cost)
            states = list(known[state])
            for place, add, number in adding:
                states[place] = add(states[place], level, number)
            if (found := numbered.get(after := tuple(states))) is None:
                found = numbered[after] = len(known)
                known.append(after)
            return found << self._shift

        return _Transitions(following)
