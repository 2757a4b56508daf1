"""Mistakes as values, gathered through a whole run and formatted only at the end."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from textwrap import indent
from typing import Literal, Protocol, TextIO

from builder.diagnostics.source_text import Place
from calculators.errors import RuleError, underline

Severity = Literal["error", "warning"]
_HEADLINE = re.compile(r"^(\S.*?:\d+:\d+: )(error|warning):", re.MULTILINE)
_COLOURS = {"error": 31, "warning": 33}


class Located(Protocol):
    def place(self) -> Place: ...


def tell(news: str) -> None:
    """Progress goes to standard error."""
    sys.stderr.write(f"{news}\n")


class BuildError(Exception):
    """A failure with no place in the content, such as a missing library or a full disk."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint


@dataclass(frozen=True)
class Problem:
    code: str
    severity: Severity
    place: Place
    message: str
    hint: str
    cause: RuleError | None = None

    def as_data(self) -> dict[str, str | int]:
        return {
            "code": self.code,
            "severity": self.severity,
            "file": self.place.file.name,
            "line": self.place.line,
            "column": self.place.column,
            "message": self.message,
            "hint": self.hint,
        }

    def __str__(self) -> str:
        place, start = self.place, self.place.column - 1
        lines = [f"{place}: {self.severity}: {self.message} [{self.code}]"]
        if place.source_line.strip():
            lines.append(indent(underline(place.source_line, start, start + place.length), "    "))
        lines.append(f"  {self.hint}")
        # Content must not be able to send commands to a terminal.
        return "".join(c if c.isprintable() or c == "\n" else " " for c in "\n".join(lines))


class Problems:
    """One mistake met twice, through an alias or a shared formula, is kept once."""

    def __init__(self) -> None:
        self._found: dict[object, Problem] = {}
        self.errors_met = 0

    def error(
        self, code: str, at: Located, message: str, hint: str, cause: RuleError | None = None
    ) -> None:
        self.errors_met += 1
        self._add(Problem(code, "error", at.place(), message, hint, cause))

    def warn(self, code: str, at: Located, message: str, hint: str) -> None:
        self._add(Problem(code, "warning", at.place(), message, hint))

    def include(self, others: "Problems") -> None:
        self.errors_met += others.errors_met
        self._found |= others._found

    @contextmanager
    def reworded(self, reword: Callable[[Problem], Problem]) -> Iterator[None]:
        """Changes those that are found meanwhile."""
        earlier = set(self._found)
        yield
        for key in [key for key in self._found if key not in earlier]:
            self._add(reword(self._found.pop(key)))

    def __iter__(self) -> Iterator[Problem]:
        found = self._found.values()
        return iter(sorted(found, key=lambda p: (p.place.file.name, p.place.start)))

    def __len__(self) -> int:
        return len(self._found)

    def report(self, stream: TextIO) -> str:
        """Every problem and the count, in colour if the stream is a terminal that wants it."""
        text = "\n\n".join([*map(str, self), self._summary()])
        if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not stream.isatty():
            return text
        return _HEADLINE.sub(lambda m: f"\x1b[1m{m[1]}\x1b[{_COLOURS[m[2]]}m{m[2]}:\x1b[0m", text)

    def _summary(self) -> str:
        severities = [problem.severity for problem in self]
        counts = {word: severities.count(word) for word in ("error", "warning")}
        parts = [f"{count} {word}{'s' * (count > 1)}" for word, count in counts.items() if count]
        return f"{' and '.join(parts) or 'No problems'}."

    def _add(self, problem: Problem) -> None:
        self._found.setdefault((problem.code, problem.place, problem.message), problem)
