"""Pictures in the handbook, as its pages look."""

import random
import re
import subprocess

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from builder.model.themes import theme_names
from tests.pdfs import pages
from tests.picture_files import alike, quarters, save_every_form

ART = (0, 200, 200)


def handbook(game, *options):
    return game.build(*options, pdf=True).site / "lantern/downloads/handbook.pdf"


def rendered(pdf, dpi):
    subprocess.run(["pdftoppm", "-r", str(dpi), "-png", pdf, pdf.with_name("page")], check=True)
    return [Image.open(path).convert("RGB") for path in sorted(pdf.parent.glob("page-*.png"))]


def area_in(colour, page):
    """The box around all that has the colour, or None."""
    difference = ImageChops.difference(page, Image.new("RGB", page.size, colour))
    red, green, blue = difference.split()
    furthest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return furthest.point(lambda distance: 255 if distance < 12 else 0).getbbox()


def test_every_form_of_file_prints_as_it_looks(blank):
    forms = save_every_form(blank.folder / "art")
    # At a width of its own, each is a separate picture in the PDF.
    lines = (f"![[art/{name}|{48 + 2 * place}]]" for place, name in enumerate(forms))
    reader = PdfReader(handbook(blank.write("chapters/a.md", "\n".join(lines))))
    images = {one.image.width: one.image for page in reader.pages for one in page.images}
    printed = dict(zip(forms, (images[width] for width in sorted(images)), strict=True))
    assert [name for name in forms if not alike(quarters(printed[name]), forms[name])] == []
    assert {round(one.width / one.height) for one in printed.values()} == {2}


def test_a_photograph_keeps_the_pdf_small(blank):
    photo = blank.write("chapters/a.md", "![[photo.png|wide]]").folder / "chapters/photo.png"
    noise = Image.frombytes("RGB", (2400, 1200), random.Random(1).randbytes(2400 * 1200 * 3))
    noise.save(photo, compress_level=0)
    pdf = handbook(blank)
    assert [one.image.width for one in PdfReader(pdf).pages[-1].images] == [1065]
    assert pdf.stat().st_size < photo.stat().st_size / 10


def test_widths_and_the_colours_of_icons(blank):
    blank.add("game.yml", 'accent: "#0000c8"').write("chapters/b.md", "![[art.png|40]]")
    blank.write("chapters/a.md", "[![[icon:plain-square]]](#a)\n\nLast.")
    blank.write("chapters/c.md", "![A mark|50%](art.png)")
    Image.new("RGB", (2000, 1000), ART).save(blank.folder / "chapters/art.png")
    pdf = handbook(blank)
    *_, with_icon, by_pixels, by_share = rendered(pdf, 96)
    left, top, right, bottom = area_in(ART, by_pixels)
    assert (right - left, bottom - top) == pytest.approx((40, 20), abs=2)
    left, _, right, _ = area_in(ART, by_share)
    assert right - left == pytest.approx(161, abs=6)
    # Only an icon in its link's colour makes a solid square below the chapter's title.
    squares = with_icon.crop((0, top, 200, top + 40)).resize((50, 10), Image.Resampling.BOX)
    assert area_in((0, 0, 200), squares)
    assert "game-icons.net" in " ".join(pages(pdf))


@pytest.mark.parametrize(
    ("theme", "paper", "options"),
    [
        ("classic", "letter", ["--bleed"]),
        ("classic", "a5", []),
        *(
            pytest.param(theme, paper, ["--bleed"], marks=pytest.mark.slow)
            for theme in theme_names()
            for paper in ("a4", "6x9")
        ),
    ],
)
def test_art_reaches_the_edges_on_both_sides_and_no_text_is_lost(blank, theme, paper, options):
    blank.add("game.yml", f"theme: {theme}\npaper: {paper}\ncover: art.png")
    Image.new("RGB", (900, 600), ART).save(blank.folder / "art.png")
    Image.new("RGB", (900, 600), "orange").save(blank.folder / "map.png")
    words = iter(f"m{number}z" for number in range(10_000))

    def text(count):
        return " ".join(next(words) for _ in range(count))

    chapters = [
        ["![[art.png|opener]]", text(30), "![[art.png|page]]", text(30)],
        ["![An old ruin|opener](art.png)", text(30), "![A plate|page](art.png)"],
        ["![[art.png|opener]]", text(30)],
        [
            part
            for how in ("wide", "120", "60%", "icon", "A map", "wide")
            for part in (text(70), f"![[map.png|{how}]]", text(40), "![[icon:anvil]]")
        ],
    ]
    for number, parts in enumerate(chapters):
        blank.write(f"chapters/{number}.md", "\n\n".join(parts))
    pdf = handbook(blank, *options)
    texts = pages(pdf)
    printed = re.findall(r"m(\d+)z", " ".join(texts))
    assert list(map(int, printed)) == list(range(int(next(words)[1:-1])))

    whole, openers = [], []
    for number, page in enumerate(rendered(pdf, 24), 1):
        page = page.crop((0, 0, page.width - 1, page.height - 1))  # noqa: PLW2901  (a partial pixel)
        if area := area_in(ART, page):
            assert area[:3] == (0, 0, page.width), number
            assert alike(page.crop(area).getextrema(), [(c, c) for c in ART], 40), number
            (whole if area[3] == page.height else openers).append(number)
    assert len(whole) == len(openers) == 3
    assert {number % 2 for number in whole[1:]} == {number % 2 for number in openers} == {0, 1}
    assert [texts[number - 1] for number in whole] == ["", "", ""]
