"""Entries that are written as notes, in `entries/KIND/NAME.md`."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from builder.diagnostics.problems import Problems
from builder.load.files.folder import Folder
from builder.load.files.notes import DISPLAY_KEYS, read_note
from builder.load.files.yaml_tree import Items, Node, Pair, Pairs, Scalar
from builder.load.reading import forms
from builder.load.reading.reader import Reader
from calculators.names import tidy

_LINK = re.compile(r"\[\[(?:[^\[\]|]*/)?([^\[\]|/]+)(?:\|[^\[\]]*)?\]\]")
_MAKE_OPTIONAL = ("optional", "default", "formula", "resets")


def note_trees(
    reader: Reader, settings: Node, kind: str, paths: Sequence[Path], others: Sequence[Node]
) -> Iterator[Node]:
    """`others` are the kind's YAML files.

    A designer may keep a readme or drafts among them. Those must be neither published nor errors,
    so a file is an entry only if it shows that it is meant as one.
    """
    definition = forms.member(forms.member(settings, "kinds"), kind)
    fields = forms.member(definition, "fields")
    names = {_name_of(item) for file in others for item in forms.items(file)}
    takes_any = not others and not _needs_a_field(fields)
    for path in paths:
        problems = Problems()
        note = read_note(Folder(reader.folder.root, problems), path)
        if definition is None:
            fault = f'"{kind}" is not a kind in game.yml', 'Add it under "kinds" in game.yml.'
        elif note is None and others:
            first = next(iter(problems))
            fault = "it cannot be read as a note", f"Line {first.place.line}: {first.message}"
        elif note and _name_of(note.entry) in names:
            fault = "a YAML file has an entry of this name", "Keep one of them."
        elif note and not (takes_any or _is_about(fields, note.keys)):
            hint = 'To make it an entry, give it "name" or a field between two lines of "---".'
            fault = f'its front matter has no field of "{kind}"', hint
        else:
            reader.problems.include(problems)
            if note:
                yield _for_kind(note.entry, fields)
            else:
                reader.excuse_names_in(path.stem)
            continue
        message = f"Nothing reads this file, since {fault[0]}."
        reader.problems.warn("unread-file", reader.folder.unread(path), message, fault[1])


def _name_of(item: Node) -> str:
    name = forms.member(item, "name")
    return tidy(name.value) if isinstance(name, Scalar) else ""


def _needs_a_field(fields: Node | None) -> bool:
    return isinstance(fields, Pairs) and not all(
        any(forms.member(field.value, key) for key in _MAKE_OPTIONAL)
        for field in fields.pairs.values()
    )


def _is_about(fields: Node | None, keys: Collection[str]) -> bool:
    return any(key in ("name", "only") or forms.member(fields, key) for key in keys)


def _for_kind(note: Pairs, fields: Node | None) -> Pairs:
    """Obsidian's own keys are skipped, unless the kind has such a field."""
    skipped = [key for key in ("tags", *DISPLAY_KEYS) if not forms.member(fields, key)]
    pairs = {
        key: Pair(pair.key, _bare(pair.value)) if _is_link(fields, key) else pair
        for key, pair in forms.without(note, skipped).pairs.items()
    }
    return Pairs(note.opening, pairs)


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
