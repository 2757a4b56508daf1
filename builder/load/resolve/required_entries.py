"""Noting the entries that each entry's prerequisites name."""

from collections.abc import Iterator

from builder.load.reading.reader import Reader
from builder.load.resolve.walking import cells
from builder.model.game import Game
from calculators.language import syntax
from calculators.language.syntax import Node
from calculators.model.values import Condition


def resolve(game: Game, reader: Reader) -> None:
    rules, needs = game.rules, game.texts.needs
    for link in rules.entries:
        for _, field, value in cells(rules, reader, link, "condition"):
            written = value.requirements if isinstance(value, Condition) else ()
            for test in (need.test.tree for need in written if need.test):
                kinds, musts = rules.kinds[rules.tested_by(field)[0]].linkable, always_had(test)
                for name in had(test):
                    own, needed = needs.setdefault(link, {}), rules.entry_names.find(name, kinds)
                    own[needed] = own.get(needed, False) or name in musts


def had(node: Node) -> Iterator[str]:
    """The names in `has("...")`, except under `not`."""
    match node:
        case syntax.Call("has", [syntax.Literal(str(name))]):
            yield name
        case syntax.Unary("not"):
            pass
        case _:
            for child in syntax.children(node):
                yield from had(child)


def always_had(node: Node) -> set[str]:
    """The names without which the test cannot pass."""
    match node:
        case syntax.Call("has", [syntax.Literal(str(name))]):
            return {name}
        case syntax.Logic(_, [(word, _), *_]):
            parts = list(map(always_had, syntax.children(node)))
            return set.union(*parts) if word == "and" else set.intersection(*parts)
    return set()
