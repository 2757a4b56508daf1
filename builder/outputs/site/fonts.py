"""The theme's fonts, cut down to the letters that a game may need."""

import re
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import NamedTuple
from zlib import crc32

import uharfbuzz
from fontTools.ttLib import TTFont

from builder.model.fonts import Face
from builder.model.game import Game

# Letters are kept by whole blocks of Unicode, so that an edit seldom changes a font's file.
_BLOCK = 128
# Latin letters, then punctuation, fractions, arrows and signs.
_ALWAYS_KEPT = frozenset([*range(0x180 // _BLOCK), *range(0x2000 // _BLOCK, 0x2280 // _BLOCK)])
_FIGURE_STYLES = (b"lnum", b"tnum")
# Fonts of one size look very unequal, so each is scaled until its "x" is this many ems high.
_X_HEIGHT = 0.48


class WebFont(NamedTuple):
    """One face of a font that comes with Rulebinder."""

    face: Face
    blocks: frozenset[int]

    @property
    def name(self) -> str:
        """Its file's path in the site."""
        stem = re.sub(r"\W+", "-", self.face.path.stem.partition("[")[0]).lower()
        letters = crc32(repr(sorted(self.blocks)).encode())
        return f"assets/files/{stem}-{self.face.weight}-{letters:08x}.woff"

    @property
    def size_percent(self) -> int:
        font = uharfbuzz.Font(_opened(self.face))
        x_height = font.get_metric_position(uharfbuzz.OTMetricsTag.X_HEIGHT)
        return (
            100
            if self.face.family == "Title"
            else round(100 * _X_HEIGHT * font.face.upem / x_height)
        )

    def content(self) -> bytes:
        return _subset(self)


def blocks_used(game: Game) -> frozenset[int]:
    letters = set("".join(text for text in _texts(game) if not text.isascii()))
    return _ALWAYS_KEPT | {ord(letter) // _BLOCK for letter in letters}


def _texts(game: Game) -> Iterator[str]:
    yield from (game.settings.title, game.settings.subtitle)
    yield from (thing.name for thing in game.things)
    yield from (document.source.value for document in game.texts.documents.values())


@cache
def _opened(face: Face) -> uharfbuzz.Face:
    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(face.path)))


@cache
def _subset(font: WebFont) -> bytes:
    """WOFF2 would be a quarter smaller, but takes twenty times as long to make."""
    source, wanted = _opened(font.face), uharfbuzz.SubsetInput()
    for block in font.blocks:
        wanted.unicode_set.add_range(block * _BLOCK, (block + 1) * _BLOCK - 1)
    wanted.layout_feature_tag_set.update(map(int.from_bytes, _FIGURE_STYLES))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    wanted.pin_all_axes_to_default(source)
    wanted.pin_axis_location(source, "wght", font.face.weight)
    subset = uharfbuzz.subset(source, wanted).blob.data
    packed = TTFont(BytesIO(subset), recalcBBoxes=False, recalcTimestamp=False)
    packed.flavor = "woff"
    packed.save(file := BytesIO())
    return file.getvalue()
