"""The entries that a prerequisite names."""

from collections.abc import Iterator

from calculators.language import syntax
from calculators.language.syntax import Node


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
