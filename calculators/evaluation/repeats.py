"""Solving a mechanic's `repeat`: the odds of how it ends, and of when."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from calculators import limits
from calculators.errors import RuleError
from calculators.evaluation.chains import RoundChain, TangledError
from calculators.evaluation.clusters import Case, Cluster
from calculators.evaluation.stages import Stage, is_counted, steps_by_stage
from calculators.evaluation.steps import Steps
from calculators.model.rules import Mechanic, Repeat, Step
from calculators.model.values import Value
from calculators.numerals import show_number
from calculators.odds.budget import Budget
from calculators.odds.distribution import as_tuple, spread
from calculators.words import _

_TAIL = 1e-13
# If the budget runs out after this many rounds with no way to end yet, that is the likelier fault.
_HOPELESS_ROUNDS = 200


class Rounds:
    """Plays round after round, until almost all of the chance has ended."""

    def __init__(
        self,
        mechanic: Mechanic,
        repeat: Repeat,
        inputs: Mapping[str, Value],
        steps_of: Callable[[Mechanic], Steps],
        budget: Budget,
    ) -> None:
        def solver_of(steps: Sequence[Step]) -> Steps:
            return steps_of(replace(mechanic, steps={s.name: s for s in steps}, repeat=None))

        self._mechanic, self._repeat, self._budget = mechanic, repeat, budget
        self._start = solver_of(list(repeat.start.values()))
        self._stages = [
            Stage(repeat, steps, inputs, solver_of, budget) for steps in steps_by_stage(repeat)
        ]

    def ending(self, read: Collection[str]) -> Cluster:
        """The joint odds of the last values and the number of rounds, as far as they are read."""
        chain, counter = self._played, self._repeat.counter
        names = [
            name for names in chain.groups for name in names if name in read and name != counter
        ]
        is_timed = counter in read
        cases: dict[Case, float] = defaultdict(float)
        for number, chances in chain.endings(names):
            for values, chance in chances.items():
                cases[(*values, number) if is_timed else values] += chance
        return Cluster(
            (*names, counter) if is_timed else tuple(names), cases, chain.cut + chain.left
        )

    @cached_property
    def _played(self) -> RoundChain:
        names = tuple(self._repeat.start)
        odds = spread(self._start.together(names))
        count: dict[str, Value] = {self._repeat.counter: 1} if is_counted(self._repeat) else {}
        start = [
            (dict(zip(names, as_tuple(values), strict=True)) | count, chance)
            for values, chance in odds.chances.items()
        ]
        if len(start) == 1 and not odds.cut and len(groups := self._groups([*names, *count])) > 1:
            with suppress(TangledError):
                return self._play_out(RoundChain(self._stages, groups, start, self._budget))
        chain = RoundChain(self._stages, [[*names, *count]], start, self._budget)
        chain.cut = odds.cut
        return self._play_out(chain)

    def _groups(self, names: Sequence[str]) -> list[list[str]]:
        """The values, as far apart as they can be while each stage writes to only one group."""
        groups = [[name] for name in names]
        for stage in self._stages:
            written = {*stage.writes, stage.counter}
            together = [name for group in groups if written & set(group) for name in group]
            groups = [group for group in groups if not written & set(group)] + [together]
        return [group for group in groups if group]

    def _play_out(self, chain: RoundChain) -> RoundChain:
        try:
            while chain.left > _TAIL:
                self._refuse_if_endless(chain)
                chain.play_round()
        except RuleError as error:
            rounds = len(chain.ended)
            if error.code == "too-large" and rounds >= _HOPELESS_ROUNDS and not any(chain.ended):
                raise self._endless(rounds) from None
            error.source = error.source or self._repeat.until.formula
            error.context = error.context or self._mechanic.whereabouts(self._repeat.until)
            raise
        return chain

    def _refuse_if_endless(self, chain: RoundChain) -> None:
        rounds = len(chain.ended)
        if len(chain.groups) > 1:
            if rounds == limits.ROUNDS_WITH_NO_END:
                raise TangledError  # only values in one group can be searched for a way out
        elif rounds == limits.ROUNDS_WITH_NO_END and not any(chain.ended):
            raise self._endless(rounds)
        # Looking is slow, so it is done ever less often.
        elif rounds >= 64 and rounds.bit_count() == 1 and (values := chain.stuck()) is not None:
            raise self._error(_("This can repeat for ever, with no way to end."), values)

    def _endless(self, rounds: int) -> RuleError:
        message = _(
            "This cannot end within {number} rounds, if ever.",
            number=show_number(rounds, grouped=True),
        )
        return self._error(message, {})

    def _error(self, message: str, values: Mapping[str, object]) -> RuleError:
        hint = _('Change "until" or the steps, so that an end can always be reached.')
        error, until = RuleError("endless-roll", message, hint), self._repeat.until
        error.source, error.span = until.formula, until.formula.tree.span
        details = [f"{name} = {value}" for name, value in values.items()]
        error.context = self._mechanic.whereabouts(until, details)
        return error
