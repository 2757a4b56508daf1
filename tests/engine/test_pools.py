"""Pools, cards and repeats: the solver's short cuts against every way that the dice can fall."""

import itertools
import math
import random
from collections import Counter, defaultdict

import pytest

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from calculators.checking.checker import Checker
from calculators.evaluation.roller import Roller
from calculators.evaluation.solver import Solver
from calculators.evaluation.throws import Hand
from calculators.language.parser import parse
from calculators.model.rules import Mechanic, Play, Repeat, Rules, Step
from tests.support import Game, chances, formula_odds, run, succeed

TABLES = """
- name: Omen
  roll: d4
  columns: {luck: {type: integer, optional: true}, sign: {type: choice, of: [Sun, Moon]}}
  rows: {1: {sign: Moon}, 2-3: {luck: 1, sign: Sun}, 4: {luck: 2, sign: Moon}}
- name: Deck
  roll: d7
  columns: {rank: integer, suit: {type: choice, of: [Red, Black]}}
  rows:
    1-2: {rank: 1, suit: Red}
    3: {rank: 2, suit: Red}
    4: {rank: 2, suit: Black}
    5: {rank: 3, suit: Black}
    6: {rank: 5, suit: Black}
    7: {rank: 4, suit: Red}
- name: Even deck
  roll: d7
  keys: 1-7
  columns:
    rank: {type: integer, formula: (key - 1) % 3 - 1 if key < 7 else 2}
    suit: {type: integer, formula: (key - 1) // 3}
"""


class EveryHand(Hand):
    """Shows the faces at the places in `path`, and then first faces, noting how many there were."""

    def __init__(self, path):
        super().__init__()
        self.path, self.sizes = path, []

    def draw(self, handful, among=()):
        faces, place = among or handful.faces, len(self.sizes)
        self.sizes.append(len(faces))
        return faces[self.path[place] if place < len(self.path) else 0]


def by_rolling(rules, mechanic):
    """The joint odds of the shown steps, from rolling in every possible way."""
    odds, paths = defaultdict(float), [()]
    while paths:
        hand = EveryHand(path := paths.pop())
        result = Roller(rules, hand).play(Play(mechanic, (), mechanic.show))
        odds[str(result)] += 1 / math.prod(hand.sizes)
        for place in range(len(path), len(hand.sizes)):
            zeros = (0,) * (place - len(path))
            paths += [(*path, *zeros, face) for face in range(1, hand.sizes[place])]
    return odds


def assert_solved_as_rolled(rules, mechanic):
    checker = Checker(rules)
    checker.steps_of(mechanic)
    assert checker.mistakes == []
    solved, odds = Solver(rules).play(Play(mechanic, (), mechanic.show)), defaultdict(float)
    for result, chance in getattr(solved, "chances", {solved: 1}).items():
        odds[str(result)] += chance
    assert odds == pytest.approx(by_rolling(rules, mechanic), abs=1e-12)


def steps(**formulas):
    return {name: Step(name, name, parse(str(text))) for name, text in formulas.items()}


def reading(choose, pool):
    number = choose([1, 2, 3])
    return choose(
        [
            *(
                f"{name}({pool})"
                for name in ("sum", "max", "min", "matches", "matched", "straight")
            ),
            f"count({pool} >= {number})",
            f"count({pool} in [1, 3]) - len({pool})",
            f"count({pool} == max({pool}))",
            f"sum(highest({pool}, {number}))",
            f"matches(lowest({pool}, {number}))",
            f"count(lowest(highest({pool}, 2), 1) < {number})",
            f"{number} in {pool}",
        ]
    )


@pytest.mark.parametrize("seed", range(60))
def test_pools_of_dice(seed):
    choose = random.Random(seed).choice
    formulas = {
        "p": choose(["pool(3d3)", "pool(2d{-1,1,1}, d2)", "pool(3d3dh1)", "pool((d2)d3min2)"]),
        "a": reading(choose, "p"),
        "q": choose(
            [
                "reroll(p < 2)",
                "reroll(p != matched(p))",
                "reroll(lowest(p, 1) < 3)",
                "pool(p, d3)",
                "pool(p, p)",
                "pool(highest(p, 1), d2ro1)",
                "pool(reroll(p == 1), p)",
                "p if a else pool(2d2)",
            ]
        ),
        "b": reading(choose, "q"),
        "c": reading(choose, choose("pq")),
    }
    assert_solved_as_rolled(Rules(), Mechanic("m", "M", {}, steps(**formulas), ("a", "b", "c")))


@pytest.fixture(scope="module")
def rules(tmp_path_factory):

    game = Game(tmp_path_factory.mktemp("tables"), example=None).write("tables/all.yml", TABLES)
    return load_project(game.root, Problems()).games[0].rules


@pytest.mark.parametrize("seed", range(20))
def test_cards_and_symbol_dice(rules, seed):
    choose = random.Random(seed).choice
    if seed % 2:
        pools, number, word = {"p": 'draw("Deck", 3)'}, "p.rank", "p.suit"
        test = 'p.suit == "Red" and p.rank > 1'
    else:
        pools = {"p": 'pool("Omen", 2)', "q": 'pool(reroll(p.luck == 0), pool("Omen"))'}
        number, word, test = choose(["p.luck", "q.luck"]), "q.sign", 'p.sign == "Moon"'
    formulas = {
        "a": reading(choose, number),
        "b": choose([f"matches({word})", f"matched({word})", f"count({test})", "matches(p)"]),
        "c": reading(choose, number),
    }
    assert_solved_as_rolled(
        rules, Mechanic("m", "M", {}, steps(**pools, **formulas), ("a", "b", "c"))
    )


@pytest.mark.parametrize("seed", range(8))
def test_faces_that_can_be_swapped(rules, seed):
    """Two suits are alike and a joker's is not. A question may also tell the two apart."""
    choose = random.Random(seed).choice
    formulas = steps(
        p='draw("Even deck", 3)',
        a=choose(["straight(p.rank)", "matched(p.rank)", "sum(highest(p.rank, 2))"]),
        b=choose(["sum(p.rank)", "count(p.suit == 0)", "matches(p.rank)"]),
        c=choose(["matches(p.suit)", "matches(p.suit)", "matched(p.suit)"]),
    )
    assert_solved_as_rolled(rules, Mechanic("m", "M", {}, formulas, ("a", "b", "c")))


@pytest.mark.parametrize("seed", range(20))
def test_cases_that_a_step_cannot_tell_apart(seed):
    choose = random.Random(seed).choice

    def part(depth):
        if not depth:
            return choose(["a", "b", "a", "b", "two", "1"])
        x, y, z = (part(depth - 1) for _ in range(3))
        sign = choose(["+", "-", "*", "<", "==", "and", "or"])
        plain = [f"({x} {sign} {y})", f"({x} < {y} <= {z})", f"({x} if {y} else {z})", f"(not {x})"]
        others = [f"({x} // b if b else 0)", f"max({x}, {y})", f"sum(a * {x} for a in [1, 2])"]
        return choose([*plain, *plain, f"(-{x} % 3)", *others])

    formulas = steps(two="2", a="d5 - 2", b="d4 - 2", c=f"{part(2)} + 0", e=f"d2 * ({part(1)} > 0)")
    assert_solved_as_rolled(Rules(), Mechanic("m", "M", {}, formulas, ("a", "b", "c", "e")))


@pytest.mark.parametrize("seed", range(12))
def test_values_followed_apart_end_as_they_do_together(seed):
    """A start that is left to chance makes the solver follow all the values together."""
    choose = random.Random(seed).choice
    each_round = steps(
        theirs=choose(["theirs - d3 + 1", "theirs - d2 * (mine > 2) - 1", "theirs - d2!"]),
        mine=choose(["mine - d2 if theirs > 0 else mine", "mine - d2 * (mine < theirs)"]),
    )
    until = choose(
        ["mine <= 0 or theirs <= 0", "min(mine, theirs) < 1", "theirs < 1 or rounds > 4"]
    )
    last = steps(result="100 * rounds + 10 * max(mine, 0) + max(theirs, 0)")

    def odds(unread):
        start = steps(mine="6", theirs="7", unread=unread)
        repeat = Repeat(start, each_round, steps(until=until)["until"])
        mechanic = Mechanic("m", "M", {}, last, ("result",), repeat=repeat)
        return Solver(Rules()).odds(mechanic, {}, ["result"])[0].chances

    apart, together = odds("1"), odds("d2")
    for value in {*apart, *together}:
        assert apart.get(value, 0) == pytest.approx(together.get(value, 0), abs=1e-12)


@pytest.mark.parametrize("seed", range(15))
def test_repeats(seed):
    choose = random.Random(seed).choice
    each_round = steps(
        hit=choose(["d2", "d2 + (mine > theirs)", "max(pool(d2, d{1}))", "rounds"]),
        blow=choose(["d2", "hit", "1"]),
        theirs="theirs - hit",
        mine=choose(["mine - blow", "mine - blow if theirs > 0 else mine", "mine - (theirs < 2)"]),
    )
    until = steps(until=choose(["mine <= 0 or theirs <= 0", "theirs <= 0 or blow == 2"]))["until"]
    repeat = Repeat(steps(mine=choose(["3", "d2 + 1"]), theirs="mine + 1"), each_round, until)
    last = steps(win="theirs <= 0", left="mine", length="rounds")
    assert_solved_as_rolled(Rules(), Mechanic("m", "M", {}, last, tuple(last), repeat=repeat))


def longest_run(faces):
    return max(n for n in range(1, 6) for low in faces if set(range(low, low + n)) <= set(faces))


@pytest.mark.parametrize(
    ("formula", "read"),
    [
        ("matches(P)", lambda faces: max(Counter(faces).values())),
        ("matched(P)", lambda faces: max(faces, key=lambda face: (faces.count(face), face))),
        ("straight(P)", longest_run),
        ("sum(P)", sum),
        ("min(P)", min),
        ("sum(highest(P, 2))", lambda faces: sum(sorted(faces)[2:])),
        ("count(1 < P <= 4)", lambda faces: sum(1 < face <= 4 for face in faces)),
    ],
)
def test_each_reading_means_what_it_says(formula, read):
    rolls = list(itertools.product([1, 2, 2, 3, 5, 6], repeat=4))
    expected = {value: n / len(rolls) for value, n in Counter(map(read, rolls)).items()}
    solved = formula_odds(formula.replace("P", "pool(4d{1,2,2,3,5,6})"))
    assert chances(solved) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("pool", "plain"),
    [
        ("count(pool(6d10!) >= 8)", "6d10!cs>=8"),
        ("sum(pool(3d4!kh2))", "3d4!kh2"),
        ("sum(pool(2d4!>=3max3))", "2d4!>=3max3"),
        ("max(pool(d8!!, d6!!))", "max(d8!!, d6!!)"),
        ("sum(pool(2d8 + d6ro1))", "2d8 + d6ro1"),
        ("sum(pool(2d6 if d2 == 1 else d4))", "2d6 if d2 == 1 else d4"),
        ("sum(pool(d(n) for n in [4, 6]))", "d4 + d6"),
        ("max(pool(0d6)) + min(pool(0d6)) + matched(pool(0d6)) + d2", "d2"),
        ("3d{1..6}rr1rr6kh2", "3d{2..5}kh2"),
        ("2d{0,0,1}ro0", "2d{0,0,0,0,1,1,1,1,1}"),
    ],
)
def test_two_spellings_agree(pool, plain):
    one, other = chances(formula_odds(pool)), chances(formula_odds(plain))
    for value in {*one, *other}:
        assert one.get(value, 0) == pytest.approx(other.get(value, 0), abs=1e-12)


def test_an_average_treats_an_earlier_pool_as_fixed():
    formulas = steps(p="pool(2d3)", a="max(p)", b="chance(3 in reroll(p < 2))")
    assert_solved_as_rolled(Rules(), Mechanic("m", "M", {}, formulas, ("a", "b")))


@pytest.mark.parametrize(
    ("formula", "hint"),
    [
        ("pool(5d6) >= 5", "count(dice >= 5)"),
        ("count(5d6 >= 5)", "count(pool(5d6) >= 5)"),
        ("matches(5d6)", "matches(pool(5d6))"),
        ("pool(2d6 + 1)", "sum(pool(2d6)) + 1"),
        ("count(pool(d6) > pool(d8))", "pool(a, b)"),
        ("pool(d6) if d2 == 1 else 0", "pool(0d6)"),
        ("chance(d6!>=8)", "d6! >= 8"),
        ("2 d6", "Write 2d6."),
        ("d20 advantage", "Write 2d20kh1."),
        ("1d20+5 with disadvantage", "Write 2d20kl1+5."),
        ("4d6 drop lowest", "Write 4d6dl1."),
        ("5d10 keep highest 2 + 1", "Write 5d10kh2 + 1."),
        ("[[1d20+5]]", "just 1d20+5."),
        ("/r 2d6", "just 2d6."),
        ("2d6=<7", "Write 2d6 <= 7."),
        ("5d6>=4f1", "5d6cs>=4f1"),
        ("d{a,b}", "d{0,0,1,2}"),
    ],
)
def test_a_hint_gives_the_right_spelling(formula, hint):
    refusal = run("odds", formula)
    assert refusal.status == 1
    assert hint in refusal.err


@pytest.mark.parametrize(
    ("formula", "typed", "ending"),
    [
        ("d%", "00 5", "→ 5"),
        ("d%", "00 0", "→ 100"),
        ("d100", "40 5", "→ 45"),
        ("d% + d6", "40 5", "→ 45"),
        ("2d%", "40 5", "[40, 5] → 45"),
        ("d% - d6", "40 5 2", "→ 43"),
        ("d66", "3 4", "→ 34"),
        ("2d66", "34 1 2", "→ 46"),
        ("2d{0,0,10}", "0 10", "→ 10"),
        ("3d6cs>=4f1", "1 2 6", "[1 counts against, 2, 6 counts] → 0"),
        ("sum(reroll(pool(3d6) < 3))", "6 1 2 4 5", "sum([6, 1 rerolled: 4, 2 rerolled: 5]) → 15"),
        ("count(pool(3d6) >= 5)", "6 1 5", "count([6, 1, 5] ≥ 5) → 2"),
    ],
)
def test_real_dice(formula, typed, ending):
    assert succeed("roll", formula, "--dice", typed).strip().endswith(ending)


def test_a_card_cannot_be_drawn_twice(blank):
    blank.write("tables/all.yml", TABLES)
    hand = 'sum(draw("Deck", 2).rank)'
    assert blank.roll(hand, "--dice", "6 7").strip().endswith("→ 9")
    assert "drawn already" in blank.run("roll", "--game", "lantern", hand, "--dice", "6 6").err


def test_a_refusal_names_its_step(blank):
    blank.write("mechanics/m.yml", "{name: Heap, steps: {dice: pool(40d20)}}")
    assert 'the step "dice" of Heap' in blank.run("odds", "--game", "lantern", "Heap").err


def repeating(start, each_round, until):
    repeat = f"{{start: {{{start}}}, steps: {{{each_round}}}, until: {until}}}"
    return f"{{name: Again, repeat: {repeat}, steps: {{length: rounds}}}}"


def test_an_endless_repeat_reports_its_cut(blank):
    blank.write("mechanics/m.yml", repeating("total: 0", "total: total + d6", "d4 == 1"))
    odds = blank.odds("Again")["length"]
    assert odds["mean"] == pytest.approx(4, abs=1e-9)
    assert 0 < odds["cut"] < 1e-9


@pytest.mark.parametrize(
    "repeat",
    [
        ("left: 5", "left: left", "left <= 0"),
        ("left: 5", "left: left + 1", "left <= 0"),
        ("left: 5, blow: d2 - 1", "left: left - blow", "left <= 0"),
        ("left: 5, blow: 1", "blow: blow * (d2 - 1), left: left - blow", "left <= 0"),
        ("left: 5, other: 1", "other: d2, left: left + 1", "left <= 0"),
    ],
)
def test_a_repeat_that_may_never_end_is_an_error(blank, repeat):
    problem = blank.write("mechanics/m.yml", repeating(*repeat)).problem()
    assert problem["code"] == "endless-roll"
    assert blank.pointed_at(problem).startswith("left <= 0")


def test_named_outcomes_keep_their_written_order(blank):
    blank.write(
        "mechanics/m.yml",
        """
        name: Move
        steps:
          dice: 2d6
          result: '"Strong" if dice >= 10 else "Miss" if dice < 7 else "Weak"'
        """,
    )
    assert list(chances(blank.odds("Move")["result"])) == ["Strong", "Miss", "Weak"]
    assert list(chances(formula_odds('"Six" if d6 == 6 else "Other"'))) == ["Six", "Other"]


def test_quoted_dice_and_amounts_need_nothing_beside_them(blank):
    blank.write(
        "game.yml",
        """
        format: 1
        title: Test
        units: {coin: {sp: 1, gp: 10}}
        kinds:
          item:
            fields:
              cost: {type: amount, units: coin, optional: true}
              might: {type: integer, default: 2}
              blow: {type: dice, formula: '"d8" + might'}
        """,
    ).write("entries/item.yml", "[{name: Air}, {name: Bag}, {name: Cup, cost: 3 gp}]")
    assert chances(blank.odds('entry("Air").blow')["result"]) == {"d8+2": 1}
    total = 'sum(one.cost or "0 gp" for one in entries("item"))'
    assert chances(blank.odds(total)["result"]) == {"3 gp": 1}


GENERATOR = """
- {name: Who, roll: d2, rows: {1: A guard, 2: A thief}}
- {name: Deed, roll: d2, rows: {1: sings, 2: hides}}
- {name: Place, roll: d2, rows: {1: at the gate, 2: "near `dice: [[Place]]`"}}
- name: Rumour
  roll: d2
  rows: {1: "`dice: [[Who]]` `dice: [[Deed]]` `dice: [[Place]]`", 2: Nothing.}
"""


def test_a_row_rolls_other_tables_within_its_text(blank):
    blank.write("tables/all.yml", GENERATOR)
    assert blank.roll("Rumour", "--dice", "1 1 2 1").endswith("A guard hides at the gate\n")
    assert blank.roll("Rumour", "--dice", "1 2 1 2 1").endswith("A thief sings near at the gate\n")


def test_a_generator_that_cannot_end_is_an_error(blank):
    blank.write("tables/all.yml", GENERATOR.replace("at the gate", '"`dice: [[Place]]`"'))
    assert blank.problem()["code"] == "loop"
