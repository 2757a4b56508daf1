"""A repeat's round, cut into stages, between which only the values named in `start` matter."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from calculators.evaluation.clusters import Case
from calculators.evaluation.operators import truth
from calculators.evaluation.signatures import signatures
from calculators.evaluation.steps import Steps
from calculators.model.rules import Repeat, Step
from calculators.model.values import Value
from calculators.odds.budget import Budget
from calculators.odds.distribution import as_tuple, spread

_SOLVING_COST = 8


class Ways(NamedTuple):
    """Each way that a stage can go: what it writes, whether the repeat ends, and the chance."""

    ways: Sequence[tuple[Case, bool, float]]
    cut: float


class Stage:
    """`counter` names the round's number, if that is read and this stage ends the round."""

    def __init__(
        self,
        repeat: Repeat,
        steps: Sequence[Step],
        inputs: Mapping[str, Value],
        solver_of: Callable[[Sequence[Step]], Steps],
        budget: Budget,
    ) -> None:
        self._steps, self._inputs, self._budget = steps, inputs, budget
        self._solver = solver_of(steps)
        self._reads = {name for step in steps for name in step.formula.mentions}
        self._is_last = repeat.until in steps
        self.writes = tuple(step.name for step in steps if step.name in repeat.start)
        self._wanted = (*self.writes, repeat.until.name) if self._is_last else self.writes
        self.counter = repeat.counter if self._is_last and is_counted(repeat) else ""

    def signatures(self, names: Sequence[str], cases: Sequence[Case]) -> list[Hashable]:
        """Equal for those values of the names that this stage cannot tell apart."""
        read = [(name, place) for place, name in enumerate(names) if name in self._reads]
        varying = {name: [case[place] for case in cases] for name, place in read}
        return signatures(self._steps, varying, self._inputs, len(cases), self._budget)

    def solve(self, values: Mapping[str, Value]) -> Ways:
        self._budget.spend(_SOLVING_COST)
        given = {name: value for name, value in values.items() if name in self._reads}
        odds = spread(self._solver.together_from(given, self._wanted))
        ways = [
            (as_tuple(results), self._is_last and truth(as_tuple(results)[-1]), chance)
            for results, chance in odds.chances.items()
        ]
        return Ways(ways, odds.cut)


def is_counted(repeat: Repeat) -> bool:
    """Whether a round reads its own number."""
    return any(repeat.counter in step.formula.mentions for step in repeat.round)


def steps_by_stage(repeat: Repeat) -> Iterator[list[Step]]:
    """The round's steps, cut wherever no helper is still to be read. The last holds `until`."""
    steps = _helpers_last(repeat)
    stage: list[Step] = []
    for place, step in enumerate(steps):
        stage.append(step)
        read_later = {name for later in steps[place + 1 :] for name in later.formula.mentions}
        if all(one.name in repeat.start or one.name not in read_later for one in stage):
            if any(one.name in repeat.start or one is repeat.until for one in stage):
                yield stage
            stage = []


def _helpers_last(repeat: Repeat) -> list[Step]:
    """Moves each helper that reads no changing value down to just before its first use."""
    waiting: dict[str, Step] = {}
    ordered: list[Step] = []

    def place(step: Step) -> None:
        for name in step.formula.mentions:
            if name in waiting:
                place(waiting.pop(name))
        ordered.append(step)

    for step in repeat.round:
        changing = {*repeat.start, *(earlier.name for earlier in ordered)}
        if step is repeat.until or not changing.isdisjoint((step.name, *step.formula.mentions)):
            place(step)
        else:
            waiting[step.name] = step
    return ordered
