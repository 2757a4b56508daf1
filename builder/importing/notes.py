"""Records from a folder of Markdown notes with front matter, such as an Obsidian vault."""

from pathlib import Path
from urllib.parse import unquote

from builder.diagnostics.problems import BuildError, Problems
from builder.importing.records import Cell, ImportedRow, Markdown
from builder.importing.report import Report
from builder.load.files.folder import Folder
from builder.load.files.notes import DISPLAY_KEYS, read_note
from builder.load.files.yaml_tree import Items, Node, Pairs
from builder.prose.document import PICTURE_SUFFIXES


def read_notes(path: Path, report: Report) -> tuple[list[ImportedRow], dict[str, bytes]]:
    """The records, and the pictures that they name, by their paths in the game."""
    folder = Folder(path, Problems())
    files = folder.files(folder.root)
    notes = [file for file in files if file.suffix.lower() == ".md"]
    records = [record for file in notes if (record := _record(folder, file, report))]
    if folder.problems.errors_met:
        details = "\n\n".join(map(str, folder.problems))
        raise BuildError("Nothing was imported, because of these notes.", details)
    for problem in folder.problems:
        report.say(f"{problem.place}: {problem.message}")
    written = unquote(" ".join(str(record.cells.get("text", "")) for record in records))
    pictures = {
        f"pictures/{file.relative_to(folder.root).as_posix()}": file.read_bytes()
        for file in files
        if file.suffix.lower() in PICTURE_SUFFIXES and file.name in written and folder.holds(file)
    }
    if others := len(files) - len(notes) - len(pictures):
        report.say(f"Files left out, as neither notes nor their pictures: {others}.")
    return records, pictures


def _record(folder: Folder, file: Path, report: Report) -> ImportedRow | None:
    note = read_note(folder, file)
    if note is None:
        return None
    cells = {key: cell for key, pair in note.pairs.items() if (cell := _cell(pair.value))}
    for key in DISPLAY_KEYS:
        if value := cells.pop(key, None):
            report.say(f'"{key}: {value}" is left out, since it is only for Obsidian.')
    if isinstance(text := cells.get("text"), str):
        cells["text"] = Markdown(text)
    return ImportedRow(folder.unread(file).name, cells)


def _cell(node: Node) -> Cell:
    if isinstance(node, Pairs):
        return {key: cell for key, pair in node.pairs.items() if (cell := _cell(pair.value))}
    if isinstance(node, Items):
        return [cell for item in node.items if (cell := _cell(item))]
    text = node.value.strip()
    return Markdown(text) if any(sign in text for sign in ("[[", "%%", "<!--")) else text
