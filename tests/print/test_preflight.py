"""Each of the preflight's findings, on files written to have that one fault."""

import re
from io import BytesIO

import pydyf
import pytest
from PIL import Image

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from builder.outputs.pdf.shops.geometry import BoundBook
from builder.outputs.pdf.shops.preflight import preflight
from builder.outputs.pdf.shops.requirements import SHOPS
from tests.support import Game

BOOK = BoundBook(SHOPS["lulu"]._replace(fewest_pages=2), "6x9", 432, 648, 2, 20)


def text(x, y):
    return f"BT /F 10 Tf {x} {y} Td (Goblins come at night) Tj ET"


def picture(name, width):
    return f"q {width} 0 0 {width} 99 99 cm /{name} Do Q"


def pdf_of(size, *drawings):
    pdf = pydyf.PDF()

    def image(**more):
        keys = {"Subtype": "/Image", "Width": 300, "Height": 300, "BitsPerComponent": 8}
        stream = pydyf.Stream([b"\x80" * 90_000], keys | {"ColorSpace": "/DeviceGray", **more})
        pdf.add_object(stream)
        return stream.reference

    resources = b"""<</Font <</F <</Type/Font /Subtype/Type1 /BaseFont/Helvetica>> >>
        /ExtGState <</Half <</ca 0.5>> >> /XObject <</Solid %s /Faint %s>> >>"""
    resources %= (image(), image(SMask=image()))
    for drawing in drawings:
        pdf.add_object(stream := pydyf.Stream([drawing]))
        page = {"Type": "/Page", "Parent": pdf.pages.reference, "Contents": stream.reference}
        page |= {"MediaBox": pydyf.Array([0, 0, *size]), "Resources": resources}
        pdf.add_page(pydyf.Dictionary(page))
    pdf.write(file := BytesIO())
    return file.getvalue()


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    project = Game(tmp_path_factory.mktemp("project"), example=None)
    project.write("chapters/a.md", "# A\n\nGoblins *come* at night.\n\n![A map|60](map.png)")
    Image.new("L", (300, 300)).save(project.folder / "chapters/map.png")
    return load_project(project.root, Problems()).games[0]


def findings(game, second_page="", *, book=BOOK, size=None, cover=""):
    interior = pdf_of(size or book.interior_page(1)[:2], "", second_page)
    found = preflight(game, book, interior, pdf_of(book.cover()[:2], cover))
    return {re.search(r"\[([a-z-]+)\]", finding)[1]: finding for finding in found}


def test_sound_files_have_no_findings(game):
    assert findings(game, f"{picture('Solid', 72)} 0.25 w 99 99 m 200 99 l S 9 9 99 1 re f") == {}
    assert set(findings(game, text(46, 300), cover=text(99, 300))) == {"font"}


@pytest.mark.parametrize(
    ("drawing", "code", "words"),
    [
        (text(99, 300), "font", "Helvetica"),
        (text(40, 300), "safe-area", "chapters/a.md:3:1"),
        (text(99, 40), "safe-area", "Goblins come at night"),
        (text(300, 300), "safe-area", "Goblins"),  # in the gutter, which is the wider margin
        (picture("Solid", 144), "low-resolution", "150 dpi"),
        (picture("Solid", 73), "low-resolution", "chapters/a.md:5:"),
        ("0.5 0 0 0.5 0 0 cm 0.4 w 99 99 m 200 200 l S", "hairline", "0.20 pt"),
        ("99 99 100 0.1 re f", "hairline", "0.10 pt"),
        ("99 99 100 50 re 99.2 99.2 99.6 49.6 re f*", "hairline", "0.20 pt"),
        ("/Half gs 99 99 50 50 re f", "transparency", "see-through"),
        (picture("Faint", 72), "transparency", "see-through"),
    ],
)
def test_a_fault_is_found_on_its_page(game, drawing, code, words):
    finding = findings(game, drawing)[code]
    assert finding.startswith("interior.pdf, page 2: ")
    assert words in finding


def test_a_wrong_size_names_every_page(game):
    finding = findings(game, size=(432, 648))["page-size"]
    assert (
        "pages 1, 2: warning: It is 6.000 by 9.000 inches, and should be 6.250 by 9.250" in finding
    )


def test_text_under_the_barcode_or_across_a_fold(game):
    assert findings(game, cover=text(290, 60))["barcode"].startswith("cover.pdf, page 1")
    assert findings(game, cover=text(400, 300))["safe-area"].startswith("cover.pdf, page 1")


def test_a_count_or_a_paper_that_the_shop_does_not_bind(game):
    assert "32 to 800" in findings(game, book=BOOK._replace(shop=SHOPS["lulu"]))["page-count"]
    for papers, code in (({"6x9": 1}, "page-count"), ({"a5": 99}, "paper")):
        book = BOOK._replace(shop=BOOK.shop._replace(papers=papers))
        assert set(findings(game, book=book)) == {code}


def test_too_much_ink(game):
    book = BOOK._replace(shop=BOOK.shop._replace(ink_limit=240))
    assert findings(game, "0.6 0.4 0.39 1 k 99 99 9 9 re f", book=book) == {}
    finding = findings(game, "0.6 0.6 0.6 1 k 99 99 9 9 re f", book=book)["ink"]
    assert "page 2: warning: A spot has 280% ink" in finding


def test_a_thicker_book_gets_a_wider_gutter():
    gutters = [SHOPS["kdp"].gutter(pages) for pages in (150, 152, 302, 502, 702, 900)]
    assert gutters == [0.375, 0.5, 0.625, 0.75, 0.875, 0.875]
    assert [SHOPS["drivethru"].bound_pages(pages) for pages in (19, 20, 21)] == [20, 24, 24]
