"""Cutting from a game's YAML whatever its edition does not hold. The trees are never changed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from builder.load.files.game_files import chapter_name
from builder.load.files.yaml_tree import Items, Node, Pair, Pairs, Scalar
from builder.load.reading import forms
from builder.load.reading.editions import ONLY, Edition
from builder.load.reading.phrases import names_in


@dataclass
class _CutFields:
    """The fields that were cut from one set of definitions, and from each group among the rest."""

    names: set[str] = field(default_factory=set)
    groups: dict[str, "_CutFields"] = field(default_factory=dict)
    # For a keyed group: whether a row's bare value, as in `Dodge: 3`, would fill a cut field.
    takes_bare_value: bool = False
    is_keyed: bool = False

    def at_any_depth(self) -> Iterator[str]:
        yield from self.names
        for group in self.groups.values():
            yield from group.at_any_depth()


class SecretCutter:
    """`settings` comes first, since `game.yml` says which kinds, fields and chapters are secret."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._fields: dict[str, _CutFields] = {}
        self._kind_editions: dict[str, tuple[str, ...]] = {}
        self.cut_kinds: set[str] = set()
        self.cut_chapters: set[str] = set()

    def settings(self, tree: Node) -> Node:
        for key in ("front", "chapters"):
            tree = _changed(tree, key, self._chapters)
        tree = _changed(tree, "kinds", lambda kinds: _each_value(kinds, self._kind))
        return _changed(tree, "kinds", lambda kinds: _each_value(kinds, self._kind_views))

    def quick_reference(self, settings: Node) -> Node:
        """It comes last, once the tables and mechanics are cut."""
        is_cut = self._edition.holding
        return _changed(settings, "quick_reference", lambda names: _unnamed(names, is_cut))

    def entries(self, kind: str, tree: Node) -> Node:
        def entry(node: Node) -> Node:
            # The entries of a secret kind are as secret as it is.
            if editions := self._kind_editions.get(kind):
                self._edition.note(node, forms.member(node, "name"), editions)
            return self._values(node, self._fields.get(kind, _CutFields()))

        return self._things(tree, entry)

    def tables(self, tree: Node) -> Node:
        return self._things(tree, self._table)

    def mechanics(self, tree: Node) -> Node:
        return self._things(tree, lambda one: self._definitions(one, "inputs", _CutFields()))

    def _things(self, tree: Node, cut_within: Callable[[Node], Node]) -> Node:
        def thing(node: Node) -> Node | None:
            admitted = self._edition.admit(node, forms.member(node, "name"))
            return admitted and cut_within(admitted)

        return _each_item(tree, thing)

    def _chapters(self, listed: Node) -> Node:
        return _each_item(listed, self._chapter_or_part)

    def _chapter_or_part(self, node: Node) -> Node | None:
        names = list(_chapter_names(node))
        admitted = self._edition.admit(node, *names)
        if admitted is None:
            self.cut_chapters.update(map(chapter_name, names))
            return None
        admitted = _changed(admitted, "chapters", self._chapters)
        is_emptied = names and not any(_chapter_names(admitted))
        return None if is_emptied else admitted

    def _kind(self, name: Scalar, node: Node) -> Node | None:
        admitted = self._edition.admit(node, name)
        self._kind_editions[name.value] = self._edition.secrets.get(name, ())
        if admitted is None:
            self.cut_kinds.add(name.value)
            return None
        if own := _pair(forms.member(node, "fields"), ONLY):
            message = f'In a game with editions, "{ONLY}" says which of them holds an entry.'
            self._edition.problems.error("bad-name", own.key, message, "Rename this field.")
        self._fields[name.value] = _CutFields()
        return self._definitions(admitted, "fields", self._fields[name.value])

    def _kind_views(self, name: Scalar, kind: Node) -> Node:
        """Lists, layouts and sheets may place a secret field, and close up without it."""
        own = self._fields[name.value].names
        anywhere = {cut for fields in self._fields.values() for cut in fields.at_any_depth()}

        def without_secret_phrases(items: Node) -> Node:
            return _each_item(items, lambda item: None if names_in(item) & anywhere else item)

        def section(node: Node) -> Node | None:
            node = _changed(node, "columns", lambda names: _unnamed(names, anywhere.__contains__))
            shorter = _changed(node, "fields", lambda names: _unnamed(names, own.__contains__))
            shorter = _changed(shorter, "fields", without_secret_phrases)
            had, has = (forms.items(forms.member(one, "fields")) for one in (node, shorter))
            return None if had and not has else shorter

        kind = _changed(kind, "columns", lambda names: _unnamed(names, own.__contains__))
        for key in ("layout", "sheet"):
            kind = _changed(kind, key, lambda sections: _each_item(sections, section))
        return kind

    def _definitions(self, owner: Node, key: str, cut: _CutFields) -> Node:
        """Fills `cut` with what it leaves out."""

        def definition(name: Scalar, node: Node) -> Node | None:
            admitted = self._edition.admit(node, name)
            if admitted is None:
                cut.names.add(name.value)
            elif isinstance(inner := forms.member(node, "fields"), Pairs):
                group = cut.groups[name.value] = _CutFields()
                admitted = self._definitions(admitted, "fields", group)
                if isinstance(row_key := forms.member(node, "key"), Scalar):
                    others = [other for other in inner.pairs if other != row_key.value]
                    group.is_keyed = True
                    group.takes_bare_value = not group.names.isdisjoint(others[:1])
                admitted = _changed(admitted, "default", lambda rows: self._group(rows, group))
            return admitted

        return _changed(owner, key, lambda definitions: _each_value(definitions, definition))

    def _table(self, table: Node) -> Node:
        cut = _CutFields()
        table = self._definitions(table, "columns", cut)
        cut.takes_bare_value = bool(cut.names)
        return _changed(table, "rows", lambda rows: self._rows_by_key(rows, cut))

    def _values(self, node: Node, cut: _CutFields) -> Node:
        if not isinstance(node, Pairs):
            return node
        node = forms.without(node, cut.names)
        return _each_value(
            node,
            lambda name, value: (
                self._group(value, cut.groups[name.value]) if name.value in cut.groups else value
            ),
        )

    def _group(self, node: Node, cut: _CutFields) -> Node:
        if cut.is_keyed and isinstance(node, Pairs):
            return self._rows_by_key(node, cut)
        return _each_item(node, lambda row: self._values(row, cut))

    def _rows_by_key(self, rows: Node, cut: _CutFields) -> Node:
        def row(key: Scalar, node: Node) -> Node:
            if cut.takes_bare_value and not isinstance(node, Pairs) and not forms.is_blank(node):
                message = "This value names no field, so it could be a secret one."
                hint = 'Write the row as "{field: value}".'
                self._edition.problems.error("wrong-shape", node, message, hint)
                return Pairs(key)
            return self._values(node, cut)

        return _each_value(rows, row)


def _chapter_names(node: Node) -> Iterator[Scalar]:
    named = forms.member(node, "chapter") or node
    if isinstance(named, Scalar):
        yield named
    for item in forms.items(forms.member(node, "chapters")):
        yield from _chapter_names(item)


def _pair(node: Node | None, key: str) -> Pair | None:
    return node.pairs.get(key) if isinstance(node, Pairs) else None


def _changed(node: Node, key: str, change: Callable[[Node], Node]) -> Node:
    return _each_value(node, lambda name, value: change(value) if name.value == key else value)


def _each_value(node: Node, change: Callable[[Scalar, Node], Node | None]) -> Node:
    """A copy of a map, without the values that change to None. Any other node is left as it is."""
    if not isinstance(node, Pairs):
        return node
    changed = ((key, change(key, value)) for key, value in node.pairs.values())
    return Pairs(node.opening, {key.value: Pair(key, value) for key, value in changed if value})


def _each_item(node: Node, change: Callable[[Node], Node | None]) -> Node:
    """The same for a list, or for a lone value that stands for one."""
    if isinstance(node, Items):
        return Items(node.opening, list(filter(None, map(change, node.items))))
    return change(node) or Items(node if isinstance(node, Scalar) else node.opening)


def _unnamed(names: Node, is_cut: Callable[[str], object]) -> Node:
    return _each_item(names, lambda n: None if isinstance(n, Scalar) and is_cut(n.value) else n)
