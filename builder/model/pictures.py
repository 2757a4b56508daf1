"""A picture as outputs see it: what it shows, and where and how large it is to be."""

from dataclasses import dataclass
from pathlib import Path

from builder.prose.document import Placement, Width

PIXELS_PER_INCH = 96  # in CSS


@dataclass(frozen=True)
class Icon:
    """From game-icons.net. `outline` is an SVG path in a square of 512."""

    name: str
    outline: str


@dataclass(frozen=True)
class PictureFile:
    """The size is in pixels, once the picture is upright.

    `svg` is the file without anything that could run or fetch, or empty if it is no SVG.
    """

    path: Path
    digest: str
    width: int
    height: int
    svg: bytes = b""


@dataclass(frozen=True)
class Illustration:
    source: Icon | PictureFile
    placement: Placement
    width: Width | None = None
    description: str = ""
    caption: str = ""

    @property
    def is_icon(self) -> bool:
        return isinstance(self.source, Icon)
