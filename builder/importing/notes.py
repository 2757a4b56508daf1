"""Records from a folder of Markdown notes with front matter, such as an Obsidian vault."""

import os
import re
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote, unquote

from builder.diagnostics.problems import BuildError, Problems
from builder.importing.records import PICTURE_ADDRESS, Cell, ImportedRow, Markdown
from builder.importing.report import Report
from builder.load.files.folder import Folder
from builder.load.files.notes import DISPLAY_KEYS, read_note
from builder.load.files.yaml_tree import Items, Node, Pairs
from builder.prose.document import PICTURE_SUFFIXES
from calculators.names import listed, tidy

_DATAVIEW_NAME = re.compile(r"`= ?this\.file\.name`")


def read_notes(path: Path, report: Report) -> tuple[list[ImportedRow], dict[str, bytes]]:
    """The records, and the pictures that they name, by their paths in the game."""
    folder = Folder(path, Problems())
    files, pictures = folder.files(folder.root), _Pictures(folder.root)
    notes = [file for file in files if file.suffix.lower() == ".md"]
    records = [record for file in notes if (record := _record(folder, file, pictures, report))]
    if folder.problems.errors_met:
        details = "\n\n".join(map(str, folder.problems))
        raise BuildError("Nothing was imported, because of these notes.", details)
    for problem in folder.problems:
        report.say(f"{problem.place}: {problem.message}")
    if inner := sorted({file.parent for file in notes} - {folder.root}):
        names = listed([folder.unread(one).name for one in inner], "and")
        report.say(f"The entries are in one list, without their folders: {names}.")
    if others := sorted({*files} - {*notes, *pictures.used.values()}):
        names = listed([folder.unread(file).name for file in others], "and")
        report.say(f"Left out, as neither notes nor their pictures: {names}.")
    return records, {name: file.read_bytes() for name, file in pictures.used.items()}


class _Pictures:
    """Obsidian keeps a note's pictures anywhere in its vault, and seldom beside it."""

    def __init__(self, notes: Path) -> None:
        vaults = (above for above in (notes, *notes.parents) if (above / ".obsidian").is_dir())
        self._vault = Folder(next(vaults, notes), Problems())
        self._by_name = defaultdict[str, list[Path]](list)
        for file in filter(self._vault.holds, self._vault.files(self._vault.root)):
            if file.suffix.lower() in PICTURE_SUFFIXES and file.is_file():
                self._by_name[tidy(file.name)].append(file)
        self.used: dict[str, Path] = {}

    def gathered(self, text: str, note: Path) -> str:
        """The text, with each picture that was found at its new address."""

        def moved(picture: re.Match[str]) -> str:
            file = self._find(unquote(picture["address"]).partition("#")[0].strip(), note)
            if file is None:
                return picture[0]
            name = f"pictures/{file.relative_to(self._vault.root).as_posix()}"
            self.used[name] = file
            return picture["start"] + (name if picture["start"] == "![[" else quote(name))

        return PICTURE_ADDRESS.sub(moved, text)

    def _find(self, address: str, note: Path) -> Path | None:
        namesakes = self._by_name[tidy(address.rpartition("/")[2])]
        beside = Path(os.path.normpath(note.parent / address))
        ending = tidy(f"/{address.lstrip('/')}")
        found = [file for file in namesakes if tidy(file.as_posix()).endswith(ending)]
        return beside if beside in namesakes else min(found, key=_depth, default=None)


def _depth(file: Path) -> int:
    return len(file.parts)


def _record(folder: Folder, file: Path, pictures: _Pictures, report: Report) -> ImportedRow | None:
    note = read_note(folder, file)
    if note is None:
        return None
    cells = _cells(note.entry)
    for key in DISPLAY_KEYS:
        if value := cells.pop(key, None):
            words = ", ".join(map(str, value)) if isinstance(value, list) else value
            report.say(f'"{key}: {words}" is left out, since it is only for Obsidian.')
    if isinstance(text := cells.get("text"), str):
        named = _DATAVIEW_NAME.sub(lambda _: str(cells.get("name", "")), text)
        cells["text"] = Markdown(pictures.gathered(named, file))
    return ImportedRow(folder.unread(file).name, cells)


def _cells(node: Pairs) -> dict[str, Cell]:
    return {key: cell for key, pair in node.pairs.items() if (cell := _cell(pair.value))}


def _cell(node: Node) -> Cell:
    if isinstance(node, Pairs):
        return _cells(node)
    if isinstance(node, Items):
        return [cell for item in node.items if (cell := _cell(item))]
    text = node.value.strip()
    if text in ("null", "~") and not node.quoted:  # how Obsidian's plugins write a blank
        return ""
    return Markdown(text) if any(sign in text for sign in ("[[", "%%", "<!--")) else text
