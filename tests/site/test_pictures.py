"""Pictures on the site, in a browser."""

import re

import pytest
from PIL import Image

from builder.render import picture_conversion, picture_copies
from tests.picture_files import COLOURS, alike, card, quarters, save_every_form
from tests.support import Game, broken_links, serving

GAME = """
    format: 1
    title: Test
    kinds:
      icon: {}
"""
CHAPTER = """
    ![[photo.jpg|opener]]

    # Places

    Lose a ![[icon:heart-plus]] or a ![[photo.jpg|icon]].

    ![[photo.jpg|40]]

    ![A mark|40](photo.jpg)

    ![[photo.jpg|A map|50%]]

    ![All of it|wide](photo.jpg "The coast")

    | Coin |
    |---|
    | ![Penny\\|30](photo.jpg) |

    ![[icon:Archmage]]

    ![[drawing.svg]]
"""
DRAWING = """
    <svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"
      width="40" height="20" onload="window.hit = 1">
    <script>window.hit = 1</script>
    <style>@import "leak.css"; #a { fill: #c81e1e } svg { background: u\\72l(leak.png) }</style>
    <a x:href="javascript:window.hit=1"><rect id="a" width="20" height="20"/></a>
    <rect x="20" width="20" height="20" style="fill: #283cc8; cursor: url('leak.png'), auto"/>
    <set attributeName="href" to="leak.svg"/>
    <foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" src="leak.html"/></foreignObject>
    </svg>
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("pictures"), example=None).write("game.yml", GAME)
    game.forms = save_every_form(game.folder / "art")
    card(size=(4000, 2000)).save(game.folder / "art/photo.jpg")
    game.write("art/drawing.svg", DRAWING).write("chapters/places.md", CHAPTER)
    game.write("chapters/forms.md", "\n".join(f"![[art/{name}|{name}]]" for name in game.forms))
    game.write("entries/icon.yml", "- {name: Archmage, text: He rules the east.}")
    with serving(game.build().site) as game.address:
        yield game


def copies(game, path):
    """Each picture's file, by its description."""
    found = re.findall(r'<img src="([^"]+)" alt="([^"]*)"', game.html(path))
    return {alt: (game.site / "lantern" / path / address).resolve() for address, alt in found}


def test_every_form_of_file_looks_right_and_keeps_no_metadata(game):
    images = {name: Image.open(path) for name, path in copies(game, "forms").items()}
    assert images.keys() == game.forms.keys()
    assert [
        name for name, one in images.items() if not alike(quarters(one), game.forms[name])
    ] == []
    assert {(one.format, one.size, len(one.getexif())) for one in images.values()} == {
        ("WEBP", (400, 200), 0)
    }
    assert broken_links(game.site) == []


def test_copies_are_no_larger_than_their_places_need(game):
    widths = {name: Image.open(path).width for name, path in copies(game, "places").items() if name}
    assert (widths["A mark"], widths["A map"], widths["All of it"]) == (80, 797, 1594)
    assert '" width="4000" height="2000" loading="lazy">' in game.html("places")


def test_each_picture_has_the_size_that_it_asks_for(game, page):
    page.goto(f"{game.address}lantern/places/")
    column = page.locator("h1").evaluate("title => title.parentNode.closest('.rules').clientWidth")

    def box(selector):
        return page.locator(selector).first.bounding_box()

    assert box('.picture-column img[alt=""]')["width"] == box('[alt="A mark"]')["width"] == 40
    assert box('[alt="A mark"]')["height"] == 20
    assert box('[alt="Penny"]')["width"] == 30
    assert box('[alt="A map"]')["width"] == pytest.approx(column / 2, abs=1)
    assert box('[alt="All of it"]')["width"] == pytest.approx(column, abs=1)
    assert box(".picture-opener")["y"] < box("h1")["y"]
    sentence = page.locator("p", has_text="Lose a")
    line = sentence.evaluate("p => parseFloat(getComputedStyle(p).lineHeight)")
    assert sentence.bounding_box()["height"] == pytest.approx(line, abs=1)
    icon = sentence.get_by_role("img", name="heart plus")
    assert icon.bounding_box()["width"] == pytest.approx(box("p > img.icon")["height"], abs=1)
    assert icon.locator("path").evaluate(
        "path => getComputedStyle(path).fill"
    ) == sentence.evaluate("p => getComputedStyle(p).color")


def test_an_svg_opened_by_itself_runs_nothing_and_fetches_nothing(game, page, tmp_path):
    [name] = re.findall(r'src="[./]*([^"]+\.svg)"', game.html("places"))
    assert not re.search("leak|hit", (game.site / name).read_text())
    page.goto(game.address + name)
    assert page.evaluate("window.hit") is None
    page.screenshot(path=tmp_path / "seen.png", clip={"x": 0, "y": 0, "width": 40, "height": 20})
    assert quarters(Image.open(tmp_path / "seen.png"))[:2] == [COLOURS[0], COLOURS[2]]


def test_a_games_own_kind_called_icon_wins(game):
    assert "He rules the east." in game.words("places")


def test_icons_are_credited_only_where_they_are_used(game, lantern):
    assert "game-icons.net, under CC BY 3.0" in game.words("")
    assert "game-icons" not in lantern.build().words("")


def test_an_animation_still_moves(blank):
    file = blank.write("chapters/a.md", "![[a.gif|Art|100]]").folder / "chapters/a.gif"
    card().save(file, append_images=[card(COLOURS[::-1])], duration=300, loop=0)
    copy = Image.open(copies(blank.build(), "a")["Art"])
    copy.seek(1)
    assert copy.size == (200, 100)
    assert alike(quarters(copy), COLOURS[::-1])


def test_a_file_that_is_cut_short_fails_the_build(blank):
    file = blank.write("chapters/a.md", "![[a.bmp|Art|100]]").folder / "chapters/a.bmp"
    card().save(file)
    file.write_bytes(file.read_bytes()[:9000])
    result = blank.run("build", "--no-pdf")
    assert result.status == 1
    assert "a.bmp cannot be read as a picture" in result.err


def test_a_picture_is_converted_once_until_it_changes(blank, tmp_path, monkeypatch):
    converted, convert = [], picture_conversion.convert
    monkeypatch.setattr(picture_copies, "user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.setattr(
        picture_conversion, "convert", lambda *given: converted.append(given) or convert(*given)
    )
    blank.write("chapters/a.md", "![[a.png|Art]]")
    card().save(blank.folder / "chapters/a.png")
    blank.build().build()
    assert len(converted) == 1
    card(COLOURS[::-1]).save(blank.folder / "chapters/a.png")
    assert alike(quarters(Image.open(copies(blank.build(), "a")["Art"])), COLOURS[::-1])
