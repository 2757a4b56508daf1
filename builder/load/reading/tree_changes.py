"""Changed copies of YAML trees."""

from collections.abc import Callable

from builder.load.files.yaml_tree import Items, Node, Pair, Pairs, Scalar


def with_changed(node: Node, key: str, change: Callable[[Node], Node]) -> Node:
    return each_value(node, lambda name, value: change(value) if name.value == key else value)


def each_value(node: Node, change: Callable[[Scalar, Node], Node | None]) -> Node:
    """A copy of a map, without the values that change to None. Any other node is left as it is."""
    if not isinstance(node, Pairs):
        return node
    changed = ((key, change(key, value)) for key, value in node.pairs.values())
    return Pairs(node.opening, {key.value: Pair(key, value) for key, value in changed if value})


def each_item(node: Node, change: Callable[[Node], Node | None]) -> Node:
    """The same for a list, or for a lone value that stands for one."""
    if isinstance(node, Items):
        return Items(node.opening, list(filter(None, map(change, node.items))))
    return change(node) or Items(node if isinstance(node, Scalar) else node.opening)


def without_words(names: Node, is_cut: Callable[[str], object]) -> Node:
    return each_item(names, lambda n: None if isinstance(n, Scalar) and is_cut(n.value) else n)
