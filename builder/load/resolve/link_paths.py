"""Finding what a link means when it names a file, as links do on GitHub and in Obsidian."""

import posixpath
from functools import cached_property

from builder.load.reading.reader import Reader
from builder.model.game import Game, Thing
from builder.prose.document import Reference
from calculators.names import tidy


class FileDirectory:
    """The chapters, and the entries that are notes, by the paths of their files."""

    def __init__(self, game: Game, reader: Reader) -> None:
        self._game = game
        self._reader = reader

    def find(self, path: str, reference: Reference) -> Thing | None:
        """From the linking file's folder, or else the only file whose path ends so."""
        path = _key(path.replace("\\", "/"))
        folder = posixpath.dirname(_key(reference.at.place().file.name))
        if beside := self._things.get(posixpath.normpath(posixpath.join(folder, path))):
            return beside
        ending = f"/{path.lstrip('/')}"
        found = [thing for file, thing in self._things.items() if f"/{file}".endswith(ending)]
        return found[0] if len(found) == 1 else None

    @cached_property
    def _things(self) -> dict[str, Thing]:
        things: list[Thing] = [*self._game.chapters, *self._game.rules.entries]
        files = ((self._reader.places[thing].place().file.name, thing) for thing in things)
        return {_key(file): thing for file, thing in files if file.lower().endswith(".md")}


def _key(path: str) -> str:
    return tidy(path).removesuffix(".md")
