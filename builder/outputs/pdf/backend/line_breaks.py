"""Mending a line that WeasyPrint ends after its first word.

Pango can offer a line that is a hair too wide. WeasyPrint then concludes that the first word is too
long, and sets it alone. A little less room makes Pango break the line a word sooner.
"""

from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line

_NARROWER = (1, 2, 4)  # pixels


def install() -> None:
    inline.split_first_line = _split_first_line


def _split_first_line(
    text: str, style: object, context: object, room: float | None, *more: object, **options: object
) -> object:
    line = split_first_line(text, style, context, room, *more, **options)
    layout, length, rest, width, *_ = line
    if rest is None or room is None or " " in layout.text or width > room / 3:
        return line
    for pixels in (pixels for pixels in _NARROWER if room - pixels > width):
        other = split_first_line(text, style, context, room - pixels, *more, **options)
        if other[1] > length:
            return other
    return line
