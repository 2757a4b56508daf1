"""The solver's pools, whose dice stay unseen until a formula asks something of them.

A formula is run until it asks what its case does not know. The case then splits, one way for each
answer, and the formula is run again in each. So cases differ only where some step can tell.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from calculators.model.pools import Origin, Pool
from calculators.model.values import Value
from calculators.odds.budget import Budget
from calculators.odds.distribution import Outcome, settled
from calculators.odds.facts import NO_FACTS, Facts, Inference
from calculators.odds.measures import Measure, PoolQuestion

_RUN_COST = 6
_BRANCH_COST = 2


class _UnansweredError(Exception):
    def __init__(self, question: PoolQuestion) -> None:
        self.question = question


@dataclass(frozen=True)
class _Fork:
    """A question that a formula asks, and what it goes on to do after each answer met so far."""

    question: PoolQuestion
    branches: dict[Any, Any]


class UnseenDice:
    def __init__(self, budget: Budget, faces_of: Callable[[Pool], Mapping[Value, Value]]) -> None:
        self.inference = Inference(budget)
        self._budget = budget
        self._faces_of = faces_of
        self._questions: dict[tuple[Pool, Measure | None], PoolQuestion] = {}
        # The step in hand, how many throws it has made, and what it has been told.
        self._step, self._throws = "", 0
        self._answers: Mapping[PoolQuestion, Any] = {}

    def new_origin(self) -> Origin:
        """The same each time that a step is run again, so that it asks the same questions."""
        self._throws += 1
        return self._step, self._throws

    def ask(self, pool: Pool, measure: Measure | None) -> Outcome:
        if (question := self._questions.get((pool, measure))) is None:
            faces = self._faces_of(pool)
            self._budget.spend(_BRANCH_COST * len(faces))
            question = self._questions[pool, measure] = PoolQuestion(pool, measure, faces)
        if question in self._answers:
            return self._answers[question]  # type: ignore[no-any-return]
        if any(part.source.origin[0] != self._step for part in pool.unseen):
            raise _UnansweredError(question)
        # A formula cannot name a pool that it makes, so nothing else will read these dice.
        answers = self.inference.answers(NO_FACTS, question)
        return settled({answer: chance for answer, chance, _facts in answers}, 0.0)

    def outcomes(
        self, step: str, run: Callable[[], Outcome], facts: Facts, known: dict[Any, Any]
    ) -> Iterator[tuple[float, Facts, Outcome]]:
        """Each way that the step can go, given the facts. `known` remembers its earlier runs."""
        pending: list[tuple[dict[Any, Any], Any, float, Facts, tuple[Any, ...]]]
        pending = [(known, None, 1.0, facts, ())]
        while pending:
            branches, answer, chance, facts, told = pending.pop()
            if (found := branches.get(answer)) is None:
                found = branches[answer] = self._attempt(step, run, dict(told))
            if not isinstance(found, _Fork):
                yield chance, facts, found
                continue
            question, answers = found.question, self.inference.answers(facts, found.question)
            self._budget.spend(len(answers) * _BRANCH_COST)
            for answer, p, more in answers:
                if (outcome := found.branches.get(answer)) is None or type(outcome) is _Fork:
                    later = (*told, (question, answer))
                    pending.append((found.branches, answer, chance * p, more, later))
                else:
                    yield chance * p, more, outcome

    def _attempt(
        self, step: str, run: Callable[[], Outcome], answers: Mapping[PoolQuestion, Any]
    ) -> Outcome | _Fork:
        self._budget.spend(_RUN_COST)
        outer = self._step, self._throws, self._answers
        self._step, self._throws, self._answers = step, 0, answers
        try:
            return run()
        except _UnansweredError as unanswered:
            return _Fork(unanswered.question, {})
        finally:
            self._step, self._throws, self._answers = outer
