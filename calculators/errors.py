"""The one error that the engine raises for a mistake in rules, formulas or inputs."""

from typing import NamedTuple

from calculators.words import _


class Span(NamedTuple):
    """A run of characters in a formula."""

    start: int
    end: int


class Source:
    """The text of one formula. Two formulas that read alike are still two sources."""

    def __init__(self, text: str) -> None:
        self.text = text


class RuleError(Exception):
    """A mistake, in a designer's words.

    The place is filled in on the way out: first by the innermost node, then by its formula.
    """

    def __init__(self, code: str, message: str, hint: str = "", span: Span | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.hint = hint
        self.span = span
        self.source: Source | None = None
        self.context = ""
        self.sought = ""  # the name that was not found

    def __str__(self) -> str:
        return f"{self.message} {self.context}".rstrip()

    def with_hint(self) -> str:
        return f"{self} {self.hint}".strip()

    def excerpt(self) -> str:
        """The formula with carets under the mistake, or nothing if there is no such place."""
        if self.source is None or self.span is None:
            return ""
        return underline(self.source.text.replace("\n", " "), *self.span)


class AmbiguousError(RuleError):
    """A name that things of these kinds share."""

    def __init__(self, name: str, kinds: list[str], options: str) -> None:
        message = _('"{name}" could mean {options}.', name=name, options=options)
        super().__init__("ambiguous-link", message, _("Write one of those."))
        self.name = name
        self.kinds = kinds


class UnsoundError(Exception):
    """Something with a known mistake was needed. That is reported already, so this is not."""


def not_found(code: str, sought: str, message: str, hint: str) -> RuleError:
    error = RuleError(code, message, hint)
    error.sought = sought
    return error


def underline(line: str, start: int, end: int) -> str:
    """Two lines: the text around a span, and carets beneath the span."""
    first = max(0, start - 70)
    shown = line[first : start + 70].replace("\t", " ").rstrip()
    carets = max(1, min(end, first + len(shown)) - start)
    return f"{shown}\n{' ' * (start - first)}{'^' * carets}"
