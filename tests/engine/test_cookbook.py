"""Each recipe in the cookbook, against a calculation that uses none of the engine."""

from collections import Counter
from functools import cache
from itertools import product
from math import comb

import pytest

from tests.cookbook import cookbook_game
from tests.support import chances

D6, D8, D10 = range(1, 7), range(1, 9), range(1, 11)


def listed(read, *dice):
    results = Counter(map(read, product(*dice)))
    return {result: ways / results.total() for result, ways in results.items()}


def action(dice):
    if dice.count(6) > 1:
        return "Critical"
    return {6: "Success", 5: "Partial", 4: "Partial"}.get(max(dice), "Failure")


def push(dice):
    if 6 not in dice:
        return "Failure"
    return "Costly" if 1 in dice else "Clean"


def tens_and_ones(dice):
    successes = sum(die >= 6 for die in dice)
    return successes + dice.count(10) // 2 * 2 if successes else -dice.count(1)


def sets(dice):
    width, height = max((dice.count(die), die) for die in dice)
    return 10 * width + height if width > 1 else 0


def symbols(dice):
    success, edge = map(sum, zip(*dice, strict=True))
    return "No" if success <= 0 else "Yes, and" if edge > 0 else "Yes"


def hands():
    """Aces are high, so there are nine straights."""
    ways = {
        "Flush": 4 * comb(13, 5),
        "Straight": 9 * (4**5 - 4),
        "Three or more": 54912 + 3744 + 624,
    }
    ways["Less"] = comb(52, 5) - sum(ways.values())
    return {name: number / comb(52, 5) for name, number in ways.items()}


def wild():
    under_2, under_4, under_8 = 1 / 48, 3 / 8 * 3 / 6, 7 / 8 * (5 / 6 + 1 / 36)
    return {
        "Fumble": under_2,
        "Failure": under_4 - under_2,
        "Success": under_8 - under_4,
        "Raise": 1 - under_8,
    }


def lives(saves=0, fails=0):
    if saves >= 3 or fails >= 3:
        return saves >= 3
    later = 10 * lives(saves + 1, fails) + 8 * lives(saves, fails + 1) + lives(saves, fails + 2)
    return (1 + later) / 20


@cache
def wins(mine, theirs):
    """The chance for whoever strikes next. Two misses lead back here, so that is solved for."""
    if mine <= 0:
        return 0
    my_hit = sum(1 - wins(theirs - damage, mine) for damage in D8) / 8
    their_hit = sum(wins(mine - damage, theirs) for damage in D8) / 8
    return (0.6 * my_hit + 0.4 * 0.6 * their_hit) / (1 - 0.4 * 0.4)


PUSHED = [1, 1, 1, 1, 1, 6, 6, 6, 6, 6, *[3] * 8]  # 1/6 + 4/6 * 1/6 is 5/18
BOON = [(0, 0), (0, 0), (1, 0), (1, 1), (0, 1), (0, 1)]
BANE = [(0, 0), (-1, 0), (0, -1)]
EXPECTED = {
    "Action rating=3": lambda: listed(action, D6, D6, D6),
    "Action rating=0": lambda: listed(lambda dice: action([min(dice)]), D6, D6),
    "Push": lambda: listed(push, *[PUSHED] * 4),
    "Test": lambda: listed(tens_and_ones, *[D10] * 4),
    "Traits": lambda: listed(
        lambda dice: sum(n for n in sorted(dice)[2:] if n > 1), D6, D8, D8, D10
    ),
    "Sets": lambda: listed(sets, *[D10] * 4),
    "Symbols": lambda: listed(symbols, BOON, BOON, BOON, BANE, BANE),
    "Hand": hands,
    "Wild": wild,
    "Dying": lambda: {True: lives(), False: 1 - lives()},
    "Duel health=40": lambda: {True: wins(40, 40), False: 1 - wins(40, 40)},
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return cookbook_game(tmp_path_factory.mktemp("cookbook"))


@pytest.mark.parametrize("question", EXPECTED)
def test_each_recipe_has_the_right_odds_and_rolls(game, question):
    odds = chances(game.odds(*question.split())["result"])
    assert odds == pytest.approx(EXPECTED[question](), abs=1e-10)
    assert "\nResult: " in game.roll(*question.split(), "--seed", 1)


@pytest.mark.parametrize("question", ["Test size=30", "Sets size=12", "Push size=15"])
def test_large_pools_fit_the_budget(game, question):
    assert sum(chances(game.odds(*question.split())["result"]).values()) == pytest.approx(1)


def test_the_recipes_read_as_words(game):
    game.build()
    assert "how many of Dice show 6" in game.words("mechanic/action")
    assert "Play another round until" in game.words("mechanic/duel")
