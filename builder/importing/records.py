"""What an import is made of: records, with every value as text."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from calculators.names import fold

Cell: TypeAlias = str | list["Cell"] | dict[str, "Cell"]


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
