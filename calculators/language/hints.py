"""Hints for what people write from habit, in other rollers and other languages."""

from calculators.words import _


def hint_for(word: str) -> str:
    """For a word or sign that does not belong where it stands. Empty if it is no known habit."""
    return {
        "=": _("Write == to compare."),
        "is": _("Write == to compare."),
        "^": _("Write ** for a power."),
        "&": _('Write "and".'),
        "|": _('Write "or".'),
        "!": _('Write "not", or put the ! directly after dice to explode them.'),
        "x": _("Write * to multiply."),
        "?": _('Write "a if test else b".'),
        ",": _("Write numbers without commas, and decimals with a point."),
        ")": _("Remove it, or add the opening bracket."),
    }.get(word.rstrip("0123456789"), "")
