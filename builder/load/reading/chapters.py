"""Reading chapters, in the order that `game.yml` gives."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path

from builder.load.files.folder import Folder
from builder.load.reading.forms import Form
from builder.load.reading.prose import read_prose
from builder.load.reading.reader import Reader
from builder.model.game import Chapter
from builder.slugs import path_part
from calculators.names import label_for, suggest


def read_chapters(
    reader: Reader, folder: Folder, files: Mapping[str, Path], form: Form
) -> tuple[Chapter, ...]:
    chapters = []
    for name in _order(reader, folder, files, form):
        if chapter := read_chapter(reader, folder, name, files[name]):
            chapters.append(chapter)
    return tuple(chapters)


def read_chapter(reader: Reader, folder: Folder, name: str, path: Path) -> Chapter | None:
    text = folder.read(path)
    if text is None:
        reader.excuse_names_in(name)
        return None
    prose = read_prose(reader, text, titled=True)
    title = reader.texts.documents[prose].title or label_for(path.stem)
    chapter = Chapter(path_part(name), title, (name, name.rpartition("/")[2]), prose)
    reader.places[chapter] = text.origin.place(0, 0)
    return chapter


def _order(reader: Reader, folder: Folder, files: Mapping[str, Path], form: Form) -> list[str]:
    order: list[str] = []
    hints = ""
    for written in form.scalars("chapters"):
        name = unicodedata.normalize("NFC", written.value).removesuffix(".md")
        if name in order:
            reader.problems.error(
                "repeated-name", written, f'"{name}" is listed twice.', "Remove one."
            )
        elif name in files:
            order.append(name)
        else:
            hint = suggest(name, files) if files else "Add the file."
            hints += hint
            reader.problems.error(
                "missing-chapter", written, f"There is no chapters/{name}.md.", hint
            )
    unlisted = [name for name in files if name not in order]
    for name in unlisted if "chapters" in form.keys_written() else ():
        if f'"{name}"' not in hints:
            message = "This chapter is not listed in game.yml, so it comes last."
            reader.problems.warn(
                "unlisted-chapter",
                folder.unread(files[name]),
                message,
                f'Add "{name}" to "chapters".',
            )
    return order + unlisted
