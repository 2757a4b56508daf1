"""What `check` says of pictures and icons."""

import json
import shutil
import struct
import zlib

import pytest
from jsonschema import Draft7Validator
from PIL import Image

from builder.load.files import icons, npm
from builder.outputs.schemas.editors import refresh_schemas
from tests.support import serving

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99">{}</svg>'


@pytest.fixture
def game(blank):
    blank.write("chapters/a.md", "# A")
    Image.new("1", (1000, 500)).save(blank.folder / "chapters/map.png")
    return blank


@pytest.mark.parametrize(
    ("written", "dpi"),
    [
        ("map.png", None),
        ("map.png|480", None),
        ("map.png|icon", None),
        ("map.png|wide|50%", None),
        ("map.png|wide", 141),
        ("map.png|opener", 114),
        ("map.png|page", 45),
    ],
)
def test_resolution_is_judged_as_the_picture_is_placed(game, written, dpi):
    problems = game.add("chapters/a.md", f"\n![[{written}]]").problems()
    found = [(one["code"], one["severity"], one["line"], one["message"]) for one in problems]
    message = f"map.png prints at {dpi} dpi here, so it will look blurred."
    assert found == ([("low-resolution", "warning", 3, message)] if dpi else [])


def test_the_advice_for_a_blurred_picture_works(game):
    game.add("game.yml", "paper: 6x9").add("chapters/a.md", "\n![[small.png]]")
    Image.new("1", (301, 200)).save(game.folder / "chapters/small.png")
    assert 'add "|144"' in game.problem()["hint"]
    assert game.edit("chapters/a.md", "png", "png|144").problems() == []


def test_a_huge_picture_is_refused_from_its_header(game):
    png = (game.folder / "chapters/map.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 40_000, 40_000) + png[24:29]
    game.write("chapters/map.png", png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:])
    problem = game.add("chapters/a.md", "![[map.png]]").problem()
    assert problem["code"] == "too-large"
    assert "40,000 by 40,000 pixels, and the limit is 120 million" in problem["message"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("> ![[map.png|page]]", "needs a line of its own"),
        ("Look: ![A map|opener](map.png)", "needs a line of its own"),
        ("![[icon:anvil|opener]]\n\n![[map.png|opener]]", "already has an opener"),
        ("![[map.png|page|40]]", "cannot be given a width"),
        ("![[map.png|140%]]", "cannot have this width"),
        ("![[map.png|0]]", "cannot have this width"),
    ],
)
def test_an_impossible_place_is_an_error_at_the_picture(game, text, words):
    problem = game.add("chapters/a.md", f"\n{text}").problem()
    assert words in problem["message"]
    assert game.pointed_at(problem).startswith("map.png")


@pytest.mark.parametrize(
    ("name", "content"),
    [("x.png", ""), ("x.heic", "words"), ("x.svg", "<svg"), ("x.svg", "<html/>")],
)
def test_a_damaged_file_is_an_error_at_its_line(game, name, content):
    problem = game.write(f"chapters/{name}", content).add("chapters/a.md", f"![[{name}]]").problem()
    assert (problem["code"], problem["line"]) == ("bad-picture", 2)


def test_what_an_svg_loses_is_a_warning(game):
    game.write("chapters/x.svg", SVG.format("<script>go()</script><foreignObject/>"))
    problem = game.add("chapters/a.md", "![[x.svg]]").problem()
    assert problem["code"] == "cleaned-picture"
    assert problem["message"] == "This SVG is shown without its HTML and scripts."


@pytest.mark.parametrize(
    ("name", "near"), [("crosed-swords", "crossed-swords"), ("sword", "sword-hilt")]
)
def test_an_unknown_icon_suggests_near_ones(game, name, near):
    problem = game.add("game.yml", f"emblem: icon:{name}").problem()
    assert (problem["code"], problem["line"]) == ("unknown-icon", 4)
    assert f'"{near}"' in problem["hint"]


def test_editors_complete_icons(game):
    refresh_schemas(game.add("game.yml", "emblem: icon:Crossed Swords").root)
    schema = json.loads((game.root / ".rulebinder/schemas/lantern/game.json").read_bytes())
    assert "icon:dragon-head" in schema["definitions"]["picture"]["anyOf"][0]["enum"]
    assert Draft7Validator(schema).is_valid({"emblem": "art/mine.png"})
    assert not Draft7Validator(schema).is_valid({"emblem": {"not": "text"}})


def test_icons_are_fetched_only_when_used_and_only_if_unchanged(game, tmp_path, monkeypatch):
    mirror = shutil.copytree(icons.PACKAGE.folder(), tmp_path / "mirror")
    good = (mirror / "icons.json").read_bytes()
    monkeypatch.setattr(npm, "user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    icons.icon_outlines.cache_clear()
    with serving(mirror) as address:
        monkeypatch.setenv("RULEBINDER_ICONS_URL", address)
        refresh_schemas(game.add("chapters/a.md", "![[map.png]]").root)
        assert not (tmp_path / "cache").exists()
        (mirror / "icons.json").write_bytes(good + b" ")
        game.add("chapters/a.md", "![[icon:anvil]]")
        assert "icons.json does not have the expected hash" in game.run("check").err
        (mirror / "icons.json").write_bytes(good)
        assert game.problems() == []
