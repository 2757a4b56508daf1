"""The open fonts that come with Rulebinder, and those that one game uses."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import fontpkg

BODY_FONTS = (
    *("Source Serif 4", "Crimson Pro", "Lora", "Bitter", "EB Garamond", "Vollkorn"),
    *("Source Sans 3", "Alegreya Sans", "Barlow", "Barlow Semi Condensed"),
)
TITLE_FONTS = ("Cinzel", "Oswald", "Playfair Display", "Fraunces", "Chakra Petch", *BODY_FONTS)
# It has the signs, Greek and Cyrillic that many of the others lack.
_FALLBACK_FONT = "Source Sans 3"
_STYLES = [(weight, style) for weight in (400, 700) for style in ("normal", "italic")]


class Face(NamedTuple):
    """`family` is its name in our CSS."""

    family: str
    weight: int
    style: str
    path: Path


@dataclass(frozen=True)
class Fonts:
    """Each is one of ours by name, or a file. `extra` fills in the letters that the others lack.

    With a `light_weight`, print has the title font in that weight too.
    """

    title: str | Path = TITLE_FONTS[0]
    body: str | Path = BODY_FONTS[0]
    extra: Path | None = None
    label: str | Path = _FALLBACK_FONT
    title_weight: int = 700
    light_weight: int | None = None

    @property
    def title_face(self) -> Face:
        return next(_faces("Title", self.title, [(self.title_weight, "normal")]))

    @property
    def light_faces(self) -> list[Face]:
        weight = self.light_weight
        return list(_faces("LightTitle", self.title, [(weight, "normal")])) if weight else []

    @property
    def body_face(self) -> Face:
        return next(_faces("Body", self.body, _STYLES))

    @property
    def subtitle_face(self) -> Face:
        return next(_faces("Body", self.body, [(700, "italic")]))

    @property
    def typing_face(self) -> Face:
        """For what readers type into a sheet, whatever their alphabet."""
        return next(_faces("Fallback", _FALLBACK_FONT, _STYLES))

    @property
    def faces(self) -> list[Face]:
        found = [self.title_face]
        found += _faces("Body", self.body, _STYLES)
        found += _faces("Label", self.label, _STYLES)
        if self.label != _FALLBACK_FONT:
            found += _faces("Fallback", _FALLBACK_FONT, _STYLES)
        if self.extra:
            found += _faces("Extra", self.extra, _STYLES)
        return found


def _faces(family: str, font: str | Path, styles: list[tuple[int, str]]) -> Iterator[Face]:
    """A lone file is one face, from which Pango makes a bold and an italic."""
    if isinstance(font, Path):
        yield Face(family, *styles[0], font)
    else:
        yield from (Face(family, *style, Path(fontpkg.path(font, *style))) for style in styles)
