"""The catalogue's words as HTML: the sentence is escaped, and so is each gap that is not HTML."""

from markupsafe import Markup, escape

from calculators import words


def _(message: str, /, **gaps: object) -> Markup:
    return escape(words._(message)).format(**gaps)


def pgettext(context: str, message: str, /, **gaps: object) -> Markup:
    return escape(words.pgettext(context, message)).format(**gaps)


def ngettext(singular: str, plural: str, number: int, /, **gaps: object) -> Markup:
    return escape(words.ngettext(singular, plural, number)).format(**gaps)
