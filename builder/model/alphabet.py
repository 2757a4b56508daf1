"""The order of words in the game's language, and the letters that they are filed under.

ICU knows each language's alphabet: Spanish has Ñ after N, and Swedish ends with Å, Ä and Ö.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

import icu

from calculators.names import fold
from calculators.words import current_catalogue

T = TypeVar("T")
_OPENING_MARKS = "'\"‘“„‚«‹([¿¡ \u00a0\u202f"


class _Alphabet:
    def __init__(self, language: str) -> None:
        locale = icu.Locale(language)
        self._letters = icu.AlphabeticIndex(locale).buildImmutableIndex()
        self._collator = icu.Collator.createInstance(locale)
        self._collator.setStrength(icu.Collator.SECONDARY)  # which ignores case
        self._collator.setAttribute(
            icu.UCollAttribute.NUMERIC_COLLATION, icu.UCollAttributeValue.ON
        )

    def place_of(self, words: str) -> bytes:
        return bytes(self._collator.getSortKey(words.lstrip(_OPENING_MARKS)))

    def letter_of(self, words: str) -> str:
        """A word in another script goes under its own first letter, and any other sign under #."""
        words = words.lstrip(_OPENING_MARKS)
        letter, label_type = self._letters.getBucket(self._letters.getBucketIndex(words))
        if label_type == icu.UAlphabeticIndexLabelType.NORMAL:
            return str(letter)
        return fold(words)[:1].upper() if words[:1].isalpha() else "#"


_alphabet_of = cache(_Alphabet)


def alphabetical(words: str) -> bytes:
    """A sort key. `Rank 2` comes before `Rank 10`."""
    return _alphabet_of(current_catalogue().language).place_of(words)


def by_letter(items: Iterable[T], name: Callable[[T], str]) -> list[tuple[str, list[T]]]:
    """For the book's index and the site's A to Z."""
    alphabet, filed = _alphabet_of(current_catalogue().language), defaultdict(list)
    for item in sorted(items, key=lambda item: alphabet.place_of(name(item))):
        filed[alphabet.letter_of(name(item))].append(item)
    return list(filed.items())
