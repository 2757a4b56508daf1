"""Exact odds, against icepool. Each pair must agree on its means before it is timed."""

import gc
import math
import time
from statistics import geometric_mean

import icepool
from icepool import d

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from calculators import questions
from calculators.model.rules import Rules
from tests.benchmarks.peers import MECHANICS, ROLLS, long_fall
from tests.benchmarks.rows import faster
from tests.support import ROOT

_TURNS, _RUNS = 3, 3


def rows(_folder):
    games = {game.id: game.rules for game in load_project(ROOT, Problems()).games}
    mechanics = [
        _pair(rules, mechanic, MECHANICS[game][name])
        for game, rules in games.items()
        for name, mechanic in rules.mechanics.items()
        if _uncertain(questions.odds_of(rules, mechanic, mechanic.defaults))
    ]
    rolls = [_roll(formula, peer) for formula, peer in ROLLS.items()]
    for work, pairs in (
        (f"Odds of {len(rolls)} common rolls", rolls),
        (f"Odds of the games' {len(mechanics)} mechanics that roll", mechanics),
        ("Odds of both together", rolls + mechanics),
    ):
        yield faster(work, "icepool", *map(geometric_mean, zip(*pairs, strict=True)), times=3)
    yield faster("Odds of `55d6!`", "icepool", *_roll("55d6!", long_fall), times=20)


def _roll(formula, peer):
    return _pair(Rules(), questions.free_formula(Rules(), formula), lambda: [peer()])


def _pair(rules, mechanic, peer):
    def ours():
        return questions.odds_of(rules, mechanic, mechanic.defaults)

    for odds, die in zip(_uncertain(ours()), peer(), strict=True):
        assert math.isclose(odds.mean, die.mean(), abs_tol=1e-5), (mechanic.name, odds.label)
    return quickest(ours, peer)


def _uncertain(shown):
    return [odds for odds in shown.values() if not odds.is_certain]


def quickest(*works):
    """The least time of each. They take turns, so that a busy spell slows them alike.

    icepool remembers its answers, in its dice and its evaluators, so those are cleared.
    """
    evaluators = [one for one in gc.get_objects() if isinstance(one, icepool.MultisetEvaluator)]
    times = {work: [] for work in works}
    for work in [work for work in works for _ in range(_RUNS)] * _TURNS:
        d.cache_clear()
        for evaluator in evaluators:
            vars(evaluator).pop("_cache", None)
        start = time.process_time()
        work()
        times[work].append(time.process_time() - start)
    return [min(own) for own in times.values()]
