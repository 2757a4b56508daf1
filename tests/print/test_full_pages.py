"""Pages stay full, long cells flow on, wide tables overlap nothing, and cards hold a lot."""

import random
import re
from itertools import count, pairwise

import pytest
from PIL import Image
from pypdf import PdfReader

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from builder.model.papers import SMALL_PAPERS
from builder.outputs.pdf.page_frame import page_frame
from tests import pdfs
from tests.page_fill import emptiness
from tests.support import ROOT, Game

KINDS = """
quick_reference: [Loot, Guns, Traps]
kinds:
  beast:
    cards: true
    fields: {might: integer, grace: integer, constitution: integer}
"""


def awkward_chapter(chance, marks, blocks):
    """Everything in it that its style sheet keeps whole is a third of a small page or more."""

    def words(number):
        return " ".join(f"{next(marks)} and some more words" for _ in range(number))

    def table(rows, length):
        return "|Roll|Event|\n|-|-|\n" + "\n".join(f"|{n}|{words(length)}|" for n in range(rows))

    awkward = [
        lambda: "> [!note] Aside\n" + "\n".join(f"> - {words(1)}" for _ in range(22)),
        lambda: f"## Events\n\n{table(3, 14)}",
        lambda: table(8, 2),
        lambda: "![A map](map.png)",
    ]
    parts = (f"{words(chance.randint(8, 30))}\n\n{awkward[n % 4]()}" for n in range(blocks))
    return "\n\n".join(parts)


def frame_of(game, paper):
    """Where its text sits on that paper, and in how many columns."""
    theme, size = game.look.theme, 1 if paper in SMALL_PAPERS else 0
    return page_frame(paper, theme.margins[size]), theme.columns[size]


def chapter_pages(path):
    places = pdfs.places(path)
    return slice(places[0].page - 1, places[-1].page - 1)


@pytest.mark.parametrize(
    "paper",
    ["a5", *(pytest.param(one, marks=pytest.mark.slow) for one in ("letter", "a4", "6x9", "7x10"))],
)
@pytest.mark.slow
def test_no_page_but_the_last_is_a_fifth_empty(blank, paper):
    marks = map("m{}z".format, numbers := count())
    blank.write("chapters/a.md", awkward_chapter(random.Random(1), marks, 12))
    Image.new("RGB", (300, 220), "black").save(blank.folder / "chapters/map.png")
    book = blank.build("--paper", paper, pdf=True).site / "lantern/downloads/handbook.pdf"
    assert [place.word for place in pdfs.places(book)] == [f"m{n}z" for n in range(next(numbers))]
    shares = emptiness(book, *frame_of(load_project(blank.root, Problems()).games[0], paper))
    assert len(shares[chapter_pages(book)]) >= 2
    assert max(shares[chapter_pages(book)]) <= 0.2
    assert shares[chapter_pages(book).start - 1] > 0.5  # the contents, of one chapter


def pages_that_run_on(path, game):
    """The pages of the chapters, less each one's last. They count from 0."""
    reader = PdfReader(path)
    # A part's bookmark is followed by a list of its chapters.
    marks = [one for one in reader.outline if not isinstance(one, list)]
    for part, chapters in pairwise(reader.outline):
        if isinstance(chapters, list) and any(one.title == part.title for one in game.parts):
            marks += [one for one in chapters if not isinstance(one, list)]
    titles = {reader.get_destination_page_number(mark): mark.title for mark in marks}
    # A part with an emblem has a page of its own, before its first chapter.
    firsts = {part.chapters[0].name for part in game.parts if part.title in game.texts.part_emblems}
    titles |= {page - 1: "" for page, title in titles.items() if title in firsts}
    starts = sorted(titles.items())
    names = {chapter.name for chapter in game.chapters}
    spans = (
        range(start, end - 1) for (start, title), (end, _) in pairwise(starts) if title in names
    )
    return [page for span in spans for page in span]


@pytest.mark.slow
def test_no_page_of_a_shipped_book_but_a_chapters_last_is_a_fifth_empty(site):
    shares = {}
    for game in load_project(ROOT, Problems()).games:
        book = site / game.id / "downloads/handbook.pdf"
        measured = emptiness(book, *frame_of(game, game.look.paper))
        shares |= {(game.id, page + 1): measured[page] for page in pages_that_run_on(book, game)}
    assert len(shares) > 60
    assert {page: round(share, 2) for page, share in shares.items() if share > 0.2} == {}


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("full"), example=None).add("game.yml", KINDS)
    cell = " ".join(f"t{n}z and on they walk" for n in range(330))
    game.write("chapters/a.md", f"# Road\n\n|Roll|Event|\n|-|-|\n|1|Rain|\n|2|{cell}|\n|3|Sun|")
    guns = ", ".join(f"ammunition_{n}: {{type: text, default: Unbreakable}}" for n in range(7))
    rows = ", ".join(f"{n}: m{n}z" for n in range(1, 10))
    game.write(
        "tables/t.yml",
        f"- {{name: Loot, rows: {{{rows}}}}}\n"
        f"- {{name: Guns, columns: {{{guns}}}, rows: {{m20z: {{}}, m21z: {{}}}}}}\n"
        "- {name: Traps, rows: {1: m30z}}\n",
    )
    beast = "- {{name: {}, might: 1, grace: 2, constitution: 3, text: {}}}\n".format
    sentence = "It is extraordinarily uncompromising. "
    game.write("entries/beast.yml", beast("Rat", sentence) + beast("Wyrm", sentence * 32))
    return game.build(pdf=True).site / "lantern/downloads"


def test_a_tall_cell_starts_at_once_and_flows_on_under_its_headings(downloads):
    pages = [page for page in pdfs.pages(downloads / "handbook.pdf") if re.search(r"t\d+z", page)]
    assert len(pages) > 1
    assert "Road" in pages[0]
    assert "Rain" in pages[0]
    assert all("Roll Event" in page for page in pages)
    assert re.findall(r"t\d+z", " ".join(pages)) == [f"t{n}z" for n in range(330)]


def test_nothing_stands_beside_a_wide_table_in_the_quick_reference(downloads):
    heights = {place.word: place.y for place in pdfs.places(downloads / "quick-reference.pdf")}
    assert min(heights[f"m{n}z"] for n in range(1, 10)) > heights["m20z"]
    assert heights["m21z"] > heights["m30z"]
    assert pdfs.pages(downloads / "quick-reference.pdf")[0].count("Unbreakable") == 14


def test_a_long_narrow_table_runs_in_two_columns_on_paper_that_has_one(blank):
    rows = "\n".join(f"|m{n}z|{n} gp|" for n in range(120))
    blank.add("game.yml", "theme: grim\npaper: 6x9")
    blank.write("chapters/a.md", f"# Prices\n\n|Item|Cost|\n|-|-|\n{rows}")
    places = pdfs.places(blank.build(pdf=True).site / "lantern/downloads/handbook.pdf")
    assert [place.word for place in places] == [f"m{n}z" for n in range(120)]
    assert len({round(place.x) for place in places if place.page == places[0].page}) == 2


def test_a_card_shrinks_its_type_to_hold_an_entry_with_its_words_whole(downloads):
    (page,) = pdfs.lines(downloads / "beast-cards.pdf")
    assert "continued" not in page
    assert page.count("extraordinarily") == page.count("uncompromising") == 33
    assert page.count("CONSTITUTION") == 2
