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

[Go through the list above first](#index)

[back to index](#index)

## Fights

See [the prices](#prices).

### Blows

<details><summary>Click to see an example</summary>Ana strikes.</details>

<details><summary>Tap to reveal a card</summary>Bo marches.</details>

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

## Kits

### Scout

| |
|-|
| m101z |

### Guard

| |
|-|
| m102z |

## Beasts

Few are friendly.

**Wolf**\\
Hungry.
"""
SEAL = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<rect width="9" height="9" fill="#0000ff"/></svg>"""
CHAPTERS = """
paper: a5
chapters:
  - chapter: all
    title: Introduction
    split: [Fights, {heading: Prices, title: Gear}]
  - {chapter: more, split: true, tagline: Far away}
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
    assert re.search(r"Fights[ .]*4 Blows[ .]*4 Gear[ .]*5 Prices[ .]*5 .*Lands[ .]*6", pages[1])
    assert {(3, 4), (4, 5), (7, 6)} <= set(pdfs.links(book))


def test_the_site_keeps_one_page_with_all_its_words(game):
    page = game.html("all")
    assert all(f'id="{name}"' in page for name in ("welcome", "fights", "prices"))
    assert page.count("back to index") == 2
    assert "Click to see an example" in page


def test_only_links_back_to_the_top_are_left_out(pages):
    assert "back to index" not in " ".join(pages)
    assert "Go through the list above first" in pages[2]
    assert "Read about fights" in pages[2]


def test_a_box_is_not_titled_with_an_instruction(pages):
    assert "Example Ana strikes. Tap to reveal a card Bo marches." in pages[3]


def test_a_long_address_is_a_note_at_the_end_of_its_own_chapter(pages):
    assert re.search(rf"the files ?1 ?, then read on.*fights.*{ADDRESS}", pages[2])


def test_a_folded_list_is_refolded_to_fit_the_page(book):
    places = pdfs.places(book)[:20]
    down_each_column = sorted(places, key=lambda place: (round(place.x), -place.y))
    assert [place.word for place in down_each_column] == [f"m{n}z" for n in range(1, 21)]
    assert len({round(place.x) for place in places}) == 3


def test_tables_get_the_headings_and_alignment_that_suit_them(game):
    across, folded, headed, *_ = re.findall(r"(?s)<table.*?</table>", game.html("all"))
    assert re.findall(r"<th [^>]*>([^<]*)", across) == ["1–3", "4–5", "6"]
    assert "<thead" not in folded
    assert re.findall(r'<td class="([^"]*)">(\w+)', headed) == [
        ("short left", "Small"),
        ("short", "5"),
    ]


def test_narrow_tables_in_a_section_of_tables_stand_side_by_side(book):
    left, right = pdfs.places(book)[20:]
    assert left.y == right.y
    assert right.x - left.x > 150


def test_a_bold_first_line_is_set_as_a_heading(book):
    heights = {word: round(bottom - top, 2) for word, _, top, bottom in pdfs.words(book)}
    assert heights["Wolf"] != heights["Few"] == heights["Hungry."]


def test_a_chapters_emblem_fills_its_last_page_only_if_that_is_empty_enough(blank):
    blank.write("seal.svg", SEAL).write("chapters/a.md", "Brief.")
    blank.write("chapters/b.md", "A line.\n\n" * 20)
    listed = "[{chapter: a, emblem: seal.svg}, {chapter: b, emblem: seal.svg}]"
    blank.add("game.yml", f"paper: a5\nchapters: {listed}").build(pdf=True)
    pages = pdfs.pictures(blank.site / "lantern/downloads/handbook.pdf", 100)[2:]
    feet = [page.crop((0, 50, 100, 140)).getcolors(9000) for page in pages]
    assert [any(colour == (0, 0, 255) for _, colour in foot) for foot in feet] == [True, False]


def test_a_file_that_opens_with_a_split_passes_its_tagline_on(pages):
    assert "Far away" in pages[5]


def test_a_heading_with_a_footnote_needs_a_title_to_be_split_at(blank):
    blank.write("chapters/a.md", "## Fights^[Rare.]")
    blank.add("game.yml", "chapters: [{chapter: a, split: true}]")
    assert "cannot be a title" in blank.problem()["message"]


def test_a_split_at_no_heading_is_an_error(blank):
    blank.write("chapters/a.md", "## Fights").add(
        "game.yml", "chapters: [{chapter: a, split: [Fight]}]"
    )
    problem = blank.problem()
    assert blank.pointed_at(problem).startswith("Fight]")
    assert "Fights" in problem["hint"]
