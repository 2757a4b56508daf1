"""Text that knows where it came from, even as a formula in a list block in a YAML string."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate


def line_starts(text: str) -> list[int]:
    """The last is where one more line would start."""
    return list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))


@dataclass(frozen=True, eq=False)
class SourceFile:
    """`name` is the path from the project's folder."""

    name: str
    value: str = ""

    @cached_property
    def line_starts(self) -> list[int]:
        return line_starts(self.value.removesuffix("\n"))[:-1]

    def place(self, start: int = 0, end: int = 0) -> "Place":
        start = min(start, len(self.value.rstrip()))
        return Place(self, start, max(1, end - start))


@dataclass(frozen=True)
class Place:
    file: SourceFile
    start: int
    length: int

    def place(self) -> "Place":
        return self

    @property
    def line(self) -> int:
        return bisect_right(self.file.line_starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.file.line_starts[self.line - 1] + 1

    @property
    def source_text(self) -> str:
        return self.file.value[self.start : self.start + self.length]

    @property
    def source_line(self) -> str:
        start = self.file.line_starts[self.line - 1]
        end = self.file.value.find("\n", start)
        return self.file.value[start : None if end < 0 else end]

    def __str__(self) -> str:
        return f"{self.file.name}:{self.line}:{self.column}"


@dataclass(frozen=True, eq=False)
class Text:
    """A value and the run of its origin that spells it, with whatever indents and escapes."""

    value: str
    origin: "SourceFile | Text"
    start: int
    end: int

    @classmethod
    def whole(cls, file: SourceFile) -> "Text":
        return cls(file.value, file, 0, len(file.value))

    def part(self, start: int, end: int) -> "Text":
        return Text(self.value[start:end], self, start, end)

    def without(self, spans: Iterable[tuple[int, int]]) -> "Text":
        """The text less those runs, which may overlap. What is left still knows its place."""
        kept, at = [], 0
        for start, end in sorted(spans):
            kept.append((at, max(at, start)))
            at = max(at, end)
        if not kept:
            return self
        kept.append((at, max(at, len(self.value))))
        value = "".join(self.value[start:end] for start, end in kept)
        return _Abridged(value, self, 0, len(self.value), tuple(kept))

    def place(self, start: int = 0, end: int | None = None) -> Place:
        end = len(self.value) if end is None else end
        if self.end - self.start == len(self.value):
            return self.origin.place(self.start + start, self.start + end)
        return self.origin.place(self._spelled_at(start), self._spelled_at(end - 1) + 1)

    def _spelled_at(self, index: int) -> int:
        """YAML and Markdown change only spacing and escapes, so letters are matched in order."""
        at = following = self.start
        for letter in self.value[: index + 1]:
            found = self.origin.value.find(letter, following, self.end)
            if found >= 0 and not letter.isspace():
                at, following = found, found + 1
        return at


@dataclass(frozen=True, eq=False)
class _Abridged(Text):
    """`kept` are the runs of its origin that it is made of."""

    kept: tuple[tuple[int, int], ...]

    def place(self, start: int = 0, end: int | None = None) -> Place:
        end = len(self.value) if end is None else end
        return self.origin.place(self._spelled_at(start), self._spelled_at(end - 1) + 1)

    def _spelled_at(self, index: int) -> int:
        for start, end in self.kept:
            if index < end - start:
                return start + index
            index -= end - start
        return self.end
