"""Cutting from a game's YAML whatever its edition does not hold. The trees are never changed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from builder.load.files.game_files import chapter_name
from builder.load.files.yaml_tree import Node, Pair, Pairs, Scalar
from builder.load.reading import forms
from builder.load.reading.editions import ONLY, Edition, keys_of, keys_sought
from builder.load.reading.phrases import paths_in
from builder.load.reading.tree_changes import each_item, each_value, with_changed, without_words
from calculators.names import fold


@dataclass
class _CutFields:
    """The fields that were cut from one set of definitions, and from each group among the rest."""

    names: set[str] = field(default_factory=set)
    definitions: dict[str, Node] = field(default_factory=dict)  # all of them, as written
    groups: dict[str, "_CutFields"] = field(default_factory=dict)
    # For a keyed group: whether a row's bare value, as in `Dodge: 3`, would fill a cut field.
    takes_bare_value: bool = False
    is_keyed: bool = False

    @property
    def kept(self) -> set[str]:
        return self.definitions.keys() - self.names

    def has_cut(self, path: Sequence[str]) -> bool:
        """Whether the field, or a group on the way to it, is gone."""
        name, *rest = path
        return name in self.names or bool(
            rest and name in self.groups and self.groups[name].has_cut(rest)
        )


class SecretCutter:
    """`settings` comes first, since `game.yml` says which kinds, fields and chapters are secret."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._fields: dict[str, _CutFields] = {}
        self._kinds: dict[str, Node] = {}
        self._kind_editions: dict[str, tuple[str, ...]] = {}
        self.cut_kinds: set[str] = set()
        self.cut_chapters: set[str] = set()

    def settings(self, tree: Node) -> Node:
        for key in ("front", "chapters"):
            tree = with_changed(tree, key, self._chapters)
        tree = with_changed(tree, "kinds", lambda kinds: each_value(kinds, self._kind))
        return with_changed(tree, "kinds", lambda kinds: each_value(kinds, self._kind_views))

    def quick_reference(self, settings: Node, kept: Sequence[Node]) -> Node:
        """It comes last. `kept` are the files of tables and mechanics, once they are cut."""
        things = [thing for file in kept for thing in forms.items(file)]
        public = {key for thing in things for key in keys_of(thing, forms.member(thing, "name"))}

        def is_cut(name: str) -> bool:
            return bool(self._edition.holding(name)) and public.isdisjoint(keys_sought(name))

        return with_changed(settings, "quick_reference", lambda names: without_words(names, is_cut))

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

        return each_item(tree, thing)

    def _chapters(self, listed: Node) -> Node:
        return each_item(listed, self._chapter_or_part)

    def _chapter_or_part(self, node: Node) -> Node | None:
        names = list(_chapter_names(node))
        admitted = self._edition.admit(node, *names)
        if admitted is None:
            self.cut_chapters.update(map(chapter_name, names))
            return None
        admitted = with_changed(admitted, "chapters", self._chapters)
        is_emptied = names and not any(_chapter_names(admitted))
        return None if is_emptied else admitted

    def _kind(self, name: Scalar, node: Node) -> Node | None:
        admitted, self._kinds[name.value] = self._edition.admit(node, name), node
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
        own = self._fields[name.value]

        def public_item(item: Node) -> Node | None:
            paths = [[item.value]] if isinstance(item, Scalar) else paths_in(item)
            return None if any(map(own.has_cut, paths)) else item

        def public_shape(field_name: Scalar, shape: Node) -> Node | None:
            return shape if public_item(field_name) else None

        def section(node: Node) -> Node | None:
            rows = list(self._row_fields(own, forms.member(node, "fields")))
            cut = {name for one in rows for name in one.names}.difference(*(r.kept for r in rows))
            shorter = with_changed(
                node, "columns", lambda names: without_words(names, cut.__contains__)
            )
            shorter = with_changed(shorter, "fields", lambda items: each_item(items, public_item))
            shorter = with_changed(shorter, "main", lambda main: each_value(main, public_shape))
            had, has = (forms.items(forms.member(one, "fields")) for one in (node, shorter))
            return None if had and not has else shorter

        kind = with_changed(kind, "columns", lambda names: each_item(names, public_item))
        for key in ("layout", "sheet"):
            kind = with_changed(kind, key, lambda sections: each_item(sections, section))
        return kind

    def _row_fields(self, own: _CutFields, listed: Node | None) -> Iterator[_CutFields]:
        """What a section's `columns` choose from: its groups, and the kinds that it links to."""
        for name in _words(listed):
            definition = own.definitions.get(name)
            kinds = map(fold, _words(forms.member(definition, "to")))
            linked = [kind for word in kinds for kind in self._kinds if fold(kind) == word]
            if name in own.names:
                for holder in (definition, *(self._kinds[kind] for kind in linked)):
                    inner = forms.member(holder, "fields")
                    yield _CutFields({"text", *(inner.pairs if isinstance(inner, Pairs) else ())})
            elif name in own.groups:
                yield own.groups[name]
            else:
                yield from (self._fields[kind] for kind in linked if kind in self._fields)

    def _definitions(self, owner: Node, key: str, cut: _CutFields) -> Node:
        """Fills `cut` with what it leaves out."""

        def definition(name: Scalar, node: Node) -> Node | None:
            admitted, cut.definitions[name.value] = self._edition.admit(node, name), node
            if admitted is None:
                cut.names.add(name.value)
            elif isinstance(inner := forms.member(node, "fields"), Pairs):
                group = cut.groups[name.value] = _CutFields()
                admitted = self._definitions(admitted, "fields", group)
                if isinstance(row_key := forms.member(node, "key"), Scalar):
                    others = [other for other in inner.pairs if other != row_key.value]
                    group.is_keyed = True
                    group.takes_bare_value = not group.names.isdisjoint(others[:1])
                admitted = with_changed(admitted, "default", lambda rows: self._group(rows, group))
            return admitted

        return with_changed(owner, key, lambda definitions: each_value(definitions, definition))

    def _table(self, table: Node) -> Node:
        cut = _CutFields()
        table = self._definitions(table, "columns", cut)
        cut.takes_bare_value = bool(cut.names)
        return with_changed(table, "rows", lambda rows: self._rows_by_key(rows, cut))

    def _values(self, node: Node, cut: _CutFields) -> Node:
        if not isinstance(node, Pairs):
            return node
        node = forms.without(node, cut.names)
        return each_value(
            node,
            lambda name, value: (
                self._group(value, cut.groups[name.value]) if name.value in cut.groups else value
            ),
        )

    def _group(self, node: Node, cut: _CutFields) -> Node:
        if cut.is_keyed and isinstance(node, Pairs):
            return self._rows_by_key(node, cut)
        return each_item(node, lambda row: self._values(row, cut))

    def _rows_by_key(self, rows: Node, cut: _CutFields) -> Node:
        def row(key: Scalar, node: Node) -> Node:
            if cut.takes_bare_value and not isinstance(node, Pairs) and not forms.is_blank(node):
                message = "This value names no field, so it could be a secret one."
                hint = 'Write the row as "{field: value}".'
                self._edition.problems.error("wrong-shape", node, message, hint)
                return Pairs(key)
            return self._values(node, cut)

        return each_value(rows, row)


def _chapter_names(node: Node) -> Iterator[Scalar]:
    named = forms.member(node, "chapter") or node
    if isinstance(named, Scalar):
        yield named
    for item in forms.items(forms.member(node, "chapters")):
        yield from _chapter_names(item)


def _words(node: Node | None) -> list[str]:
    return [item.value for item in forms.items(node) if isinstance(item, Scalar)]


def _pair(node: Node | None, key: str) -> Pair | None:
    return node.pairs.get(key) if isinstance(node, Pairs) else None
