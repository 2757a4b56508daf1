"""The shipped games. `odds/` holds their expected odds, from an independent enumeration."""

import json
import re

import pytest

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from calculators import questions
from calculators.evaluation.throws import Hand
from calculators.views import working
from tests import pdfs
from tests.support import ROOT, broken_links

GAMES = sorted(path.parent.name for path in ROOT.glob("content/*/game.yml"))


@pytest.fixture(scope="module")
def rules():
    problems = Problems()
    project = load_project(ROOT, problems)
    assert list(map(str, problems)) == []
    return {game.id: game.rules for game in project.games}


@pytest.mark.parametrize("game", GAMES)
def test_expected_odds(rules, game):
    for case in json.loads((ROOT / "tests" / "odds" / f"{game}.json").read_bytes()):
        mechanic = rules[game].mechanics[case["mechanic"]]
        typed = {name: [str(value)] for name, value in case["inputs"].items()}
        odds = questions.odds_of(
            rules[game], mechanic, questions.read_inputs(rules[game], mechanic, typed)
        )
        for step, expected in case["expect"].items():
            found = {"mean": odds[step].mean, "variance": odds[step].spread ** 2}
            assert found == pytest.approx(expected, abs=1e-5), case


@pytest.mark.parametrize("game", GAMES)
def test_every_mechanic_rolls_something_that_its_odds_allow(rules, game):
    hand = Hand(seed=1)
    for mechanic in (m for m in rules[game].mechanics.values() if not m.required):
        odds = questions.odds_of(rules[game], mechanic, mechanic.defaults)
        for _ in range(10):
            roll = questions.roll(rules[game], mechanic, mechanic.defaults, hand)
            for line in (line for line in roll.lines if line.name in odds):
                assert line.value in odds[line.name].distribution.chances, working.as_text(roll)
                assert f"{line.label}: " in working.as_text(roll)


def test_no_link_is_broken(site):
    assert broken_links(site) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_handbook_indexes_everything_on_a_page_that_names_it(rules, site, game):
    def squeezed(text):
        return re.sub(r"[\s.-]", "", text).casefold()

    pages = list(map(squeezed, pdfs.pages(site / game / "downloads/handbook.pdf")))
    index = "".join(pages[max(n for n, text in enumerate(pages) if text.startswith("index")) :])
    for thing in (
        *rules[game].entries,
        *rules[game].tables.values(),
        *rules[game].mechanics.values(),
    ):
        name = squeezed(thing.name)
        lines = re.findall(rf"{re.escape(name)}(?:\([^)]*\))?((?:,\d+)+)", index)
        numbers = "".join(lines).split(",")[1:]
        page_numbers = {int(digits[:end]) for digits in numbers for end in (1, 2, 3)}
        assert any(
            name in pages[page_number - 1]
            for page_number in page_numbers
            if page_number <= len(pages)
        ), thing.name
