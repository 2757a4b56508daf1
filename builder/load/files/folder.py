"""The only way to a project's files, so that nothing outside the project is ever read."""

import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from builder.diagnostics.problems import Problems
from builder.diagnostics.source_text import SourceFile, Text

YAML = (".yml", ".yaml")
_LARGEST_FILE = 20 * 1000**2
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")


class Folder:
    def __init__(self, root: Path, problems: Problems) -> None:
        self.root = root.resolve()
        self.problems = problems

    def holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self.root)

    def unread(self, path: Path) -> SourceFile:
        """A file as a place for a problem, with none of its text."""
        return SourceFile(path.relative_to(self.root).as_posix())

    def children(self, folder: Path) -> list[Path]:
        """Without the files that editors and operating systems leave about."""
        if not folder.is_dir() or not self._allows(folder):
            return []
        return sorted(
            path
            for path in folder.iterdir()
            if path.name[0] not in ".~#"
            and path.name[-1] != "~"
            and path.name.lower() not in _LITTER
        )

    def files(self, folder: Path) -> list[Path]:
        """Every file at any depth."""
        return [path for path in self.within(folder) if not path.is_dir()]

    def within(self, folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
        """Every file and folder at any depth. A folder comes before it is looked into."""
        real = folder.resolve()
        if real not in above:  # it may be a link to one of its own parents
            for path in self.children(folder):
                yield path
                if path.is_dir():
                    yield from self.within(path, (*above, real))

    def read(self, path: Path) -> Text | None:
        file = self.unread(path)
        if not self._allows(path):
            return None
        try:
            if not path.is_file() or path.stat().st_size > _LARGEST_FILE:
                message = f"This is not a text file of {_LARGEST_FILE // 1000**2} MB or less."
                self.problems.error("too-large", file, message, "Split it into several files.")
                return None
            return _text_of(file.name, path.read_text(encoding="utf-8-sig"))
        except UnicodeDecodeError as error:
            before = error.object[: error.start].decode()
            place = SourceFile(file.name, f"{before}\ufffd").place(len(before))
            hint = 'Save it again, choosing "UTF-8" as the encoding.'
            self.problems.error("not-utf8", place, "This file is not saved as UTF-8.", hint)
        except OSError as error:
            message = f"This file cannot be read: {error.strerror}."
            self.problems.error("unreadable-file", file, message, "Check its permissions.")
        return None

    def _allows(self, path: Path) -> bool:
        if not self.holds(path):
            message, hint = (
                "This links to a place outside the project.",
                "Copy it into the project.",
            )
            self.problems.error("outside-project", self.unread(path), message, hint)
        return self.holds(path)


@lru_cache(maxsize=2000)
def _text_of(name: str, source: str) -> Text:
    """An unchanged file is the very same text, so the preview need not parse it again."""
    return Text.whole(SourceFile(name, source))
