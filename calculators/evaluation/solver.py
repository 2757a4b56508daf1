"""Exact odds of a mechanic's steps.

Steps that share a roll are kept together in one `_Cluster`, and all others apart. A step is
forgotten as soon as nothing later reads it, so the work follows the widest cluster and not the
number of steps.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from calculators.errors import RuleError
from calculators.evaluation.evaluator import Evaluator, Play
from calculators.evaluation.records import Records
from calculators.evaluation.scope import Scope
from calculators.language.syntax import Node
from calculators.model.rules import Mechanic, Rules, Step
from calculators.model.values import Record, Value
from calculators.odds.budget import Budget
from calculators.odds.distribution import Distribution, Outcome, as_tuple, renamed, spread
from calculators.odds.pools import pool_odds
from calculators.pool import Pool

_CASE_COST = 3


class _Cluster(NamedTuple):
    """The joint odds of some steps. Each value is a tuple, in the order of `names`."""

    names: tuple[str, ...] = ()
    joint: Outcome = ()


class Solver(Evaluator):
    """One solver answers one question, within one budget of work."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, Budget(), Records(rules, self.run))
        self._pools: dict[Pool, Outcome] = {}
        self._plays: dict[Play, Outcome] = {}

    def throw(self, pool: Pool) -> Outcome:
        if pool not in self._pools:
            self._pools[pool] = pool_odds(pool, self.budget)
        return self._pools[pool]

    def weigh(self, node: Node, scope: Scope) -> Distribution:
        return spread(self.evaluate(node, scope))

    def play(self, call: Play) -> Outcome:
        if call not in self._plays:
            mechanic, inputs = call.mechanic, dict(call.inputs)
            self.require(mechanic, inputs)
            cluster = self._solve(mechanic, Scope(inputs, parts=call.parts), call.wanted)

            def result(values: Value) -> Value:
                return Record(
                    mechanic.shape, tuple(zip(cluster.names, as_tuple(values), strict=True))
                )

            self._plays[call] = self.then(cluster.joint, result)
        return self._plays[call]

    def odds(self, mechanic: Mechanic, given: Mapping[str, Value], step: str) -> Distribution:
        """One step's odds. `given` holds every input, and any steps that are fixed."""
        self.require(mechanic, given)
        return spread(self._alone(self._solve(mechanic, Scope(given), [step])))

    def _solve(self, mechanic: Mechanic, scope: Scope, wanted: Sequence[str]) -> _Cluster:
        scope = scope.reading(mechanic.attributes)
        clusters: list[_Cluster] = []
        for step, read_later in mechanic.plan(wanted, scope.names):
            touched = [
                c for c in clusters if any(name in step.formula.mentions for name in c.names)
            ]
            clusters = [c for c in clusters if c not in touched]
            solved = self._advance(mechanic, step, scope, touched, read_later)
            if isinstance(solved.joint, Distribution):
                clusters.append(solved)
            else:
                fixed = zip(solved.names, as_tuple(solved.joint), strict=True)
                scope = scope.with_names(dict(fixed))
        for name in wanted:
            if name in scope.names:
                clusters.append(_Cluster((name,), self.then(scope.names[name], lambda v: (v,))))
        return self._joined(clusters)

    def _advance(
        self,
        mechanic: Mechanic,
        step: Step,
        scope: Scope,
        touched: Sequence[_Cluster],
        read_later: Collection[str],
    ) -> _Cluster:
        """The clusters that a step reads, joined with the step and without what is now dead."""

        def solve(cluster: _Cluster, scope: Scope) -> _Cluster:
            read = [i for i, name in enumerate(cluster.names) if name in step.formula.mentions]
            kept = [i for i, name in enumerate(cluster.names) if name in read_later]

            @cache
            def outcome(*values: Value) -> Outcome:
                names = dict(zip((cluster.names[i] for i in read), values, strict=True))
                return self.run_step(mechanic, step, scope.with_names(names))

            def extended(case: Value) -> Outcome:
                self.budget.spend(_CASE_COST)
                values = as_tuple(case)
                start = [values[i] for i in kept]
                return renamed(
                    outcome(*[values[i] for i in read]), lambda v: (*start, v), self.budget
                )

            names = (*(cluster.names[i] for i in kept), step.name)
            return _Cluster(names, self.then(cluster.joint, extended))

        # A roll that is read just once more is as good as fresh dice, and needs no cases.
        last_read = [
            c
            for c in touched
            if len(c.names) == 1 == step.formula.mentions[c.names[0]]
            and c.names[0] not in read_later
        ]
        whole = {cluster.names[0]: self._alone(cluster) for cluster in last_read}
        try:
            shared = self._joined([cluster for cluster in touched if cluster not in last_read])
            return solve(shared, scope.with_names(whole))
        except RuleError as error:
            if last_read and error.code != "too-large":
                solve(self._joined(touched), scope)  # fails again, this time naming every value
            if not error.source:
                error.source = step.formula
                error.context = f'This is in the step "{step.name}" of {mechanic.name}.' * bool(
                    mechanic.name
                )
            raise

    def _joined(self, clusters: Sequence[_Cluster]) -> _Cluster:
        names, joint = clusters[0] if clusters else _Cluster()
        for cluster in clusters[1:]:
            names, joint = names + cluster.names, self.combine(joint, cluster.joint, tuple.__add__)
        return _Cluster(names, joint)

    def _alone(self, cluster: _Cluster) -> Outcome:
        return renamed(cluster.joint, lambda values: as_tuple(values)[0], self.budget)
