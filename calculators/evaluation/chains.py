"""Passing chance through a repeat's stages, round after round.

The values are kept in groups, and the odds as a sum of terms, in each of which the groups are
independent. Two duellists meet only in whether each still stands, so 40 hit points a side are 80
values to follow, and not 1,600 pairs. With all the values in one group, there is only one term.
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from typing import TypeAlias

from calculators.evaluation.clusters import Case
from calculators.evaluation.stages import Stage, Ways
from calculators.model.values import Value
from calculators.odds.budget import Budget

_NEGLIGIBLE = 1e-19
_MOST_TERMS = 32
_STAGE_COST = 8
_NEW_EDGE_COST = 1.2
_NODE_COST = 0.3
_EDGE_COST = 0.2

# A node is the number of some values of one group. An edge that ends the repeat goes to ~node.
_Chances: TypeAlias = Mapping[int, float]
_Term: TypeAlias = Sequence[_Chances]  # one for each group


class TangledError(Exception):
    """The groups depend on each other too much to be followed apart."""


class _Graph:
    """One stage, beside values of the other groups that it cannot tell apart."""

    def __init__(self) -> None:
        self.edges: dict[int, list[tuple[int, float]]] = {}
        self.cuts: dict[int, float] = {}
        self.solved: dict[Hashable, Ways] = {}


class RoundChain:
    """Each stage writes to one group. With several groups, `start` must be certain."""

    def __init__(
        self,
        stages: Sequence[Stage],
        groups: Sequence[Sequence[str]],
        start: Sequence[tuple[Mapping[str, Value], float]],
        budget: Budget,
    ) -> None:
        self._stages, self.groups, self._budget = stages, groups, budget
        self._nodes: list[dict[Case, int]] = [{} for _group in groups]
        self._values: list[Case] = []
        self._graphs: dict[tuple[Stage, Hashable], _Graph] = defaultdict(_Graph)
        self._signatures: dict[Stage, dict[int, Hashable]] = defaultdict(dict)
        first = [
            {self._node(group, tuple(values[name] for name in names)): p for values, p in start}
            for group, names in enumerate(groups)
        ]
        self._going: list[_Term] = [first]
        self.ended: list[list[_Term]] = []  # in each round
        self.cut = 0.0

    @property
    def left(self) -> float:
        """The chance that it is still going."""
        return sum(map(_whole, self._going))

    def play_round(self) -> None:
        terms = self._going
        for stage in self._stages:
            terms = [following for term in terms for following in self._play(stage, term)]
            if len(terms) > _MOST_TERMS:
                raise TangledError
        own, self._going, ended = self._written_by(self._stages[-1]), [], list[_Term]()
        for term in terms:
            for into, part in (
                (self._going, {node: p for node, p in term[own].items() if node >= 0}),
                (ended, {~node: p for node, p in term[own].items() if node < 0}),
            ):
                if part:
                    into.append([*term[:own], part, *term[own + 1 :]])
        self.ended.append(ended)

    def endings(self, read: Collection[str]) -> Iterator[tuple[int, dict[Case, float]]]:
        """A round's number, and the odds of ending then with each of these values, by group."""
        places = [[i for i, name in enumerate(names) if name in read] for names in self.groups]
        parts = {
            node: tuple([values[i] for i in kept])
            for nodes, kept in zip(self._nodes, places, strict=True)
            for values, node in nodes.items()
        }
        for number, terms in enumerate(self.ended, 1):
            for term in terms:
                joint: dict[Case, float] = {(): 1.0}
                for chances in term:
                    own: dict[Case, float] = defaultdict(float)
                    for node, chance in chances.items():
                        own[parts[node]] += chance
                    self._budget.spend((len(chances) + len(joint) * len(own)) * _NODE_COST)
                    joint = {a + b: p * q for a, p in joint.items() for b, q in own.items()}
                yield number, joint

    def stuck(self) -> Mapping[str, Value] | None:
        """Values that it has reached and cannot end from. This needs them all in one group."""
        leading_to, last = defaultdict(list), len(self._stages) - 1
        graphs = [self._graphs[stage, (None,)].edges for stage in self._stages]
        for number, edges in enumerate(graphs):
            for node, targets in edges.items():
                for target, _chance in targets:
                    leading_to[0 if number == last else number + 1, target].append((number, node))
        # The endings, and the unexplored.
        may_end = {(number, node) for number, node in leading_to if node not in graphs[number]}
        pending = list(may_end)
        while pending:
            earlier = set(leading_to[pending.pop()]) - may_end
            may_end |= earlier
            pending += earlier
        going = (node for (chances,) in self._going for node in chances if node in graphs[0])
        return next((self._named(0, node) for node in going if (0, node) not in may_end), None)

    def _play(self, stage: Stage, term: _Term) -> Iterator[_Term]:
        own = self._written_by(stage)
        splits: list[Mapping[Hashable, _Chances]] = [
            {None: chances} if group == own else self._split(stage, group, chances)
            for group, chances in enumerate(term)
        ]
        if math.prod(map(len, splits)) > _MOST_TERMS:
            raise TangledError
        for context in itertools.product(*splits):
            parts = [split[signature] for split, signature in zip(splits, context, strict=True)]
            if following := self._pass_on(stage, self._graphs[stage, context], parts, own):
                yield [*parts[:own], following, *parts[own + 1 :]]

    def _split(self, stage: Stage, group: int, chances: _Chances) -> Mapping[Hashable, _Chances]:
        """The group's values, by what the stage can tell of them."""
        known = self._signatures[stage]
        if new := [node for node in chances if node not in known]:
            alike = stage.signatures(self.groups[group], [self._values[node] for node in new])
            known.update(zip(new, alike, strict=True))
        self._budget.spend(len(chances) * 2 * _NODE_COST)
        parts: dict[Hashable, dict[int, float]] = defaultdict(dict)
        for node, chance in chances.items():
            parts[known[node]][node] = chance
        return parts

    def _pass_on(self, stage: Stage, graph: _Graph, term: _Term, own: int) -> _Chances:
        chances, others = term[own], _whole([*term[:own], *term[own + 1 :]])
        likely = {node: p for node, p in chances.items() if p * others >= _NEGLIGIBLE}
        if len(likely) < len(chances):
            self.cut += others * sum(p for node, p in chances.items() if node not in likely)
        if new := [node for node in likely if node not in graph.edges]:
            self._explore(stage, graph, term, new)
        edges = [graph.edges[node] for node in likely]
        work = len(chances) * _NODE_COST + sum(map(len, edges)) * _EDGE_COST
        self._budget.spend(_STAGE_COST + work)
        following: dict[int, float] = defaultdict(float)
        for reached, targets in zip(likely.values(), edges, strict=True):
            for target, chance in targets:
                following[target] += reached * chance
        if graph.cuts:
            self.cut += others * sum(p * graph.cuts.get(node, 0.0) for node, p in likely.items())
        return following

    def _explore(self, stage: Stage, graph: _Graph, term: _Term, nodes: Sequence[int]) -> None:
        own = self._written_by(stage)
        names, cases = self.groups[own], [self._values[node] for node in nodes]
        written = [names.index(name) for name in stage.writes]
        beside: dict[str, Value] = {}
        for group, chances in enumerate(term):
            beside |= self._named(group, next(iter(chances)))
        for node, case, signature in zip(nodes, cases, stage.signatures(names, cases), strict=True):
            if signature not in graph.solved:
                graph.solved[signature] = stage.solve(beside | self._named(own, node))
            (ways, cut), values = graph.solved[signature], list(case)
            self._budget.spend(len(ways) * _NEW_EDGE_COST)
            if stage.counter:
                values[names.index(stage.counter)] += 1
            edges = graph.edges[node] = []
            for results, ends, chance in ways:
                for place, value in zip(written, results, strict=False):
                    values[place] = value
                target = self._node(own, tuple(values))
                edges.append((~target if ends else target, chance))
            if cut:
                graph.cuts[node] = cut

    def _written_by(self, stage: Stage) -> int:
        """The number of its group. For a stage that only tests `until`, any will do."""
        written = {*stage.writes, stage.counter}
        return next((i for i, names in enumerate(self.groups) if written & set(names)), 0)

    def _node(self, group: int, values: Case) -> int:
        if (node := self._nodes[group].get(values)) is None:
            node = self._nodes[group][values] = len(self._values)
            self._values.append(values)
        return node

    def _named(self, group: int, node: int) -> dict[str, Value]:
        return dict(zip(self.groups[group], self._values[node], strict=True))


def _whole(term: _Term) -> float:
    return math.prod(sum(chances.values()) for chances in term)
