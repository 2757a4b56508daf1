"""Solving a mechanic's steps, which may share rolls.

A roll that is read just once more is as good as fresh dice, so its step is evaluated once. Steps
that do share a roll are kept together in one `Cluster`, and evaluated case by case. A step is
forgotten as soon as nothing later reads it, so the work follows the widest cluster and not the
number of steps.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

from calculators.errors import RuleError
from calculators.evaluation.clusters import Case, Cluster, joined
from calculators.evaluation.evaluator import Evaluator
from calculators.evaluation.reads import makes_pools, read_once
from calculators.evaluation.scope import Scope
from calculators.evaluation.signatures import signatures
from calculators.evaluation.unseen_dice import UnseenDice
from calculators.language.syntax import EveryDie, Formula, Name
from calculators.model.rules import Mechanic, Step
from calculators.model.values import Value
from calculators.odds.distribution import PAIR_COST, Distribution, Outcome, mix, spread
from calculators.odds.facts import NO_FACTS, Facts, origins

_CASE_COST = 3
# With more cases than this, it pays to find which of them a step cannot tell apart.
_FEW_CASES = 16
# In a cluster that holds pools, the name for what each case has found out about their dice.
_FACTS = "(facts)"


class Steps:
    """What one step comes to is remembered, so the odds of several steps share their work."""

    def __init__(
        self,
        evaluator: Evaluator,
        unseen: Callable[[], UnseenDice],
        mechanic: Mechanic,
        given: Mapping[str, Value],
        parts: tuple[str, ...] = (),
    ) -> None:
        """`given` holds every input, and any steps that are fixed."""
        self._evaluator, self._unseen, self._mechanic = evaluator, unseen, mechanic
        self._budget = evaluator.budget
        # The steps that no dice affect, and the others at the case in hand.
        self._names: dict[str, Outcome] = dict(given)
        self._scope = Scope(self._names, None, parts).reading(mechanic.attributes)
        self._fixed = tuple(filter(given.__contains__, mechanic.steps))
        self._certain = set(self._fixed)
        self._known: dict[str, dict[object, Any]] = defaultdict(dict)
        self._lone: dict[str, Distribution] = {}
        self._clusters: list[Cluster] = []
        self._pools: set[str] = set()  # the steps that hold unseen dice
        # The steps whose own odds are still wanted, and the odds of those that were.
        self._sought: set[str] = set()
        self._found: dict[str, Outcome] = {}
        # For a mechanic with a `repeat`: the joint odds of those of these names that it leaves.
        self.ending: Callable[[Collection[str]], Cluster] | None = None

    def each(self, wanted: tuple[str, ...]) -> list[Distribution]:
        """Each step's own odds. The last is solved first, since it may pass through the others."""
        if len(wanted) == 1:
            return [spread(self._alone(wanted[0]))]
        self._sought, found = set(wanted), self._found
        for step, _later in reversed(self._mechanic.plan(wanted, self._fixed)):
            if step.name in self._sought:
                self._sought.remove(step.name)
                found[step.name] = self._alone(step.name)
        return [spread(found[name] if name in found else self._alone(name)) for name in wanted]

    def _alone(self, name: str) -> Outcome:
        if name not in self._certain:
            (name,) = self._solve((name,), keeps_dice=False)
        return self._lone[name] if name in self._lone else self._names[name]

    def together(self, wanted: tuple[str, ...]) -> Outcome:
        """An outcome whose values are tuples, in the order wanted."""
        wanted = self._solve(wanted, keeps_dice=True)
        joint = joined(self._clusters, self._lone, self._budget)
        cases = []
        for case, chance in joint.cases.items():
            self._names.update(zip(joint.names, case, strict=True))
            cases.append((chance, tuple(map(self._names.__getitem__, wanted))))
        return mix(cases, self._budget, joint.cut)  # type: ignore[arg-type]

    def together_from(self, values: Mapping[str, Value], wanted: tuple[str, ...]) -> Outcome:
        """One round of a repeat, whose steps may replace the values that it starts from."""
        self._certain.clear()
        self._known.clear()
        self._names.update(values)
        return self.together(wanted)

    def _solve(self, wanted: tuple[str, ...], *, keeps_dice: bool) -> tuple[str, ...]:
        """Gives the names that now hold the wanted steps. A wanted pool has all its dice seen."""
        self._lone, self._clusters = {}, []
        plan = self._mechanic.plan(wanted, self._fixed)
        if self.ending:
            read = {name for step, _later in plan for name in step.formula.mentions}
            self._clusters.append(self.ending(read))
        for step, read_later in plan:
            if step.name not in self._certain:
                try:
                    self._advance(step, read_later)
                except RuleError as error:
                    if not error.source:
                        self._blame(error, step)
                    raise
        return self._see_pools(wanted, keeps_dice=keeps_dice) if self._pools else wanted

    def _see_pools(self, wanted: tuple[str, ...], *, keeps_dice: bool) -> tuple[str, ...]:
        for name in self._pools.intersection(wanted):
            step = self._mechanic.steps[name]
            listing = Formula(step.formula.text, EveryDie(Name(name), keeps_dice))
            seen = f"{name} (seen)"
            wanted = tuple(seen if one == name else one for one in wanted)
            try:
                self._advance(Step(seen, step.label, listing), wanted)
            except RuleError as error:
                self._blame(error, step)
                raise
        return wanted

    def _blame(self, error: RuleError, step: Step) -> None:
        error.source, error.context = step.formula, self._mechanic.whereabouts(step)

    def _advance(self, step: Step, read_later: Collection[str]) -> None:
        """Replaces all that the step reads by the step and what is still to be read."""
        mentions = step.formula.mentions
        has_pools = makes_pools(step.formula) or not self._pools.isdisjoint(mentions)
        known = self._known[step.name]
        if not has_pools and not self._clusters and self._lone.keys().isdisjoint(mentions):
            if (outcome := known.get(())) is None:  # it reads no roll
                outcome = known[()] = self._evaluator.run_step(self._mechanic, step, self._scope)
            self._settle(step, outcome)
            return
        fresh: dict[str, Distribution] = {}
        shared: dict[str, Distribution] = {}
        touched = []
        if self._clusters:
            is_apart = frozenset(mentions).isdisjoint
            touched = [cluster for cluster in self._clusters if not is_apart(cluster.names)]
            self._clusters = [cluster for cluster in self._clusters if is_apart(cluster.names)]
        for name in mentions:
            if name in self._lone:
                is_last_read = (
                    not has_pools and name not in read_later and name in read_once(step.formula)
                )
                (fresh if is_last_read else shared)[name] = self._lone.pop(name)
        if has_pools:
            self._with_pools(step, known, joined(touched, shared, self._budget), read_later)
            return
        try:
            if shared or touched:
                cluster = joined(touched, shared, self._budget)
                self._by_cases(step, known, cluster, fresh, read_later)
            else:
                self._settle(step, self._outcome(step, known, tuple(fresh.items())))
        except RuleError as error:
            if not fresh or error.code == "too-large":
                raise
            # Case by case, the error can name every value.
            cluster = joined(touched, shared | fresh, self._budget)
            self._by_cases(step, known, cluster, {}, read_later)

    def _by_cases(
        self,
        step: Step,
        known: dict[object, Outcome],
        cluster: Cluster,
        fresh: Mapping[str, Distribution],
        read_later: Collection[str],
    ) -> None:
        rolls, names = tuple(fresh.items()), cluster.names
        read = [(name, i) for i, name in enumerate(names) if name in step.formula.mentions]
        kept = [i for i, name in enumerate(names) if name in read_later or name == _FACTS]
        alike: Sequence[Hashable] = range(len(cluster.cases))
        if len(alike) > _FEW_CASES:
            varying = {name: [case[i] for case in cluster.cases] for name, i in read}
            fixed = {name: self._names.get(name) for name in step.formula.mentions}
            fixed |= fresh
            alike = signatures([step], varying, fixed, len(alike), self._budget)
        self._budget.spend(len(alike) * PAIR_COST)
        found: dict[Hashable, Outcome] = {}
        for signature, case in zip(alike, cluster.cases, strict=True):
            if signature not in found:
                self._budget.spend(_CASE_COST)
                reads = rolls + tuple([(name, case[i]) for name, i in read])
                found[signature] = self._outcome(step, known, reads)
        outcomes = map(found.__getitem__, alike)
        starts: Iterable[Case] = cluster.cases
        if len(kept) < len(names):
            columns = [[case[i] for case in cluster.cases] for i in kept]
            starts = zip(*columns, strict=True) if kept else [()] * len(alike)
        cases = zip(starts, cluster.cases.values(), outcomes, strict=True)
        self._store(step, tuple([names[i] for i in kept]), cases, cluster.cut)

    def _with_pools(
        self, step: Step, known: dict[object, Any], cluster: Cluster, read_later: Collection[str]
    ) -> None:
        """As `_by_cases`, but a case splits on each thing that the step asks of unseen dice."""
        names = cluster.names
        read = [(name, i) for i, name in enumerate(names) if name in step.formula.mentions]
        kept = [i for i, name in enumerate(names) if name in read_later]
        fact_columns = [i for i, name in enumerate(names) if name == _FACTS]
        self._budget.spend(len(cluster.cases) * 2 * _CASE_COST)
        cases: list[tuple[Case, float, Outcome]] = []
        learnt = []  # in each case: the facts, and the unseen dice that it still holds
        for case, weight in cluster.cases.items():
            reads = tuple([(name, case[i]) for name, i in read])
            facts: Facts = NO_FACTS
            for i in fact_columns:
                facts = facts[0] + case[i][0], facts[1] + case[i][1]
            start, run = tuple([case[i] for i in kept]), partial(self._run, step, reads)
            ways = self._unseen().outcomes(step.name, run, facts, known.setdefault(reads, {}))
            held = origins(start)
            for chance, found, outcome in ways:
                dice = held
                if not isinstance(outcome, int) and (own := origins(spread(outcome).chances)):
                    self._pools.add(step.name)
                    dice |= own
                cases.append((start, weight * chance, outcome))
                learnt.append((found, dice))
        kept_names = tuple([names[i] for i in kept])
        if not self._pools.isdisjoint((*kept_names, step.name)):
            about, kept_names = self._unseen().inference.about, (*kept_names, _FACTS)
            cases = [
                ((*start, about(facts, dice)), weight, outcome)
                for (start, weight, outcome), (facts, dice) in zip(cases, learnt, strict=True)
            ]
        self._store(step, kept_names, cases, cluster.cut)

    def _store(
        self,
        step: Step,
        kept: tuple[str, ...],
        outcomes: Iterable[tuple[Case, float, Outcome]],
        cut: float,
    ) -> None:
        """`outcomes` are the kept values in each case, its chance, and what the step gave there."""
        if not kept:
            self._settle(step, mix(map(itemgetter(1, 2), outcomes), self._budget, cut))
            return
        cases: dict[Case, float] = {}
        for start, weight, outcome in outcomes:
            if isinstance(outcome, Distribution):
                self._budget.spend(len(outcome.chances) * 2 * PAIR_COST)
                cut += weight * outcome.cut
                for value, chance in outcome.chances.items():
                    longer = (*start, value)
                    cases[longer] = cases.get(longer, 0.0) + weight * chance
            else:
                longer = (*start, outcome)
                cases[longer] = cases.get(longer, 0.0) + weight
        self._clusters.append(Cluster((*kept, step.name), cases, cut))
        if step.name in self._sought:
            own = zip(cases.values(), map(itemgetter(-1), cases), strict=True)
            self._met(step, mix(own, self._budget, cut))

    def _outcome(
        self, step: Step, known: dict[object, Outcome], reads: tuple[tuple[str, Outcome], ...]
    ) -> Outcome:
        if (outcome := known.get(reads)) is None:
            outcome = known[reads] = self._run(step, reads)
        return outcome

    def _run(self, step: Step, reads: tuple[tuple[str, Outcome], ...]) -> Outcome:
        self._names.update(reads)
        return self._evaluator.run_step(self._mechanic, step, self._scope)

    def _met(self, step: Step, odds: Outcome) -> None:
        """Not if it has unseen dice, or a cut that may be of a roll which it does not read."""
        if not self._pools and not (isinstance(odds, Distribution) and odds.cut):
            self._sought.remove(step.name)
            self._found[step.name] = odds

    def _settle(self, step: Step, outcome: Outcome) -> None:
        if isinstance(outcome, Distribution):
            self._lone[step.name] = outcome
            if step.name in self._sought:
                self._met(step, outcome)
        else:
            self._names[step.name] = outcome
            self._certain.add(step.name)
