"""Pools, cards and a duel from the cookbook, against icepool. Each pair must agree first."""

import math
from itertools import pairwise
from statistics import geometric_mean

import icepool
from icepool import Deck, Vector, d

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from calculators import questions
from tests.benchmarks.bench_odds import quickest
from tests.benchmarks.rows import faster
from tests.cookbook import cookbook_game


def _tens_and_ones():
    # A sum of vectors of successes, tens and ones. Written as the digits of one number, they add
    # up about ten times as fast as icepool's own Vector.
    def vector(face):
        return {1: 1, 10: 10_100}.get(face, 10_000 if face >= 6 else 0)

    def result(total):
        successes, tens, ones = total // 10_000, total // 100 % 100, total % 100
        return successes + 2 * (tens // 2) if successes else -ones

    return (30 @ d(10).map(vector)).map(result)


def _best_set():
    best = d(10).pool(12).largest_count_and_outcome()
    return best.map(lambda width, height: 10 * width + height if width >= 2 else 0)


def _pushed():
    one = d(6).reroll([2, 3, 4, 5], depth=1).map(lambda n: Vector((int(n == 6), int(n == 1))))
    return (15 @ one).map(lambda six, bane: ("Costly" if bane else "Clean") if six else "Failure")


def _cards():
    # A flush has five different ranks, so it is dealt apart, which is far quicker than by card.
    @icepool.multiset_function  # made afresh, since it remembers its answers
    def ranks(hand):
        return hand.largest_straight(), hand.largest_count()

    def name(run, alike):
        return "Straight" if run == 5 else "Three or more" if alike >= 3 else "Less"

    hands = ranks(Deck(range(2, 15), times=4).deal(5)).map(name)
    flushes = ranks(Deck(range(2, 15)).deal(5)).map(name)
    ways = {hand: n - 4 * flushes.quantity(hand) for hand, n in hands.items()}
    return icepool.Die(ways | {"Flush": 4 * flushes.denominator()})


def _duel():
    # Each side's time to fell the other is independent, which is far quicker than a map of both.
    blow = (d(20) >= 9).if_else(d(8), 0).simplify()
    dealt, standing = icepool.Die([0]), [1.0]
    while standing[-1] > 1e-13:
        dealt = (dealt + blow).clip(None, 40)
        standing.append(float(dealt.probability("<", 40)))
    weights = {n: round((a - b) * 2**60) for n, (a, b) in enumerate(pairwise(standing), 1)}
    mine = theirs = icepool.Die(weights)
    return mine <= theirs, icepool.lowest(mine, theirs)


_ROWS = {
    "Successes, tens and ones in 30d10": ("test", {"size": 30}, lambda: [_tens_and_ones()]),
    "The best set in 12d10": ("sets", {"size": 12}, lambda: [_best_set()]),
    "A pushed pool of 15d6": ("push", {"size": 15}, lambda: [_pushed()]),
    "Five cards from 52": ("hand", {}, lambda: [_cards()]),
    "A duel of 40 hit points a side": ("duel", {"health": 40}, _duel),
}


def rows(folder):
    rules = load_project(cookbook_game(folder / "cookbook").root, Problems()).games[0].rules
    pairs = []
    for work, (name, inputs, peer) in _ROWS.items():
        mechanic = rules.mechanics[name]

        def ours(mechanic=mechanic, inputs=inputs):
            return questions.odds_of(rules, mechanic, inputs)

        for odds, die in zip(ours().values(), peer(), strict=True):
            for value, chance in odds.outcomes:
                assert math.isclose(chance, die.probability(value), abs_tol=1e-9), (work, value)
        pairs.append(quickest(ours, peer))
        yield faster(work, "icepool", *pairs[-1], times=None)
    means = map(geometric_mean, zip(*pairs, strict=True))
    yield faster("Those five together", "icepool", *means, times=2)
