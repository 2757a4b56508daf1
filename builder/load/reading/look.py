"""Reading how a game's book should look."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from fontTools.ttLib import TTFont

from builder.load.files.lookup import FONTS, find_file
from builder.load.reading.forms import Form
from builder.load.reading.pictures import read_picture
from builder.load.reading.reader import Reader
from builder.load.reading.theme_file import with_own_colours
from builder.model.fonts import BODY_FONTS, TITLE_FONTS, Fonts
from builder.model.game import Look
from builder.model.papers import PAPERS
from builder.model.themes import DEFAULT_THEME, theme_named, theme_names
from calculators.errors import RuleError


def read_look(reader: Reader, form: Form, theme_file: Path | None) -> Look:
    fonts = form.inner("fonts", '"fonts"', ("title", "body", "label", "extra"))

    def font_file(key: str) -> Path | None:
        if address := fonts.scalar(key):
            with reader.reporting(address):
                return _usable_font(find_file(reader.folder, address, FONTS))
        return None

    def font(key: str, ours: Sequence[str]) -> str | Path | None:
        if "." in fonts.words(key):
            return font_file(key)
        return fonts.choice(key, ours, f"a {key} font that comes with Rulebinder")

    accent = form.matching("accent", r"#[0-9a-fA-F]{6}", 'Write a colour in quotes: "#7a2e1f".')
    theme = theme_named(form.choice("theme", theme_names(), "a theme") or DEFAULT_THEME, accent)
    if theme_file and (own := reader.folder.read(theme_file)):
        theme = with_own_colours(theme, own, reader.problems)
    title = font("title", TITLE_FONTS)
    chosen = Fonts(
        title=title or theme.fonts.title,
        body=font("body", BODY_FONTS) or theme.fonts.body,
        label=font("label", BODY_FONTS) or theme.fonts.label,
        extra=font_file("extra"),
        title_weight=Fonts.title_weight if title else theme.fonts.title_weight,
        light_weight=None if title else theme.fonts.light_weight,
    )
    cover = read_picture(reader, form.scalar("cover"), "cover")
    emblem = read_picture(reader, form.scalar("emblem"), "emblem")
    if cover and cover.is_icon:  # an icon cannot fill a page, so it goes on the generated cover
        emblem = emblem or replace(cover, placement="emblem")
        cover = None
    return Look(
        replace(theme, fonts=chosen),
        form.choice("paper", PAPERS, "a size of paper") or Look.paper,
        cover,
        emblem,
    )


def _usable_font(path: Path) -> Path:
    try:
        TTFont(path, lazy=True).getBestCmap()
    except Exception as error:  # a damaged font can fail anywhere in its parser
        message = f"{path.name} cannot be read as a font."
        raise RuleError("unreadable-file", message, "Download it again.") from error
    return path
