"""Entries that are written as notes, in `entries/KIND/NAME.md`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from builder.load.files.notes import DISPLAY_KEYS, read_note
from builder.load.files.yaml_tree import Items, Node, Pair, Pairs, Scalar
from builder.load.reading import forms
from builder.load.reading.reader import Reader

_LINK = re.compile(r"\[\[(?:[^\[\]|]*/)?([^\[\]|/]+)(?:\|[^\[\]]*)?\]\]")


def note_trees(reader: Reader, settings: Node, kind: str, paths: Sequence[Path]) -> Iterator[Node]:
    """Obsidian's own keys are skipped, unless the kind has such a field."""
    kinds = forms.member(settings, "kinds")
    fields = forms.member(forms.member(kinds, kind), "fields")
    for path in paths:
        if forms.member(kinds, kind) is None:
            message = f'Nothing reads this file, since "{kind}" is not a kind in game.yml.'
            hint = 'Add it under "kinds" in game.yml.'
            reader.problems.warn("unread-file", reader.folder.unread(path), message, hint)
        elif note := read_note(reader.folder, path):
            skipped = [key for key in ("tags", *DISPLAY_KEYS) if not forms.member(fields, key)]
            pairs = {
                key: Pair(pair.key, _bare(pair.value)) if _is_link(fields, key) else pair
                for key, pair in forms.without(note, skipped).pairs.items()
            }
            yield Pairs(note.opening, pairs)
        else:
            reader.excuse_names_in(path.stem)


def _is_link(fields: Node | None, name: str) -> bool:
    written = forms.member(forms.member(fields, name), "type")
    return isinstance(written, Scalar) and written.value == "link"


def _bare(node: Node) -> Node:
    """Obsidian writes a link in front matter as "[[Name]]"."""
    if isinstance(node, Items):
        return Items(node.opening, list(map(_bare, node.items)))
    if isinstance(node, Scalar) and (link := _LINK.fullmatch(node.value)):
        return replace(node, value=link[1].strip())
    return node
