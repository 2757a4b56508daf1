"""Procedures, examples of play, odds tables and `print`, in a site and a book."""

import re

import pytest

from tests import pdfs
from tests.support import NASTY, Game

GAME = """
format: 1
title: Test
kinds:
  weapon: {fields: {damage: dice, reach: {type: integer, default: 1}}}
"""
MECHANICS = """
- name: Attack
  text: Strike a foe, as [[Helper]] and [[Secrets]] allow.
  inputs:
    stat: {type: modifier, default: 1}
    defense: {type: integer, default: 8}
    weapon: {type: link, to: weapon, default: Knife}
  requires: weapon.reach < 3
  steps:
    dice: {formula: 2d6, text: "**Roll.** Throw `dice: 2d6`."}
    lucky_roll: dice == 12
    hit: {formula: lucky_roll or dice + stat >= defense, text: A 12 always hits.}
    die: roll(explode(weapon.damage))
    damage: die if hit else 0
  examples:
    - text: Mira rolls `= dice` with `= stat`, for `= dice + stat`. Her `= weapon` shows `= die`.
      given: {stat: 2, dice: [3, 4], die: 6}
      expect: {hit: true, damage: 6}
    - {given: {dice: 2, defense: 77}, expect: {hit: false}}
- name: Guard
  inputs: {level: {type: integer, default: 3}, gear: {type: integer, default: 0}}
  print: [steps, odds]
  text: Unprinted advice.
  steps: {base: 5 + level, guard: base + gear - 1}
- {name: Helper, print: none, text: Backstage words., steps: {value: d4}}
"""
TABLES = """
- {name: Secrets, print: none, rows: {1: Hidden row}}
- {name: Omens, roll: floor(d4 / 2), rows: {0-1: Crows, 2: Owls}}
- {name: Weather, roll: d8, print: [rows, chances], text: Skies., rows: {1-3: Rain, 4-8: Sun}}
"""
ODDS = "mechanic: Attack\nresult: hit\nrows: {stat: -1 to 1}\ncolumns: {defense: [2, 8, 14]}"


def block(text):
    return f"```odds\n{text}\n```\n"


def write(game, odds=ODDS):
    game.write("game.yml", GAME).write("mechanics/rules.yml", MECHANICS).write(
        "tables/tables.yml", TABLES
    )
    weapons = "[{name: Knife, damage: d4}, {name: Pike, damage: 'max(2, d8)', reach: 3}]"
    game.write("entries/weapon.yml", weapons)
    return game.write(
        "chapters/rules.md", f"# Rules\n\n![[Attack]]\n\n![[Helper]]\n\n{block(odds)}"
    )


@pytest.fixture
def game(blank):
    return write(blank)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    game = write(Game(tmp_path_factory.mktemp("rules"), example=None))
    means = "mechanic: Attack\nresult: damage\nrows: {weapon: all}\ngiven: {defense: 2}"
    means += f"\ntitle: '{NASTY}'"
    return game.write("chapters/weapons.md", f"# Weapons\n\n{block(means)}").build(pdf=True)


@pytest.fixture(scope="module")
def book(built):
    return " ".join(pdfs.pages(built.site / "lantern/downloads/handbook.pdf"))


def cells(html):
    return re.findall(r'<td(?: class="(h\d)")?[^>]*>([^<]+)</td>', html.split('"odds-table')[1])


def test_sentences_are_the_procedure_and_other_steps_are_helpers(built, book):
    assert re.search(r"1 ?Roll\. Throw 2d6\. 2 ?Hit\. A 12 always hits\.", book)
    assert "lucky" not in book.lower()
    page, _, formulas = built.words("mechanic/attack").partition("Exact formulas")
    assert "Roll. Throw 2d6. Hit. A 12 always hits." in page
    assert "lucky_roll or dice + stat >= defense" in formulas


def test_a_plain_sum_is_a_strip(built):
    assert 'class="sum"' in built.html("mechanic/guard")
    assert "Guard = Base 5 + Level + Gear − 1" in built.words("mechanic/guard")


def test_told_steps_end_in_their_sum_and_an_example_can_be_talk(blank):
    steps = ", ".join(f"{name}: {{formula: 1, text: Take it.}}" for name in ("hide", "luck", "age"))
    talk = r'"*A wolf leaps.*\n\n**Mira:** I duck.\n\n**Wolf{}** I **miss**."'
    rule = "- {{name: {}, steps: {{{}, guard: {}}}, examples: [{{text: {}, {}}}]}}\n"
    blank.write(
        "mechanics/rules.yml",
        rule.format("Guard", steps, "hide + luck - age", talk.format(":"), "expect: {age: 1}")
        + rule.format("Dodge", steps, "hide + luck - 2", talk.format("."), "expect: {age: 1}"),
    ).build()
    assert "Guard = Hide + Luck − Age" in blank.words("mechanic/guard")
    assert "dialogue" in blank.html("mechanic/guard")
    assert not re.search('class="sum"|dialogue', blank.html("mechanic/dodge"))


def test_an_example_shows_its_own_figures_and_faces(built, book):
    assert "Mira rolls 3 4 with +2, for 9. Her Knife shows 4 2." in built.words("mechanic/attack")
    faces = re.findall(r'class="die (d\d)">(\d)', built.html("mechanic/attack"))
    assert faces == [("d6", "3"), ("d6", "4"), ("d4", "4"), ("d4", "2")]
    assert book.upper().count("EXAMPLE OF PLAY") == 1
    assert "77" not in book


def test_the_book_prints_only_the_parts_asked_for(built, book):
    for words in ("Backstage", "Hidden row", "Unprinted advice", "Skies", "75.0%", "Odds with"):
        assert words not in book
    assert "as Helper and Secrets allow" in book
    assert (book.count("Helper"), book.count("Secrets")) == (1, 1)
    assert "37.5%" in book
    assert "Result with Level 3" in book
    assert "Backstage" in built.words("rules")
    assert "75.0%" in built.words("table/omens")


def test_rolls_and_dice_with_functions_are_worded(built, book):
    assert "½ of d4, rounded down" in book
    assert "d8, but at least 2" in book
    assert "Roll ½ of d4, rounded down" in built.words("table/omens")
    assert 'data-roll="max(2, d8)"' in built.html("weapon/pike")


def test_an_odds_table_is_exact_and_shaded(built, book):
    assert cells(built.html("rules")) == [
        *(("h4", "97%"), ("h1", "28%"), ("h0", "3%")),
        *(("h4", "100%"), ("h2", "42%"), ("h0", "3%")),
        *(("h4", "100%"), ("h2", "58%"), ("h0", "3%")),
    ]
    assert "+1 100% 58% 3%" in book


@pytest.mark.parametrize(
    ("more", "marked"),
    [
        ("columns: {defense: [2, 8]}", ["72%"]),
        ("", ["72%"]),
        ("columns: {defense: [2, 9]}", []),
        ("given: {defense: 9}", []),
    ],
)
def test_an_odds_table_marks_only_the_case_that_the_example_tells(blank, more, marked):
    built = write(blank, f"mechanic: Attack\nresult: hit\nrows: {{stat: 0-3}}\n{more}").build()
    assert re.findall("data-marked[^>]*>([^<]+)", built.html("rules")) == marked
    assert ("The example of play is marked." in built.words("rules")) == bool(marked)


def test_an_odds_table_is_typeset(blank):
    words = write(blank, ODDS + "\ntitle: The foe's chance\nnote: At -2.").build().words("rules")
    assert "The foe’s chance" in words
    assert "At −2." in words


def test_an_odds_table_of_means_over_entries(built):
    assert cells(built.html("weapons")) == [("h0", "3.3"), ("", "—")]
    assert NASTY in built.words("weapons")
    assert "Defense: 2" in built.words("weapons")


@pytest.mark.parametrize(
    ("old", "new", "code", "at"),
    [
        ("Attack", "Atack", "unknown-link", "Atack"),
        ("result: hit", "result: hits", "unknown-choice", "hits"),
        ("{stat: -1 to 1}", "{stats: 1}", "unknown-key", "stats"),
        ("{stat: -1 to 1}", "{stat: 5-0}", "bad-value", "5-0"),
        ("{stat: -1 to 1}", "{stat: all}", "bad-value", "all"),
        ("{stat: -1 to 1}", "{stat: []}", "missing-key", "stat"),
        ("{stat: -1 to 1}", "{stat: 1-999999999999}", "too-large", "stat"),
        ("{stat: -1 to 1}", "{stat: 1, weapon: all}", "wrong-shape", "weapon"),
        ("{stat: -1 to 1}", "{weapon: [Knife, Spoon]}", "unknown-link", "Spoon"),
        ("{stat: -1 to 1}", "{weapon: Pike}", "bad-value", "mechanic"),
        ("{stat: -1 to 1}", "{defense: 1}", "repeated-key", "columns"),
    ],
)
def test_a_mistake_in_an_odds_block_is_reported_at_its_place(blank, old, new, code, at):
    problem = write(blank, ODDS.replace(old, new)).problem()
    assert (problem["code"], blank.pointed_at(problem)[: len(at)]) == (code, at)


def test_a_row_of_a_table_that_leads_on_is_given_by_its_key(game):
    table = "- {name: Luck, roll: d6, rows: {1-5: Dull, 6: {then: Weather}}}"
    example = "{given: {row: 3}, expect: {said: Dull}}"
    steps = "{row: 'lookup(\"Luck\")', said: row.text}"
    game.add("tables/tables.yml", table)
    game.add("mechanics/rules.yml", f"- {{name: Try, steps: {steps}, examples: [{example}]}}")
    assert game.problems() == []


def test_an_odds_block_past_the_budget_is_an_error_at_its_line(blank):
    write(blank, "mechanic: Heap\nresult: top\nrows: {n: 400-590}").add(
        "mechanics/rules.yml", "- {name: Heap, inputs: {n: integer}, steps: {top: (n)d100kh50}}"
    )
    problem = blank.problem()
    assert (problem["code"], blank.pointed_at(problem)) == ("too-large", "mechanic: Heap")


@pytest.mark.parametrize(
    ("old", "new", "code", "at"),
    [
        ("[3, 4]", "[3]", "wrong-example", "[3]"),
        ("[3, 4]", "[3, 4, 1]", "wrong-example", "[3, 4, 1]"),
        ("[3, 4]", "[3, 7]", "bad-value", "[3, 7]"),
        ("`= stat`", "`= stats`", "unknown-name", "stats"),
        (
            ", die: 6}\n      expect: {hit: true, damage: 6}",
            "}\n      expect: {hit: true}",
            "wrong-example",
            "die`",
        ),
        ("[steps, odds]", "[steps, none]", "bad-value", "print"),
        ("[steps, odds]", "[rows]", "unknown-choice", "rows"),
    ],
)
def test_a_mistake_in_an_example_or_print_is_reported_at_its_place(game, old, new, code, at):
    problem = game.edit("mechanics/rules.yml", old, new).problem()
    assert (problem["code"], game.pointed_at(problem)[: len(at)]) == (code, at)


@pytest.mark.parametrize(
    ("formula", "sentence", "drifted"),
    [
        ("2d6 + 1", "Roll 2d6 and add 1.", None),
        ("2d6 + 1", "Roll 2d6 and add 2.", "2."),
        ("2d6 + 1", "Roll `dice: 3d6`.", "3d6"),
        ("2d6 + 1", "Roll a d8.", "d8"),
        ("2d6", "Beat your THAC0.", None),
        ("4d6kh3", "Roll `dice: 4d6kh2`.", "2`"),
        ("2d6", "Roll 2 dice, each a d6.", None),
        ("(level)d10 - 4", "Roll 3d10, and take off 4.", None),
        ("helper + 1", "On a 12 add 1.", None),
        ("told + 1", "Add 1 to the 30.", "30"),
        ("level > 9", "You need 10 or more.", None),
        ("level >= 9", "You need 10 or more.", "10"),
        ("floor(level / 3)", "Take ⅓, or 1/3, as in step 2.", None),
        ("floor(level / 3)", "Take ½.", "½"),
        ("level * 3 / 4", "Take 75% or ¾.", None),
        ("level + (level > 5)", "Add 1 above 5.", None),
        ("attack().hit", "Roll 2d6; see [[Attack|rule 7]].", None),
        ('lookup("Weather").key', "Roll a d8. It is sunny on 4-8.", None),
    ],
)
def test_a_sentence_that_drifts_from_its_formula_is_a_warning(game, formula, sentence, drifted):
    game.add(
        "mechanics/rules.yml",
        f"""
        - name: Drift
          inputs: {{level: {{type: integer, default: 0}}}}
          steps:
            helper: level == 12
            told: {{formula: 30, text: Start at 30.}}
            tested:
              formula: '{formula}'
              text: '{sentence}'
        """,
    )
    found = [
        (p["code"], p["severity"], game.pointed_at(p)[: len(drifted or "")])
        for p in game.problems()
    ]
    assert found == ([("step-drift", "warning", drifted)] if drifted else [])
