"""A Markdown note with front matter, as the YAML of one entry."""

import re
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from builder.diagnostics.source_text import Text
from builder.load.files.folder import Folder
from builder.load.files.yaml_tree import Pair, Pairs, Scalar, read_yaml
from builder.slugs import slug
from calculators.names import fold

# Keys that only tell Obsidian how to show a note.
DISPLAY_KEYS = ("cssclass", "cssclasses", "obsidianUIMode")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_TITLE = re.compile(r"\s*# +(.*)")
_PLAIN_NAME = re.compile(r"[^*_`%<=\[\]]+")


class Note(NamedTuple):
    """`keys` are those that its front matter gives."""

    entry: Pairs
    keys: Collection[str]


def read_note(folder: Folder, path: Path) -> Note | None:
    """Its name is the file's, unless the front matter gives one. Its body is its `text`."""
    text = folder.read(path)
    if text is None:
        return None
    front = _FRONT_MATTER.match(text.value)
    if front is None and re.match(r"\s*---[ \t]*\n[\w -]+:", text.value):
        message, hint = "This front matter is never closed.", 'End it with a line "---".'
        folder.problems.error("yaml-syntax", text.part(0, 3), message, hint)
        return None
    tree = read_yaml(text.part(*front.span(1)), folder.problems) if front else Pairs(text)
    if tree is None:
        return None
    if not isinstance(tree, Pairs) and not (isinstance(tree, Scalar) and tree.is_blank):
        hint = 'Write "key: value", with a space after the colon.'
        folder.problems.error("wrong-shape", tree, "Front matter needs keys with values.", hint)
        return None
    given, start = tree.pairs if isinstance(tree, Pairs) else {}, front.end() if front else 0
    stem, title = unicodedata.normalize("NFC", path.stem), _TITLE.match(text.value, start)
    if title and stem == slug(title[1]) and _PLAIN_NAME.fullmatch(title[1]):
        stem = title[1].strip()  # as "Long Sword" is for long-sword.md
    pairs = {"name": _pair("name", stem, text, 0, 0), **given}
    name = pairs["name"].value
    if title and isinstance(name, Scalar) and fold(title[1]) == fold(name.value):
        start = title.end()
    body = text.value[start:].lstrip("\n")
    if body.strip() and "text" in pairs:
        message = 'The note\'s body is its "text", so it cannot have this key too.'
        folder.problems.error("repeated-key", pairs["text"].key, message, "Keep one of them.")
    elif body.strip():
        end = len(text.value)
        pairs["text"] = _pair("text", body, text, end - len(body), end)
    return Note(Pairs(text.part(0, 0), pairs), given.keys())


def _pair(key: str, value: str, origin: Text, start: int, end: int) -> Pair:
    return Pair(Scalar(key, origin, start, start), Scalar(value, origin, start, end))
