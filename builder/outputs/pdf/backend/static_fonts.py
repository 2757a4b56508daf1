"""One weight of a variable font, as a font of its own.

Given a variable font, WeasyPrint spends seconds on it for each document, and embeds letters whose
widths differ from those that it laid out. HarfBuzz makes a static one in milliseconds.
"""

from collections.abc import Collection
from functools import lru_cache
from io import BytesIO
from urllib.request import urlopen

import uharfbuzz
from fontTools.ttLib import TTFont

_MARK = "?instance="
# Some fonts draw their letters differently for each size. In points.
_TEXT_SIZE, _TITLE_SIZE = 12, 24
_SHAPING_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT")


def instance_address(file_address: str, weight: int, *, for_titles: bool = False) -> str:
    return f"{file_address}{_MARK}{weight},{_TITLE_SIZE if for_titles else _TEXT_SIZE}"


def file_address_of(address: str) -> str:
    return address.partition(_MARK)[0]


def whole_font(address: str) -> bytes:
    """For laying out text."""
    return _whole_font(read_font(address), _axes(address))


def embedded_font(address: str, glyphs: Collection[int] | None) -> bytes:
    """With only those glyphs, or else all. Each keeps the number that it has in the whole font."""
    choice = uharfbuzz.SubsetInput()
    if glyphs is None:
        choice.keep_everything()
    else:
        choice.glyph_set.update(glyphs)
    choice.drop_table_tag_set.update([int.from_bytes(tag) for tag in _SHAPING_TABLES])
    choice.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.DESUBROUTINIZE
    return _subset(read_font(address), _axes(address), choice)


@lru_cache(64)
def _whole_font(font: bytes, axes: tuple[tuple[str, int], ...]) -> bytes:
    if not uharfbuzz.Face(font).has_var_data:
        return font
    choice = uharfbuzz.SubsetInput()
    choice.keep_everything()
    return _subset(font, axes, choice)


def _subset(font: bytes, axes: tuple[tuple[str, int], ...], choice: uharfbuzz.SubsetInput) -> bytes:
    face = uharfbuzz.Face(font)
    choice.flags |= uharfbuzz.SubsetFlags.RETAIN_GIDS | uharfbuzz.SubsetFlags.DOWNGRADE_CFF2
    choice.pin_all_axes_to_default(face)
    for axis, value in axes:
        choice.pin_axis_location(face, axis, value)
    return bytes(uharfbuzz.subset(face, choice).blob.data)


def _axes(address: str) -> tuple[tuple[str, int], ...]:
    weight, size = address.partition(_MARK)[2].split(",")
    # Of our fonts only Fraunces has SOFT, which rounds its corners as worn type is rounded.
    return ("wght", int(weight)), ("opsz", int(size)), ("SOFT", 100)


def read_font(address: str) -> bytes:
    with urlopen(file_address_of(address)) as file:  # noqa: S310  (the build named this file)
        content = bytes(file.read())
    if not content.startswith(b"wOF"):
        return content
    font = TTFont(BytesIO(content), recalcTimestamp=False)  # HarfBuzz cannot unpack a web font
    font.flavor = None
    font.save(unpacked := BytesIO())
    return unpacked.getvalue()
