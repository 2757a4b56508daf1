"""Reading how a game's book should look."""

from collections.abc import Sequence
from pathlib import Path

from fontTools.ttLib import TTFont

from builder.load.files.folder import Folder
from builder.load.files.lookup import FONTS, PICTURES, FileType, find_file
from builder.load.reading.forms import Form
from builder.load.reading.reader import Reader
from builder.model.fonts import BODY_FONTS, TITLE_FONTS, Fonts
from builder.model.game import PAPERS, Look
from calculators.errors import RuleError


def read_look(reader: Reader, folder: Folder, form: Form) -> Look:
    fonts = form.inner("fonts", '"fonts"', ("title", "body", "extra"))

    def file(within: Form, key: str, wanted: FileType) -> Path | None:
        if address := within.scalar(key):
            with reader.reporting(address):
                path = find_file(folder, address, wanted)
                return _usable_font(path) if wanted is FONTS else path
        return None

    def font(key: str, ours: Sequence[str]) -> str | Path:
        if "." in fonts.words(key):
            return file(fonts, key, FONTS) or ours[0]
        return fonts.choice(key, ours, f"a {key} font that comes with Rulebinder") or ours[0]

    accent = form.matching("accent", r"#[0-9a-fA-F]{6}", 'Write a colour in quotes: "#7a2e1f".')
    return Look(
        accent or Look.accent,
        form.choice("paper", PAPERS, "a size of paper") or Look.paper,
        file(form, "cover", PICTURES),
        Fonts(font("title", TITLE_FONTS), font("body", BODY_FONTS), file(fonts, "extra", FONTS)),
    )


def _usable_font(path: Path) -> Path:
    try:
        TTFont(path, lazy=True).getBestCmap()
    except Exception as error:  # a damaged font can fail anywhere in its parser
        message = f"{path.name} cannot be read as a font."
        raise RuleError("unreadable-file", message, "Download it again.") from error
    return path
