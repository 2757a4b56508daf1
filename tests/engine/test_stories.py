"""A roll, as it is told to a player."""

import re
from html import unescape

import pytest

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from calculators import questions
from calculators.evaluation.throws import Hand
from calculators.views.story import story
from tests.support import Game

BLOW = """
name: Blow
inputs:
  might: {type: integer, default: 14}
  armour: {type: integer, default: 2}
steps:
  total: {formula: d20 + floor(might / 3), text: Roll.}
  hit: {formula: total > 10, text: Beat 10.}
  critical: {formula: hit and total >= 20, text: Look again.}
  force: max(0, d6 - armour) if hit else 0
  damage: {formula: force if hit else 0, text: Wound them.}
show: [hit, critical, damage]
"""


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("stories"), example=None)
    game.write("game.yml", "format: 1\ntitle: Test").write("mechanics/blow.yml", BLOW)
    game.write("chapters/one.md", "# One\n\nSee [[Blow]].")
    rules = load_project(game.root, Problems()).games[0].rules
    blow = rules.mechanics["blow"]

    def tell(dice):
        page = story(rules, questions.roll(rules, blow, blow.defaults, Hand(0, dice)))
        lines = re.findall(r"<p\b.*?</p>", page.replace("</span>", " | "))
        return [unescape(re.sub(r"<.*?>", "", line)).strip(" |") for line in lines]

    return tell


def test_a_hit_is_told_without_what_did_not_matter(told):
    assert told("16 5") == [
        "Hit | 20 against 10 | Critical | Damage: 3",
        "Roll. Total: 20, from d20 (16) + 4 for Might.",
        "Beat 10. Hit: yes, as Total (20) is more than 10.",
        "Look again. Critical: yes, as Total (20) is at least 20.",
        "Wound them. Damage: 3, from d6 (5) − Armour (2).",
    ]


def test_a_limit_is_told_when_it_bites(told):
    verdict, *_others, damage = told("8 1")
    assert verdict == "Hit | 12 against 10 | Damage: 0"
    assert damage.endswith("from d6 (1) − Armour (2), but at least 0.")


def test_a_miss_ends_the_story(told):
    assert told("2") == [
        "Hit: no | 6 against 10",
        "Roll. Total: 6, from d20 (2) + 4 for Might.",
        "Beat 10. Hit: no, as Total (6) is at most 10.",
    ]
