"""The open fonts that the book embeds."""

from pathlib import Path
from typing import NamedTuple

import fontpkg


class Font(NamedTuple):
    """`family` is its name in our CSS."""

    family: str
    package: str
    weight: int = 400
    style: str = "normal"

    @property
    def path(self) -> Path:
        return Path(fontpkg.path(self.package, self.weight, self.style))


TITLE_FONT = Font("Title", "Cinzel", 700)
FONTS = (
    TITLE_FONT,
    *(
        Font(family, package, weight, style)
        for family, package in (("Body", "Source Serif 4"), ("Label", "Source Sans 3"))
        for weight in (400, 700)
        for style in ("normal", "italic")
    ),
)
