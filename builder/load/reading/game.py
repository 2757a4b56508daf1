"""Reading one game's files in the order in which they depend on each other."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from builder.diagnostics.problems import Located
from builder.load.files.folder import Folder
from builder.load.files.game_files import Layout
from builder.load.files.yaml_tree import Node, Scalar, read_yaml
from builder.load.reading.chapters import read_chapters
from builder.load.reading.forms import Form
from builder.load.reading.identity import Head, read_heads
from builder.load.reading.kinds import KIND_KEYS, link_to, read_entries, read_kind, read_sheet
from builder.load.reading.look import read_look
from builder.load.reading.mechanics import read_mechanics
from builder.load.reading.reader import Reader
from builder.load.reading.settings import GAME_KEYS, is_readable_format, read_settings, read_units
from builder.load.reading.tables import read_tables
from builder.model.game import Chapter, Game
from builder.slugs import path_part
from calculators.model.rules import Rules
from calculators.names import Directory, suggest, tidy

_RESERVED = ("table", "mechanic", "sheet", "downloads", "a-z")


def read_game(reader: Reader, folder: Folder, game_id: str, layout: Layout) -> Game | None:
    """None if `game.yml` cannot be read, since nothing else has a meaning without it."""
    problems = reader.problems
    found = _trees(reader, folder, [layout.settings] if layout.settings else [])
    if found and not is_readable_format(found[0], problems):
        return None
    entry_files = {kind: _trees(reader, folder, paths) for kind, paths in layout.entries.items()}
    table_files, mechanic_files = (
        _trees(reader, folder, paths) for paths in (layout.tables, layout.mechanics)
    )
    if not found:
        return None

    form = Form(found[0], "game.yml", GAME_KEYS, problems)
    kind_keys = [key for key, _ in form.pairs("kinds")]
    kind_forms = {
        key.value: Form(node, f'the kind "{key.value}"', KIND_KEYS, problems)
        for key, node in form.pairs("kinds")
    }
    reader.kinds, reader.units = list(kind_forms), read_units(reader, form)
    heads = _entry_heads(reader, folder, layout, entry_files, kind_forms)
    reader.entries = Directory(
        link_to(kind, head) for kind in heads for head in heads[kind] if head.id
    )

    kinds = {name: read_kind(reader, name, kind_form) for name, kind_form in kind_forms.items()}
    sheets = {
        name: read_sheet(reader, kinds[name], kinds, node)
        for name, kind_form in kind_forms.items()
        if (node := kind_form.get("sheet"))
    }
    rules = Rules(
        kinds,
        {
            link: entry
            for name in kinds
            for link, entry in read_entries(reader, kinds[name], heads[name]).items()
        },
        read_tables(reader, read_heads(table_files, problems)),
        read_mechanics(reader, read_heads(mechanic_files, problems)),
        tuple(sheets),
        unsound=reader.unsound,
    )
    chapters = read_chapters(reader, folder, layout.chapters, form)
    _check_page_names(reader, kind_keys, chapters)
    return Game(
        game_id,
        read_settings(reader, form, rules),
        rules,
        chapters,
        sheets,
        reader.texts,
        read_look(reader, folder, form),
        reader.units,
    )


def _trees(reader: Reader, folder: Folder, paths: Iterable[Path]) -> list[Node]:
    trees = []
    for path in paths:
        text = folder.read(path)
        if text and (tree := read_yaml(text, reader.problems)):
            trees.append(tree)
        else:
            reader.excuse_names_in(text.value if text else None)
    return trees


def _entry_heads(
    reader: Reader,
    folder: Folder,
    layout: Layout,
    files: Mapping[str, list[Node]],
    kinds: Mapping[str, Form],
) -> dict[str, list[Head]]:
    for name in (name for name in files if name not in kinds):
        for path in layout.entries[name]:
            hint = suggest(name, kinds) if kinds else 'Add it under "kinds" in game.yml.'
            message = f'Nothing reads this file, since "{name}" is not a kind in game.yml.'
            reader.problems.error("unread-file", folder.unread(path), message, hint)
        for tree in files[name]:
            reader.excuse_names_in(tree.place().file.value)
    return {
        name: read_heads(
            files.get(name, ()), reader.problems, ("sheet", "cards") if form.get("sheet") else ()
        )
        for name, form in kinds.items()
    }


def _check_page_names(reader: Reader, kinds: Sequence[Scalar], chapters: Sequence[Chapter]) -> None:
    """Kinds and chapters have their pages side by side."""
    taken = dict.fromkeys(_RESERVED, "Rulebinder's own pages")
    named: list[tuple[str, str, Located]] = [("kind", path_part(key.value), key) for key in kinds]
    named += [("chapter", chapter.id, reader.places[chapter]) for chapter in chapters]
    for sort, name, at in named:
        if tidy(name) in taken or (sort, name) == ("kind", "chapter"):
            message = f'The name "{name}" is taken by {taken.get(tidy(name), "links to chapters")}.'
            reader.problems.error("bad-name", at, message, f"Give this {sort} another name.")
        taken[tidy(name)] = f"a {sort}"
