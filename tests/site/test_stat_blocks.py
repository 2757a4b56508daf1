"""Stat blocks, grouped lists, notes and typography, as the site and the book print them."""

import re

import pytest
from PIL import Image

from tests import pdfs
from tests.support import Game

KINDS = """
units: {coin: {gp: 1}}
kinds:
  beast:
    fields: &fields
      size: {type: choice, of: [small, large]}
      armor: {type: integer, omit: 0}
      might: modifier
      grace: modifier
      wits: modifier
      flies: boolean
      swims: boolean
      lair: text
      actions: {type: group, many: true, fields: {name: text, uses: integer, text: markdown}}
    layout:
      - {fields: [size], as: subtitle}
      - {fields: [armor], as: lines}
      - {fields: [might, grace, wits], as: boxes}
      - {fields: [flies, swims], as: tags}
      - {title: Deeds, fields: [actions], as: paragraphs}
  plain:
    fields: *fields
  weapon:
    fields:
      class: {type: choice, of: [swords, axes]}
      cost: amount
      reach: {type: text, optional: true}
      age: {type: integer, optional: true}
      cursed: {type: boolean, optional: true}
"""
BEAST = """
- {name: NAME, size: large, armor: 0, might: 2, grace: -1, wits: 0, flies: yes, swims: no,
   lair: Caves, actions: [{name: Bite, uses: 2, text: "It bites.\\n\\nTwice."}]}
"""
WEAPONS = """
- {name: Hatchet, class: axes, cost: 1 gp}
- {name: Giant's Sabre, class: swords, cost: 2 gp, text: It is curved., age: 12000, cursed: yes,
   aliases: [Giants Saber, Tulwar]}
- {name: Pike, class: axes, cost: 3 gp, reach: 10 ft}
"""
CHAPTER = """
# Arms

```list
{kind: weapon, group: class, columns: [cost]}
```

```list
{kind: weapon, as: notes, where: cost < entry("Pike").cost}
```

## Drake

![[Drake]]

Fear the [[Drake]], and again the [[Drake]].

![A map](map.png "Where the [[Drake|old one]] lives")
"""
SET = {
    '"Run," it\'s said': "“Run,” it’s said",
    "\"**Bold** and 'inner'\"": "“Bold and ‘inner’”",
    'the [[Drake]]\'s "[[Drake]]"': "the Drake’s “Drake”",
    "a -- b --- c - d...": "a – b — c – d…",
    "-2 or (-1), 2d6-1, 2-4": "−2 or (−1), 2d6−1, 2–4",
    "`= 2 + 3`-6, [[Drake]]-2": "5–6, Drake-2",
    "half-orc, 2024-01-02, --flag, 20/60": "half-orc, 2024-01-02, --flag, 20/60",
    "1/2 or 1 3/4, 1/2/3": "½ or 1¾, 1/2/3",
    "6' 2\" in the '90s": "6′ 2″ in the ’90s",
    "5 ft for 9 gp, 2 goats": "5\u00a0ft for 9\u00a0gp, 2 goats",
    '`"a" -- 1/2`': "&quot;a&quot; -- 1/2",
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("blocks"), example=None).add("game.yml", KINDS)
    game.write("entries/beast.yml", BEAST.replace("NAME", "Drake"))
    game.write("entries/plain.yml", BEAST.replace("NAME", "Newt"))
    game.write("entries/weapon.yml", WEAPONS).write("chapters/arms.md", CHAPTER)
    game.write("chapters/type.md", "# Type\n\n" + "\n\n".join(f"Say {typed}" for typed in SET))
    Image.new("RGB", (900, 300), "grey").save(game.folder / "chapters/map.png")
    return game.build(pdf=True)


@pytest.fixture(scope="module")
def book(game):
    return " ".join(pdfs.pages(game.site / "lantern/downloads/handbook.pdf"))


def parts(html):
    return re.findall(r'class="(subtitle|lines|strip|facts|tags|part-title|part)\b', html)


def test_a_block_follows_its_layout_and_loses_no_field(game):
    assert parts(game.html("beast/drake")) == [
        *("subtitle", "strip", "tags", "part-title", "part", "facts")
    ]
    assert game.words("beast/drake").endswith(
        "large Might +2 Grace −1 Wits +0 Flies Deeds Bite (Uses 2). It bites. Twice. Lair Caves"
    )


def test_with_no_layout_numbers_are_a_strip_and_named_rows_are_paragraphs(game):
    assert parts(game.html("plain/newt")) == ["tags", "strip", "facts", "part-title", "part"]
    assert not re.search("Armor|Swims|yes", game.words("plain/newt"))


def test_a_list_is_grouped_in_the_order_of_its_choices(game):
    assert "Cost Swords Giant’s Sabre 2 gp Axes Hatchet 1 gp Pike 3 gp" in game.words("arms")


def test_a_row_that_only_heads_others_has_no_dashes(blank):
    fields = "{cost: {type: integer, optional: true}, sort: {type: link, to: item, optional: true}}"
    blank.add("game.yml", f"kinds: {{item: {{fields: {fields}}}}}")
    blank.write("entries/item.yml", "[{name: Hat}, {name: Cap, sort: Hat, cost: 2}, {name: Air}]")
    blank.write("chapters/a.md", "# A\n\n```list\n{kind: item, under: sort, columns: [cost]}\n```")
    assert "Hat Cap 2 Air —" in blank.build().words("a")


def test_a_table_and_its_notes_print_each_fact_once(book):
    assert [book.count(fact) for fact in ("1 gp", "2 gp", "3 gp", "curved", "10 ft")] == [1] * 5
    assert re.search(r"Giant’s Sabre \(Cursed; Age 12,000\)\. It is curved\.", book)
    assert "Hatchet." not in book
    assert book.index("APPENDIX") < book.index("10 ft")


def test_the_index_lists_another_name_but_not_another_spelling(book):
    assert "Tulwar" in book
    assert "Saber" not in book


def test_an_embed_does_not_repeat_the_heading_above_it(game, book):
    assert "Drake large" in game.words("arms")
    assert "Drake Drake" not in game.words("arms")
    assert "Drake Drake" not in book


def test_a_page_number_is_given_once_and_never_on_its_own_page(book):
    assert re.search(r"Fear the Drake ?, and again the Drake ?\.", book)
    assert re.search(r"the Drake ?’s “ ?Drake ?”", book)


def test_a_caption_holds_links(game):
    assert re.search(r'caption">Where the <a [^>]*beast/drake/">old one</a>', game.html("arms"))


def test_prose_is_typeset_and_the_data_is_not(game):
    printed = re.findall(r"<p>Say (.*)</p>", game.html("type"))
    assert [re.sub("<[^>]*>", "", line).replace("&#34;", "&quot;") for line in printed] == list(
        SET.values()
    )
    sabre, pike = game.data()["entries"]["weapon"][1:]
    assert (sabre["name"], pike["fields"]["reach"]) == ("Giant's Sabre", "10 ft")


def test_quotes_follow_the_language(blank):
    blank.add("game.yml", "language: de").write("chapters/a.md", "\"Wie geht's, 'Held'?\"")
    assert "„Wie geht’s, ‚Held‘?“" in blank.build().words("a")


@pytest.mark.parametrize(
    ("part", "code", "at"),
    [
        ("{fields: [mihgt]}", "unknown-choice", "mihgt"),
        ("{fields: [might], as: box}", "unknown-choice", "box"),
        ("{fields: [might, might]}", "repeated-key", "might]"),
        ("{title: Empty}", "missing-key", "{title"),
    ],
)
def test_a_mistake_in_a_layout_is_reported_where_it_is(blank, part, code, at):
    blank.add("game.yml", f"kinds: {{beast: {{fields: {{might: integer}}, layout: [{part}]}}}}")
    problem = blank.problem()
    assert (problem["code"], blank.pointed_at(problem)[: len(at)]) == (code, at)
