"""A generated book, read back from its PDF. Every marked piece of text has a word of its own."""

import json
import random
import re
from collections import Counter

import pytest
from pypdf import PdfReader

from tests import pdfs
from tests.support import Game

FILLER = ["the", "quick", "brown", "fox", "jumps", "over", "a", "lazy", "dog", "and", "runs", "on"]
SPELLS = 36
TOPICS = 90


def generate(game):
    chance, marks = random.Random(1), []

    def mark():
        marks.append(f"m{len(marks)}z")
        return marks[-1]

    def paragraph():
        words = " ".join(chance.choices(FILLER, k=chance.randint(5, 50)))
        return f"{mark()} {words} [[Spell{chance.randrange(SPELLS)}x]], {mark()}.\n\n"

    def table(columns, rows):
        lines = [
            ["Head"] * columns,
            ["---"] * columns,
            *([mark() for _ in range(columns)] for _ in range(rows)),
        ]
        return "".join(f"| {' | '.join(line)} |\n" for line in lines) + "\n"

    game.write("game.yml", "format: 1\ntitle: Marked\nkinds: {spell: {fields: {rank: integer}}}")
    spells = [
        {
            "name": f"Spell{n}x",
            "rank": n,
            "text": f"home{n}z " + "".join(paragraph() for _ in range(25 if n == 3 else 1)),
        }
        for n in range(SPELLS)
    ]
    game.write("entries/spell.yml", json.dumps(spells))
    for number, rows in enumerate((1, 17, 40)):
        parts = [
            paragraph(),
            table(2, 3),
            table(3, rows),
            table(2, 3),
            "## Actions\n\n",
            f"actions{number}z ",
            paragraph(),
        ]
        parts += [
            table(12, 6),
            f"> [!note] Aside\n> {paragraph()}",
            f"![[Spell{number}x]]\n\n",
            paragraph(),
        ]
        game.write(f"chapters/c{number}.md", f"# Part{number}x\n\nstart{number}z " + "".join(parts))
    sweep = (f"## Sweep\n\n{table(2, 2)}{table(2, rows)}{table(2, 2)}" for rows in range(1, 41))
    headings = (f"## Topic{n}x\n\ntopic{n}z\n\n" for n in range(TOPICS))
    game.write("chapters/sweep.md", "".join([*sweep, *headings]))
    game.add(
        "chapters/c0.md", "See [the errata](https://example.org/errata) and <b>{{ x }}</style>."
    )
    return marks


@pytest.fixture(scope="module", params=[pytest.param("letter", marks=pytest.mark.slow), "a5"])
def book(request, tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("book"), example=None)
    marks = generate(game)
    path = game.build("--paper", request.param, pdf=True).site / "lantern/downloads/handbook.pdf"
    return path, pdfs.pages(path), marks


def page_of(pages, word):
    (number,) = (n for n, text in enumerate(pages, 1) if re.search(rf"\b{word}\b", text))
    return number


def test_every_marked_word_prints_exactly_once(book):
    _, pages, marks = book
    assert Counter(re.findall(r"m\d+z", " ".join(pages))) == Counter(marks)


def test_references_give_the_page_of_the_target(book):
    references = re.findall(r"Spell(\d+)x \(p\. ?(\d+) ?\)", " ".join(book[1]))
    assert len(references) > 30
    for spell, number in references:
        assert int(number) == page_of(book[1], f"home{spell}z")


def test_no_page_refers_to_itself_or_gives_one_reference_twice(book):
    for number, text in enumerate(book[1], 1):
        references = re.findall(r"Spell(\d+)x \(p\. ?(\d+) ?\)", text)
        assert len(references) == len(set(references))
        assert str(number) not in dict(references).values()


def test_the_index_gives_each_home_in_bold_among_the_mentions(book):
    path, pages, _ = book
    bold = []

    def visit(text, _current, _matrix, font, _size):
        bold.extend(
            re.findall(r"^ ?(\d+) ?$", text) if font and "Bold" in font["/BaseFont"] else ()
        )

    PdfReader(path).pages[-1].extract_text(visitor_text=visit)
    homes = [page_of(pages, f"home{n}z") for n in range(SPELLS)]
    assert list(map(int, bold)) == [*homes, len(pages)]  # the folio is bold too
    for n, home in enumerate(homes):
        mentions = {number for number, text in enumerate(pages, 1) if f"Spell{n}x (p." in text}
        numbers = re.search(rf"Spell{n}x ?((?:, ?\d+ ?)+)", pages[-1])[1]
        assert set(map(int, re.findall(r"\d+", numbers))) == (
            {home} if len(mentions - {home}) > 6 else {home} | mentions
        )


def test_long_contents_and_their_links_give_the_right_pages(book):
    path, pages, _ = book
    contents = pages[1 : page_of(pages, "start0z") - 1]
    assert len(contents) > 1
    words = [f"{word}{n}z" for n in range(3) for word in ("start", "actions")]
    expected = [page_of(pages, word) for word in (*words, *(f"topic{n}z" for n in range(TOPICS)))]
    printed = re.findall(r"(?:Part\dx|Actions|Topic\d+x)[ .]*(\d+)", " ".join(contents))
    assert list(map(int, printed)) == expected
    assert set(expected) <= {to for page, to in pdfs.links(path) if page <= len(contents) + 1}


def test_labels_bookmarks_metadata_and_fonts(book):
    reader = PdfReader(book[0])
    assert reader.page_labels == [str(n) for n in range(1, len(reader.pages) + 1)]
    assert reader.metadata.title == "Marked"
    tops = [item.title for item in reader.outline if not isinstance(item, list)]
    assert tops == ["Contents", "Part0x", "Part1x", "Part2x", "Sweep", "Reference", "Index"]
    fonts = {
        font.get_object()["/BaseFont"]
        for page in reader.pages
        for font in page["/Resources"]["/Font"].values()
    }
    families = {re.split(r"[+-]", name)[1] for name in fonts}
    assert families == {"Cinzel", "SourceSerif4", "SourceSans3"}


def test_each_page_prints_its_folio(book):
    for number, text in list(enumerate(book[1], 1))[1:]:
        assert re.search(rf"(?<!\d){number}(?!\d)", text[-40:])


def test_nothing_runs_off_the_page(book):
    for page in PdfReader(book[0]).pages:
        starts = []

        def visit(text, current, matrix, *_, starts=starts):
            starts += [matrix[4] * current[0] + current[4]] * bool(text.strip())

        page.extract_text(visitor_text=visit)
        assert 30 < min(starts) <= max(starts) < page.mediabox.width - 36


def test_web_addresses_and_markup_can_be_read(book):
    assert "the errata (https://example.org/errata) and <b>{{ x }}</style>." in " ".join(
        book[1]
    ).replace("/ ", "/")
