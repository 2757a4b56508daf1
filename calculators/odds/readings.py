"""How the solver keeps count of a pool's dice while it deals them out.

All running totals share one integer, each in its own bits, so one addition updates them all.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from calculators.model.pools import PoolDie, Unseen, rank
from calculators.model.values import Value
from calculators.odds.budget import Budget
from calculators.odds.measures import DICE, LARGEST_SET, Fold, PoolQuestion, Tally

# What can become of one die: its level and what it adds to the totals, with the weight of that.
Weights: TypeAlias = Mapping[tuple[Hashable, int], float]


class BitField(NamedTuple):
    """Some bits of the packed integer. `bias` keeps a negative total from borrowing."""

    shift: int
    mask: int
    bias: int

    def read(self, packed: int) -> int:
        return (packed >> self.shift & self.mask) - self.bias


class Slots:
    """Hands out bits. `zero` is the packed integer in which every total is 0."""

    def __init__(self) -> None:
        self.zero = self.used = 0

    def take(self, lowest: int, highest: int) -> BitField:
        width = (highest - lowest).bit_length()
        slot = BitField(self.used, (1 << width) - 1, -lowest)
        self.used += width
        self.zero += slot.bias << slot.shift
        return slot


class Total:
    """A tally of a pool. If none of its dice are dropped, their order does not matter."""

    def __init__(self, question: PoolQuestion, tally: Tally, slots: Slots) -> None:
        self.pool = question.pool
        self.by_side = {side: tally.score(side, face) for side, face in question.faces.items()}
        self.by_face = {question.faces[side]: score for side, score in self.by_side.items()}
        scores, size = (0, *self.by_side.values()), len(self.pool.places)
        self.slot = slots.take(min(scores) * size, max(scores) * size)
        self.known = sum(self.by_side[die.side] for die in self.pool.dice) << self.slot.shift

    def gain(self, _part: Unseen, side: Value) -> int:
        return self.by_side[side] << self.slot.shift


class Ranking:
    """A pool read from its highest face down, for each of the `questions` that need that."""

    def __init__(self, question: PoolQuestion) -> None:
        self.pool = question.pool
        self.questions: list[PoolQuestion] = []
        self.lists_dice = question.measure is DICE
        self.known = Counter(die if self.lists_dice else die.face for die in self.pool.dice)
        self.size = len(self.pool.dice) + sum(part.source.number for part in self.pool.unseen)
        self._faces = question.faces
        self._levels = set(self.levels())

    def level(self, part: Unseen, side: Value) -> Hashable:
        face = self._faces[side]
        return PoolDie(face, side, part.source.die) if self.lists_dice else face

    def has(self, level: Hashable) -> bool:
        return level in self._levels

    def levels(self) -> list[Hashable]:
        unseen = (self.level(part, side) for part in self.pool.unseen for side in part.sides())
        found = dict.fromkeys([*self.known, *unseen])
        return sorted(found, key=rank, reverse=True)

    def needed(self) -> range:
        """The places that matter. It starts at the top or ends at the bottom."""
        places = [question.pool.places for question in self.questions]
        from_top = range(max(kept.stop for kept in places))
        from_bottom = range(min(kept.start for kept in places), self.size)
        return min(from_top, from_bottom, key=len)


class Histogram:
    """The number of dice at each level, for a ranking whose dice are not dealt in its order."""

    def __init__(
        self, ranking: Ranking, totals: Mapping[PoolQuestion, Total], slots: Slots
    ) -> None:
        self.pool, self.questions = ranking.pool, ranking.questions
        self._ranking, self._totals, self._needed = ranking, totals, ranking.needed()
        self._slots = {level: slots.take(0, ranking.size) for level in ranking.levels()}
        self._mask = sum(slot.mask << slot.shift for slot in self._slots.values())
        self.known = sum(n << self._slots[level].shift for level, n in ranking.known.items())
        self.can_trim = len(self._needed) < ranking.size
        self._all_slots = slots
        self._trimmed_bits = cache(self._trim)
        self._answers = cache(self._answer)

    def gain(self, part: Unseen, side: Value) -> int:
        return 1 << self._slots[self._ranking.level(part, side)].shift

    def trimmed(self, packed: int) -> int:
        """Without the dice that can no longer be among those kept, so that more cases merge."""
        return packed & ~self._mask | self._trimmed_bits(packed & self._mask)

    def answers(self, packed: int) -> Mapping[PoolQuestion, Any]:
        return self._answers(packed & self._mask)

    def sorter(self, sources: Sequence[Weights], budget: Budget) -> Callable[[int], int] | None:
        """Merges cases that differ only in which face is which, if no question cares.

        Two hearts and a club are then as good as two clubs and a heart. That holds for faces that
        can be swapped without changing any source, and only between levels.
        """
        if any(q.measure is not LARGEST_SET or q.pool.kept is not None for q in self.questions):
            return None
        groups: list[list[BitField]] = []
        for slot in self._slots.values():
            budget.spend(len(groups) * sum(map(len, sources)) / 2)
            alike = (group for group in groups if self._can_swap(group[0], slot, sources))
            if group := next(alike, None):
                group.append(slot)
            else:
                groups.append([slot])

        @cache
        def in_order(bits: int) -> int:
            budget.spend(len(self._slots))
            return sum(
                number << slot.shift
                for group in groups
                for slot, number in zip(group, sorted(s.read(bits) for s in group), strict=True)
            )

        return cache(lambda packed: packed & ~self._mask | in_order(packed & self._mask))

    def _can_swap(self, one: BitField, other: BitField, sources: Sequence[Weights]) -> bool:
        def swapped(gain: int) -> int:
            packed = self._all_slots.zero + gain  # or a negative score would borrow from these
            more = one.read(packed) - other.read(packed)
            return gain - (more << one.shift) + (more << other.shift)

        return all(
            weights.get((level, swapped(gain))) == weight
            for weights in sources
            for (level, gain), weight in weights.items()
        )

    def _trim(self, bits: int) -> int:
        slots: Iterable[BitField] = self._slots.values()
        room, left = len(self._needed), 0
        for slot in reversed(list(slots)) if self._needed.start else slots:
            number = min(room, slot.read(bits))
            room, left = room - number, left + (number << slot.shift)
        return left

    def _answer(self, bits: int) -> Mapping[PoolQuestion, Any]:
        numbers = [(level, slot.read(bits)) for level, slot in self._slots.items()]
        return {question: self._one(question, numbers) for question in self._ranking.questions}

    def _one(self, question: PoolQuestion, numbers: Sequence[tuple[Any, int]]) -> object:
        fold = question.measure
        if not isinstance(fold, Fold):
            scores = self._totals[question].by_face
            fold = Fold(0, lambda total, face, number: total + scores[face] * number)
        state, placed = fold.start, self._needed.start
        for level, number in numbers:
            state = fold.add(state, level, overlap(question.pool.places, placed, number))
            placed += number
        return fold.answer(state)


def overlap(kept: range, placed: int, number: int) -> int:
    """How many of the next `number` dice are kept, when `placed` are above them."""
    return max(0, min(kept.stop, placed + number) - max(kept.start, placed))
