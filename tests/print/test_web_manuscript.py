"""A rulebook that was written as one web page prints as a book."""

import re

import pytest
from pypdf import PdfReader

from tests import pdfs
from tests.support import Game

ADDRESS = "https://example.org/a/long/way/down/to/the/files"
FOLDED = "\n".join(
    "|" + "|".join(f"{n}|m{n}z and a longer name" for n in range(row, 21, 5)) + "|"
    for row in range(1, 6)
)
MANUSCRIPT = f"""# The Reference Document

Fetch [the files]({ADDRESS}) , then read on.

<details><summary id="index">Contents</summary></details>

## Welcome

[Read about fights](#fights)

[back to index](#index)

## Fights

See [the prices](#prices).

### Blows

<details><summary>Click to see an example</summary>Ana strikes.</details>

<details><summary>Expand the empire</summary>Bo marches.</details>

↑ [back to index](#index)

## Prices

| | | |
|:-:|:-:|:-:|
| 1-3 | 4-5 | 6 |
| Cheap | Fair | Dear |

{"| " * 8}|
{"|-" * 8}|
{FOLDED}

| Item | Size | Cost |
|-|-|-|
| Rope | Small | 5 gp |
"""
CHAPTERS = """
paper: a5
chapters:
  - chapter: all
    title: Introduction
    split: [Fights, {heading: Prices, title: Gear}]
  - {chapter: more, split: true}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("manuscript"), example=None).add("game.yml", CHAPTERS)
    game.write(
        "chapters/more.md", "# More\n\n## Lands\n\nHills.\n\n## Seas\n\n[[#Lands]] end here."
    )
    return game.write("chapters/all.md", MANUSCRIPT).build(pdf=True)


@pytest.fixture(scope="module")
def book(game):
    return game.site / "lantern/downloads/handbook.pdf"


@pytest.fixture(scope="module")
def pages(book):
    return pdfs.pages(book)


def test_the_book_starts_a_chapter_at_each_split(book, pages):
    reader = PdfReader(book)
    starts = {
        mark.title: reader.get_destination_page_number(mark) + 1
        for mark in reader.outline
        if not isinstance(mark, list)
    }
    assert starts == {
        "Contents": 2,
        "Introduction": 3,
        "Fights": 4,
        "Gear": 5,
        "Lands": 6,
        "Seas": 7,
    }
    assert re.search(r"Fights[ .]*4 Blows[ .]*4 Gear[ .]*5 Prices[ .]*5 Lands[ .]*6", pages[1])
    assert {(3, 4), (4, 5), (7, 6)} <= set(pdfs.links(book))


def test_the_site_keeps_one_page_with_all_its_words(game):
    page = game.html("all")
    assert all(f'id="{name}"' in page for name in ("welcome", "fights", "prices"))
    assert page.count("back to index") == 2
    assert "Click to see an example" in page


def test_only_links_back_to_the_top_are_left_out(pages):
    assert "back to index" not in " ".join(pages)
    assert "Read about fights" in pages[2]


def test_a_box_is_not_titled_with_an_instruction(pages):
    assert "Example Ana strikes. Expand the empire Bo marches." in pages[3]


def test_a_long_address_is_a_note_at_the_end_of_its_own_chapter(pages):
    assert re.search(rf"the files ?1 ?, then read on.*fights.*{ADDRESS}", pages[2])


def test_a_folded_list_is_refolded_to_fit_the_page(book):
    places = pdfs.places(book)
    down_each_column = sorted(places, key=lambda place: (round(place.x), -place.y))
    assert [place.word for place in down_each_column] == [f"m{n}z" for n in range(1, 21)]
    assert len({round(place.x) for place in places}) == 2


def test_tables_get_the_headings_and_alignment_that_suit_them(game):
    across, folded, headed = re.findall(r"(?s)<table.*?</table>", game.html("all"))
    assert re.findall(r"<th [^>]*>([^<]*)", across) == ["1–3", "4–5", "6"]
    assert "<thead" not in folded
    assert re.findall(r'<td class="([^"]*)">(\w+)', headed) == [
        ("short left", "Small"),
        ("short", "5"),
    ]


def test_a_split_at_no_heading_is_an_error(blank):
    blank.write("chapters/a.md", "## Fights").add(
        "game.yml", "chapters: [{chapter: a, split: [Fight]}]"
    )
    problem = blank.problem()
    assert blank.pointed_at(problem).startswith("Fight]")
    assert "Fights" in problem["hint"]
