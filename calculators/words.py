"""Rulebinder's own words for readers, in the language of the game that is being shown.

Mark each whole sentence with `_`, `ngettext` or `pgettext`, and name its gaps:
`_("Roll on {table}.", table=name)`. Templates and scripts have functions of the same names, and
Babel gathers them all into one catalogue. Messages for designers are not marked.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

# As in gettext's compiled files, it stands between a message's context and its English.
CONTEXT_MARK = "\x04"
# Past the first hundred, a language's plural depends only on the last two digits.
PLURAL_CYCLE = 100
_ONE_OR_MANY = tuple(int(count != 1) for count in range(2 * PLURAL_CYCLE))


class Catalogue(NamedTuple):
    """Translations by their English. Whatever is missing stays English.

    `plural_forms` says which of a message's forms goes with each count, from 0 up to twice
    `PLURAL_CYCLE`. It is a table so that the browser needs no parser for gettext's rules.
    """

    language: str = "en"
    messages: Mapping[str, Sequence[str]] = {}
    plural_forms: Sequence[int] = _ONE_OR_MANY
    decimal_mark: str = "."
    dice_letter: str = "d"

    def replacing(self, messages: Mapping[str, Sequence[str]]) -> "Catalogue":
        """With those messages in place of its own. The "d" of "2d6" is one of them."""
        with speaking(self._replace(messages={**self.messages, **messages})):
            return _current.get()._replace(dice_letter=pgettext("letter for dice", "d"))

    @property
    def notation(self) -> "Catalogue":
        """Its numbers, dice, yes and no, but otherwise English, for reading a designer's files."""
        kept = {word: self.messages[word] for word in ("yes", "no") if word in self.messages}
        return self._replace(messages=kept)

    def form_for(self, count: int) -> int:
        size = abs(count)
        return self.plural_forms[min(size, PLURAL_CYCLE + size % PLURAL_CYCLE)]


ENGLISH = Catalogue()
_current = ContextVar("catalogue", default=ENGLISH)


@contextmanager
def speaking(catalogue: Catalogue) -> Iterator[None]:
    """Uses the catalogue for all that this thread words meanwhile."""
    token = _current.set(catalogue)
    try:
        yield
    finally:
        _current.reset(token)


def current_catalogue() -> Catalogue:
    return _current.get()


def _(message: str, /, **gaps: object) -> str:
    """With no `gaps` they are left open, for the caller to fill with HTML."""
    return _filled(_current.get().messages.get(message, [message])[0], gaps)


def pgettext(context: str, message: str, /, **gaps: object) -> str:
    """For English that has several meanings, such as "Roll" the noun and "Roll" the verb."""
    forms = _current.get().messages.get(f"{context}{CONTEXT_MARK}{message}", [message])
    return _filled(forms[0], gaps)


def ngettext(singular: str, plural: str, number: int, /, **gaps: object) -> str:
    """The form that goes with the number. Pass the number as a gap too, to print it."""
    catalogue = _current.get()
    if forms := catalogue.messages.get(singular):
        return _filled(forms[min(catalogue.form_for(number), len(forms) - 1)], gaps)
    return _filled(singular if abs(number) == 1 else plural, gaps)


def _filled(message: str, gaps: Mapping[str, object]) -> str:
    return message.format_map(gaps) if gaps else message
