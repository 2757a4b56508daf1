"""Reading one game's files in the order in which they depend on each other."""

from collections.abc import Mapping, Sequence

from builder.load.files.game_files import GameFiles
from builder.load.files.yaml_tree import Node
from builder.load.reading.chapters import read_chapters
from builder.load.reading.entries import link_to, read_entries
from builder.load.reading.forms import Form
from builder.load.reading.game_trees import GameTrees, read_trees
from builder.load.reading.identity import Identity, read_identities
from builder.load.reading.kinds import KIND_KEYS, read_kind
from builder.load.reading.look import read_look
from builder.load.reading.mechanics import read_mechanics
from builder.load.reading.own_words import read_catalogue
from builder.load.reading.page_names import check_page_names
from builder.load.reading.pictures import read_picture
from builder.load.reading.prose_tables import read_prose_tables
from builder.load.reading.reader import Reader
from builder.load.reading.settings import GAME_KEYS, read_settings
from builder.load.reading.sheets import read_sheet
from builder.load.reading.tables import read_tables
from builder.load.reading.units import read_units
from builder.model.game import Game, Thing
from calculators.model.rules import Rules
from calculators.names import Directory, suggest
from calculators.words import speaking


def read_game(reader: Reader, game_id: str, game_files: GameFiles, edition: str) -> Game | None:
    """None if `game.yml` cannot be read."""
    trees = read_trees(reader, game_files, edition)
    if trees is None:
        return None
    form = Form(trees.settings, "game.yml", GAME_KEYS, reader.problems)
    reader.catalogue = read_catalogue(form, reader.problems)
    with speaking(reader.catalogue.notation):
        return _read_parts(reader, game_id, game_files, trees, form)


def _read_parts(
    reader: Reader, game_id: str, game_files: GameFiles, trees: GameTrees, form: Form
) -> Game:
    problems = reader.problems
    kind_keys = [key for key, _ in form.pairs("kinds")]
    kind_forms = {
        key.value: Form(node, f'the kind "{key.value}"', KIND_KEYS, problems)
        for key, node in form.pairs("kinds")
    }
    reader.kinds, reader.units = list(kind_forms), read_units(reader, form)
    identities = _entry_identities(reader, game_files, trees.entries, kind_forms)
    reader.entries = Directory(
        link_to(kind, identity)
        for kind in identities
        for identity in identities[kind]
        if identity.id
    )

    kinds = {key.value: read_kind(reader, key, kind_forms[key.value]) for key in kind_keys}
    sheets = {
        name: read_sheet(reader, kinds[name], kinds, node)
        for name, kind_form in kind_forms.items()
        if (node := kind_form.get("sheet"))
    }
    entries = {
        link: entry
        for name in kinds
        for link, entry in read_entries(reader, kinds[name], identities[name]).items()
    }
    tables = read_tables(reader, read_identities(trees.tables, problems))
    mechanics = read_mechanics(reader, read_identities(trees.mechanics, problems))
    chapters = read_chapters(reader, trees.chapters, form)
    tables |= read_prose_tables(reader, chapters, [*entries, *tables.values(), *mechanics.values()])
    rules = Rules(kinds, entries, tables, mechanics, tuple(sheets), unsound=reader.unsound)
    check_page_names(reader, kind_keys, chapters)
    _note_secrets(reader, rules)
    return Game(
        game_id,
        read_settings(reader, form, rules),
        rules,
        chapters,
        sheets,
        reader.texts,
        read_look(reader, form, game_files.theme),
        reader.units,
        editions=reader.edition.names,
        emblems={
            name: emblem
            for name, kind_form in kind_forms.items()
            if (emblem := read_picture(reader, kind_form.scalar("emblem"), "emblem"))
        },
    )


def _entry_identities(
    reader: Reader,
    game_files: GameFiles,
    files: Mapping[str, Sequence[Node]],
    kinds: Mapping[str, Form],
) -> dict[str, list[Identity]]:
    for name in (name for name in files if name not in kinds):
        for path in game_files.entries[name]:
            hint = suggest(name, kinds) if kinds else 'Add it under "kinds" in game.yml.'
            message = f'Nothing reads this file, since "{name}" is not a kind in game.yml.'
            reader.problems.error("unread-file", reader.folder.unread(path), message, hint)
        for tree in files[name]:
            reader.excuse_names_in(tree.place().file.value)
    return {
        name: read_identities(
            files.get(name, ()), reader.problems, ("sheet", "cards") if form.get("sheet") else ()
        )
        for name, form in kinds.items()
    }


def _note_secrets(reader: Reader, rules: Rules) -> None:
    things: list[Thing] = [*rules.entries, *rules.tables.values(), *rules.mechanics.values()]
    for thing in things:
        if editions := reader.edition.secrets.get(reader.places[thing]):
            reader.texts.secrets[thing] = editions
