"""From a folder to a checked model."""

import unicodedata
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from builder.diagnostics.problems import BuildError, Problems
from builder.load.checks import (
    allowances,
    embeds,
    endless_loops,
    examples,
    formulas,
    picture_resolution,
    prerequisites,
    step_sentences,
    tables,
)
from builder.load.files.folder import YAML, Folder
from builder.load.files.game_files import find_game_files, report_unread
from builder.load.files.yaml_tree import read_yaml
from builder.load.reading.chapter_order import ListedChapter
from builder.load.reading.chapters import read_chapter
from builder.load.reading.editions import Edition
from builder.load.reading.game import read_game
from builder.load.reading.reader import Reader
from builder.load.resolve import (
    backlinks,
    computed_values,
    default_odds,
    example_values,
    links,
    listings,
    odds_tables,
    pictures,
    required_entries,
)
from builder.load.resolve.memory import Memory
from builder.model.editions import EVERY_EDITION, PUBLIC
from builder.model.game import Game, Project, Settings
from builder.slugs import path_part
from calculators.model.rules import Rules
from calculators.names import fold, suggest, tidy
from calculators.words import speaking

# Folders that the site itself uses, or that MkDocs leaves out.
_SITE_FOLDERS = ("assets", "templates")
# These mark each faulty formula and table as unsound, so that resolving never runs one.
_CHECKS_OF_DEFINITIONS = (formulas, tables, endless_loops)
_RESOLVERS = (links, pictures, computed_values, listings, default_odds, example_values, odds_tables)
_CHECKS_OF_RESULTS = (
    embeds,
    picture_resolution,
    examples,
    step_sentences,
    prerequisites,
    allowances,
)
# These read only the rules and give only errors, so rules that have passed them would pass again.
_CHECKS_OF_RULES_ALONE = (formulas, examples, prerequisites, allowances)
_RESOLVERS_OF_SOUND_GAMES = (required_entries, backlinks)


def load_project(
    root: Path,
    problems: Problems,
    only: str | None = None,
    edition: str = PUBLIC,
    memory: Memory | None = None,
) -> Project | None:
    """The project, or with `only` just that game. None if there are errors.

    A game that has no such edition gives its public one.
    """
    folder = Folder(root, problems)
    games = [
        _load_game(folder, game_id, path, edition, memory)
        for game_id, path in _game_folders(folder, only).items()
    ]
    home = _load_home(folder, edition)
    return None if problems.errors_met else Project(folder.root, tuple(filter(None, games)), home)


def require_edition(project: Project, edition: str) -> None:
    names = [PUBLIC, *(name for game in project.games for name in game.editions)]
    if fold(edition) not in map(fold, (EVERY_EDITION, *names)):
        raise BuildError(f'There is no edition "{edition}".', suggest(edition, names))


def check_every_edition(root: Path, problems: Problems) -> None:
    folder = Folder(root, problems)
    for game_id, path in _game_folders(folder, None).items():
        public = _load_game(folder, game_id, path, PUBLIC)
        for edition in public.editions if public else ():
            _load_game(folder, game_id, path, edition)
    for edition in (PUBLIC, EVERY_EDITION):
        _load_home(folder, edition)


def _load_game(
    folder: Folder, game_id: str, path: Path, edition: str, memory: Memory | None = None
) -> Game | None:
    reader = Reader(folder)
    game_files = find_game_files(folder, path)
    if game_files.settings is None:
        hint = 'Add one, with the lines "format: 1" and "title: ...".'
        folder.problems.error(
            "missing-game", folder.unread(path / "game.yml"), "This game has no game.yml.", hint
        )
    report_unread(folder, path, game_files)
    with folder.problems.reworded(reader.explained):
        game = read_game(reader, game_id, game_files, edition)
        if game is None:
            return None
        helped = memory.helping(game, reader) if memory else nullcontext()
        with speaking(game.settings.catalogue.notation), helped:
            return _resolved_and_checked(replace(game, folder=path.name), reader)


def _resolved_and_checked(game: Game, reader: Reader) -> Game:
    """Only the resolvers add to the model. The checks read it, and report."""
    passed = _CHECKS_OF_RULES_ALONE if reader.solved.is_checked else ()
    for module in _CHECKS_OF_DEFINITIONS:
        if module not in passed:
            module.check(game, reader)
    for module in _RESOLVERS:
        module.resolve(game, reader)
    for module in _CHECKS_OF_RESULTS:
        if module not in passed:
            module.check(game, reader)
    for module in () if reader.problems.errors_met else _RESOLVERS_OF_SOUND_GAMES:
        module.resolve(game, reader)
    return game


def _load_home(folder: Folder, edition: str) -> Game | None:
    """It may hold secrets of any game's edition, even one that is not being built."""
    reader, path = Reader(folder), folder.root / "content" / "index.md"
    if not path.exists():
        return None
    reader.edition = Edition(folder.problems, _edition_names(folder.root), edition)
    chapter = read_chapter(reader, ListedChapter("index"), path)
    if chapter is None:
        return None
    settings = Settings(reader.texts.documents[chapter.text].title)
    rules, editions = Rules(unsound=reader.unsound), reader.edition.names
    home = Game("", settings, rules, (chapter,), {}, reader.texts, editions=editions)
    return _resolved_and_checked(home, reader)


def _edition_names(root: Path) -> list[str]:
    """Of every game. Mistakes are left for the game's own reading to report."""
    folder, names = Folder(root, Problems()), list[str]()
    for path in folder.children(folder.root / "content"):
        file = find_game_files(folder, path).settings if path.is_dir() else None
        text = folder.read(file) if file else None
        if text and "editions" in text.value and (tree := read_yaml(text, folder.problems)):
            names += Edition.of_game(tree, PUBLIC, folder.problems).names
    return list(dict.fromkeys(names))


def _game_folders(folder: Folder, only: str | None) -> dict[str, Path]:
    """A folder of nothing but pictures is not a game."""
    paths = [
        path
        for path in folder.children(folder.root / "content")
        if any(file.suffix.lower() in (*YAML, ".md") for file in folder.files(path))
    ]
    if not paths and not folder.problems.errors_met:
        message = "There is no game here. Each game is a folder in content/ that holds a game.yml."
        hint = "Run this in the project's folder, or name that folder with --project."
        folder.problems.error("missing-game", folder.unread(folder.root / "content"), message, hint)
    games: dict[str, Path] = {}
    for path in paths:
        game_id = path_part(unicodedata.normalize("NFC", path.name))
        if tidy(game_id) in (*_SITE_FOLDERS, *map(tidy, games)):
            message = f'The address "{game_id}" is already taken on the site.'
            folder.problems.error("bad-name", folder.unread(path), message, "Rename this folder.")
        games[game_id] = path
    chosen = {
        game_id: path for game_id, path in games.items() if only in (None, game_id, path.name)
    }
    if games and not chosen:
        raise BuildError(f'There is no game "{only}".', suggest(only or "", games))
    return chosen
