"""The shipped games. `odds/` holds their expected odds, from an independent enumeration."""

import json
import re
from collections import defaultdict

import pytest
from pypdf import PdfReader

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from builder.model.game import is_printed
from calculators import questions
from calculators.choices import Choices
from calculators.errors import RuleError
from calculators.evaluation.throws import Hand
from calculators.model.dice import Dice, exploding
from calculators.views import working
from calculators.views.markup import html
from calculators.views.story import story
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
            assert html(mechanic.label(mechanic.show[0])) in story(rules[game], roll)


@pytest.mark.parametrize("game", GAMES)
def test_no_calculator_offers_a_choice_that_it_then_refuses(rules, game):
    failures = []
    for mechanic in (m for m in rules[game].mechanics.values() if not m.required):
        choices = Choices(rules[game], mechanic)
        refused = choices.refused(mechanic.defaults, ())
        for name, field in mechanic.inputs.items():
            for option in {*rules[game].options_of(field)} - {*refused.get(name, ())}:
                chosen = {**mechanic.defaults, name: (option,) if field.many else option}
                inputs = choices.suited(chosen, [name]) or chosen
                try:
                    questions.roll(rules[game], mechanic, inputs, Hand(seed=1))
                except RuleError as error:
                    failures.append((mechanic.name, str(option), error.message))
    assert failures == []


def test_every_damage_die_of_zenenthias_entries_explodes(rules):
    harms = ("piercing", "slashing", "bludgeoning", "damage")
    written = [
        one.written.get(name) for one in rules["zenenthia"].entries.values() for name in harms
    ]
    dice = [value for value in written if isinstance(value, Dice)]
    assert len(dice) > 77
    assert [str(one) for one in dice if exploding(one.tree) != one.tree] == []


def test_no_link_is_broken(site):
    assert broken_links(site) == []


def squeezed(text):
    return re.sub(r"\W", "", text).casefold()


def index_of(path):
    """The pages on each line of the index, by the line's name, and where the index starts."""
    reader, texts = PdfReader(path), pdfs.lines(path)
    (mark,) = (one for one in reader.outline if getattr(one, "title", "") == "Index")
    start = reader.get_destination_page_number(mark)
    # A line ends with its numbers, and either they or its name may wrap.
    lines = re.findall(r"(.+?),\s*(\d+(?:\s*,\s*\d+)*)\s*\n", "\n".join(texts[start:]), re.DOTALL)
    return [(name, {int(n) for n in numbers.split(",")}) for name, numbers in lines], start


def badly_indexed(things, index, pages, links):
    """Each listed page must name the thing, or link to a listed page that does."""

    def is_right(name, listed):
        naming = {page for page in listed if name in pages.get(page, "")}
        return naming and all(any((page, to) in links for to in naming) for page in listed - naming)

    # Whatever heads a page or a letter comes before a line's name, on lines of its own.
    lines = defaultdict(list)
    for text, listed in index:
        parts = text.split("\n")
        for name in (" ".join(parts[start:]) for start in range(len(parts))):
            for spelling in {name, re.sub(r"\([^()]*\)$", "", name)}:
                lines[squeezed(spelling)].append(listed)
    names = {thing.name: squeezed(thing.name) for thing in things}
    return [n for n, key in names.items() if not any(is_right(key, one) for one in lines[key])]


@pytest.mark.parametrize("game", GAMES)
def test_the_handbook_indexes_everything_on_a_page_that_names_it(rules, site, game):
    path = site / game / "downloads/handbook.pdf"
    things = [*rules[game].entries, *rules[game].tables.values(), *rules[game].mechanics.values()]
    things = list(filter(is_printed, things))
    (index, start), links = index_of(path), set(pdfs.links(path))
    texts = list(map(squeezed, pdfs.lines(path)[:start]))
    assert badly_indexed(things, index, dict(enumerate(texts, 1)), links) == []
    one_page_out = badly_indexed(things, index, dict(enumerate(texts, 2)), links)
    assert len(one_page_out) > len(things) / 3
