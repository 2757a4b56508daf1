"""Small pictures of each theme's pages, to catch a change of look that nobody meant."""

import os

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from tests import pdfs
from tests.support import ROOT, Game

PICTURES = ROOT / "tests" / "pictures"
THEMES = ("classic", "tome", "ink", "grim", "signal")
WIDTH = 200
TOLERANCE = 1.5  # mean difference out of 255, which allows for another Poppler's smoothing
CHAPTER = """
    # Combat

    Strike first, and strike with something that is longer than whatever the other side has.

    ![[Wolf]]

    > [!tip] Keep moving
    > A target that stands still is soon surrounded.

    | Range | Penalty |
    |---|---|
    | Near | 0 |
    | Far | -2 |
    """


def cover_and_chapter(root, theme):
    game = Game(root, example=None).write("chapters/combat.md", CHAPTER)
    kinds = "{beast: {fields: {might: integer, grace: integer, wits: integer}}}"
    game.add("game.yml", f"theme: {theme}\npaper: a5\nkinds: {kinds}")
    game.write("entries/beast.yml", "- {name: Wolf, might: 2, grace: 3, wits: 1, text: Hungry.}")
    book = game.build(pdf=True).site / "lantern/downloads/handbook.pdf"
    pages = pdfs.pictures(book, WIDTH)
    (chapter,) = (n for n, text in enumerate(pdfs.lines(book)) if "Hungry" in text)
    both = Image.new("RGB", (2 * WIDTH, pages[0].height))
    both.paste(pages[0])
    both.paste(pages[chapter], (WIDTH, 0))
    return both


def difference(one, other):
    blurred = (
        picture.convert("RGB").filter(ImageFilter.GaussianBlur(1)) for picture in (one, other)
    )
    return max(ImageStat.Stat(ImageChops.difference(*blurred)).mean)


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_looks_as_it_did(tmp_path, theme):
    now, file = cover_and_chapter(tmp_path, theme), PICTURES / f"{theme}.png"
    if os.environ.get("RULEBINDER_REDRAW"):
        now.save(file, optimize=True)
    now.save(tmp_path / "now.png")
    assert difference(now, Image.open(file)) < TOLERANCE, f"compare {tmp_path / 'now.png'}"


@pytest.mark.parametrize("theme", THEMES)
def test_a_shift_of_a_few_points_would_be_caught(theme):
    picture = Image.open(PICTURES / f"{theme}.png")
    assert difference(picture, ImageChops.offset(picture, 0, 3)) > TOLERANCE
