"""Decimal marks and the letter for dice, as a game's language writes them.

Formulas, addresses and `data.json` always have `1.5` and `2d6`. Only readers see `1,5` and `2W6`.
"""

import re

from calculators.words import current_catalogue

_DIE = r"(?<![^\W\d]){}(?=[\d%F(])"
# `1,348` has always meant a thousand and more, so it goes on meaning that in every language.
_DECIMAL_COMMA = re.compile(r"(?<![\d,])(?![1-9]\d{0,2},\d{3}(?!\d))(\d+),(\d+)(?![,.]?\d)")
_THIN_SPACE = "\u202f"
# Thousands parted by spaces, or by points that cannot be a decimal one: `1 348` and `1.348,5`.
_PARTED = re.compile(
    r"(?<![\d,.])[1-9]\d{0,2}(?:(?:[ \xa0\u202f]\d{3})+|(?:\.\d{3}){2,}|\.\d{3}(?=,\d))(?![\d/])"
)


def local_number(digits: str) -> str:
    """From `1,348.5`. Thousands are parted by a space, which no reader takes for a decimal mark."""
    mark = current_catalogue().decimal_mark
    return digits if mark == "." else digits.replace(",", _THIN_SPACE).replace(".", mark)


def local_dice(notation: str) -> str:
    letter = current_catalogue().dice_letter
    return notation if letter == "d" else re.sub(_DIE.format("d"), letter, notation)


def standard_number(typed: str) -> str:
    """What a person typed, with a point for each decimal comma, and thousands run together."""
    if current_catalogue().decimal_mark != ",":
        return typed
    joined = _PARTED.sub(lambda number: re.sub(r"\D", "", number[0]), typed)
    return _DECIMAL_COMMA.sub(r"\1.\2", joined).replace(_THIN_SPACE, "")


def standard_dice(typed: str) -> str:
    letter = current_catalogue().dice_letter
    if letter == "d":
        return typed
    return re.sub(_DIE.format(re.escape(letter)), "d", typed, flags=re.IGNORECASE)


def standard_roll(formula: str) -> str:
    """The same, unless it has quotes or a call, where `W6` could be a name of the game's."""
    return formula if re.search(r"[\"'“‘]|[^\W\d]\d+\(", formula) else standard_dice(formula)
