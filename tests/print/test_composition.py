"""What shapes a themed page: parts' pages, taglines, things across the columns, and the sheet."""

import re

import pytest
from PIL import Image

from tests import pdfs
from tests.print.test_themes import picture_of, words_of
from tests.support import Game

GAME = """
format: 1
title: Ash
theme: signal
paper: a4
chapters:
  - {part: Roots, chapters: [{chapter: soil, tagline: Dig <deep> first.}]}
  - {part: Leaves, emblem: mark.png, chapters: [{chapter: buds, run_on: true}, bark]}
kinds:
  tree:
    fields: {height: integer, girth: integer, age: integer}
    layout: [{fields: [height, girth], as: boxes}, {fields: [age], as: boxes}]
  grove:
    fields: {span: integer, depth: integer, moss: text, fern: text}
    layout:
      - {fields: [{text: "Rich in {moss}"}], as: subtitle}
      - {fields: [span, depth], as: boxes}
      - {title: Floor, fields: [fern], as: paragraphs}
      - {title: Legend, fields: [text]}
  hero:
    fields: {might: integer}
    sheet: [{title: Harm, tracks: {Wounds: 1}}]
"""
RULE = """
- name: Fell
  inputs: {axe: {type: integer, default: 2}}
  steps:
    swing: {formula: 2d6, text: "**Swing.** Use both hands."}
    depth: {formula: swing + axe, text: "**Measure.** Count the rings."}
  examples:
    - {text: "Ida rolls `= swing`, for `= depth`.", given: {swing: [3, 5]}, expect: {depth: 10}}
"""
BARK = """
# Bark

![[Elm|wide]]

![[Hollow|wide]]

==Rough== ==*Grey*==

==Dry== and ==old==

```list
kind: tree
roll: true
without: [girth]
```
"""
TREES = ("Alder", "Birch", "Cedar", "Damson", "Elm")


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("book"), example=None).write("game.yml", GAME)
    Image.new("RGB", (600, 600), "#00ff00").save(game.folder / "mark.png")
    trees = [f"- {{name: {name}, height: 1, girth: 2, age: 3}}" for name in TREES]
    game.write("entries/tree.yml", "\n".join(trees).replace("Elm,", "Elm, emblem: mark.png,"))
    game.write("mechanics/rules.yml", RULE)
    game.write("chapters/soil.md", "# Soil\n\n![[Fell|wide]]\n\nThat is [[Alder]]'s end.")
    game.write("chapters/buds.md", "# Buds\n\n" + "".join(f"![[{n}]]\n\n" for n in TREES[:4]))
    grove = "- {name: Hollow, span: 7, depth: 9, moss: peat, fern: Bracken, text: Haunted.}"
    game.write("entries/grove.yml", grove)
    game.write("chapters/bark.md", BARK)
    return game.build(pdf=True).site / "lantern/downloads"


@pytest.fixture(scope="module")
def book(downloads):
    return downloads / "handbook.pdf"


@pytest.fixture(scope="module")
def pages(book):
    """For each page from 1, the first place of each word in lower case."""
    return {
        number: {word.text.lower(): word for word in reversed(words)}
        for number, words in enumerate(words_of(book), 1)
    }


def has_mark(book, page):
    colours = (colour for _, colour in picture_of(book, page).getcolors(2**20))
    return any(green - max(red, blue) > 230 for red, green, blue in colours)


def test_a_tagline_is_text_under_its_title(book):
    assert "SOIL\nDig <deep> first." in pdfs.lines(book)[2]


def test_only_a_part_with_an_emblem_has_a_page_which_lists_its_chapters(book):
    assert re.fullmatch(r"PART 2 Leaves Buds[ .]*5 Bark[ .]*6", pdfs.pages(book)[3])
    assert [to for page, to in pdfs.links(book) if page == 4] == [5, 6]
    assert has_mark(book, 4)


def test_a_wide_rule_has_its_example_beside_its_steps_and_ends_in_its_dice(book, pages):
    page = pages[3]
    assert page["ida"].left > 300 > page["measure"].right
    assert page["ida"].top < page["measure"].bottom
    assert re.search("3 5 ?SWING 10 ?DEPTH", pdfs.pages(book)[2])


def test_dice_that_are_only_part_of_a_step_end_in_its_total(blank):
    rule = RULE.replace("formula: 2d6,", "formula: 2d6 + axe,").replace("depth: 10", "depth: 12")
    blank.add("game.yml", "theme: signal").write("chapters/a.md", "# A\n\n![[Fell]]")
    blank.write("mechanics/rules.yml", rule.replace(", for", " and `= axe`, for"))
    text = " ".join(pdfs.pages(blank.build(pdf=True).site / "lantern/downloads/handbook.pdf"))
    assert re.search(r"3 5 ?DICE 2 ?AXE 10 ?SWING", text)


def test_no_page_number_comes_between_a_name_and_its_apostrophe(book):
    assert re.search("Alder ?’s end", pdfs.pages(book)[2])


def test_short_stat_blocks_are_set_two_abreast(pages):
    alder, birch, cedar, damson = (pages[5][name.lower()] for name in TREES[:4])
    assert alder.top == birch.top < cedar.top == damson.top


def test_a_wide_stat_block_has_one_row_of_boxes_and_its_own_emblem(book, pages):
    assert pages[6]["age"].top == pages[6]["height"].top
    assert pages[6]["age"].left > 400
    assert has_mark(book, 6)
    assert not has_mark(book, 5)


def test_a_steps_bold_sentence_has_a_line_of_its_own(pages):
    assert pages[3]["count"].top > pages[3]["measure"].top + 8
    assert pages[3]["count"].left == pytest.approx(pages[3]["measure"].left, abs=1)


def test_a_wide_stat_block_has_figures_beside_its_name_and_sections_side_by_side(pages):
    page = pages[6]
    assert page["span"].left > page["hollow"].right
    assert page["span"].top < page["hollow"].bottom
    assert page["floor"].top == pytest.approx(page["legend"].top, abs=1)


def test_only_a_paragraph_of_nothing_but_highlights_is_a_row_of_tags(downloads):
    html = (downloads.parent / "bark/index.html").read_text(encoding="utf-8")
    assert re.findall('<span class="tag">(.*?)</span>', html) == ["Rough", "<em>Grey</em>"]
    assert "<mark>Dry</mark> and <mark>old</mark>" in html


def test_a_list_to_roll_on_has_a_face_for_each_row_and_no_field_that_it_is_without(book):
    assert "D5 TREE HEIGHT AGE 1 Alder 1 3 2 Birch 1 3" in pdfs.pages(book)[5]


@pytest.mark.parametrize(
    ("keys", "code"),
    [("roll: true\nas: notes", "wrong-shape"), ("without: [grith]", "unknown-name")],
)
def test_a_list_that_cannot_be_rolled_on_or_lacks_the_field_is_reported(blank, keys, code):
    blank.add("game.yml", "kinds: {tree: {fields: {girth: integer}}}")
    blank.write("chapters/a.md", f"```list\nkind: tree\n{keys}\n```")
    assert blank.codes() == [code]


def test_lists_and_sheets_with_nothing_in_them_still_print(blank):
    rows = "{type: group, many: true, fields: {note: {type: text, hidden: true}}}"
    hero = f"{{fields: {{deeds: {rows}}}, sheet: [{{title: Deeds, fields: [deeds]}}]}}"
    blank.add("game.yml", f"kinds: {{tree: {{fields: {{girth: integer}}}}, hero: {hero}}}")
    blank.write("entries/tree.yml", "- {name: Elm, girth: 71, text: The suffix .**txt** stays.}")
    lists = ["where: girth < 0\nroll: true", "without: [girth]", "as: notes"]
    blank.write("chapters/a.md", "".join(f"```list\nkind: tree\n{one}\n```\n\n" for one in lists))
    text = " ".join(pdfs.pages(blank.build(pdf=True).site / "lantern/downloads/handbook.pdf"))
    assert "d0" not in text.lower()
    assert text.count("71") == 1
    assert "The suffix .txt stays." in text
    assert "deeds" in text.lower()


def test_a_blank_track_draws_each_box_once(downloads):
    path = downloads / "hero-sheet.pdf"
    (label,) = (word for word in words_of(path)[0] if word.text == "WOUNDS")
    picture, middle = picture_of(path, 1, dpi=288).convert("L"), round(4 * (label.bottom + 7))
    across = "".join(".#"[picture.getpixel((x, middle)) < 128] for x in range(400))
    assert len(re.findall("#+", across)) == 2
