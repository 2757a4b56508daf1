"""Formulas in words and signs."""

import random
import re

import pytest

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from calculators.functions.all_functions import FUNCTIONS
from calculators.language.parser import parse
from calculators.model.values import Field
from calculators.wording.conditions import prerequisite
from calculators.wording.formulas import FormulaWords
from calculators.wording.names import Vocabulary
from tests.rules.test_no_code import code_in
from tests.support import LANTERN, ROOT

FIELDS = {
    "critical": Field("boolean", "critical", "Critical"),
    "might": Field("integer", "might", "Might"),
    "shield": Field("link", "shield", "Shield", kinds=("weapon",), optional=True),
    "weapons": Field("link", "weapons", "Weapons", kinds=("weapon",), many=True),
}
MANUAL = re.findall(
    r"^\| `(.*)` \| (.*) \|$",
    (ROOT / "docs/rules.md").read_text("utf-8").split("| Readers see |")[1].split("\n\n")[0],
    re.MULTILINE,
)


@pytest.fixture(scope="module")
def words():
    return FormulaWords(Vocabulary(load_project(LANTERN, Problems()).games[0].rules, FIELDS))


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        *MANUAL,
        ("hit_points * 3 / 4", "¾ of Hit points"),
        ("(a + b) // 2", "½ of (A + B), rounded down"),
        ("a / 10 * 2", "A ÷ 10 × 2"),
        ("a / (b * c)", "A ÷ (B × C)"),
        ("a - (b - c)", "A − (B − C)"),
        ("-(a + b)", "−(A + B)"),
        ("floor(a / 3) + 1", "(⅓ of A, rounded down) + 1"),
        ("min(6, max(1, a))", "A, but at least 1, but at most 6"),
        ("max(a, b) + 1", "(the higher of A and B) + 1"),
        ("0 if critical else max(0, a)", "0 if Critical, otherwise (A, but at least 0)"),
        ("1 + (0 if a > 0 or critical else 4)", "1 + (4 if A is at most 0 and not Critical)"),
        ("3 if a else 2 if b else 1", "3 if A; failing that, 2 if B; otherwise 1"),
        ("not (a < 1 and (b or critical))", "A is at least 1 or (not B and not Critical)"),
        ("1 <= a < 5", "1 is at most A and A is less than 5"),
        ("a % 2 == 0", "A is even"),
        ("a not in [1, 2]", "A is none of 1 and 2"),
        ('a == "Sol" or a == "Luna"', "A is Sol or Luna"),
        ('a == "Sol" or b == "Luna"', "A is Sol or B is Luna"),
        ("shield.damage or 0", "Shield’s damage (if any)"),
        ("2 if shield else 0", "2 if Shield is present, otherwise 0"),
        ("sum(w.damage for w in weapons)", "the total damage of Weapons"),
        ("any(w.damage > 3 for w in weapons)", "for one of Weapons, its damage is more than 3"),
        ("(might)d6 + 1", "(as many d6 as Might) + 1"),
        ("8d10!cs>=7", "8d10, exploding, counting how many show 7 or more"),
        ("2d6ro<=2", "2d6, rerolling once any that shows 2 or less"),
    ],
)
def test_a_formula_in_words(words, formula, expected):
    assert str(words.formula(parse(formula).tree)) == expected


def test_a_prerequisite_is_terse(words):
    test = parse('might >= 3 and (has("Strong Back") or not critical)').tree
    assert str(prerequisite(words, test)) == "Might 3+, (Strong Back or not Critical)"


SIGNS = "+ - * / // % ** == != < >= in and or"
SHAPES = [
    *(f"({{}} {sign} {{}})" for sign in SIGNS.split()),
    *(
        "({} if {} else {})",
        "(not {})",
        "(-{})",
        "[{}, {}]",
        "(a_b + {})d(a_b + {})kh(a_b + {})",
        "(a_b + {})d6!>=(a_b + {})",
    ),
    *("({}).long_name", "({})[{}]", "[{} for a_b in {} if {}]", "all({} for a_b in {})"),
    *(f"{name}({', '.join(['{}'] * one.takes[0])})" for name, one in FUNCTIONS.items()),
]


def random_formula(chance, depth):
    if depth == 0 or chance.random() < 0.15:
        return chance.choice(["a_b", "critical", "shield", "weapons", "0", "2", "none", "2d6"])
    shape = chance.choice(SHAPES)
    return shape.format(*(random_formula(chance, depth - 1) for _ in range(shape.count("{}"))))


def test_no_formula_is_worded_as_code(words):
    chance = random.Random(1)
    for _ in range(1000):
        formula = random_formula(chance, 3)
        tree = parse(formula).tree
        for worded in map(str, (words.formula(tree), prerequisite(words, tree))):
            assert code_in(worded) == [], formula
            assert worded.count("(") == worded.count(")")
