"""YAML as located text, lists and maps. Nothing is typed here, so `no` and `010` stay as written.

The tree is built from ruamel.yaml's events, because its own composer hides repeated keys and has no
limits. The optional C parser is not used: it rejects `[10:30]` and crashes on deep nesting.
"""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from builder.diagnostics.problems import Problems
from builder.diagnostics.source_text import Place, Text
from builder.load.files import yaml_errors
from builder.load.files.yaml_errors import YamlError

_DEEPEST = 50
_MOST_VALUES = 2_000_000
_MOST_CHARACTERS = 100_000_000
_HASH_WORD = re.compile(r"[ \t]+(#[^\s#]\S*)")
_COLON = re.compile(r"\s*:")


@dataclass(frozen=True, eq=False)
class Scalar(Text):
    quoted: bool = False

    @property
    def is_blank(self) -> bool:
        return not self.value and not self.quoted


@dataclass(eq=False)
class Items:
    opening: Text
    items: list["Node"] = field(default_factory=list)

    def place(self) -> Place:
        return self.opening.place()


class Pair(NamedTuple):
    key: Scalar
    value: "Node"


@dataclass(eq=False)
class Pairs:
    opening: Text
    pairs: dict[str, Pair] = field(default_factory=dict)

    def place(self) -> Place:
        return self.opening.place()


Node: TypeAlias = Scalar | Items | Pairs


class _Anchored(NamedTuple):
    node: Node
    values: int
    characters: int
    depth: int


def read_yaml(text: Text, problems: Problems) -> Node | None:
    """The tree, which is a blank scalar for an empty file, or None if it cannot be parsed."""
    tree, its_problems = _remembered(text)
    problems.include(its_problems)
    return tree


@lru_cache(maxsize=2000)
def _remembered(text: Text) -> tuple[Node | None, Problems]:
    return _compose(text, problems := Problems()), problems


def _compose(text: Text, problems: Problems) -> Node | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _Composer(text, problems).document()
    except YamlError as error:
        found = error
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        # ruamel.yaml raises the last three for a bad %YAML line or a bad \U escape.
        found = yaml_errors.explain(error, text.value)
    problems.error(found.code, text.place(found.at, found.at + 1), found.message, found.hint)
    return None


class _Composer:
    def __init__(self, text: Text, problems: Problems) -> None:
        self._text = text
        self._problems = problems
        self._events: Iterator[events.Event] = YAML(typ="safe", pure=True).parse(text.value)
        self._anchors: dict[str, _Anchored] = {}
        self._unused: dict[str, int] = {}
        self._values = self._characters = self._deepest = 0

    def document(self) -> Node:
        found: Node = Scalar("", self._text, 0, 0)
        for event in self._events:
            if isinstance(event, events.NodeEvent):
                node = self._node(event, 1)
                if isinstance(found, Scalar) and found.is_blank:
                    found = node
                elif not (isinstance(node, Scalar) and node.is_blank):
                    message = 'A "---" line above this starts a second document.'
                    raise YamlError("yaml-syntax", _start(event), message, "Remove that line.")
        for anchor, at in self._unused.items():
            message = f'"&{anchor}" was read as a YAML anchor, and is not part of the text.'
            place = self._text.place(at, at + len(anchor) + 1)
            self._problems.warn("lost-text", place, message, "Put quotes around the whole value.")
        return found

    def _node(self, event: events.Event, depth: int) -> Node:
        if isinstance(event, events.AliasEvent):
            return self._alias(event, depth)
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise yaml_errors.needs_quotes(self._text.value, _start(event))
        before = self._values, self._characters, self._deepest
        self._deepest = 0
        self._count(event, 1, len(getattr(event, "value", "")), depth)
        node = self._content(event, depth)
        if anchor := getattr(event, "anchor", None):
            size = self._values - before[0], self._characters - before[1], self._deepest - depth
            self._anchors[anchor] = _Anchored(node, *size)
            if isinstance(node, Scalar):
                self._unused[anchor] = _start(event)
        self._deepest = max(self._deepest, before[2])
        return node

    def _content(self, event: events.Event, depth: int) -> Node:
        if isinstance(event, events.ScalarEvent):
            return self._scalar(event)
        opening = self._text.part(_start(event), _start(event) + 1)
        members = self._members(depth + 1)
        if isinstance(event, events.SequenceStartEvent):
            return Items(opening, list(members))
        return self._pairs(Pairs(opening), members, inline=getattr(event, "flow_style", False))

    def _members(self, depth: int) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, events.CollectionEndEvent):
                return
            yield self._node(event, depth)

    def _alias(self, event: events.AliasEvent, depth: int) -> Node:
        if event.anchor not in self._anchors:
            raise yaml_errors.needs_quotes(self._text.value, _start(event))
        self._unused.pop(event.anchor, None)
        node, values, characters, below = self._anchors[event.anchor]
        self._count(event, values, characters, depth + below)
        return node

    def _count(self, event: events.Event, values: int, characters: int, depth: int) -> None:
        self._values += values
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if depth > _DEEPEST:
            message = f"This is nested more than {_DEEPEST} levels deep."
            raise YamlError("too-large", _start(event), message, "Check for unclosed brackets.")
        if self._values > _MOST_VALUES or self._characters > _MOST_CHARACTERS:
            message = "With its aliases written out, this file would be too large."
            hint = f"Keep it under {_MOST_VALUES:,} values, with fewer aliases of aliases."
            raise YamlError("too-large", _start(event), message, hint)

    def _scalar(self, event: events.ScalarEvent) -> Scalar:
        source, start, end = self._text.value, _start(event), event.end_mark.index
        if event.style in ("|", ">"):
            start = source.find("\n", start, end) + 1 or end
        elif event.style:
            start, end = start + 1, end - 1
        elif event.value and (comment := _HASH_WORD.match(source, end)):
            message = f'"{comment[1]}" was read as a comment, so the value is only "{event.value}".'
            hint = 'Put quotes around the whole value, or a space after "#" if it is a comment.'
            self._problems.warn("lost-text", self._text.place(*comment.span(1)), message, hint)
        value = event.value
        if event.style == '"':  # JSON writes one emoji as two escapes
            value = value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return Scalar(value, self._text, start, end, quoted=bool(event.style))

    def _pairs(self, found: Pairs, members: Iterator[Node], *, inline: bool) -> Pairs:
        merged: dict[str, Pair] = {}
        for key, value in zip(members, members, strict=True):
            if not isinstance(key, Scalar):
                at = found.opening.start if inline else key.opening.start
                raise yaml_errors.needs_quotes(self._text.value, at)
            if key.value == "<<" and not key.quoted:
                merged = _merged(value) | merged
            elif (
                inline and found.pairs and not _COLON.match(self._text.value, key.end + key.quoted)
            ):
                self._rejoin(found, key)
            elif key.value in found.pairs:
                lines = found.pairs[key.value].key.place().line, key.place().line
                message = f'"{key.value}" is given twice, on line {lines[0]} and line {lines[1]}.'
                hint = 'Keep one. If a new item starts here, put "- " before its first key.'
                self._problems.error("repeated-key", key, message, hint)
            else:
                found.pairs[key.value] = Pair(key, value)
        found.pairs = merged | found.pairs
        return found

    def _rejoin(self, found: Pairs, rest: Scalar) -> None:
        """Reports a value that was cut at a comma, and mends it to spare further messages."""
        key, value = found.pairs[next(reversed(found.pairs))]
        start = value.start if isinstance(value, Scalar) else value.opening.start
        whole = Scalar(self._text.value[start : rest.end], self._text, start, rest.end)
        found.pairs[key.value] = Pair(key, whole)
        message = f'Inside {{ }}, a comma ends the value of "{key.value}".'
        self._problems.error("needs-quotes", key, message, "Put quotes around the whole value.")


def _merged(value: Node) -> dict[str, Pair]:
    merged: dict[str, Pair] = {}
    for source in value.items if isinstance(value, Items) else [value]:
        if not isinstance(source, Pairs):
            at = source.start if isinstance(source, Scalar) else source.opening.start
            raise YamlError("yaml-syntax", at, '"<<" can only merge maps.', "Write <<: *anchor.")
        merged = source.pairs | merged
    return merged


def _start(event: events.Event) -> int:
    return int(event.start_mark.index)
