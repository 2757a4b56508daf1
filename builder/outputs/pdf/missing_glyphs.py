"""Letters that a game's fonts cannot draw. They print as boxes, or in whatever the system has."""

import re
import unicodedata

from fontTools.ttLib import TTFont
from markupsafe import Markup

from builder.model.fonts import Fonts

_MOST_NAMED = 8


def missing_glyphs(html: str, fonts: Fonts) -> str:
    """A warning, or nothing. Every style falls back on these three families."""
    paths = {
        face.path
        for face in fonts.faces
        if face.family in ("Label", "Fallback", "Extra") and face.style == "normal"
    }
    known = {chr(code) for path in paths for code in TTFont(path, lazy=True).getBestCmap() or ()}
    text = Markup(re.sub(r"<style>.*?</style>", "", html, flags=re.DOTALL)).striptags()  # noqa: S704
    missing = [
        c for c in dict.fromkeys(text) if c not in known and unicodedata.category(c)[0] not in "CZ"
    ]
    if not missing:
        return ""
    named = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in missing[:_MOST_NAMED])
    more = ", and others" if len(missing) > _MOST_NAMED else ""
    first = text.index(missing[0])
    return (
        f"warning: the book's fonts have no {named}{more}. "
        f'The first is in "{text[max(0, first - 20) : first + 20].strip()}". '
        'Add a font that has them to the game, and name it in game.yml: "fonts: {extra: FILE}".'
    )
