"""Reading `language` and `words` in `game.yml`, which choose Rulebinder's own words."""

from string import Formatter

from builder.diagnostics.problems import Problems
from builder.load.files.yaml_tree import Scalar
from builder.load.reading import forms
from builder.load.reading.forms import Form
from builder.model.catalogues import catalogue_for, known_messages, retired_messages
from calculators.names import listed, suggest
from calculators.words import CONTEXT_MARK, Catalogue

_LANGUAGE_CODE = r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*"


def read_catalogue(form: Form, problems: Problems) -> Catalogue:
    code = form.matching("language", _LANGUAGE_CODE, "Write a language code, such as en or pt-BR.")
    catalogue = catalogue_for(code.replace("_", "-") or "en")
    replaced: dict[str, tuple[str, ...]] = {}
    for english, node in form.pairs("words"):
        # One replacement serves each meaning of the English.
        keys = [key for key in known_messages() if _english(key) == english.value]
        written = (forms.scalar(item, "Each replacement", problems) for item in forms.items(node))
        texts = [text for text in written if text]
        if not keys and english.value in retired_messages():
            continue
        if not keys:
            message = f'Rulebinder never says "{english.value}".'
            hint = suggest(english.value, map(_english, known_messages()))
            problems.error("unknown-key", english, message, hint)
        elif not texts:
            message = f'"{english.value}" has nothing to replace it.'
            problems.error("missing-key", english, message, "Write your own words after the colon.")
        elif all(_has_known_gaps(text, known_messages()[keys[0]], problems) for text in texts):
            replaced |= dict.fromkeys(keys, tuple(text.value.strip() for text in texts))
    return catalogue.replacing(replaced)


def _english(key: str) -> str:
    return key.rpartition(CONTEXT_MARK)[2]


def _has_known_gaps(text: Scalar, english: str, problems: Problems) -> bool:
    """A gap is only ever a plain name, so a replacement can read nothing but what fills it."""
    known = {f"{{{name}}}" for _, name, _, _ in Formatter().parse(english) if name}
    rest = text.value
    for gap in known:
        rest = rest.replace(gap, "\0")
    if "{" not in rest and "}" not in rest:
        return True
    hint = f"Use only {listed(sorted(known))}." if known else "Remove them."
    problems.error("bad-value", text, "These curly brackets are not a gap of the English.", hint)
    return False
