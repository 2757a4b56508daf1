"""Which of a game's files holds what."""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from builder.diagnostics.source_text import Text
from builder.load.files.folder import YAML, Folder
from calculators.names import suggest

_FOLDERS = ("chapters", "entries", "tables", "mechanics")
_NOT_CONTENT = ("readme", "license", "licence")


@dataclass
class GameFiles:
    settings: Path | None = None
    theme: Path | None = None
    chapters: dict[str, Path] = field(default_factory=dict)
    entries: dict[str, list[Path]] = field(default_factory=lambda: defaultdict(list))
    notes: dict[str, list[Path]] = field(default_factory=lambda: defaultdict(list))
    tables: list[Path] = field(default_factory=list)
    mechanics: list[Path] = field(default_factory=list)
    unread: list[Path] = field(default_factory=list)


def chapter_name(written: Text) -> str:
    """A chapter as `game.yml` names it, spelt as in `GameFiles.chapters`."""
    return unicodedata.normalize("NFC", written.value).removesuffix(".md")


def find_game_files(folder: Folder, game: Path) -> GameFiles:
    game_files = GameFiles()
    for path in folder.files(game):
        # macOS stores accents apart from their letters, and people type them together.
        parts = [
            unicodedata.normalize("NFC", p) for p in path.relative_to(game).with_suffix("").parts
        ]
        suffix = path.suffix.lower()
        match parts:
            case ["game"] if suffix in YAML and game_files.settings is None:
                game_files.settings = path
            case ["theme"] if suffix == ".css":
                game_files.theme = path
            case ["chapters", *name] if suffix == ".md" and name:
                game_files.chapters["/".join(name)] = path
            case ["entries", kind, *_] if suffix in YAML:
                game_files.entries[kind].append(path)
            case ["entries", kind, *_, name] if (
                suffix == ".md" and name.lower() not in _NOT_CONTENT
            ):
                game_files.notes[kind].append(path)
            case ["tables", _, *_] if suffix in YAML:
                game_files.tables.append(path)
            case ["mechanics", _, *_] if suffix in YAML:
                game_files.mechanics.append(path)
            case [name] if name.lower() in _NOT_CONTENT:
                pass
            case [top, *_] if suffix in (*YAML, ".md") or (
                top in _FOLDERS and suffix in ("", ".txt", ".markdown")
            ):
                game_files.unread.append(path)
    return game_files


def report_unread(folder: Folder, game: Path, game_files: GameFiles) -> None:
    for path in game_files.unread:
        top, *inner = path.relative_to(game).parts
        hint = "Put .md files in chapters/, and .yml files in entries/, tables/ or mechanics/."
        if inner and top not in _FOLDERS:
            hint = f"Rename its folder. {suggest(top, _FOLDERS)}"
        folder.problems.warn("unread-file", folder.unread(path), "Nothing reads this file.", hint)
