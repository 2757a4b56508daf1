"""Rulebinder's own words, numbers and dice in a game's language."""

import ast
import json
import re
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg

from builder.model.catalogues import catalogue_for, known_messages, retired_messages
from calculators.errors import RuleError
from calculators.model.rules import Rules
from calculators.questions import free_formula, odds_of
from calculators.words import CONTEXT_MARK, ngettext, speaking
from tests import pdfs
from tests.pseudo_language import greek_game, latin_words
from tests.support import ROOT

WORDS = ROOT / "templates" / "words"
LANGUAGES = sorted(path.stem for path in WORDS.glob("*.po"))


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


def test_no_message_hides_in_an_f_string():
    """Before Python 3.12, Babel does not look inside them."""
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in (*ROOT.glob("builder/**/*.py"), *ROOT.glob("calculators/**/*.py"))
        for text in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and ast.unparse(call.func) in ("_", "ngettext", "pgettext")
    ]
    assert hidden == []


def test_five_languages_ship():
    assert LANGUAGES == ["de", "es", "fr", "it", "pt"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_translated_with_the_same_gaps(language):
    translated = catalogue_for(language).messages
    assert set(known_messages()) - set(translated) == set()
    for key, english in known_messages().items():
        assert gaps(" ".join(translated[key])) == gaps(english), key


def test_a_pseudo_language_leaves_no_english(tmp_path):
    game = greek_game(tmp_path).build(pdf=True)
    folder = game.site / "lantern"
    texts = {path.name: " ".join(pdfs.lines(path)) for path in folder.rglob("*.pdf")}
    for page in (path.parent.relative_to(folder) for path in folder.rglob("index.html")):
        html = re.sub(
            r"(?s)<(code|style)\b.*?</\1>", "", game.html(page) + game.html(page, related=-1)
        )
        spoken = re.findall(r'(?:aria-label|title|placeholder|alt)="([^"]*)"', html)
        texts[str(page)] = " ".join([re.sub(r"<[^>]*>|&\w+;", " ", html), *spoken])
    english = {name: latin_words(text) for name, text in texts.items()}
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


GERMAN = {
    "game.yml": """
        format: 1
        title: Hort
        language: de
        kinds:
          held:
            fields:
              stärke: {type: integer, default: 1, roll: 3W6}
              größe: {type: number, min: "0,5", max: "2,5", default: "1,8"}
              mutig: {type: boolean, default: ja}
        """,
    "entries/held.yml": "- {name: Alrik}",
    "tables/t.yml": """
        - {name: Wetter, roll: 2W6 - 4, rows: {-2-0: Schnee, 1-8: Sonne}}
        - {name: Last, rows: {"0-1,5": leicht, "1,6+": schwer}}
        """,
    "mechanics/m.yml": """
        - name: Angriff
          inputs: {faktor: {type: number, default: "1,5"}, bonus: {type: dice, default: 2W4}}
          steps:
            wurf: {formula: 2d6 * 1.5, text: "Wirf `dice: 2W6`, und nimm das 1,5-fache."}
            last: lookup("Last", faktor).text
            treffer: wurf * faktor >= 8
          examples: [{given: {wurf: "10,5"}, expect: {wurf: "10,5", last: leicht, treffer: ja}}]
        """,
    "chapters/a.md": "# Funde\n\n## Truhe\n\n| W6 | Fund |\n|---|---|\n| 1-6 | Gold |",
}


@pytest.fixture
def german(blank):
    for name, text in GERMAN.items():
        blank.write(name, text)
    return blank


def test_german_notation_serves_in_limits_rolls_keys_sentences_and_examples(german):
    assert german.problems() == []
    data = german.build().data()
    assert data["entries"]["held"][0]["fields"] == {"stärke": 1, "größe": 1.8, "mutig": True}
    assert [table["roll"] for table in data["tables"]] == ["2d6 - 4", None, "d6"]
    assert "−2 bis 0 Schnee" in german.words("table/wetter")
    assert all(f'value="{typed}"' in german.html("mechanic/angriff") for typed in ("1,5", "2W4"))


def test_labels_keep_their_case_and_quotation_marks_follow_the_language(german):
    german.edit("game.yml", "kinds:", "kinds:\n  waffe: {fields: {schaden: integer}}")
    german.write("entries/waffe.yml", """- {name: Axt, schaden: 2, text: 'Sie heißt "Beißer".'}""")
    inputs = "{waffe: {type: link, to: waffe, default: Axt}}"
    steps = "{wucht: waffe.schaden + 1}"
    german.add("mechanics/m.yml", f"- {{name: Hieb, inputs: {inputs}, steps: {steps}}}").build()
    assert "Schaden von Waffe" in german.words("mechanic/hieb")
    assert "Sie heißt „Beißer“." in german.words("waffe/axt")


@pytest.mark.parametrize(
    ("language", "forms"),
    [("en", "b a b b b"), ("fr", "a a b b b"), ("pl", "c a b c b")],
)
def test_plurals_follow_the_language(language, forms):
    with speaking(catalogue_for(language).replacing({"die": sorted(set(forms.split()))})):
        assert [ngettext("die", "dice", n) for n in (0, 1, 2, 5, 1022)] == forms.split()


def test_a_limit_is_given_in_the_languages_own_figures():
    with speaking(catalogue_for("de")), pytest.raises(RuleError, match=r"1\s000"):
        odds_of(Rules(), free_formula(Rules(), "2000d6"), {})


def test_a_formula_with_the_local_letter_is_told_its_spelling(german):
    problem = german.edit("mechanics/m.yml", "2d6 * 1.5", "2W6 * 1.5").problem()
    assert problem["hint"] == "Write 2d6 * 1.5."


@pytest.mark.parametrize(
    ("typed", "value", "codes"),
    [
        ("1 348", 1348, []),
        ("1.348,5", 1348.5, []),
        ("1.348.000", 1_348_000, []),
        ("0,348", 0.348, []),
        ("1,3480", 1.348, []),
        ("1 1/2", 1.5, []),
        ("1,348", 1348, ["ambiguous-number"]),
        ("1.348", 1.348, ["ambiguous-number"]),
    ],
)
def test_thousands_as_the_french_type_them(blank, typed, value, codes):
    blank.add("game.yml", "language: fr\nkinds: {objet: {fields: {prix: number}}}")
    assert blank.write("entries/objet.yml", f"- name: Or\n  prix: {typed}").codes() == codes
    assert blank.odds('mean(entry("Or").prix)')["result"]["mean"] == pytest.approx(value)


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


def test_a_game_may_go_on_replacing_words_that_are_no_longer_said(blank):
    assert set(retired_messages()).isdisjoint(known_messages())
    words = json.dumps(dict.fromkeys(retired_messages(), "Alt"), ensure_ascii=False)
    assert "Alt" in words
    assert blank.add("game.yml", f"words: {words}").problems() == []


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
