"""What one case has found out about unseen dice, and the odds of the next answer given that."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from calculators.model.pools import Origin, Pool
from calculators.odds.budget import Budget
from calculators.odds.dealing import joint_odds
from calculators.odds.measures import BEST_SET, LARGEST_SET, LONGEST_RUN, PoolQuestion

_Asked: TypeAlias = tuple[PoolQuestion, ...]
# Questions, and their answers. A plain tuple, since there is one in every case.
Facts: TypeAlias = tuple[_Asked, tuple[Any, ...]]
NO_FACTS: Facts = (), ()

_AnswerOdds: TypeAlias = Mapping[tuple[Any, ...], Sequence[tuple[Any, float]]]


class Inference:
    """Each series of questions is solved once, for all the cases that ask it."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._odds: dict[_Asked, _AnswerOdds] = {}
        self._related: dict[tuple[_Asked, frozenset[Origin]], Sequence[int]] = {}

    def answers(self, facts: Facts, question: PoolQuestion) -> list[tuple[Any, float, Facts]]:
        """Each possible answer, its chance given the facts, and the facts with it."""
        asked, answered = facts
        if question in asked:
            return [(answered[asked.index(question)], 1.0, facts)]
        related, given = self.about(facts, origins([question.pool]))
        if question.measure is None:
            compared = any(one.measure in (BEST_SET, LARGEST_SET, LONGEST_RUN) for one in related)
            return [(compared, 1.0, facts)]
        longer = (*asked, question)
        odds = self._given((*related, question))[given]
        return [(answer, chance, (longer, (*answered, answer))) for answer, chance in odds]

    def about(self, facts: Facts, dice: frozenset[Origin]) -> Facts:
        """The facts that bear on those dice, if only through other dice."""
        asked, answered = facts
        if (places := self._related.get((asked, dice))) is None:
            places = self._related[asked, dice] = _connected(asked, dice)
        if len(places) == len(asked):
            return facts
        return tuple([asked[i] for i in places]), tuple([answered[i] for i in places])

    def _given(self, asked: _Asked) -> _AnswerOdds:
        """The odds of the last answer, for each combination of the earlier ones."""
        if asked not in self._odds:
            groups: dict[tuple[Any, ...], list[tuple[Any, float]]] = defaultdict(list)
            for answers, chance in joint_odds(asked, self._budget).items():
                groups[answers[:-1]].append((answers[-1], chance))
            for group in groups.values():
                whole = sum(chance for _answer, chance in group)
                group[:] = [(answer, chance / whole) for answer, chance in group]
            self._odds[asked] = groups
        return self._odds[asked]


def origins(values: Iterable[object]) -> frozenset[Origin]:
    """Those of the unseen dice in any pools among the values."""
    pools = [value for value in values if type(value) is Pool]
    return frozenset([part.source.origin for pool in pools for part in pool.unseen])


def _connected(asked: _Asked, dice: frozenset[Origin]) -> list[int]:
    each = [origins([question.pool]) for question in asked]
    places = [place for place, own in enumerate(each) if own & dice]
    reached = dice.union(*(each[place] for place in places))
    return places if reached == dice else _connected(asked, reached)
