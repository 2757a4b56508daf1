"""What an import is made of: records, with every value as text."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from calculators.names import fold

Cell: TypeAlias = str | list["Cell"] | dict[str, "Cell"]
# A picture in Markdown, as far as the end of its address.
PICTURE_ADDRESS = re.compile(
    r"(?P<start>!\[(?:(?P<wiki>\[)|[^\]]*\]\())(?P<address>(?(wiki)[^\]|\\\n]+|[^)\s]+))"
)


class Markdown(str):
    """A cell that is already prose, and so is kept as it was written."""


class Numeral(str):
    """A workbook's number. Unlike typed text, its point can only be a decimal point."""


class Manuscript(NamedTuple):
    """`text` is Markdown, and `pictures` are by their paths in the game."""

    title: str
    text: str
    pictures: Mapping[str, bytes]
    subtitle: str = ""


class ImportedRow(NamedTuple):
    """Blank cells are left out. `place` is its row or its position, for messages."""

    place: str
    cells: dict[str, Cell]


def same_words(one: str, other: str) -> bool:
    return letters_of(one) == letters_of(other)


def letters_of(heading: str) -> str:
    return re.sub(r"[\s_.:-]", "", fold(heading)) or heading


def has_name(row: Sequence[str]) -> bool:
    return "name" in map(fold, row)
