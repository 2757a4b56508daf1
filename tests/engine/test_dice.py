"""Odds of single formulas, through the command."""

import math
import random
from collections import Counter

import icepool
import pytest

from calculators.evaluation.throws import Hand
from calculators.model.rules import Rules
from calculators.questions import free_formula, roll
from tests.support import chances, formula_odds, run, succeed

d = icepool.d


def exploded(die, faces=None):
    return die.explode(faces, depth=16)


SECOND_OPINIONS = {
    "7d8": lambda: 7 @ d(8),
    "4d6kh3": lambda: d(6).highest(4, 3),
    "6d10kl2": lambda: d(10).lowest(6, 2),
    "7d6dh2dl1": lambda: d(6).pool(7)[1:5].sum(),
    "3d6!": lambda: 3 @ exploded(d(6)),
    "2d10!>=9": lambda: 2 @ exploded(d(10), [9, 10]),
    "5d10!!kh3": lambda: exploded(d(10)).highest(5, 3),
    "3d6!kh2": lambda: d(6).explode_to_pool(3, depth=14).highest(2).sum(),
    "4d6ro<=2kh3": lambda: d(6).reroll([1, 2], depth=1).highest(4, 3),
    "3d8rr<3": lambda: 3 @ d(8).reroll([1, 2], depth="inf"),
    "3d6min2max5": lambda: 3 @ d(6).clip(2, 5),
    "8d10cs>=7": lambda: 8 @ (d(10) >= 7),
    "4d10!!cs>12": lambda: 4 @ (exploded(d(10)) > 12),
    "3d6!cs>=5": lambda: (
        3 @ icepool.Die([0, 0, 0, 0, 1, 1 + icepool.Again], again_depth=16, again_end=0)
    ),
    "4dF": lambda: 4 @ icepool.Die([-1, 0, 1]),
    "d66": lambda: 10 * d(6) + d(6),
    "(d4)d6": lambda: d(4) @ d(6),
}


@pytest.mark.parametrize("formula", SECOND_OPINIONS)
def test_pools_agree_with_icepool(formula):
    ours, theirs = chances(formula_odds(formula)), SECOND_OPINIONS[formula]()
    for value in {*ours, *theirs.outcomes()}:
        assert ours.get(value, 0) == pytest.approx(float(theirs.probability(value)), abs=1e-9)


@pytest.mark.parametrize("formula", SECOND_OPINIONS)
def test_seeded_rolls_fit_the_odds(formula):
    rolls, hand, rules = 3000, Hand(seed=1), Rules()
    mechanic = free_formula(rules, formula)
    seen = Counter(roll(rules, mechanic, {}, hand).lines[0].value for _ in range(rolls))
    odds = chances(formula_odds(formula))
    assert set(seen) <= set(odds)
    gap = worst = 0
    for value, chance in odds.items():
        gap += seen[value] / rolls - chance
        worst = max(worst, abs(gap))
    assert worst < 1.95 / math.sqrt(rolls)  # Kolmogorov's bound at the 0.1% level


@pytest.mark.parametrize("formula", ["1d6−2", "1d6–2", "1d6-2", "-2+1D6"])
def test_every_minus_subtracts(formula):
    odds = formula_odds(formula)
    assert list(chances(odds)) == [-1, 0, 1, 2, 3, 4]
    assert odds["mean"] == pytest.approx(1.5)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("floor(mean(3d8))", 13),
        ("floor((9 - 10) / 2)", -1),
        ("9 // 2 * 2", 8),
        ("floor(mean(6d6))", 21),
        ("floor(mean(5d6!))", 21),
        ("mean(55d6!) == 231", True),
        ("0.1 + 0.2 == 0.3", True),
        ("-2 ** 2", -4),
        ("6 ÷ 4 × 2 ≥ 2½", True),
        ("0d6", 0),
        ("none + 1", None),
        ("1 / 0 if false else 3", 3),
    ],
)
def test_certain_values(formula, value):
    assert chances(formula_odds(formula)) == {value: 1}


@pytest.mark.parametrize(("formula", "mean"), [("100d100", 5050), ("55d6!", 231), ("1000d6", 3500)])
def test_large_pools_are_solved(formula, mean):
    odds = formula_odds(formula)
    assert odds["mean"] == pytest.approx(mean, abs=1e-7)
    assert sum(chances(odds).values()) + odds["cut"] == pytest.approx(1, abs=1e-11)
    assert (0 < odds["cut"] < 1e-9) == ("!" in formula)


def test_a_large_kept_pool_agrees_with_icepool():
    expected = d(10).explode(depth=12).highest(10, 5).mean()
    assert formula_odds("10d10!!kh5")["mean"] == pytest.approx(float(expected), abs=1e-8)


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("d1!", "explodes on every face"),
        ("d6rr<=6", "rerolls every face"),
        ("1 / (d2 - 1)", "divides by zero"),
        ("99999d99999", "too many"),
        ("d10001", "too many"),
        ("1000d10000", "too large"),
        (f"sum({'+'.join('i' * 900)} for i in range(99999))", "too large"),
        ("(0 - 1)d6", "negative number of dice"),
        ("9 ** 9 ** 9", "100 digits"),
        ("sum(1 for i in range(10 ** 30))", "100,000"),
        ("sum(sum(1 for a in range(999)) for b in range(999))", "100,000"),
        ("(" * 900 + "1" + ")" * 900, "levels deep"),
        ("1+" * 1001 + "1", "2,000 characters"),
        ("__import__('os')", "No function"),
        ("[x for x in range(d6)]", "cannot depend on a roll"),
        ('"a" + 1', "text and a number"),
    ],
    ids=lambda text: text[:20],
)
def test_refusals_name_the_cause(formula, cause):
    result = run("odds", formula)
    assert (result.status, result.out) == (1, "")
    assert cause in result.err


def test_a_caret_points_at_the_mistake():
    *_, formula, carets, _ = run("odds", "2d6 + migth * 2").err.splitlines()
    assert formula[carets.index("^") :].startswith("migth")
    assert carets.count("^") == 5


def test_a_histogram_has_every_figure():
    lines = succeed("odds", "2d6").splitlines()
    assert lines[1] == "Mean 7, median 7, spread ±2.42, range 2 to 12"
    assert lines[8].split() == ["7", "16.7%", "58.3%", "58.3%", "#" * 30]


@pytest.mark.parametrize(
    ("formula", "dice", "working"),
    [
        ("4d6kh3", "3 1 6 4", "[3, 1 dropped, 6, 4] → 13"),
        ("2d6!", "6 2 6 1", "[6!, 2, 6!, 1] → 15"),
        ("2d6!!", "6 2 3", "[6!+3, 2] → 11"),
        ("2d6ro1", "1 5 1", "[1 rerolled: 1, 5] → 6"),
        ("d6rr1", "1 1 4", "[1 rerolled: 1 rerolled: 4] → 4"),
        ("2d6min3", "1 5", "[1 as 3, 5] → 8"),
        ("3d10cs>=7", "7 2 0", "[7 counts, 2, 10 counts] → 2"),
        ("3dF", "+ - 0", "[1, −1, 0] → 0"),
        ("d6 + d6", "2 3 4", "[2] + [3] → 5\nNot needed: 4."),
    ],
)
def test_the_working_shows_every_die(formula, dice, working):
    assert succeed("roll", formula, "--dice", dice) == f"Result: {formula} → {working}\n"


def test_typed_dice_are_checked_and_completed():
    assert "d6, which cannot show 7" in run("roll", "2d6", "--dice", "1 7").err
    assert "1 more die was needed" in succeed("roll", "2d6", "--dice", "1")


def test_many_outcomes_that_are_not_numbers_are_summed_up():
    lines = succeed("odds", "[d100, d100]").splitlines()
    assert lines[-1].split()[:3] == ["anything", "else", "99.6%"]


def test_a_seed_repeats_a_roll():
    rolls = [succeed("roll", "20d20", "--seed", seed) for seed in (1, 1, 2)]
    assert rolls[0] == rolls[1] != rolls[2]


PIECES = """
    d6 2d6 d(0) dF d% d66 ! !! kh dl1 ro rr1 min max2 cs >= < == + - * / // % ** ( ) [ ] , .
    0 1 2 3.5 ½ x if else for in not and or none true sum( min( max( len( range( mean( chance(
    roll( explode( floor( any( entry( lookup( has( "a" "d4" ' = \\ é
"""


def random_formula(chance):
    return "".join(
        chance.choice(PIECES.split()) + chance.choice(("", " "))
        for _ in range(chance.randint(1, 9))
    )


def test_no_formula_ends_in_a_traceback():
    chance = random.Random(3)
    statuses = {
        run(command, random_formula(chance)).status
        for _ in range(600)
        for command in ("odds", "roll")
    }
    assert {0, 1} <= statuses <= {0, 1, 2}
