from urllib.parse import quote

import pytest
from pypdf import PdfReader

from tests import pdfs
from tests.support import Game, broken_links


@pytest.fixture(scope="module")
def forge(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("forge"), example="forge")
    gear = ", ".join(f"{{item: Club, quantity: {n}}}" for n in range(1001, 1081))
    game.add("entries/hero.yml", f"- {{name: Огонь & <Co>, id: mule, gear: [{gear}]}}")
    return game.build("--paper", "a4", "--bleed", pdf=True)


def text(game, name):
    return " ".join(pdfs.pages(game.site / "lantern/downloads" / name))


def test_every_download_is_linked(forge):
    assert broken_links(forge.site) == []
    for path in (forge.site / "lantern/downloads").glob("*.pdf"):
        assert path.name in forge.html("downloads")


def test_a_blank_sheet_has_every_key_and_no_values(forge):
    sheet = text(forge, "hero-sheet.pdf")
    assert "Axes Dodge" in sheet
    assert "Might" in sheet
    assert not any(map(str.isdigit, sheet))


def test_a_filled_sheet_has_computed_values(forge):
    sheet = text(forge, "hero-smith.pdf")
    assert all(words in sheet for words in ("Smith", "14–16 gp", "Axes 2 5", "Dodge 1"))


def test_a_long_sheet_continues_on_another_page(forge):
    sheet = text(forge, "hero-mule.pdf")
    assert "Огонь & <Co>" in sheet
    assert all(f"Club {n}" in sheet for n in range(1001, 1081))


def test_the_book_holds_what_no_chapter_prints(forge):
    book = text(forge, "handbook.pdf")
    assert all(
        words in book
        for words in ("Appendix".upper(), "Cut 4, Blunt force 1", "Hit 50.0% chance", "3d6+3")
    )


def test_the_quick_reference_has_what_the_game_names(forge):
    (page,) = pdfs.pages(forge.site / "lantern/downloads/quick-reference.pdf")
    assert "It gets worse. Roll on Disasters." in page
    assert "Hit = Die + Skill ≥ 11" in page


def test_paper_and_bleed(forge):
    cover = PdfReader(forge.site / "lantern/downloads/handbook.pdf").pages[0]
    assert (round(cover.trimbox.width), round(cover.trimbox.height)) == (595, 842)
    assert cover.bleedbox.width - cover.trimbox.width == pytest.approx(18)


def test_a_picture_that_cannot_be_printed_fails_the_build(blank):
    result = (
        blank.write("chapters/a.md", "![x](x.png)")
        .write("chapters/x.png", b"not a picture")
        .run("build")
    )
    assert result.status == 1
    assert "x.png" in result.err


@pytest.mark.parametrize("inside", [True, False])
def test_a_picture_cannot_pull_in_other_files(blank, tmp_path, inside):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99">{}</svg>'
    secret = svg.format('<text y="20">secret</text>')
    (tmp_path / "secret.svg").write_text(secret)
    address = (
        f"data:image/svg+xml,{quote(secret)}" if inside else (tmp_path / "secret.svg").as_uri()
    )
    blank.write("chapters/x.svg", svg.format(f'<image width="99" height="99" href="{address}"/>'))
    blank.write("chapters/a.md", "![x](x.svg)").build(pdf=True)
    assert ("secret" in text(blank, "handbook.pdf")) == inside
