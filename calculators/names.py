"""Matching names as people type them."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Generic, Literal, Protocol, TypeAlias, TypeVar

from calculators.errors import AmbiguousError, not_found
from calculators.words import _

_PUNCTUATION = str.maketrans("’‘ʼ`´“”−–—", "'''''\"\"---")
_MOST_LISTED = 12

Conjunction: TypeAlias = Literal["and", "or"]


def tidy(name: str) -> str:
    """The name without the differences that never tell two names apart."""
    return " ".join(unicodedata.normalize("NFC", name).translate(_PUNCTUATION).casefold().split())


@lru_cache(maxsize=50_000)
def fold(name: str) -> str:
    """The tidy name without its accents."""
    letters = unicodedata.normalize("NFKD", tidy(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=2000)
def label_for(name: str) -> str:
    """`hit_points` as a reader sees it: Hit points."""
    words = name.replace("_", " ").replace("-", " ").strip()
    return words[:1].upper() + words[1:]


def named_by(choice: str, names: Collection[str]) -> str:
    """The name that a choice stands for: left_arm for `Left arm`. Failing that, the choice."""
    if choice in names:
        return choice
    return next(
        (name for name in names if fold(label_for(name)) == fold(label_for(choice))), choice
    )


def listed(words: Iterable[str], conjunction: Conjunction = "or") -> str:
    *first, last = words
    if not first:
        return last
    sentence = _("{others} and {last}") if conjunction == "and" else _("{others} or {last}")
    return sentence.format(others=", ".join(first), last=last)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that it is most likely a misspelling of."""
    from difflib import get_close_matches  # noqa: PLC0415  (slow to import in the browser)

    spellings = {fold(name): name for name in known}
    near = get_close_matches(fold(word)[:200], spellings, n=1, cutoff=0.7)
    return spellings[near[0]] if near else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint naming the nearest known word, or all of them if they are few."""
    names = list(known)
    if (near := nearest(word, names)) is not None:
        return _('Did you mean "{name}"?', name=near)
    spellings = {fold(name): name for name in names}
    if 0 < len(spellings) <= _MOST_LISTED:
        return _("Use {names}.", names=listed(spellings.values()))
    return _("Check the spelling.")


class Named(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def aliases(self) -> tuple[str, ...]: ...


T = TypeVar("T", bound=Named)


class Directory(Generic[T]):
    """Finds things by name, alias or id, with an optional `kind:` in front."""

    def __init__(self, things: Iterable[T]) -> None:
        self._things = list(things)
        self._kinds: Mapping[str, str] = {fold(thing.kind): thing.kind for thing in self._things}
        self._by_name: dict[str, list[T]] = {}
        for thing in self._things:
            for name in dict.fromkeys(map(fold, _names(thing))):
                self._by_name.setdefault(name, []).append(thing)

    def knows(self, text: str) -> bool:
        return fold(text) in self._by_name or fold(text.partition(":")[2]) in self._by_name

    def find(self, text: str, kinds: Sequence[str] = ()) -> T:
        """The one thing of that name, among the given kinds if there are any."""
        found = self._matches(text, kinds)
        prefix, _colon, rest = text.partition(":")
        kind = self._kinds.get(fold(prefix))
        if not found and rest and kind and (kind in kinds or not kinds):
            text, kinds = rest.strip(), [kind]
            found = self._matches(text, kinds)
        if len(found) == 1:
            return found[0]
        if found:
            options = listed(f'"{thing.kind}:{thing.id}"' for thing in found)
            raise AmbiguousError(text, [thing.kind for thing in found], options)
        if kinds:
            message = _('No {kind} is called "{name}".', kind=listed(kinds), name=text)
        else:
            message = _('Nothing is called "{name}".', name=text)
        known = (thing.name for thing in self._things if not kinds or thing.kind in kinds)
        raise not_found("unknown-link", text, message, suggest(text, known))

    def _matches(self, text: str, kinds: Sequence[str]) -> list[T]:
        found = [t for t in self._by_name.get(fold(text), []) if not kinds or t.kind in kinds]
        if len(found) > 1:
            # Accents matter only where they are all that tells two names apart.
            found = [t for t in found if tidy(text) in map(tidy, _names(t))] or found
        if len({thing.kind for thing in found}) == 1:
            found = [thing for thing in found if thing.id == text] or found
        return found


def _names(thing: Named) -> tuple[str, ...]:
    return (thing.name, thing.id, *thing.aliases)
