"""What can be asked of a pool. Each answer is built from its faces, from the highest down."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from calculators.model.pools import Pool, PoolDie, rank
from calculators.model.values import Value


@dataclass(frozen=True, eq=False)
class Fold:
    """`add` takes the state, a face, and how many dice show it, which may be none.

    A state holds no more than the answer needs, since the solver follows every state apart.
    """

    start: Any
    add: Callable[[Any, Any, int], Any]
    answer: Callable[[Any], Any] = lambda state: state


def _add_to_run(
    state: tuple[int | None, int, int], face: int, number: int
) -> tuple[int | None, int, int]:
    above, length, longest = state
    if not number:
        return None, 0, longest
    length = length + 1 if above == face + 1 else 1
    return face, length, max(length, longest)


LARGEST_SET = Fold(0, lambda size, _face, number: number if number > size else size)  # noqa: FURB136
# The size of the largest set, and its face.
BEST_SET = Fold((0, 0), lambda best, face, number: (number, face) if number > best[0] else best)
LONGEST_RUN = Fold((None, 0, 0), _add_to_run, lambda state: state[2])
FACES = Fold((), lambda faces, face, number: faces + (face,) * number)
# As FACES, but it is given whole dice, so that they can still be rerolled or read by column.
DICE = Fold((), FACES.add)


class Tally(NamedTuple):
    """The total of the faces, or else the number of dice whose side is among those `passing`."""

    passing: frozenset[Value] | None = None

    def score(self, side: Value, face: Any) -> int:  # noqa: ANN401
        return int(face if self.passing is None else side in self.passing)


Measure = Fold | Tally


@dataclass(frozen=True, eq=False)
class PoolQuestion:
    """With no measure, it asks whether the pool's dice have been compared with each other yet."""

    pool: Pool
    measure: Measure | None
    faces: Mapping[Value, Value]  # by side


def measure_known(dice: Iterable[PoolDie], measure: Measure) -> Any:  # noqa: ANN401
    if isinstance(measure, Tally):
        return sum(measure.score(die.side, die.face) for die in dice)
    numbers = Counter(die if measure is DICE else die.face for die in dice)
    state = measure.start
    for face in sorted(numbers, key=rank, reverse=True):
        state = measure.add(state, face, numbers[face])
    return measure.answer(state)
