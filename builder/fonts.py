"""The open fonts that the book embeds."""

from importlib.metadata import version
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple

import fontpkg
from fontTools.ttLib import TTFont
from platformdirs import user_cache_path


class Font(NamedTuple):
    """`family` is its name in our CSS."""

    family: str
    package: str
    weight: int = 400
    style: str = "normal"

    @property
    def variable(self) -> Path:
        return Path(fontpkg.path(self.package, self.weight, self.style))

    def fixed(self) -> Path:
        """This one weight, made once for each user. WeasyPrint would spend seconds on it per PDF."""
        name = self.package.lower().replace(" ", "-")
        stem = f"{name}-{version(f'fontpkg-{name}')}-{self.weight}-{self.style}"
        path = user_cache_path("rulebinder") / "fonts" / f"{stem}.ttf"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=path.parent, delete=False) as scratch:
                self._fix().save(scratch)
            Path(scratch.name).replace(path)
        return path

    def _fix(self) -> TTFont:
        from fontTools.varLib.instancer import instantiateVariableFont  # noqa: PLC0415  (slow)

        font = TTFont(self.variable, recalcTimestamp=False)
        axes = {axis.axisTag: None for axis in font["fvar"].axes} | {"wght": self.weight}
        return instantiateVariableFont(font, axes, inplace=True)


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
