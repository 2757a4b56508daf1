"""Finding a picture or a font that content names, which must be inside the project."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from builder.diagnostics.source_text import Text
from builder.load.files.folder import Folder
from builder.prose.document import PICTURE_SUFFIXES
from calculators.errors import RuleError
from calculators.names import listed, suggest


class FileType(NamedTuple):
    noun: str
    suffixes: Sequence[str]


PICTURES = FileType("picture", PICTURE_SUFFIXES)
FONTS = FileType("font", (".ttf", ".otf", ".woff", ".woff2"))


def find_file(folder: Folder, address: Text, wanted: FileType) -> Path:
    """Beside the file that names it, as on GitHub, or anywhere in its game, as in Obsidian."""
    name, written_in = address.value, Path(address.place().file.name).parent
    beside = folder.root / written_in / name.replace("\\", "/").replace("\0", "")
    if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//", name) or not folder.holds(beside):
        raise _outside(name)
    if beside.suffix.lower() not in wanted.suffixes:
        hint = f"Use a {listed(wanted.suffixes)} file."
        raise RuleError("missing-file", f'"{name}" is not a {wanted.noun}.', hint)
    if os.path.isfile(beside):  # noqa: PTH113  (Path.is_file raises for a name that is too long)
        return beside.resolve()
    game = folder.root.joinpath(*written_in.parts[:2])
    alike = [path for path in folder.files(game) if path.suffix.lower() in wanted.suffixes]
    found = [path for path in alike if path.as_posix().endswith(f"/{name}")]
    if len(found) != 1 or not found[0].exists():
        known = (Path(os.path.relpath(path, folder.root / written_in)) for path in alike)
        message = f'There is {"more than one" if found[1:] else "no"} {wanted.noun} "{name}".'
        raise RuleError("missing-file", message, suggest(name, map(Path.as_posix, known)))
    if not folder.holds(found[0]):
        raise _outside(name)
    return found[0].resolve()


def _outside(name: str) -> RuleError:
    hint = "Copy the file into the game's folder, and give its path from this one."
    return RuleError("outside-project", f'"{name}" is outside the project.', hint)
