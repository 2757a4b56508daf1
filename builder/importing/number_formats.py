"""A workbook's number as its format shows it, but never rounded (ECMA-376 part 1, 18.8.31)."""

import operator
import re
from decimal import Decimal
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

_PIECE = re.compile(r'(?is)"[^"]*"?|[\\_*].|\[[^\]]*\]|General|E[-+][0#]+|.')
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_DIGITS = ("0", "#", "?")
_LARGEST_DENOMINATOR = 1_000


class _Section(NamedTuple):
    """The pieces that lay out the digits, and those on either side."""

    before: list[str]
    digits: list[str]
    after: list[str]


def formatted_number(value: float, code: str) -> str:
    """Thousands lose their marks, and a negative number always has a minus."""
    number = Decimal(f"{value:.15g}")
    section = _parted(_chosen(_sections(code), number))
    if section is None:  # it shows only words, such as a dash for 0, which would lose the value
        return _plain(number)
    before, after = _words(section.before), _words(section.after)
    size = abs(number) * 100 ** [*section.before, *section.after].count("%")
    if after.strip(" )"):  # without a word such as "k", scaling would change the value
        size /= 1000 ** len([*takewhile(lambda piece: piece == ",", section.after)])
    if number < 0:
        before, after = "-" + before.strip().strip("(-−"), after.rstrip().rstrip(")-")
    return f"{before}{_laid_out(size, section.digits)}{after}".strip()


def formatted_text(text: str, code: str) -> str:
    pieces = _sections(code)[-1]
    if "@" not in pieces:
        return text
    return "".join(text if piece == "@" else _words([piece]) for piece in pieces)


def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for piece in _PIECE.findall(code):
        if piece == ";":
            sections.append([])
        else:
            sections[-1].append(piece)
    return sections


def _chosen(sections: list[list[str]], number: Decimal) -> list[str]:
    """The first whose condition holds. Unless they say otherwise: positive, negative and zero."""
    sections = [section for section in sections[:3] if "@" not in section] or [[]]
    usual = ("[>0]" if len(sections) == 3 else "[>=0]", "[<0]")
    for section, otherwise in zip(sections[:-1], usual, strict=False):
        test = next(filter(None, map(_CONDITION.fullmatch, (*section, otherwise))))
        if _COMPARISONS[test[1]](number, Decimal(test[2])):
            return section
    return sections[-1]


def _parted(pieces: list[str]) -> _Section | None:
    places = [
        place
        for place, piece in enumerate(pieces)
        if piece in _DIGITS or re.fullmatch(r"general|e[-+].*", piece, re.IGNORECASE)
    ]
    if not places:
        return None
    start, end = places[0], places[-1] + 1
    if pieces[start - 1 : start] == ["."]:
        start -= 1
    if pieces[end : end + 1] in (["."], ["/"]):  # a bare point, or a denominator such as /16
        end += 1
        while pieces[end:] and pieces[end].isdigit():
            end += 1
    return _Section(pieces[:start], pieces[start:end], pieces[end:])


def _words(pieces: list[str]) -> str:
    """Padding, colours, conditions and locales show nothing."""

    def shown(piece: str) -> str:
        if currency := re.match(r"\[\$([^\]-]*)", piece):
            return currency[1]
        if piece[0] in "_*[,":
            return ""
        return piece[1:] if piece[0] == "\\" else piece.strip('"')

    return "".join(map(shown, pieces))


def _laid_out(size: Decimal, digits: list[str]) -> str:
    if "/" in digits:
        return _as_fraction(size)
    whole, point, decimals = _plain(size).partition(".")
    pieces = list(takewhile(lambda piece: piece != ".", digits))
    if any(re.fullmatch(r"general|e[-+].*", piece, re.IGNORECASE) for piece in digits):
        return _plain(size)
    # Digits fill their places from the right, around any words between them, as in 0"d"0.
    left, laid = whole.zfill(pieces.count("0")), ""
    for piece in reversed(pieces):
        if piece in _DIGITS:
            left, laid = left[:-1], left[-1:] + laid
        else:
            laid = _words([piece]) + laid
    return f"{left}{laid}{point}{decimals}"


def _as_fraction(size: Decimal) -> str:
    near = Fraction(size).limit_denominator(_LARGEST_DENOMINATOR)
    is_exact = abs(near - Fraction(size)) < Fraction(1, 10**12)
    whole, part = divmod(near, 1)
    return f"{whole or ''} {part}".strip() if is_exact and part else _plain(size)


def _plain(number: Decimal) -> str:
    return f"{number.normalize():f}"
