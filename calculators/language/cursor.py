"""A position in a formula's text, and the spellings of its operators."""

import re

from calculators.errors import RuleError, Span

_SPACE = re.compile(r"\s*")
_PLAIN_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!="}
)


def plain_sign(sign: str) -> str:
    """The keyboard's spelling of an operator."""
    return " ".join(sign.translate(_PLAIN_SIGNS).split())


class Cursor:
    """There is no list of tokens, because spaces matter within dice and nowhere else."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    def next_start(self) -> int:
        """Where the next word or sign begins."""
        space = _SPACE.match(self.text, self.at)
        return space.end() if space else self.at

    def peek(self, pattern: str, *, adjacent: bool = False) -> re.Match[str] | None:
        return re.compile(pattern).match(self.text, self.at if adjacent else self.next_start())

    def take(self, pattern: str, *, adjacent: bool = False) -> re.Match[str] | None:
        match = self.peek(pattern, adjacent=adjacent)
        if match:
            self.at = match.end()
        return match

    def since(self, start: int) -> Span:
        return Span(start, self.at)

    def error(self, message: str, hint: str, code: str = "formula-syntax") -> RuleError:
        """A mistake at the next word or sign."""
        start = self.next_start()
        word = self.peek(r"\w+")
        return RuleError(code, message, hint, Span(start, word.end() if word else start + 1))
