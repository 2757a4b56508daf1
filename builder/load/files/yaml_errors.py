"""YAML's errors in a designer's words."""

import re

from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

_QUOTE = 'Put quotes around the whole value, or write "|" and the text on indented lines below.'
_LEAD = r"[ ]*(?:- +)*(?:[^\s:'\"\[{#][^:\n]*: +)?"
_MARKED_START = re.compile(
    rf"{_LEAD}(\[\[|[*`@%!&,]|[>|][^-+\d\s]|[>|] +[^\s#]|\[[^\]\n]*\] *[^\s,#\]}}])"
)
_QUOTED_START = re.compile(rf"""{_LEAD}("[^"\n]*"|'[^'\n]*') *[^\s:,#\]}}]""")
_TAB = re.compile(r"[ -]*(\t)|[^:\n]*: *(\t)")
_ODD_SPACE = re.compile(r"^[ -]*(?:\w+:)?\xa0", re.MULTILINE)
_KEY = re.compile(r" *(?:- +)*[^:\n]*: +\S")


class YamlError(Exception):
    def __init__(self, code: str, at: int, message: str, hint: str) -> None:
        super().__init__(message)
        self.code = code
        self.at = at
        self.message = message
        self.hint = hint


def needs_quotes(source: str, at: int) -> YamlError:
    sign = "[[" if source.startswith("[[", at) else source[at : at + 1]
    message = f'YAML gives "{sign}" a meaning of its own at the start of a value.'
    hint = f"{_QUOTE} For an alias, define its &anchor above." if sign == "*" else _QUOTE
    return YamlError("needs-quotes", at, message, hint)


def explain(error: Exception, source: str) -> YamlError:
    if isinstance(error, ReaderError):
        message = "There is an invisible control character here."
        return YamlError("yaml-syntax", error.position, message, "Delete it, and save as UTF-8.")
    if not isinstance(error, MarkedYAMLError) or error.problem_mark is None:
        hint = 'Look for a stray "%" line, or a backslash inside double quotes.'
        return YamlError("yaml-syntax", 0, "This file is not valid YAML.", hint)
    at = error.problem_mark.index
    opened = error.context_mark.index if error.context_mark else at
    words = f"{error.context}: {error.problem}"
    return _on_the_line(source, at, words) or _by_context(source, at, opened, words)


def _on_the_line(source: str, at: int, words: str) -> YamlError | None:
    start = source.rfind("\n", 0, at) + 1
    if tab := _TAB.match(source, start):
        hint = "Use spaces, two for each level."
        return YamlError("yaml-indent", tab.end() - 1, "YAML does not allow a tab here.", hint)
    # YAML may only notice on the line after.
    if space := _ODD_SPACE.search(source, source.rfind("\n", 0, max(0, start - 1)) + 1, at + 80):
        message = "This is a no-break space, which YAML does not count as a space."
        return YamlError("yaml-indent", space.end() - 1, message, "Type an ordinary space over it.")
    if marked := _MARKED_START.match(source, start):
        return needs_quotes(source, marked.start(1))
    if quoted := _QUOTED_START.match(source, start):
        message = "This value starts with a quote, so YAML ends it at the next one."
        return YamlError(
            "needs-quotes",
            quoted.start(1),
            message,
            _QUOTE.replace("quotes", "the other kind of quotes"),
        )
    if "mapping values" in words and _KEY.match(source, start, at):
        return YamlError(
            "needs-quotes", at, "YAML reads this colon as the start of a new key.", _QUOTE
        )
    return None


def _by_context(source: str, at: int, opened: int, words: str) -> YamlError:
    if "escape" in words:
        message = "Inside double quotes, a backslash starts a special code."
        return YamlError("yaml-syntax", at, message, "Use single quotes, or write two backslashes.")
    if "quoted scalar" in words:
        return YamlError(
            "yaml-syntax", opened, "This quote is never closed.", "Add the closing quote."
        )
    if "flow" in words:
        hint = "Close it, and put quotes around any value in it that has brackets or colons."
        message = f'YAML cannot find the end of this "{source[opened : opened + 1]}".'
        return YamlError("yaml-syntax", opened, message, hint)
    if "simple key" in words:
        hint = 'Write "key: value" with a space after the colon, or indent text that runs on.'
        return YamlError("yaml-syntax", opened, "This line is neither a key nor a list item.", hint)
    if "sequence entries" in words:
        return needs_quotes(source, at)
    hint = "Start each key directly under the one above. If this is text with a colon, quote it."
    return YamlError("yaml-indent", at, "This line does not line up with those above it.", hint)
