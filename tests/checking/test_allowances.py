"""Limits, budgets and the other keys that a sheet uses."""

import pytest

from calculators.model.amounts import Units
from tests import pdfs
from tests.playbooks import playbook_game

SLEEP = "mechanics/sleep.yml"
HERO = "entries/character.yml"


@pytest.fixture
def game(tmp_path):
    return playbook_game(tmp_path)


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "words"),
    [
        (HERO, "luck: 5", "luck: 5\n  grace: 2", "unmet-requirement", "Share four points."),
        (HERO, "luck: 5", "luck: 5\n  health: 13", "out-of-range", "at most 12, not 13"),
        (HERO, "level: 2", "level: 1", "out-of-range", "can hold at most 1, not 2"),
        (HERO, "[Strong Back, Crushing Blow]", "[]", "out-of-range", "at least 1, not 0"),
        (HERO, "luck: 5", "luck: 5\n  slots: {1: 2}", "out-of-range", "at most 1, not 2"),
        ("game.yml", "max: hit_points", "max: hit_pints", "unknown-name", "hit_pints"),
        ("game.yml", "max: hit_points", "max: health", "loop", "health"),
        ("game.yml", "max: hit_points, ", "", "missing-key", '"max"'),
        ("game.yml", "might + 1}", "mite + 1}", "unknown-name", "mite"),
        ("game.yml", "d4 + might", "d4 + mite", "unknown-name", "mite"),
        ("game.yml", "sheet_per: calling", "sheet_per: might", "unknown-choice", "links to one"),
        ("game.yml", "health: heart", "health: hart", "unknown-choice", "not a shape"),
        ("game.yml", "health: heart", "talents: box", "unknown-choice", "holds one value"),
        ("game.yml", "{health: heart}", "[health]", "wrong-shape", "keys with values"),
        ("game.yml", "7 + grace", "7 + grace, resets: Rest", "wrong-shape", "no formula"),
        (SLEEP, "    health: min", "    hit_points: min", "unknown-name", "a value to write in"),
        (SLEEP, "+ healed", "+ heeled", "unknown-name", "heeled"),
        (SLEEP, "+ healed", "+ d6", "rolls-here", "roll"),
        (SLEEP, "d4 + 20", "d4 + x", "unknown-name", '"x"'),
        (SLEEP, "  from_row: {health: {}}\n", "", "missing-key", "from_row"),
        (SLEEP, "{health: {}}", "{health: {if: rwo}}", "unknown-name", "rwo"),
    ],
)
def test_a_mistake_is_one_problem(game, file, old, new, code, words):
    problem = game.edit(file, old, new).problem()
    assert problem["code"] == code
    assert words in problem["message"]


@pytest.mark.slow
def test_resources_start_full_and_each_playbook_gets_a_sheet(game):
    game.edit("game.yml", "7 + grace", '"7 + slots[2].left"')
    assert game.run("build").status == 0
    (zoe,) = game.data()["entries"]["character"]
    assert (zoe["fields"]["health"], zoe["fields"]["defense"]) == (12, 9)
    miner, scout = (
        " ".join(pdfs.pages(game.site / f"lantern/downloads/character-sheet-{name}.pdf"))
        for name in ("miner", "scout")
    )
    assert all(words in miner for words in ("77", "Night Eyes", "See in the dark."))
    assert "Soft Step" not in miner
    assert "Soft Step" in scout


def test_amounts_in_a_row_are_added():
    coin = Units("coin", {"sp": 1, "gp": 10})
    assert coin.read("12 gp 5 sp") == coin.read("12gp, 5sp") == coin.read("125 sp")
