"""Headlines, tables of small numbers, tiles and key figures, as `grim` prints them."""

import pytest

from tests import pdfs
from tests.print.test_themes import picture_of, words_of
from tests.support import Game

KINDS = """
kinds:
  craft:
    layout: [{fields: [tiers], as: table}]
    fields:
      tiers: {type: group, many: true, fields: {rank: integer, benefit: text}}
  tree:
    layout: [{fields: [height], as: boxes}, {fields: [girth], as: boxes}]
    fields: {height: integer, girth: integer}
"""
FILES = {
    "entries/craft.yml": """
        - name: Carving
          tiers: [{rank: 3, benefit: Spoons}, {rank: 7, benefit: Bowls}]
        """,
    "entries/tree.yml": "- {name: Alder, height: 61, girth: 62}",
    "mechanics/rules.yml": "- {name: Felling, text: Swing hard., steps: {depth: d6}}",
    "tables/tables.yml": """
        - {name: Rings, key: Year, keys: 31-40, columns: {cm: {type: integer, formula: key + 40}}}
        """,
    "chapters/woods.md": """
        # Woods

        ## Felling

        <small>One roll of a die for each swing of the axe, until the tree comes down</small>

        ![[Felling]]

        ## Seasons

        <small>Mostly</small> a tree grows in <small>spring</small>

        ![[Rings]]

        ![[Carving]]

        ![[Alder|wide]]
        """,
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("woods"), example=None)
    game.add("game.yml", "theme: grim\npaper: 6x9" + KINDS)
    for name, text in FILES.items():
        game.write(name, text)
    return game.build(pdf=True).site / "lantern"


@pytest.fixture(scope="module")
def book(site):
    return site / "downloads/handbook.pdf"


def find(book, text):
    """The page and the box of its last printing."""
    pages = enumerate(words_of(book), 1)
    return [(number, word) for number, words in pages for word in words if word.text == text][-1]


def colours_of(book, text):
    number, word = find(book, text)
    return (
        picture_of(book, number, dpi=144).crop([round(2 * edge) for edge in word[:4]]).getcolors()
    )


def test_only_a_line_that_is_wholly_small_is_a_deck(site):
    page = (site / "woods/index.html").read_text(encoding="utf-8")
    assert page.count('class="deck"') == 1
    assert '<p class="deck"><small>One roll' in page


def test_a_deck_is_on_its_headings_band_and_the_rule_under_it_needs_no_title(book):
    _, ground = max(colours_of(book, "comes"))
    assert max(ground) < 40
    (page,) = (text for text in pdfs.pages(book) if "Swing hard" in text)
    assert page.lower().count("felling") == 1


def test_a_tall_table_of_small_numbers_is_sideways_on_paper_alone(site, book):
    first, last, value = (find(book, text)[1] for text in ("31", "40", "80"))
    assert first.top == last.top < value.top
    assert value.left == pytest.approx(last.left, abs=2)
    assert "sideways" not in (site / "woods/index.html").read_text(encoding="utf-8")


def test_each_tile_says_what_its_number_is(book):
    (page,) = (text for text in pdfs.pages(book) if "Spoons" in text)
    assert "RANK3SpoonsRANK7Bowls" in page.replace(" ", "")


def test_the_first_of_two_joined_rows_of_boxes_stands_out(book):
    def is_red(text):
        return any(red > green + 100 for _, (red, green, _) in colours_of(book, text))

    assert find(book, "61")[1].top == find(book, "62")[1].top
    assert (is_red("61"), is_red("62")) == (True, False)
