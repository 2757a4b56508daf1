"""One game's files as YAML trees, less whatever its edition does not hold."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from builder.load.files.game_files import GameFiles
from builder.load.files.yaml_tree import Node, read_yaml
from builder.load.reading.editions import Edition
from builder.load.reading.note_entries import note_trees
from builder.load.reading.reader import Reader
from builder.load.reading.secrets_in_yaml import SecretCutter
from builder.load.reading.settings import is_readable_format


class GameTrees(NamedTuple):
    """`entries` are by kind, and `chapters` are their files by name."""

    settings: Node
    entries: Mapping[str, Sequence[Node]]
    tables: Sequence[Node]
    mechanics: Sequence[Node]
    chapters: Mapping[str, Path]


def read_trees(reader: Reader, files: GameFiles, edition: str) -> GameTrees | None:
    """None if `game.yml` cannot be read, since nothing else has a meaning without it."""
    found = _trees(reader, [files.settings] if files.settings else [])
    if found and not is_readable_format(found[0], reader.problems):
        return None
    entries = {kind: _trees(reader, paths) for kind, paths in files.entries.items()}
    tables, mechanics = _trees(reader, files.tables), _trees(reader, files.mechanics)
    if not found:
        return None
    for kind, paths in files.notes.items():
        if notes := list(note_trees(reader, found[0], kind, paths, entries.get(kind, ()))):
            entries.setdefault(kind, []).extend(notes)
    trees = GameTrees(found[0], entries, tables, mechanics, files.chapters)
    reader.edition = Edition.of_game(trees.settings, edition, reader.problems)
    return _without_secrets(trees, reader.edition) if reader.edition.names else trees


def _trees(reader: Reader, paths: Iterable[Path]) -> list[Node]:
    trees = []
    for path in paths:
        text = reader.folder.read(path)
        if text and (tree := read_yaml(text, reader.problems)):
            trees.append(tree)
        else:
            reader.excuse_names_in(text.value if text else None)
    return trees


def _without_secrets(trees: GameTrees, edition: Edition) -> GameTrees:
    cutter = SecretCutter(edition)
    settings = cutter.settings(trees.settings)
    entries = {
        kind: [cutter.entries(kind, tree) for tree in files]
        for kind, files in trees.entries.items()
    }
    tables = list(map(cutter.tables, trees.tables))
    mechanics = list(map(cutter.mechanics, trees.mechanics))
    return GameTrees(
        cutter.quick_reference(settings, [*tables, *mechanics]),
        {kind: files for kind, files in entries.items() if kind not in cutter.cut_kinds},
        tables,
        mechanics,
        {name: path for name, path in trees.chapters.items() if name not in cutter.cut_chapters},
    )
