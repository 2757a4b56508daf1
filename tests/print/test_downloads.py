import io
import os
import re
import subprocess
import sys
from urllib.parse import quote

import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from pypdf import PdfReader

from builder.model.fonts import Fonts
from tests import pdfs
from tests.support import Game, broken_links

WORDS = [f"w{n}z" for n in range(300)]


@pytest.fixture(scope="module")
def forge(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("forge"), example="forge")
    gear = ", ".join(f"{{item: Club, quantity: {n}}}" for n in range(1001, 1081))
    game.add("entries/hero.yml", f"- {{name: Огонь & <Co>, id: mule, gear: [{gear}]}}")
    game.edit("game.yml", "  mod:\n", "  mod:\n    cards: true\n")
    game.edit("game.yml", "lines: 3}", "lines: 70, tracks: {Wounds: 5}}")
    game.add(
        "entries/mod.yml",
        "".join(f"- {{name: Mod{n}x, damage: 1, cost: 1 gp}}\n" for n in range(7)),
    )
    game.add(
        "entries/mod.yml", f"- {{name: Wordy, damage: 1, cost: 1 gp, text: {' '.join(WORDS)}}}"
    )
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


def test_every_field_of_a_blank_sheet_has_its_own_name(forge):
    pages = PdfReader(forge.site / "lantern/downloads/hero-sheet.pdf").pages
    fields = [note.get_object() for page in pages for note in page["/Annots"]]
    assert len(pages) > 1
    assert len({field["/T"] for field in fields}) == len(fields) == 1 + 3 + 3 * 2 + 5 + 70 * 2
    assert [field["/FT"] for field in fields].count("/Btn") == 5


def test_the_blank_sheet_is_bound_into_the_book(forge):
    pages = pdfs.pages(forge.site / "lantern/downloads/handbook.pdf")
    page_number = int(re.search(r"Hero sheet[ .]*(\d+)", pages[1])[1])
    assert "Hero name" in pages[page_number - 1]
    assert pages[page_number - 1].endswith(str(page_number))


def test_cards_come_nine_to_a_page_and_run_on(forge):
    first, second = pdfs.pages(forge.site / "lantern/downloads/mod-cards.pdf")
    assert first.count("Mod · Forge") == 9
    assert second.count("Wordy, continued") == 1
    assert re.findall(r"w\d+z", second) == WORDS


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
        for words in ("Appendix".upper(), "Cut 4, Blunt force 1", "the total damage of Mods")
    )
    assert "% chance" not in book


def test_the_quick_reference_has_what_the_game_names(forge):
    (page,) = pdfs.pages(forge.site / "lantern/downloads/quick-reference.pdf")
    assert "It gets worse. Roll on Disasters." in page
    assert page.count("Disasters") == 2
    assert "Hit if Die + Skill is at least 11" in page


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
    result = blank.write("chapters/a.md", "![x](x.svg)").run("build")
    if inside:
        assert "secret" in text(blank, "handbook.pdf")
    else:
        assert "only files in the project" in result.err
        assert not blank.site.exists()


def handbook(game):
    return game.site / "lantern/downloads/handbook.pdf"


@pytest.mark.slow
def test_the_same_content_gives_the_same_bytes(tmp_path):
    sites = []
    for name in ("one", "two"):
        game = small_game(Game(tmp_path / name, example=None))
        environment = os.environ | {"PYTHONHASHSEED": str(len(sites))}
        subprocess.run(
            [sys.executable, "-m", "builder", "build"], cwd=game.root, env=environment, check=True
        )
        files = (path for path in game.site.rglob("*") if path.is_file())
        sites.append({path.relative_to(game.site): path.read_bytes() for path in files})
    assert sum(name.suffix == ".pdf" for name in sites[0]) == 4
    assert [name for name in sites[0] if sites[0][name] != sites[1][name]] == []


@pytest.mark.slow
def test_saving_ink_leaves_no_colour(forge, lantern):
    def has_colour(game):
        drawings = b"".join(
            page.get_contents().get_data() for page in PdfReader(handbook(game)).pages
        )
        return bool(re.search(rb"(?mi) rg$", drawings))

    assert has_colour(forge)
    assert not has_colour(lantern.build("--save-ink", pdf=True))


def small_game(game):
    kind = "{cards: true, fields: {rank: integer}, sheet: [{fields: [rank]}]}"
    game.add("game.yml", f"kinds: {{hero: {kind}}}").write("chapters/a.md", "See [[Ash]].")
    return game.write("entries/hero.yml", "- {name: Ash, rank: 1}")


def test_a_game_sets_its_cover_paper_and_fonts(blank):
    blank.write("art/cover.png", b"").write(
        "mine.ttf", Fonts(title="Oswald").title_face.path.read_bytes()
    )
    Image.new("RGB", (30, 40), "teal").save(blank.folder / "art/cover.png")
    blank.add("game.yml", "paper: 6x9\ncover: art/cover.png\nfonts: {title: mine.ttf, body: Lora}")
    reader = PdfReader(handbook(blank.write("chapters/a.md", "Words").build(pdf=True)))
    assert list(reader.pages[0].mediabox) == [0, 0, 432, 648]
    assert [image.image.size for image in reader.pages[0].images] == [(30, 40)]
    fonts = (
        font.get_object()["/DescendantFonts"][0]
        for page in reader.pages
        for font in page["/Resources"]["/Font"].values()
    )
    files = (font["/FontDescriptor"]["/FontFile2"].get_data() for font in fonts)
    families = {TTFont(io.BytesIO(file))["name"].getDebugName(1).split()[0] for file in files}
    assert families == {"Oswald", "Lora", "Source"}


@pytest.mark.slow
def test_a_chapter_does_not_end_on_a_nearly_empty_page(blank):
    for lines in range(66, 82, 2):
        blank.write(f"chapters/c{lines}.md", "".join(f"- line {n}\n" for n in range(lines + 10)))
    pages = pdfs.pages(handbook(blank.build(pdf=True)))[2:]
    assert [page.count("line") for page in pages] == list(range(76, 92, 2))


@pytest.mark.slow
def test_a_missing_glyph_is_reported(blank):
    result = blank.write("chapters/a.md", "Cast 火 on Огонь ≥ ½.").run("build")
    assert result.status == 0
    assert "fonts have no 火 (U+706B). " in result.err


def test_a_damaged_font_fails_the_build(blank):
    result = (
        blank.write("x.ttf", b"not a font").add("game.yml", "fonts: {extra: x.ttf}").run("build")
    )
    assert result.status == 1
    assert "x.ttf" in result.err
