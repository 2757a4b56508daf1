"""Taking the expected shape from a YAML node, and saying so when it has another."""

import re
from collections.abc import Collection, Sequence

from builder.diagnostics.problems import Located, Problems
from builder.load.files.yaml_tree import Items, Node, Pair, Pairs, Scalar
from calculators.model.typed_text import BOOLEANS
from calculators.names import fold, suggest


def is_blank(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and node.is_blank)


def scalar(node: Node | None, what: str, problems: Problems) -> Scalar | None:
    if node is None or isinstance(node, Scalar):
        return None if is_blank(node) else node
    if node.opening.value in "[{":
        message = f'{what} takes one value, but "{node.opening.value}" starts several.'
        hint = "Give one value. If the brackets are part of it, put quotes around the whole."
        problems.error("needs-quotes", node, message, hint)
    else:
        message = f"{what} takes one value, but this is {_describe(node)}."
        problems.error(
            "wrong-shape", node, message, 'For text of several lines, write "|" after the key.'
        )
    return None


def items(node: Node | None) -> Sequence[Node]:
    """A lone value counts as a list of one."""
    found = node.items if isinstance(node, Items) else [node]
    return [item for item in found if item is not None and not is_blank(item)]


def pairs(node: Node | None, what: str, problems: Problems) -> Sequence[Pair]:
    if isinstance(node, Pairs):
        return list(node.pairs.values())
    if node is not None and not is_blank(node):
        message = f"{what} needs keys with values, but this is {_describe(node)}."
        problems.error(
            "wrong-shape", node, message, 'Write "key: value", with a space after the colon.'
        )
    return []


def member(node: Node | None, key: str) -> Node | None:
    """The key's value, if the node is a map that has it. Nothing is reported."""
    return node.pairs[key].value if isinstance(node, Pairs) and key in node.pairs else None


def without(node: Pairs, keys: Collection[str]) -> Pairs:
    return Pairs(node.opening, {key: pair for key, pair in node.pairs.items() if key not in keys})


def choose(word: Scalar, options: Collection[str], what: str, problems: Problems) -> str | None:
    """The option that the word spells."""
    found = (
        [word.value]
        if word.value in options
        else [o for o in options if fold(o) == fold(word.value)]
    )
    if not found:
        message = f'"{word.value}" is not {what}.'
        problems.error("unknown-choice", word, message, suggest(word.value, options))
    return found[0] if found else None


class Form:
    """A map with known keys."""

    def __init__(self, node: Node, what: str, keys: Collection[str], problems: Problems) -> None:
        self.node = node
        self._what = what
        self._problems = problems
        self._pairs: dict[str, Pair] = {}
        self._hints = ""
        for key, value in pairs(node, what[0].upper() + what[1:], problems):
            if key.value in keys:
                self._pairs[key.value] = Pair(key, value)
            else:
                hint = suggest(key.value, keys) if keys else "Remove it."
                self._hints += hint
                problems.error("unknown-key", key, f'"{key.value}" is not a key of {what}.', hint)

    def get(self, key: str) -> Node | None:
        node = self._pairs[key].value if key in self._pairs else None
        return None if is_blank(node) else node

    def keys_written(self) -> list[str]:
        return list(self._pairs)

    def at(self, key: str) -> Located:
        return self._pairs[key].key if key in self._pairs else self.node

    def require(self, *keys: str) -> None:
        """A key that was misspelt, or a form that is no map, has been reported already."""
        if not isinstance(self.node, Pairs) and not is_blank(self.node):
            return
        for key in keys:
            node = self.get(key)
            is_empty = isinstance(node, Items | Pairs) and not (
                node.items if isinstance(node, Items) else node.pairs
            )
            if (node is None or is_empty) and f'"{key}"' not in self._hints:
                message = f'{self._what[0].upper()}{self._what[1:]} needs "{key}".'
                self._problems.error(
                    "missing-key", self.at(key), message, f'Write "{key}:" and a value.'
                )

    def scalar(self, key: str) -> Scalar | None:
        return scalar(self.get(key), f'"{key}"', self._problems)

    def scalars(self, key: str) -> list[Scalar]:
        found = (
            scalar(item, f'Each item of "{key}"', self._problems) for item in items(self.get(key))
        )
        return [item for item in found if item]

    def pairs(self, key: str) -> Sequence[Pair]:
        return pairs(self.get(key), f'"{key}"', self._problems)

    def inner(self, key: str, what: str, keys: Collection[str]) -> "Form":
        opening = self.node if isinstance(self.node, Scalar) else self.node.opening
        return Form(self.get(key) or Pairs(opening), what, keys, self._problems)

    def words(self, key: str, default: str = "") -> str:
        found = self.scalar(key)
        return " ".join(found.value.split()) if found else default

    def matching(self, key: str, pattern: str, hint: str) -> str:
        word = self.scalar(key)
        if word and not re.fullmatch(pattern, word.value):
            self._problems.error("bad-value", word, f'"{word.value}" is not a valid {key}.', hint)
            return ""
        return word.value if word else ""

    def choice(self, key: str, options: Collection[str], what: str) -> str | None:
        word = self.scalar(key)
        return choose(word, options, what, self._problems) if word else None

    def choices(self, key: str, options: Collection[str], what: str) -> tuple[str, ...]:
        found = (choose(word, options, what, self._problems) for word in self.scalars(key))
        return tuple(dict.fromkeys(option for option in found if option))

    def flag(self, key: str) -> bool:
        return BOOLEANS[self.choice(key, BOOLEANS, "true or false") or "no"]


def _describe(node: Node) -> str:
    return {Scalar: "one value", Items: "a list", Pairs: "keys with values"}[type(node)]
