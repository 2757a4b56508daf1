"""Solving a mechanic's `repeat`: the odds of how it ends, and of when.

A round is cut into stages, between which only the values named in `start` matter. Each stage is
solved once for each combination of the values that it reads, which makes a graph. Chance is then
passed along that graph, round after round, until almost all of it has ended.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, TypeAlias

from calculators import limits
from calculators.errors import RuleError
from calculators.evaluation.clusters import Case, Cluster
from calculators.evaluation.operators import truth
from calculators.evaluation.steps import Steps
from calculators.model.rules import Mechanic, Repeat, Step
from calculators.odds.budget import Budget
from calculators.odds.distribution import Distribution, as_tuple, spread
from calculators.words import _

_TAIL = 1e-13
_NEGLIGIBLE = 1e-19
_STAGE_COST = 8
_NEW_EDGE_COST = 0.8
_NODE_COST = 0.2
_EDGE_COST = 0.06
# If the budget runs out after this many rounds with no way to end yet, there is taken to be none.
_HOPELESS_ROUNDS = 200

_Edges: TypeAlias = list[tuple[int, float]]


class _Stage(NamedTuple):
    steps: Steps
    reads: Sequence[int]
    writes: Sequence[int]
    wanted: tuple[str, ...]
    solved: dict[Case, Distribution]


class Rounds:
    """A node is a stage about to be played from some values. Endings have negative numbers."""

    def __init__(
        self,
        mechanic: Mechanic,
        repeat: Repeat,
        steps_of: Callable[[Mechanic], Steps],
        budget: Budget,
    ) -> None:
        def solver_of(steps: Sequence[Step]) -> Steps:
            return steps_of(replace(mechanic, steps={s.name: s for s in steps}, repeat=None))

        self._mechanic, self._repeat, self._budget = mechanic, repeat, budget
        self._start = solver_of(list(repeat.start.values()))
        read = {name for step in repeat.round for name in step.formula.mentions}
        self._is_counted = repeat.counter in read
        self._names = [*repeat.start, *([repeat.counter] if self._is_counted else [])]
        self._stages = []
        for steps in _stages(repeat):
            read = {name for step in steps for name in step.formula.mentions}
            written = [step.name for step in steps if step.name in repeat.start]
            reads = [place for place, name in enumerate(self._names) if name in read]
            wanted = (*written, repeat.until.name) if repeat.until in steps else tuple(written)
            writes = [self._names.index(name) for name in written]
            self._stages.append(_Stage(solver_of(steps), reads, writes, wanted, {}))
        self._numbers: list[dict[Case, int]] = [{} for _stage in range(len(self._stages) + 1)]
        self._values: dict[int, Case] = {}
        self._edges: dict[int, _Edges] = {}
        self._cuts: dict[int, float] = {}
        self._cut = 0.0

    def ending(self, read: Collection[str]) -> Cluster:
        """The joint odds of the last values and the number of rounds, as far as they are read."""
        places = [place for place, name in enumerate(self._repeat.start) if name in read]
        names = [self._names[place] for place in places]
        is_timed = self._repeat.counter in read
        ended = self._ended
        kept = {node: tuple([self._values[node][i] for i in places]) for node in self._endings()}
        cases: dict[Case, float] = defaultdict(float)
        for number, chances in enumerate(ended, 1):
            self._budget.spend(len(chances) * _NODE_COST)
            for node, chance in chances.items():
                cases[(*kept[node], number) if is_timed else kept[node]] += chance
        return Cluster((*names, *([self._repeat.counter] if is_timed else [])), cases, self._cut)

    @cached_property
    def _ended(self) -> list[dict[int, float]]:
        """For each round, the chance of each ending in it."""
        start = spread(self._start.together(tuple(self._repeat.start)))
        count = (1,) if self._is_counted else ()
        going = {self._node(0, (*as_tuple(v), *count)): p for v, p in start.chances.items()}
        self._cut, ended = start.cut, list[dict[int, float]]()
        try:
            while (left := sum(going.values())) > _TAIL:
                self._refuse_if_endless(len(ended), going)
                for stage in range(len(self._stages)):
                    going = self._play(stage, going)
                ended.append({node: going.pop(node) for node in list(going) if node < 0})
        except RuleError as error:
            if error.code == "too-large" and len(ended) >= _HOPELESS_ROUNDS and not any(ended):
                raise self._endless(len(ended)) from None
            error.source = error.source or self._repeat.until.formula
            error.context = error.context or self._mechanic.whereabouts(self._repeat.until)
            raise
        self._cut += left
        return ended

    def _play(self, stage: int, chances: Mapping[int, float]) -> dict[int, float]:
        following: dict[int, float] = defaultdict(float)
        known, work = self._edges, 0
        for node, reached in chances.items():
            if reached < _NEGLIGIBLE:
                self._cut += reached
                continue
            edges = known.get(node) or self._solve(stage, node)
            work += len(edges)
            for target, chance in edges:
                following[target] += reached * chance
        if self._cuts:
            self._cut += sum(p * self._cuts.get(node, 0.0) for node, p in chances.items())
        self._budget.spend(_STAGE_COST + len(chances) * _NODE_COST + work * _EDGE_COST)
        return following

    def _solve(self, number: int, node: int) -> _Edges:
        stage, values = self._stages[number], list(self._values[node])
        reads = tuple([values[place] for place in stage.reads])
        if (odds := stage.solved.get(reads)) is None:
            self._budget.spend(_STAGE_COST)
            given = {self._names[place]: values[place] for place in stage.reads}
            odds = stage.solved[reads] = spread(stage.steps.together_from(given, stage.wanted))
        self._budget.spend(len(odds.chances) * _NEW_EDGE_COST)
        is_last = stage is self._stages[-1]
        if is_last and self._is_counted:
            values[-1] += 1
        edges = self._edges[node] = []
        for results, chance in odds.chances.items():
            for place, value in zip(stage.writes, as_tuple(results), strict=False):
                values[place] = value
            goes_on = is_last and not truth(as_tuple(results)[-1])
            edges.append((self._node(0 if goes_on else number + 1, tuple(values)), chance))
        if odds.cut:
            self._cuts[node] = odds.cut
        return edges

    def _node(self, stage: int, values: Case) -> int:
        if (node := self._numbers[stage].get(values)) is None:
            node = len(self._values) + 1
            node = self._numbers[stage][values] = -node if stage == len(self._stages) else node
            self._values[node] = values
        return node

    def _endings(self) -> Collection[int]:
        return self._numbers[-1].values()

    def _refuse_if_endless(self, rounds: int, going: Collection[int]) -> None:
        if rounds >= limits.ROUNDS_WITH_NO_END and not self._endings():
            raise self._endless(rounds)
        if rounds < 64 or rounds.bit_count() > 1:  # looking is slow, so it is done ever less often
            return
        leading_to = defaultdict(list)
        for node, edges in self._edges.items():
            for target, _chance in edges:
                leading_to[target].append(node)
        may_end = self._values.keys() - self._edges.keys()  # the endings, and the unexplored
        pending = list(may_end)
        while pending:
            earlier = set(leading_to[pending.pop()]) - may_end
            may_end |= earlier
            pending += earlier
        for node in set(going) - may_end:
            values = dict(zip(self._names, self._values[node], strict=True))
            raise self._error(_("This can repeat for ever, with no way to end."), values)

    def _endless(self, rounds: int) -> RuleError:
        message = _("This has no way to end, even after {number} rounds.", number=f"{rounds:,}")
        return self._error(message, {})

    def _error(self, message: str, values: Mapping[str, object]) -> RuleError:
        hint = _('Change "until" or the steps, so that an end can always be reached.')
        error, until = RuleError("endless-roll", message, hint), self._repeat.until
        error.source, error.span = until.formula, until.formula.tree.span
        details = [f"{name} = {value}" for name, value in values.items()]
        error.context = self._mechanic.whereabouts(until, details)
        return error


def _stages(repeat: Repeat) -> Iterator[list[Step]]:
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
