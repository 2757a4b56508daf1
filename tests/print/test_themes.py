"""Each theme's book, read back from its PDF as words and as pictures."""

import io
import re
import subprocess
from collections import Counter
from itertools import combinations
from typing import NamedTuple

import pytest
from PIL import Image, ImageChops

from builder.model.themes import theme_names
from tests import pdfs
from tests.print.themed_book import BEASTS, TITLE, write_themed_book
from tests.support import Game

PAPERS = {"tome": ("letter", "6x9"), "grim": ("7x10", "5.5x8.5")}
QUICK = [("signal", "a5")]
BOOKS = [
    pytest.param(
        (theme, paper),
        id=f"{theme}-{paper}",
        marks=() if (theme, paper) in QUICK else pytest.mark.slow,
    )
    for theme in theme_names()
    for paper in PAPERS.get(theme, ("a4", "a5"))
]
WORD = re.compile(r'<word xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*?)</word>')


class Word(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str

    @property
    def is_upright(self):
        """As on a thumb tab."""
        return len(self.text) > 2 and self.bottom - self.top > 1.2 * (self.right - self.left)

    @property
    def turned(self):
        return Word(self.top, self.left, self.bottom, self.right, "")

    def overlaps(self, other):
        """Only the middle of a word's box is sure to hold its letters."""
        if self.is_upright and other.is_upright:
            return self.turned.overlaps(other.turned)
        reach = (self.bottom - self.top + other.bottom - other.top) / 5
        apart = abs(self.top + self.bottom - other.top - other.bottom) / 2
        return apart < reach and min(self.right, other.right) - max(self.left, other.left) > 1


def words_of(path):
    """For each page, in points from its top left."""
    boxes = subprocess.run(
        ["pdftotext", "-bbox", path, "-"], check=True, capture_output=True, text=True
    )
    return [
        [Word(*map(float, edges), text) for *edges, text in WORD.findall(page)]
        for page in boxes.stdout.split("<page ")[1:]
    ]


def picture_of(path, page, dpi=72):
    command = ["pdftoppm", "-r", str(dpi), "-f", str(page), "-l", str(page), path]
    return Image.open(io.BytesIO(subprocess.run(command, check=True, capture_output=True).stdout))


def printed(folder, theme, *options):
    game = Game(folder, example=None)
    marks = write_themed_book(game, theme)
    return game.build(*options, pdf=True).site / "lantern/downloads", marks


@pytest.fixture(scope="module", params=BOOKS)
def book(request, tmp_path_factory):
    theme, paper = request.param
    downloads, marks = printed(tmp_path_factory.mktemp("book"), theme, "--paper", paper)
    path = downloads / "handbook.pdf"
    return path, pdfs.pages(path), marks


def page_of(pages, word):
    (number,) = (n for n, text in enumerate(pages, 1) if word in text)
    return number


def test_every_marked_word_prints_exactly_once(book):
    _, pages, marks = book
    assert Counter(re.findall(r"m\d+z", " ".join(pages).lower())) == Counter(marks)


def test_the_cover_has_the_whole_title_in_unbroken_words(book):
    assert TITLE.lower() in book[1][0].lower()


def test_no_words_overlap_in_any_of_the_downloads(book):
    paths = list(book[0].parent.glob("*.pdf"))
    assert len(paths) == 4
    for path in paths:
        for number, words in enumerate(words_of(path), 1):
            clashes = [(a.text, b.text) for a, b in combinations(words, 2) if a.overlaps(b)]
            assert not clashes, f"{path.name}, page {number}"


def test_every_word_is_on_its_page_and_stands_out_from_its_ground(book):
    for number, words in enumerate(words_of(book[0]), 1):
        picture = picture_of(book[0], number, dpi=144).convert("L")
        for word in (word for word in words if any(map(str.isalnum, word.text))):
            assert 0 < word.left < word.right < picture.width / 2, (number, word)
            darkest, lightest = picture.crop([round(2 * edge) for edge in word[:4]]).getextrema()
            assert lightest - darkest > 70, (number, word)


def test_references_and_the_contents_give_the_right_pages(book):
    pages = [text.lower() for text in book[1]]
    references = re.findall(r"beast(\d)x ?\(p\. ?(\d+) ?\)", " ".join(pages))
    assert {int(beast) for beast, _ in references} == set(range(BEASTS))
    for beast, number in references:
        assert int(number) == page_of(pages, f"home{beast}z")
    contents = next(text for text in pages if "contents" in text)
    lines = {"first": "start0z", "topic0x": "topic0z", "second": "start1z", "book": "start2z"}
    for title, word in (lines | {"topic1x": "topic1z", "fourth": "start3z"}).items():
        assert int(re.search(rf"{title}[ .]*(\d+)", contents)[1]) == page_of(pages, word)


def test_each_page_of_text_has_its_number_at_the_foot(book):
    for number, words in list(enumerate(words_of(book[0]), 1))[3:-1]:
        opens_a_part = book[1][number - 1].replace(" ", "").startswith("PART2")
        if words and not opens_a_part:
            lowest = max(word.top for word in words)
            assert str(number) in [word.text for word in words if word.bottom > lowest]


@pytest.mark.slow
@pytest.mark.parametrize("theme", theme_names())
def test_saving_ink_leaves_no_colour_and_little_black(tmp_path, theme):
    downloads, _ = printed(tmp_path, theme, "--save-ink", "--paper", "a5")
    for path in downloads.glob("*.pdf"):
        for number in range(1, len(pdfs.pages(path)) + 1):
            red, green, blue = picture_of(path, number, dpi=40).split()
            assert not ImageChops.difference(red, green).getbbox(), (path.name, number)
            assert not ImageChops.difference(red, blue).getbbox(), (path.name, number)
            assert sum(red.histogram()[:64]) < 0.15 * red.width * red.height, (path.name, number)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["tome", "grim", "signal"])
def test_covers_and_banners_reach_the_bleed_on_either_side_of_the_book(blank, theme):
    blank.write("game.yml", f"format: 1\ntitle: Bleeding\ntheme: {theme}\n")
    blank.write("chapters/a.md", "# A\n\nWords.").write("chapters/b.md", "# B\n\nWords.")
    path = blank.build("--bleed", pdf=True).site / "lantern/downloads/handbook.pdf"
    for number in (1, 3, 4):
        picture = picture_of(path, number).convert("L")
        for x in (1, picture.width - 2):
            assert max(picture.getpixel((x, y)) for y in (1, 80)) < 160, (number, x)
