"""Choosing a size of type at which a title of any length fills its space."""

from collections.abc import Callable, Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

import uharfbuzz

from builder.model.fonts import Face
from builder.outputs.pdf.backend.static_fonts import read_font

_SMALLEST = 6  # points
_EM = 1 << 16  # units; HarfBuzz rounds widths to them
_SLACK = 1.04  # for kerning and optical sizes, which are not measured


class Fit(NamedTuple):
    """In points. Set in a box of this width, the text breaks into lines of even length."""

    size: float
    width: float
    height: float
    is_whole: bool = True  # false if it overflows even in the smallest type


class Lettering:
    """Measures text in one face. Templates call `fit`."""

    def __init__(self, face: Face) -> None:
        self._face = face

    def fit(
        self,
        text: str,
        box: tuple[float, float],
        largest: float,
        leading: float = 1.1,
        tracking: float = 0,
        gain: float = 1.136,
    ) -> Fit:
        """`box` is a width and a height. `leading` and `tracking` are in ems.

        Another line must earn its place, with type that is larger by the factor `gain`.
        """
        width, height = box
        words, space = self._words(text, tracking), self.ems(" ", tracking)
        fits = []
        for lines in range(1, min(len(words), 8) + 1):
            ems = _narrowest(words, space, lines)
            size = min(largest, width / ems, height / (lines * leading))
            fits.append(Fit(size, ems * size, lines * leading * size))
        best = next(fit for fit in fits if fit.size * gain >= max(fit.size for fit in fits))
        if best.size < _SMALLEST:
            return Fit(_SMALLEST, width, height, is_whole=False)
        return Fit(round(best.size, 2), round(best.width, 2), round(best.height, 2))

    def ems(self, text: str, tracking: float = 0) -> float:
        """Its width on one line."""
        advance = _advances(self._face)
        return sum(advance(letter) + tracking for letter in text) * _SLACK

    def lines(self, text: str, width: float, tracking: float = 0) -> int:
        """How many it takes in a width of so many ems. A longer word is broken."""
        words = self._words(text, tracking)
        broken = sum(ceil(word / width) - 1 for word in words if word > width)
        return _lines_taken(words, self.ems(" ", tracking), width) + broken

    def _words(self, text: str, tracking: float) -> list[float]:
        return [self.ems(word, tracking) for word in text.split() or [" "]]


def _narrowest(words: Sequence[float], space: float, lines: int) -> float:
    """The least width in which the words take no more lines than that."""
    width = max(*words, (sum(words) + space * (len(words) - lines)) / lines)
    while _lines_taken(words, space, width) > lines:
        width *= 1.01
    return width


def _lines_taken(words: Sequence[float], space: float, width: float) -> int:
    lines, used = 1, words[0]
    for word in words[1:]:
        used += space + word
        if used > width:
            lines, used = lines + 1, word
    return lines


@cache
def _advances(face: Face) -> Callable[[str], float]:
    """Each letter's width in ems. One that the font lacks is taken to be square."""
    font = uharfbuzz.Font(uharfbuzz.Face(read_font(face.path.as_uri())))
    font.scale = (_EM, _EM)
    font.set_variations({"wght": face.weight})

    @cache
    def advance(letter: str) -> float:
        glyph = font.get_nominal_glyph(ord(letter))
        return float(font.get_glyph_h_advance(glyph) / _EM) if glyph else 1

    return advance
