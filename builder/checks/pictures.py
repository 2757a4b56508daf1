"""Finding each picture's file, which must be inside the project."""

import os
import re
from pathlib import Path

from builder.files.folder import Folder
from builder.model import Game
from builder.prose.document import Picture
from builder.reading.passages import PICTURE_TYPES
from builder.reading.reader import Reader
from calculators.errors import RuleError
from calculators.names import listed, suggest


def check(game: Game, reader: Reader, folder: Folder) -> None:
    for document in game.texts.documents.values():
        for picture in document.marked(Picture):
            with reader.reporting(picture.at):
                written_in = Path(picture.at.place().file.name)
                game.texts.pictures[picture] = _find(folder, written_in, picture.address)


def _find(folder: Folder, written_in: Path, address: str) -> Path:
    """Beside the file that names it, as on GitHub, or anywhere in its game, as in Obsidian."""
    beside = folder.root / written_in.parent / address.replace("\\", "/").replace("\0", "")
    if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//", address) or not folder.holds(beside):
        raise _outside(address)
    if beside.suffix.lower() not in PICTURE_TYPES:
        raise RuleError(
            "missing-image",
            f'"{address}" is not a picture.',
            f"Use a {listed(PICTURE_TYPES)} file.",
        )
    if os.path.isfile(beside):  # noqa: PTH113  (Path.is_file raises for a name that is too long)
        return beside.resolve()
    game = folder.root.joinpath(*written_in.parent.parts[:2])
    pictures = [path for path in folder.files(game) if path.suffix.lower() in PICTURE_TYPES]
    found = [path for path in pictures if path.as_posix().endswith(f"/{address}")]
    if len(found) != 1 or not found[0].exists():
        known = (
            Path(os.path.relpath(path, folder.root / written_in.parent)).as_posix()
            for path in pictures
        )
        message = f'There is {"more than one" if found[1:] else "no"} picture "{address}".'
        raise RuleError("missing-image", message, suggest(address, known))
    if not folder.holds(found[0]):
        raise _outside(address)
    return found[0].resolve()


def _outside(address: str) -> RuleError:
    hint = "Copy the picture into the game's folder, and give its path from this file."
    return RuleError("outside-project", f'"{address}" is outside the project.', hint)
