"""Files for shops, measured by Poppler and Ghostscript."""

import errno
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.support import Game

SLOW = pytest.mark.slow
SIZES = {"6x9": (432, 648), "letter": (612, 792)}
CASES = [
    ("lulu", "classic", "6x9"),
    pytest.param(("lulu", "signal", "letter"), marks=SLOW),
    pytest.param(("kdp", "tome", "6x9"), marks=SLOW),
    pytest.param(("kdp", "ink", "letter"), marks=SLOW),
    pytest.param(("drivethru", "grim", "6x9"), marks=SLOW),
    pytest.param(("drivethru", "tome", "letter"), marks=SLOW),
]


def output_of(*command):
    return subprocess.check_output(list(map(str, command)), text=True)


def texts(path):
    return [" ".join(page.split()) for page in output_of("pdftotext", path, "-").split("\f")[:-1]]


def boxes(path, name):
    found = re.findall(rf"{name}: (.*)", output_of("pdfinfo", "-box", "-l", 999, path))
    return [list(map(float, box.split())) for box in found]


def write_game(game, more=""):
    game.add("game.yml", f"author: The Grove\nblurb: Grow tall.\n{more}")
    game.write("chapters/a.md", "# Ash\n\nash0z See [[b]].\n\n| Up | Down |\n|-|-|\n| 1 | 2 |")
    return game.write("chapters/b.md", "# Birch\n\nbirch0z See [[a]].")


@pytest.fixture(scope="module", params=CASES, ids="-".join)
def exported(request, tmp_path_factory):
    shop, theme, paper = request.param
    game = write_game(Game(tmp_path_factory.mktemp(shop), example=None), f"theme: {theme}")
    game.add("game.yml", "kinds: {tree: {fields: {age: integer}, sheet: [{fields: [age]}]}}")
    game.add("chapters/b.md", "\n![Night|96](night.png)")
    Image.new("RGB", (300, 300), "#000018").save(game.folder / "chapters/night.png")
    spine = ["--spine", "0.5"] if shop == "drivethru" else []
    result = game.run("export", shop, "--paper", paper, *spine)
    assert result.status == 0, result.err
    return shop, SIZES[paper], game.root / "export/lantern" / shop, result.err


def test_the_preflight_finds_only_that_the_book_is_thin(exported):
    assert re.findall(r"\[([a-z-]+)\]", exported[3]) == ["page-count"], exported[3]


def test_pages_have_the_shops_count_and_bleed(exported):
    shop, (width, height), folder, _ = exported
    media, trims = (boxes(folder / "interior.pdf", name) for name in ("MediaBox", "TrimBox"))
    assert len(media) % (4 if shop == "drivethru" else 2) == 0
    assert shop != "drivethru" or texts(folder / "interior.pdf")[-1] == ""
    for number, (whole, trim) in enumerate(zip(media, trims, strict=True), 1):
        left = 9 if shop == "lulu" or number % 2 == 0 else 0
        assert whole == [0, 0, width + (18 if shop == "lulu" else 9), height + 18]
        assert trim == [left, 9, left + width, height + 9]


def test_the_cover_is_back_spine_and_front(exported):
    shop, (width, height), folder, _ = exported
    pages = len(texts(folder / "interior.pdf"))
    spine = {"lulu": pages / 444 + 0.06, "kdp": pages * 0.002252, "drivethru": 0.5}[shop] * 72
    (media,) = boxes(folder / "cover.pdf", "MediaBox")
    assert media == pytest.approx([0, 0, 2 * width + spine + 18, height + 18], abs=0.02)
    back = output_of("pdftotext", "-W", width, "-H", height, folder / "cover.pdf", "-")
    assert "Grow tall." in back
    output_of("pdftoppm", "-r", 72, "-singlefile", folder / "cover.pdf", folder / "cover")
    with Image.open(folder / "cover.ppm") as picture:
        barcode = picture.crop((width - 151, height - 93, width - 11, height - 11))
        assert barcode.convert("L").getextrema() == (255, 255)


def test_the_interior_starts_at_the_title_and_its_numbers_are_right(exported):
    pages = texts(exported[2] / "interior.pdf")
    assert "the grove" in pages[0].lower()
    ash, birch = ([f"{name}0z" in page for page in pages].index(True) for name in ("ash", "birch"))
    assert re.search(rf"\(p\. ?{birch + 1} ?\)", pages[ash])
    assert re.search(rf"\(p\. ?{ash + 1} ?\)", pages[birch])
    assert str(birch + 1) in pages[birch].split()


def test_words_keep_to_the_margins(exported):
    shop, _, folder, _ = exported
    margin = 27 if shop == "kdp" else 36
    pages = output_of("pdftotext", "-bbox", folder / "interior.pdf", "-").split("<page ")[1:]
    trims = boxes(folder / "interior.pdf", "TrimBox")
    words = [
        (trim, list(map(float, re.findall(r'="([\d.]+)"', word))))
        for page, trim in zip(pages, trims, strict=True)
        for word in re.findall("<word [^>]*>", page)
    ]
    assert words
    for (left, bottom, right, top), (x0, y0, x1, y1) in words:
        assert left + margin <= x0 <= x1 <= right - margin
        assert bottom + margin <= (y0 + y1) / 2 <= top - margin


def test_nothing_is_interactive_and_fonts_are_embedded(exported):
    for name in ("interior.pdf", "cover.pdf"):
        reader = PdfReader(exported[2] / name)
        assert not {"/Outlines", "/AcroForm"} & reader.root_object.keys()
        assert not any(page.get("/Annots") for page in reader.pages)
        fonts = output_of("pdffonts", exported[2] / name).splitlines()[2:]
        assert {line.split()[-5] for line in fonts} == {"yes"}


def test_colours_are_the_shops(exported, tmp_path):
    shop, _, folder, _ = exported
    interior = folder / "interior.pdf"
    space = "cmyk" if shop == "drivethru" else "rgb"
    assert f" {space} " in output_of("pdfimages", "-list", interior)
    if shop != "drivethru":
        return
    assert "PDF/X-3" in output_of("pdfinfo", interior)
    number = ["birch0z" in page for page in texts(interior)].index(True) + 1
    only = ("-q", f"-dFirstPage={number}", f"-dLastPage={number}", "-sDEVICE=tiff32nc", "-r100")
    output_of("gs", *only, "-o", tmp_path / "all.tif", interior)
    output_of("gs", *only, "-dFILTERIMAGE", "-dFILTERVECTOR", "-o", tmp_path / "text.tif", interior)
    whole, words = (
        Image.open(tmp_path / name).getcolors(2**24) for name in ("all.tif", "text.tif")
    )
    assert 200 < max(sum(inks) for _, inks in whole) / 2.55 <= 240
    assert (0, 0, 0, 255) in [inks for _, inks in words]
    assert [inks for _, inks in words if min(inks) > 128] == []  # no black made of four inks


@SLOW
def test_a_thick_book_has_its_title_on_the_spine(blank):
    game = write_game(blank).add("chapters/b.md", "A line.\n\n" * 2400)
    options = ("--paper", "5.5x8.5", "--spine", 0.4, "--out", game.root / "out", "--strict")
    result = game.run("export", "lulu", *options)
    assert result.status == 0, result.err
    pages = len(texts(game.root / "out/interior.pdf"))
    assert pages > 80
    spine = ("-x", 405, "-W", round(0.4 * 72), "-H", 630)
    words = output_of("pdftotext", *spine, game.root / "out/cover.pdf", "-")
    assert words.split() == ["Test", "·", "The", "Grove"]


@pytest.mark.slow
def test_a_booklet_folds_into_order_in_black_alone(blank):
    game = write_game(blank)
    Image.new("RGB", (900, 300), "red").save(game.folder / "chapters/red.png")
    game.add("chapters/b.md", "\n![Red](red.png)")
    assert game.run("export", "booklet", "--save-ink", "--out", game.root / "out").status == 0
    path = game.root / "out/booklet.pdf"
    assert boxes(path, "MediaBox") == [[0, 0, 792, 612]] * 4
    left, right = (
        output_of("pdftotext", "-x", x, "-W", 396, "-H", 612, path, "-").split("\f")
        for x in (0, 396)
    )
    folded = [right[0], left[1], right[2], left[3], right[3], left[2], right[1], left[0]]
    marks = ["test", "grove", "contents", "ash0z", "birch0z", "", "", "grow tall"]
    assert [
        mark for mark, page in zip(marks, folded, strict=True) if mark not in page.lower()
    ] == []
    assert folded[5:7] == ["", ""]
    coverage = output_of("gs", "-q", "-o", "-", "-sDEVICE=inkcov", path).splitlines()
    inks = [list(map(float, line.split()[:4])) for line in coverage]
    assert [(sum(page[:3]), page[3] > 0) for page in inks] == [(0, True)] * 4


@pytest.mark.slow
def test_a_failed_export_leaves_the_old_files_whole(blank, monkeypatch):
    out = write_game(blank).root / "out"
    out.mkdir()
    old = {name: name.encode() for name in ("interior.pdf", "cover.pdf", "notes.txt")}
    for name, content in old.items():
        (out / name).write_bytes(content)
    write = Path.write_bytes

    def until_the_cover(path, content):
        if path.name == "cover.pdf":
            raise OSError(errno.ENOSPC, "No space left")
        return write(path, content)

    assert "nothing was written" in blank.run("export", "kdp", "--out", out, "--strict").err
    monkeypatch.setattr(Path, "write_bytes", until_the_cover)
    assert "No space left" in blank.run("export", "kdp", "--out", out).err
    assert {path.name: path.read_bytes() for path in out.iterdir()} == old


@SLOW
def test_what_an_export_lacks_is_named(blank, monkeypatch):
    assert blank.run("export", "lulu", "--spine", "12mm").status == 2
    profile = blank.folder / "game.yml"
    assert "not one for CMYK" in blank.run("export", "drivethru", "--profile", profile).err
    assert re.search(r"--spine is needed.\s+Ask .* 4 pages", blank.run("export", "drivethru").err)
    monkeypatch.setattr(shutil, "which", lambda _name: None)
    assert "apt install ghostscript" in blank.run("export", "drivethru", "--spine", "0.2").err
    assert (
        "--game"
        in blank.write("../other/game.yml", blank.read("game.yml")).run("export", "lulu").err
    )
    assert not (blank.root / "export").exists()
