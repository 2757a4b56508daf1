"""Rulebinder's own words, numbers and dice in a game's language."""

import json
import re
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg

from builder.model.catalogues import catalogue_for, known_messages
from calculators.words import CONTEXT_MARK
from tests import pdfs
from tests.support import ROOT, Game

WORDS = ROOT / "templates" / "words"
LANGUAGES = sorted(path.stem for path in WORDS.glob("*.po"))
# Everything that the designer wrote is in Greek letters, so any Latin word is Rulebinder's.
GREEK = {
    "game.yml": """
        format: 1
        title: Ξένα
        author: Ξένος
        version: "1"
        blurb: Λόγος.
        quick_reference: [Τύχη, Ρίψη]
        chapters: [{part: Μέρος, chapters: [α]}]
        kinds:
          όπλο:
            plural: Όπλα
            cards: true
            fields:
              ζημιά: {type: integer, default: 1}
              βαρύ: {type: boolean, default: false}
              όρος: {type: condition, optional: true}
          ήρως:
            plural: Ήρωες
            fields:
              ισχύς: {type: integer, default: 1}
              ζωή: {type: integer, formula: "max(1, floor(ισχύς / 2))"}
              όπλα: {type: link, to: όπλο, many: true, optional: true}
            sheet: [{fields: [ισχύς, ζωή]}, {fields: [όπλα]}]
        """,
    "chapters/α.md": """
        # Αρχή

        Δες [[Δόρυ]].

        > [!tip]
        > Τρέξε.

        ```list
        kind: όπλο
        ```

        ```odds
        mechanic: Ρίψη
        result: νίκη
        rows: {όριο: 3-4}
        ```
        """,
    "entries/όπλο.yml": """
        - {name: Δόρυ, aliases: [Λόγχη], text: Μακρύ.}
        - {name: Ξίφος, ζημιά: 2, βαρύ: yes, όρος: 'ισχύς >= 2 and has("Δόρυ")'}
        """,
    "entries/ήρως.yml": "- {name: Ήρα, όπλα: [Δόρυ]}",
    "tables/π.yml": "- {name: Τύχη, roll: d4, partial: true, rows: {1-3: Καλή.}}",
    "mechanics/μ.yml": """
        - name: Ρίψη
          inputs: {όριο: {type: integer, default: 4}}
          steps: {ζάρι: 3d6kh1, νίκη: ζάρι >= όριο if ζάρι > 1 else false}
          show: [ζάρι, νίκη]
          examples: [{text: Έτσι., given: {ζάρι: 5}, expect: {νίκη: true}}]
        """,
}


def gaps(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_the_list_of_messages_is_up_to_date():
    """`make words` brings it up to date."""
    with (WORDS / "babel.cfg").open(encoding="utf-8") as file:
        methods, options = parse_mapping_cfg(file)
    found = {
        (f"{context}{CONTEXT_MARK}" if context else "")
        + (text if isinstance(text, str) else text[0])
        for folder in ("builder", "calculators", "templates")
        for _, _, text, _, context in extract_from_dir(ROOT / folder, methods, options)
    }
    assert found == set(known_messages())


def test_five_languages_ship():
    assert LANGUAGES == ["de", "es", "fr", "it", "pt"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_translated_with_the_same_gaps(language):
    translated = catalogue_for(language).messages
    assert set(known_messages()) - set(translated) == set()
    for key, english in known_messages().items():
        assert gaps(" ".join(translated[key])) == gaps(english), key


def test_a_pseudo_language_leaves_no_english(tmp_path):
    game = Game(tmp_path, example=None)
    for name, text in GREEK.items():
        game.write(name, text)
    words = {
        key.rpartition(CONTEXT_MARK)[2]: " ".join(["ψ", *(f"{{{gap}}}" for gap in gaps(key))])
        for key in known_messages()
    }
    game.add("game.yml", f"words: {json.dumps(words | {'d': 'ζ'})}").build(pdf=True)
    folder = game.site / "lantern"
    texts = {path.name: " ".join(pdfs.lines(path)) for path in folder.rglob("*.pdf")}
    for page in (path.parent.relative_to(folder) for path in folder.rglob("index.html")):
        html = re.sub(
            r"(?s)<(code|style)\b.*?</\1>", "", game.html(page) + game.html(page, related=-1)
        )
        spoken = re.findall(r'(?:aria-label|title|placeholder|alt)="([^"]*)"', html)
        texts[str(page)] = " ".join([re.sub(r"<[^>]*>|&\w+;", " ", html), *spoken])
    english = {
        name: set(re.findall(r"[A-Za-z]{2,}", text)) - {"PDF"} for name, text in texts.items()
    }
    assert len(texts) > 15
    assert {name: left for name, left in english.items() if left} == {}


def test_a_german_author_types_and_reads_german_notation(lantern):
    lantern.edit("game.yml", "language: en", "language: de")
    lantern.edit(
        "game.yml",
        "      requires:",
        "      weight: {type: number, default: '1,5'}\n      requires:",
    )
    lantern.add("entries/weapon.yml", "- {name: Axt, skill: Brawn, damage: 2W6, cost: '2,5 gp'}")
    lantern.add("chapters/basics.md", "\nWirf `dice: 3W8+1`.").build()
    assert all(words in lantern.words("weapon/axt") for words in ("2W6", "2,5"))
    assert 'data-roll="2d6"' in lantern.html("weapon/axt")
    assert "Wirf 3W8+1." in lantern.words("basics")
    assert "58,3%" in lantern.words("mechanic/check")
    entries = lantern.data()["entries"]
    axe = entries["weapon"][-1]["fields"]
    assert (axe["damage"], axe["cost"]) == ("2d6", "2.5 gp")
    assert entries["talent"][0]["fields"]["weight"] == 1.5


def test_a_comma_before_three_digits_still_parts_thousands(lantern):
    lantern.edit("game.yml", "language: en", "language: fr")
    lantern.add("entries/weapon.yml", "- {name: Or, skill: Brawn, damage: d4, cost: '1,348 gp'}")
    assert lantern.build().data()["entries"]["weapon"][-1]["fields"]["cost"] == "1,348 gp"
    assert "1 348 gp" in lantern.words("weapon/or")


@pytest.mark.parametrize(
    ("language", "letters", "names"),
    [
        ("es", "# A N Ñ O", ["2 Ojos", "10 Ojos", "árbol", "Arco", "¡Nube!", "Ñandú", "Oso"]),
        ("sv", "A Z Å Ö", ["Alv", "Zon", "Åska", "Öga"]),
        ("en", "A N Ж", ["Æther", "Åsa", "Ñandú", "Nube", "Жук"]),
    ],
)
def test_names_sort_as_the_language_does(blank, language, letters, names):
    blank.add("game.yml", f"language: {language}\nkinds: {{cosa: {{}}}}")
    blank.write("entries/cosa.yml", json.dumps([{"name": name} for name in reversed(names)]))
    blank.write("chapters/a.md", "# Azar\n\n```list\nkind: cosa\nsort: name\n```").build()
    assert " ".join(re.findall(r"<h2[^>]*>([^<]*)", blank.html("a-z"))) == letters
    for page in ("a-z", "a"):
        assert sorted(names, key=blank.words(page).index) == names
    ranks = re.findall(r'data-rank="(\d+)"', blank.html("cosa"))
    assert list(map(int, reversed(ranks))) == list(range(len(names)))


def test_words_replace_ours_and_stay_text(lantern):
    lantern.add("game.yml", "words: {Calculators: <b>Rechner</b>}").build()
    assert "<b>Rechner</b>" in lantern.words("mechanic")


@pytest.mark.parametrize(
    ("words", "code", "hint"),
    [
        ("{Contnets: Inhalt}", "unknown-key", "Contents"),
        ("{Contents: }", "missing-key", ""),
        ("{'Roll {dice}': 'Wirf {dice.__class__}'}", "bad-value", "{dice}"),
        ("{Contents: 'Inhalt {'}", "bad-value", "Remove"),
    ],
)
def test_bad_words_are_errors(lantern, words, code, hint):
    problem = lantern.add("game.yml", f"words: {words}").problem()
    assert (problem["code"], hint in problem["hint"]) == (code, True)
