"""The gettext catalogues of Rulebinder's own words, which are in `templates/words`."""

from collections.abc import Iterator, Mapping
from functools import cache
from gettext import c2py
from importlib.resources import files

from babel import Locale, UnknownLocaleError
from babel.messages import Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol

from calculators.words import CONTEXT_MARK, ENGLISH, PLURAL_CYCLE, Catalogue

_FOLDER = files("rulebinder_templates") / "words"


@cache
def catalogue_for(language: str) -> Catalogue:
    """`pt-BR` has the words of `pt`. A language that has none keeps the English ones."""
    if language == ENGLISH.language:
        return ENGLISH
    try:
        locale = Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        return ENGLISH._replace(language=language)
    plural_forms = map(c2py(get_plural(locale).plural_expr), range(2 * PLURAL_CYCLE))
    catalogue = Catalogue(language, {}, tuple(plural_forms), get_decimal_symbol(locale))
    translated = {
        key: _forms(message.string or "")
        for key, message in _messages(f"{locale.language}.po")
        if all(_forms(message.string or "")) and not message.fuzzy
    }
    return catalogue.replacing(translated)


@cache
def known_messages() -> Mapping[str, str]:
    """Each message's key, with its English in every form."""
    return {key: " ".join(_forms(message.id)) for key, message in _messages("messages.pot")}


def retired_messages() -> list[str]:
    """The English of those that an earlier release had, which a game may still replace."""
    return (_FOLDER / "retired.txt").read_text(encoding="utf-8").splitlines()


def _messages(name: str) -> Iterator[tuple[str, Message]]:
    if not (_FOLDER / name).is_file():
        return
    with (_FOLDER / name).open("rb") as file:
        for message in (message for message in read_po(file) if message.id):
            context = f"{message.context}{CONTEXT_MARK}" if message.context else ""
            yield context + _forms(message.id)[0], message


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)
