"""Reading the gettext catalogue of Rulebinder's own words for a language."""

from functools import cache
from gettext import c2py
from importlib.resources import files

from babel.messages.pofile import read_po

from calculators.words import CONTEXT_MARK, ENGLISH, PLURAL_CYCLE, Catalogue

_FOLDER = files("rulebinder_templates") / "words"


@cache
def catalogue_for(language: str) -> Catalogue:
    """That of `pt-BR`, or else of `pt`, or else English."""
    for code in (language, language.partition("-")[0]):
        if (file := _FOLDER / f"{code.lower()}.po").is_file():
            with file.open("rb") as stream:
                written = read_po(stream)
            messages = {}
            for message in (message for message in written if message.id and not message.fuzzy):
                english = message.id if isinstance(message.id, str) else message.id[0]
                context = f"{message.context}{CONTEXT_MARK}" if message.context else ""
                forms = (message.string,) if isinstance(message.string, str) else message.string
                if forms and all(forms):
                    messages[context + english] = tuple(forms)
            forms_by_count = map(c2py(written.plural_expr), range(2 * PLURAL_CYCLE))
            return Catalogue(language, messages, tuple(forms_by_count))
    return ENGLISH
