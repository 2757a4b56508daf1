"""Exact odds, against icepool. Each pair must agree on its means before it is timed."""

import gc
import math
import time
from statistics import geometric_mean

import icepool
from icepool import Die, d

from builder.problems import Problems
from builder.project import load_project
from calculators import questions
from calculators.model.rules import Rules
from tests.benchmarks.rows import faster
from tests.support import ROOT

_REPEATS = 9


def _open(sides):
    """Exploding until less than 1e-9 is left out, which is what we promise."""
    return d(sides).explode(depth=math.ceil(9 / math.log10(sides)))


ROLLS = {
    "d20 + 5 >= 15": lambda: d(20) + 5 >= 15,
    "2d6 + 3": lambda: 2 @ d(6) + 3,
    "3d6": lambda: 3 @ d(6),
    "8d6": lambda: 8 @ d(6),
    "20d6": lambda: 20 @ d(6),
    "10d10": lambda: 10 @ d(10),
    "d100 <= 45": lambda: d(100) <= 45,
    "4dF": lambda: 4 @ Die([-1, 0, 1]),
    "2d20kh1": lambda: d(20).highest(2),
    "2d20kl1": lambda: d(20).lowest(2),
    "4d6kh3": lambda: d(6).highest(4, 3),
    "7d10kh4": lambda: d(10).highest(7, 4),
    "2d6ro<=2": lambda: 2 @ d(6).reroll([1, 2], depth=1),
    "8d10cs>=7": lambda: 8 @ (d(10) >= 7),
    "12d6cs>=5": lambda: 12 @ (d(6) >= 5),
    "d6!": lambda: _open(6),
    "3d6!": lambda: 3 @ _open(6),
    "max(d8!, d6!)": lambda: icepool.highest(_open(8), _open(6)),
    "10d10!!kh5": lambda: _open(10).highest(10, 5),
    "d20 + d4 > d20 + 2": lambda: d(20) + d(4) > d(20) + 2,
}


def _altanya_melee():
    blow = (_open(6) + 3 + 4 - 4).clip(0)
    times = icepool.map(lambda die, guard: (die + 8 > guard + 7) * (1 + (die >= 12)), d(12), d(12))
    return [times > 0, times == 2, times * blow]


def _altanya_spell():
    success = d(100) < 39 - 3 * 8
    return [success, success * 8, success * 4]


def _d10_attack():
    hit = d(10) + 5 + 4 >= 15
    return [hit, hit.if_else((d(10) + 2 + 4 - 2).clip(0), 0)]


def _d20_attack():
    times = d(20).map(lambda die: 1 + (d(20) >= 10) if die == 20 else int(die >= 10))
    return [times > 0, times == 2, times.map(lambda n: n and (n * d(8) + 2).clip(0))]


def _zenenthia_attack():
    total = 3 @ d(6) + 6
    hit, threat = total > 14, total >= 24
    return [hit, threat, threat & hit]


def _zenenthia_fall():
    saved, rolled = 3 @ d(6) + 4 + 1 > 20, 2 @ _open(6)
    return [saved.if_else(rolled // 2, rolled), saved]


MECHANICS = [
    ("altanya", "melee", {}, _altanya_melee),
    ("altanya", "spell", {}, _altanya_spell),
    ("caleran", "hit-points", {"level": 7}, lambda: [8 + 4 @ d(8).clip(4) + 2 @ d(8)]),
    ("d10-system", "opposed-check", {}, lambda: [d(10) + 9 > d(10) + 9]),
    ("d10-system", "attack", {}, _d10_attack),
    ("d20-combat", "attack", {}, _d20_attack),
    ("zenenthia", "attack", {}, _zenenthia_attack),
    ("zenenthia", "damage", {}, lambda: [(_open(12) + 5 - 1).clip(0)]),
    ("zenenthia", "falling", {"agility": 13, "athletic": 3}, _zenenthia_fall),
]


def rows(_folder):
    games = {game.id: game.rules for game in load_project(ROOT, Problems()).games}
    mechanics = [
        _pair(games[game], games[game].mechanics[name], inputs, peer)
        for game, name, inputs, peer in MECHANICS
    ]
    rolls = [_roll(formula, peer) for formula, peer in ROLLS.items()]
    for work, pairs in (
        (f"Odds of {len(rolls)} common rolls", rolls),
        (f"Odds of {len(mechanics)} of the games' mechanics", mechanics),
        ("Odds of both together", rolls + mechanics),
    ):
        yield faster(work, "icepool", *map(geometric_mean, zip(*pairs, strict=True)), times=3)
    yield faster("Odds of `55d6!`", "icepool", *_roll("55d6!", lambda: 55 @ _open(6)), times=20)


def _roll(formula, peer):
    return _pair(Rules(), questions.free_formula(Rules(), formula), {}, lambda: [peer()])


def _pair(rules, mechanic, inputs, peer):
    def ours():
        return questions.odds_of(rules, mechanic, mechanic.defaults | inputs).values()

    for odds, die in zip(ours(), peer(), strict=True):
        assert math.isclose(odds.mean, die.mean(), abs_tol=1e-4), (mechanic.name, odds.label)
    return _quickest(ours), _quickest(peer)


def _quickest(work):
    """icepool remembers its answers, in its dice and its evaluators, so those are cleared."""
    evaluators = [one for one in gc.get_objects() if isinstance(one, icepool.MultisetEvaluator)]
    times = []
    for _ in range(_REPEATS):
        d.cache_clear()
        for evaluator in evaluators:
            vars(evaluator).pop("_cache", None)
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)
