"""Filing names under their first letters, for the book's index and the site's A to Z."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import TypeVar

from builder.model.sorting import sort_key
from calculators.names import fold

T = TypeVar("T")
_SPELLED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"})


def by_letter(items: Iterable[T], name: Callable[[T], str]) -> list[tuple[str, list[T]]]:
    def filed(item: T) -> str:
        return fold(name(item)).translate(_SPELLED).lstrip("'\"(")

    def initial(item: T) -> str:
        letter = filed(item)[:1].upper()
        return letter if letter.isalpha() else "#"

    ordered = sorted(items, key=lambda item: (initial(item), sort_key(filed(item))))
    return [(letter, list(group)) for letter, group in groupby(ordered, initial)]
