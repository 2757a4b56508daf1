"""Solving a mechanic's steps, which may share rolls.

A roll that is read just once more is as good as fresh dice, so its step is evaluated once. Steps
that do share a roll are kept together in one `_Cluster`, and evaluated case by case. A step is
forgotten as soon as nothing later reads it, so the work follows the widest cluster and not the
number of steps.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from calculators.errors import RuleError
from calculators.evaluation.evaluator import Evaluator
from calculators.evaluation.reads import read_once
from calculators.evaluation.scope import Scope
from calculators.model.rules import Mechanic, Step
from calculators.model.values import Value
from calculators.odds.distribution import PAIR_COST, Distribution, Outcome, mix

_CASE_COST = 3

_Case: TypeAlias = tuple[Value, ...]


class _Cluster(NamedTuple):
    """The joint odds of some steps. Each case holds their values, in the order of `names`."""

    names: tuple[str, ...]
    cases: Mapping[_Case, float]
    cut: float


class Steps:
    """What one step comes to is remembered, so the odds of several steps share their work."""

    def __init__(
        self,
        evaluator: Evaluator,
        mechanic: Mechanic,
        given: Mapping[str, Value],
        parts: tuple[str, ...] = (),
    ) -> None:
        self._evaluator = evaluator
        self._mechanic = mechanic
        # The steps that no dice affect, and the others at the case in hand.
        self._names: dict[str, Outcome] = dict(given)
        self._scope = Scope(self._names, None, parts).reading(mechanic.attributes)
        self._fixed = tuple(filter(given.__contains__, mechanic.steps))
        self._certain = set(given)
        self._known: dict[object, Outcome] = {}
        self._lone: dict[str, Distribution] = {}
        self._clusters: list[_Cluster] = []

    def alone(self, name: str) -> Outcome:
        if name not in self._certain:
            self._solve((name,))
        return self._names[name] if name in self._certain else self._lone[name]

    def together(self, wanted: tuple[str, ...]) -> Outcome:
        """An outcome whose values are tuples, in the order wanted."""
        self._solve(wanted)
        joint = self._joined(self._clusters, self._lone)
        cases = []
        for case, chance in joint.cases.items():
            self._names.update(zip(joint.names, case, strict=True))
            cases.append((chance, tuple(map(self._names.__getitem__, wanted))))
        return mix(cases, self._evaluator.budget, joint.cut)  # type: ignore[arg-type]

    def _solve(self, wanted: tuple[str, ...]) -> None:
        self._lone, self._clusters = {}, []
        for step, read_later in self._mechanic.plan(wanted, self._fixed):
            if step.name not in self._certain:
                try:
                    self._advance(step, read_later)
                except RuleError as error:
                    if not error.source:
                        error.source = step.formula
                        error.context = self._mechanic.whereabouts(step)
                    raise

    def _advance(self, step: Step, read_later: Collection[str]) -> None:
        """Replaces all that the step reads by the step and what is still to be read."""
        mentions, once = step.formula.mentions, read_once(step.formula)
        fresh: dict[str, Distribution] = {}
        shared: dict[str, Distribution] = {}
        touched = []
        for name in mentions:
            if name in self._lone:
                is_last_read = name in once and name not in read_later
                (fresh if is_last_read else shared)[name] = self._lone.pop(name)
        if self._clusters:
            is_apart = frozenset(mentions).isdisjoint
            touched = [cluster for cluster in self._clusters if not is_apart(cluster.names)]
            self._clusters = [cluster for cluster in self._clusters if is_apart(cluster.names)]
        try:
            if shared or touched:
                self._by_cases(step, self._joined(touched, shared), fresh, read_later)
            else:
                self._settle(step, self._outcome(step, tuple(fresh.items())))
        except RuleError as error:
            if not fresh or error.code == "too-large":
                raise
            # Case by case, the error can name every value.
            self._by_cases(step, self._joined(touched, shared | fresh), {}, read_later)

    def _by_cases(
        self,
        step: Step,
        cluster: _Cluster,
        fresh: Mapping[str, Distribution],
        read_later: Collection[str],
    ) -> None:
        budget, rolls, names = self._evaluator.budget, tuple(fresh.items()), cluster.names
        read = [(name, i) for i, name in enumerate(names) if name in step.formula.mentions]
        kept = [i for i, name in enumerate(names) if name in read_later]
        budget.spend(len(cluster.cases) * _CASE_COST)
        outcomes = [
            self._outcome(step, rolls + tuple([(name, case[i]) for name, i in read]))
            for case in cluster.cases
        ]
        if not kept:
            weighted = zip(cluster.cases.values(), outcomes, strict=True)
            self._settle(step, mix(weighted, budget, cluster.cut))
            return
        cases: dict[_Case, float] = {}
        cut, is_all_kept = cluster.cut, len(kept) == len(names)
        for (case, weight), outcome in zip(cluster.cases.items(), outcomes, strict=True):
            start = case if is_all_kept else tuple([case[i] for i in kept])
            if isinstance(outcome, Distribution):
                budget.spend(len(outcome.chances) * 2 * PAIR_COST)
                cut += weight * outcome.cut
                for value, chance in outcome.chances.items():
                    longer = (*start, value)
                    cases[longer] = cases.get(longer, 0.0) + weight * chance
            else:
                longer = (*start, outcome)
                cases[longer] = cases.get(longer, 0.0) + weight
        self._clusters.append(_Cluster((*[names[i] for i in kept], step.name), cases, cut))

    def _outcome(self, step: Step, reads: tuple[tuple[str, Outcome], ...]) -> Outcome:
        if (outcome := self._known.get(case := (step, reads))) is None:
            self._names.update(reads)
            outcome = self._known[case] = self._evaluator.run_step(
                self._mechanic, step, self._scope
            )
        return outcome

    def _settle(self, step: Step, outcome: Outcome) -> None:
        if isinstance(outcome, Distribution):
            self._lone[step.name] = outcome
        else:
            self._names[step.name] = outcome
            self._certain.add(step.name)

    def _joined(self, clusters: Sequence[_Cluster], lone: Mapping[str, Distribution]) -> _Cluster:
        singles = [
            _Cluster((name,), {(value,): p for value, p in roll.chances.items()}, roll.cut)
            for name, roll in lone.items()
        ]
        joint, *others = [*clusters, *singles] or [_Cluster((), {(): 1.0}, 0.0)]
        for other in others:
            self._evaluator.budget.spend(len(joint.cases) * len(other.cases) * PAIR_COST)
            cases = {a + b: p * q for a, p in joint.cases.items() for b, q in other.cases.items()}
            joint = _Cluster(joint.names + other.names, cases, joint.cut + other.cut)
        return joint
