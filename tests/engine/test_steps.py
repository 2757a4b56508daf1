"""Steps that share rolls, against an enumerator that tries every face of every die."""

import itertools
import json
import math
import operator
import random
from collections import Counter
from fractions import Fraction

import pytest

from tests.support import chances

JOINS = {
    "({} + {})": operator.add,
    "({} - {})": operator.sub,
    "({} * {})": operator.mul,
    "({} >= {})": operator.ge,
    "({} == {})": operator.eq,
    "({} and {})": lambda a, b: a and b,
    "({} or {})": lambda a, b: a or b,
    "max({}, {})": max,
    "(({} + {}) // 2)": lambda a, b: (a + b) // 2,
    "floor(({} - {}) / 2)": lambda a, b: (a - b) // 2,
    "({} != {})": operator.ne,
    "({} if {} > 2 else {})": lambda a, b, c: a if b > 2 else c,
    "({} < {} <= {})": lambda a, b, c: a < b <= c,
    "sum([{}, {}])": operator.add,
}
POOLS = {
    "d3": (1, 3, sum),
    "d4": (1, 4, sum),
    "2d3": (2, 3, sum),
    "3d3kh2": (3, 3, lambda faces: sum(sorted(faces)[1:])),
    "2d4kl1": (2, 4, min),
    "3d3dl2": (3, 3, max),
    "3d2cs2": (3, 2, lambda faces: faces.count(2)),
}


def tally(cases):
    odds = Counter()
    for value, chance in cases:
        odds[value] += chance
    return odds


def generate(chance, names, depth):
    """A formula, and a function from the earlier steps' values to its exact odds."""
    if depth and chance.random() < 0.8:
        pattern = chance.choice(list(JOINS))
        parts = [generate(chance, names, depth - 1) for _ in range(pattern.count("{}"))]

        def joined(known):
            for case in itertools.product(*(odds(known).items() for _, odds in parts)):
                values, weights = zip(*case, strict=True)
                yield JOINS[pattern](*values), math.prod(weights)

        return pattern.format(*(text for text, _ in parts)), lambda known: tally(joined(known))
    if names and chance.random() < 0.65:
        name = chance.choice(names)
        return name, lambda known: {known[name]: 1}
    text = chance.choice(list(POOLS))
    count, sides, score = POOLS[text]
    throws = itertools.product(range(1, sides + 1), repeat=count)
    odds = tally((score(faces), Fraction(1, sides**count)) for faces in throws)
    return text, lambda _: odds


@pytest.mark.parametrize("seed", range(60))
def test_the_solver_agrees_with_plain_enumeration(blank, seed):
    chance, steps, worlds = random.Random(seed), {}, [({}, Fraction(1))]
    for name in ("p", "q", "r", "s"):
        steps[name], odds = generate(chance, list(steps), 2)
        worlds = [(known | {name: v}, p * q) for known, p in worlds for v, q in odds(known).items()]
    held = {"name": "Held", "steps": {"all": "mix()", "both": "all.r * 1000 + all.s"}}
    blank.write(
        "mechanics/m.yml", json.dumps([{"name": "Mix", "steps": steps, "show": list(steps)}, held])
    )
    solved = blank.odds("mix") | blank.odds("held")
    worlds = [(known | {"both": known["r"] * 1000 + known["s"]}, p) for known, p in worlds]
    for name in (*steps, "both"):
        expected = {
            value: float(p) for value, p in tally((known[name], p) for known, p in worlds).items()
        }
        assert chances(solved[name]) == pytest.approx(expected, abs=1e-12), steps
    assert int(blank.roll("held", "--seed", seed).split()[-1].replace("−", "-")) in expected


def mechanic(game, **steps):
    game.write(
        "mechanics/test.yml", json.dumps([{"name": "Test", "steps": steps, "show": [*steps][-1:]}])
    )
    return game


def test_a_step_is_rolled_once(blank):
    assert chances(mechanic(blank, a="d6", b="a - a").odds("test")["b"]) == pytest.approx({0: 1})


def test_a_held_result_has_its_unshown_steps_when_rolled(blank):
    blank.write("mechanics/inner.yml", "- {name: Inner, steps: {x: d6, y: x + 1}}")
    assert mechanic(blank, a="inner()", b="a.x").roll("test", "--dice", "4").splitlines() == [
        "  X: d6 → [4] → 4",
        "A: inner() → 4",
        "B: a.x → 4",
    ]


def test_steps_are_forgotten_once_nothing_reads_them(blank):
    steps = {"t0": "0"}
    for n in range(1, 21):
        steps |= {f"r{n}": "d20", f"t{n}": f"t{n - 1} + (r{n} >= 11) + (r{n} == 20)"}
    assert mechanic(blank, **steps).odds("test")["t20"]["mean"] == pytest.approx(11)


def test_only_the_branch_taken_is_solved(blank):
    odds = mechanic(blank, a="d6", b="1000d10000 if a > 6 else 6 / (a - 1) if a > 1 else 0").odds(
        "test"
    )
    assert odds["b"]["mean"] == pytest.approx((6 + 3 + 2 + 1.5 + 1.2) / 6)


def test_means_treat_earlier_steps_as_fixed(blank):
    odds = mechanic(blank, a="d2", b="chance(d4 <= a)").odds("test")
    assert chances(odds["b"]) == {0.25: 0.5, 0.5: 0.5}


def test_a_failure_names_its_step_and_values(blank):
    problem = mechanic(blank, a="d4", b="12 / (a - 3)").problem()
    assert (
        problem["message"] == '12 / 0 divides by zero. This is in the step "b" of Test, with a = 3.'
    )


def test_a_failure_points_at_its_division_inside_a_rounding(blank):
    game = mechanic(blank, a="d4", b="1 + floor(12 / (a - 3))")
    assert game.pointed_at(game.problem()).startswith("12 / (a - 3)")


def test_a_roll_that_either_branch_reads_is_still_rolled_once(blank):
    odds = mechanic(blank, a="d4", b="(a if d2 == 1 else 10 * a) - a").odds("test")
    assert chances(odds["b"]) == pytest.approx({0: 0.5, 9: 0.125, 18: 0.125, 27: 0.125, 36: 0.125})


def test_too_much_work_names_its_step(blank):
    problem = mechanic(blank, a="30d100", b="30d100", c="a * b + a * b").problem()
    assert problem["code"] == "too-large"
    assert 'step "c"' in problem["message"]


def test_a_missing_row_names_the_key(lantern):
    lantern.edit("tables/tables.yml", "20+", "20-29")
    result = lantern.run("odds", "--game", "lantern", "fall", "feet=30")
    assert (
        'Falling has no row for 30. This is in the step "damage" of Fall, with feet = 30.'
        in result.err
    )


def test_a_negative_input_is_subtracted_in_the_working(blank):
    blank.write(
        "mechanics/m.yml", "- {name: Hit, inputs: {might: modifier}, steps: {total: d8 + might}}"
    )
    assert list(chances(blank.odds("hit", "might=−2")["total"])) == list(range(-1, 7))
    assert blank.roll("hit", "might=-2", "--dice", "5") == "Total: d8 + might → [5] − 2 → 3\n"


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["check", "stat=9"], 1, "Stat must be at most 5"),
        (["check", "stta=1"], 1, 'Did you mean "stat"?'),
        (["attack", "weapon=Spaer"], 1, 'Did you mean "Spear"?'),
        (["atack"], 1, 'Did you mean "Attack"?'),
        (["check", "3"], 2, "NAME=VALUE"),
    ],
)
def test_bad_inputs_are_explained(lantern, words, status, message):
    result = lantern.run("odds", "--game", "lantern", *words)
    assert (result.status, result.out) == (status, "")
    assert message in result.err
