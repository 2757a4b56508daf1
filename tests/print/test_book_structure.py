"""Parts, front matter, covers and run-on chapters, and what makes the PDF one whole."""

import re
import subprocess
from collections import Counter

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from tests import pdfs
from tests.support import Game

GAME = """
format: 1
title: Ash & Elm
subtitle: A game of <trees>
author: The Grove
version: 1.10
copyright: © The Grove. *Free* to copy.
isbn: 978-0-306-40615-7
blurb: Grow tall. See [[Elm]].
credits: Thanks to the rain.
paper: 5.5x8.5
front: [foreword]
chapters:
  - {part: Roots, chapters: [soil, {chapter: water, run_on: true}, {chapter: light, run_on: true}]}
  - {part: Leaves, chapters: [buds]}
  - last
kinds: {tree: {fields: {height: integer}, sheet: [{title: Size, fields: [height]}]}}
"""
CHAPTERS = ("foreword", "soil", "water", "light", "buds", "last")


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("book"), example=None).write("game.yml", GAME)
    game.write("entries/tree.yml", "- {name: Elm, height: 30}")
    for name in CHAPTERS:
        more = "A line.\n\n" * 45 if name == "water" else ""
        text = f"{name}0z See [[light]] and [[last]].\n\n{more}## In {name}\n\nThe end."
        game.write(f"chapters/{name}.md", f"# {name.title()}\n\n{text}")
    game.add("chapters/buds.md", "\n![[Elm]]\n\n- one\n- two\n\n| Up | Down |\n|-|-|\n| 1 | 2 |")
    return game.build(pdf=True).site / "lantern/downloads"


@pytest.fixture(scope="module")
def pages(downloads):
    return pdfs.pages(downloads / "handbook.pdf")


@pytest.fixture(scope="module")
def reader(downloads):
    return PdfReader(downloads / "handbook.pdf")


def start_of(pages, chapter):
    (number,) = (n for n, text in enumerate(pages, 1) if f"{chapter}0z" in text)
    return number


def test_the_pages_come_in_a_books_order(pages, reader):
    assert list(reader.pages[0].mediabox) == [0, 0, 396, 612]
    assert pages[1] == "Ash & Elm A game of <trees> The Grove"
    assert pages[2].endswith(
        "Version 1.10 © The Grove. Free to copy. Thanks to the rain. ISBN 978-0-306-40615-7"
    )
    assert pages[3].startswith("Foreword foreword0z")
    assert pages[4].startswith("Contents")
    assert "rain" not in pages[4]
    assert "ROOTS · CHAPTER 1 Soil" in pages[5]
    assert pages[-1] == "Ash & Elm A game of <trees> Grow tall. See Elm. The Grove"


def test_a_chapter_that_runs_on_starts_no_page_and_heads_the_next(pages):
    soil, water, light, buds = (start_of(pages, name) for name in CHAPTERS[1:5])
    assert soil == water < light == buds - 1
    assert all("Soil" not in text for text in pages[water:light])


def test_every_page_number_is_right(pages):
    for name in CHAPTERS:
        assert re.search(rf"{name.title()}[ .]*(\d+)", pages[4])[1] == str(start_of(pages, name))
    references = re.findall(r"(?i)(light|last) \(p\. ?(\d+) ?\)", " ".join(pages))
    # Chapters that run on give each number once, and "Last" does not give its own page.
    assert Counter(references) == {
        ("light", str(start_of(pages, "light"))): 4,
        ("last", str(start_of(pages, "last"))): 3,
    }
    for number, text in list(enumerate(pages, 1))[3:-1]:
        assert re.search(rf"(?<!\d){number}(?!\d)", text[-40:])


def test_parts_group_the_contents_and_the_bookmarks(pages, reader):
    assert re.search(r"1 Roots Soil.*Light.*2 Leaves Buds", pages[4])

    def titles(outline):
        return [titles(item) if isinstance(item, list) else item.title for item in outline]

    assert titles(reader.outline) == [
        *("Foreword", ["In foreword"], "Contents"),
        *("Roots", ["Soil", ["In soil"], "Water", ["In water"], "Light", ["In light"]]),
        *("Leaves", ["Buds", ["In buds"]], "Last", ["In last"], "Tree sheet", "Index"),
    ]


def test_metadata_is_in_both_forms(reader):
    info, xmp = reader.metadata, reader.xmp_metadata
    assert (info.title, info.author, info.subject) == (
        "Ash & Elm",
        "The Grove",
        "A game of <trees>",
    )
    assert (xmp.dc_title, xmp.dc_creator) == ({"x-default": "Ash & Elm"}, ["The Grove"])
    assert xmp.dc_identifier == "urn:isbn:9780306406157"
    assert xmp.dc_rights == {"x-default": "© The Grove. Free to copy."}


def test_each_font_is_embedded_once(downloads):
    listed = subprocess.check_output(["pdffonts", downloads / "handbook.pdf"], text=True)
    rows = [line.split() for line in listed.splitlines()[2:]]
    tags, names = zip(*(row[0].split("+") for row in rows), strict=True)
    assert len(set(tags)) == len(set(names)) == len(rows) > 3
    assert {tuple(row[-5:-2]) for row in rows} == {("yes", "yes", "yes")}


def test_tags_give_a_screen_reader_the_text_and_no_running_heads(downloads):
    tree = subprocess.check_output(
        ["pdfinfo", "-struct-text", downloads / "handbook.pdf"], text=True
    )
    assert re.findall(r"(\w+)0z", tree) == list(CHAPTERS)
    assert re.search(r'H1 \(block\)\s+"Buds"', tree)
    assert re.search(r'LBody \(block\)\s+"two"', tree)
    assert re.search(r'TH:?\s+/Scope /Column\s+"Down"', tree)
    assert re.search(r'Link \(inline\)\s+Object \d+ 0\s+"light"', tree)
    assert "ASH & ELM" not in tree  # the foot of each page


def test_a_field_takes_letters_from_beyond_western_europe(downloads, tmp_path):
    """Poppler draws the value itself, with the form's font, as a viewer does when one is typed."""
    writer = PdfWriter(clone_from=downloads / "tree-sheet.pdf")
    writer.pages[0]["/Annots"][0].get_object()[NameObject("/V")] = TextStringObject("Łucja Огонь")
    writer.set_need_appearances_writer(True)
    writer.write(tmp_path / "filled.pdf")
    assert "Łucja Огонь" in subprocess.check_output(
        ["pdftotext", tmp_path / "filled.pdf", "-"], text=True
    )
