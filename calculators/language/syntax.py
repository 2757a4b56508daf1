"""The tree of a parsed formula. Nodes compare by meaning, wherever they were written."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache

from calculators.errors import Source, Span


@dataclass(frozen=True)
class Node:
    span: Span | None = field(default=None, compare=False, kw_only=True)


@dataclass(frozen=True)
class Literal(Node):
    value: bool | int | Fraction | str | None


@dataclass(frozen=True)
class Name(Node):
    name: str


@dataclass(frozen=True)
class Attribute(Node):
    owner: Node
    name: str


@dataclass(frozen=True)
class Pick(Node):
    owner: Node
    key: Node


@dataclass(frozen=True)
class Call(Node):
    name: str
    arguments: tuple[Node, ...]
    inputs: tuple[tuple[str, Node], ...] = ()


@dataclass(frozen=True)
class Unary(Node):
    sign: str
    operand: Node


@dataclass(frozen=True)
class Chain(Node):
    """Operands joined by operators of one precedence. Flat, so a long sum is not a deep tree."""

    first: Node
    rest: tuple[tuple[str, Node], ...]


class Arithmetic(Chain):
    """`a + b - c`, `a * b` or `a ** b`."""


class Comparison(Chain):
    """`a < b <= c` or `a in b`."""


class Logic(Chain):
    """`a and b` or `a or b`."""


@dataclass(frozen=True)
class Conditional(Node):
    then: Node
    test: Node
    otherwise: Node


@dataclass(frozen=True)
class ListOf(Node):
    items: tuple[Node, ...]


@dataclass(frozen=True)
class Loop(Node):
    item: Node
    name: str
    source: Node
    test: Node | None


@dataclass(frozen=True)
class Modifier(Node):
    name: str
    comparison: str = ""
    number: Node | None = None


@dataclass(frozen=True)
class DiceTerm(Node):
    count: Node
    die: Node | str | tuple[int, ...]
    modifiers: tuple[Modifier, ...] = ()


@dataclass(frozen=True)
class EveryDie(Node):
    """Never written. The solver adds it to see every die of a pool, or only their faces."""

    pool: Node
    keeps_dice: bool


@dataclass(frozen=True)
class Shown(Node):
    """Stands in for a node when a formula is printed: a label, a link or a throw of dice."""

    piece: object


class Formula(Source):
    def __init__(self, text: str, tree: Node) -> None:
        super().__init__(text)
        self.tree = tree

    @cached_property
    def mentions(self) -> tuple[str, ...]:
        """The names that it reads, in the order written."""
        return names_in(self.tree)

    @cached_property
    def attributes(self) -> tuple[str, ...]:
        return tuple(node.name for node in walk(self.tree) if isinstance(node, Attribute))

    @cached_property
    def leaves(self) -> int:
        return count_leaves(self.tree)


def children(node: Node) -> Iterator[Node]:
    pending: list[object] = list(vars(node).values())[::-1]
    while pending:
        part = pending.pop()
        if isinstance(part, Node):
            yield part
        elif type(part) is tuple:
            pending.extend(reversed(part))


def walk(node: Node) -> Iterator[Node]:
    yield node
    for child in children(node):
        yield from walk(child)


@lru_cache(maxsize=10_000)
def count_leaves(node: Node) -> int:
    return sum(isinstance(one, Name | Literal) for one in walk(node))


def with_children(node: Node, change: Callable[[Node], Node]) -> Node:
    def changed(part: object) -> object:
        if isinstance(part, Node):
            return change(part)
        return tuple(map(changed, part)) if type(part) is tuple else part

    return replace(node, **{name: changed(part) for name, part in vars(node).items()})  # type: ignore[arg-type]


@lru_cache(maxsize=10_000)
def names_in(node: Node) -> tuple[str, ...]:
    """The names that it reads, apart from a loop's own name for its items."""
    if isinstance(node, Name):
        return (node.name,)
    names = dict.fromkeys(name for child in children(node) for name in names_in(child))
    if isinstance(node, Loop) and node.name not in names_in(node.source):
        names.pop(node.name, None)
    return tuple(names)
