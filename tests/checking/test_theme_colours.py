"""A theme's colours, and the ways that a game changes them."""

import re

import pytest

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from builder.model.colours import luminance
from builder.model.themes import theme_named, theme_names
from builder.render.templates import Templates
from tests.support import ROOT

READABLE = [
    *(
        (ink, ground)
        for ink in ("text", "muted", "accent", "heading")
        for ground in ("paper", "tint")
    ),
    ("on_fill", "fill"),
    ("trim", "fill"),
]


def game_of(project):
    return load_project(project.root, Problems()).games[0]


@pytest.mark.parametrize("accent", ["", "#1f4468", "#7a2e1f", "#1f4d36"])
@pytest.mark.parametrize("name", theme_names())
def test_text_has_enough_contrast(name, accent):
    theme = theme_named(name, accent)
    for colours in (theme.print, theme.light, theme.dark):
        for pair in READABLE:
            darker, lighter = sorted(luminance(getattr(colours, role)) for role in pair)
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (pair, colours)


def test_accent_and_fonts_override_the_theme(lantern):
    lantern.write("game.yml", re.sub(r"(?m)^accent:.*", "", lantern.read("game.yml")))
    lantern.add("game.yml", "theme: grim\naccent: '#1f4468'\nfonts: {title: Oswald}")
    look = game_of(lantern).look
    assert (look.theme.print.accent, look.theme.print.paper) == ("#1f4468", "#f3eee2")
    assert (look.fonts.title, look.fonts.title_weight) == ("Oswald", 700)
    assert look.fonts.body == "Crimson Pro"


def test_an_unknown_theme_suggests_a_near_one(blank):
    assert "tome" in blank.add("game.yml", "theme: tomb").problem()["hint"]


def test_a_theme_file_sets_colours_for_each_scheme(blank):
    css = "/* Ours */\r\n:root { --fill: DarkGreen; --trim: #abc }\n.dark{--accent:rgb(1, 2, 3);}"
    blank.add("game.yml", "theme: tome").write("theme.css", css)
    assert blank.problems() == []
    theme, usual = game_of(blank).look.theme, theme_named("tome")
    assert theme.print.fill == theme.light.fill == "#006400"
    assert theme.print.trim == "#aabbcc"
    assert (theme.dark.accent, theme.dark.fill) == ("#010203", usual.dark.fill)


@pytest.mark.parametrize(
    ("css", "place"),
    [
        (":root {\n  --fil: red;\n}", "--fil"),
        (":root {\n  --fill: '#112233';\n}", "--fill"),
        (":root {\n  --fill: #112233\n  --trim: red;\n}", "--fill"),
        (":root { --fill: transparent }", "--fill"),
        ("\nh1 { color: red }", "h1"),
        ("--fill: red;", ";"),
        (":root { fill red }", " }"),
    ],
)
def test_what_a_theme_file_cannot_hold_is_named_at_its_place(blank, css, place):
    problem = blank.write("theme.css", css.encode()).problem()
    assert problem["code"] == "ignored-style"
    assert blank.pointed_at(problem).startswith(place)


def test_a_template_is_the_projects_then_the_themes_then_the_default(blank):
    blank.add("game.yml", "theme: tome").write("../../templates/print/theme-sheet.css", "")
    blank.write("../../templates/print/furniture.html", "")
    templates = Templates(blank.root).for_game(game_of(blank))
    assert templates.path("print/theme-sheet.css").is_relative_to(blank.root)
    assert templates.path("print/running-heads.html").name == "furniture.html"
    assert (
        templates.path("print/theme.css").resolve()
        == ROOT / "templates/themes/tome/print/theme.css"
    )
    assert templates.path("print/theme.css").match("themes/tome/print/theme.css")
    assert templates.path("print/things.css").resolve() == ROOT / "templates/print/things.css"


def test_the_default_print_styles_name_no_colour():
    for path in (ROOT / "templates/print").rglob("*.css"):
        assert not re.search(r"#[0-9a-f]{3,6}\b", path.read_text("utf-8")), path.name
