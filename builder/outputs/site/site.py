"""Every file of the site, each made when it is asked for."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from builder.model.catalogues import catalogue_for
from builder.model.game import Game, Project
from builder.outputs.game_file import GameFile
from builder.outputs.site import engine_archive, offline, pyodide, search
from builder.outputs.site.frames import Frames
from builder.outputs.site.navigation import navigation
from builder.outputs.site.page import Outline, Page
from builder.outputs.site.pages import NO_GAME, outlines
from builder.render.picture_copies import site_copies
from builder.render.templates import Templates


class Site:
    """The pages, and with them `game_files`: what the other outputs make of each game."""

    def __init__(
        self,
        project: Project,
        templates: Templates,
        runtime: Path,
        game_files: Mapping[str, Sequence[GameFile]],
    ) -> None:
        self.templates = templates
        self._games = {game.id: game for game in project.games}
        listed = {f"{game}/{one.path}": one for game, files in game_files.items() for one in files}
        with_pdfs = any(name.endswith(".pdf") for name in listed)
        pages = list(outlines(project, game_files if with_pdfs else {}))
        self._frames = Frames(project, templates, navigation(project, with_pdfs=with_pdfs), pages)
        self._copies = _copies([*project.games, project.home or NO_GAME, NO_GAME])
        self._searched: dict[str, list[Outline]] = defaultdict(list)
        for outline in (outline for outline in pages if outline.category):
            self._searched[outline.game.id].append(outline)
        self._bodies: dict[str, str] = {}
        self._indexes: dict[str, dict[str, bytes]] = {}

        copied = {name: path for path, name in self._copies.items()} | templates.assets()
        copied |= {f"assets/pyodide/{name}": runtime / name for name in pyodide.HASHES}
        titles = [(game.id, game.settings.title) for game in project.games]
        self._files: dict[str, Callable[[], bytes]] = {
            **{name: partial(bytes, content) for name, content in self._frames.files.items()},
            **{name: path.read_bytes for name, path in copied.items()},
            **{f"{page.folder}index.html": partial(self._page, page) for page in pages},
            "assets/games.json": json.dumps(titles).encode,
        }
        for folder, game in (("assets", NO_GAME), *self._games.items()):
            self._files[f"{folder}/{engine_archive.ARCHIVE}"] = partial(
                engine_archive.archive, game.rules, catalogue_for(game.settings.language)
            )
            self._files[f"{folder}/worker.js"] = partial(bytes, engine_archive.WORKER)
        self._files |= {name: file.make for name, file in listed.items()}
        self._online_only = [name for name, file in listed.items() if not file.is_kept_offline]

    def read(self, name: str) -> bytes | None:
        game, _, rest = name.partition("/")
        if game in self._games and rest.startswith(search.FOLDER):
            return self._index(game).get(name)
        return self._files[name]() if name in self._files else None

    def write(self, folder: Path) -> None:
        hashes = {}

        def put(name: str, content: bytes) -> None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            hashes[name] = offline.integrity(content)

        for name, make in self._files.items():
            if name not in self._online_only:
                put(name, make())
        for game in self._games.values():
            for name, content in self._index(game.id).items():
                put(name, content)
            others = set(self._copies.values()) - {self._copies[path] for path in _used(game)}
            put(f"{game.id}/{offline.WORKER}", offline.worker(game, hashes, others, self.templates))
        for name in self._online_only:  # last, so that no offline list holds them
            put(name, self._files[name]())

    def try_pages(self) -> None:
        """Raises whatever a template would raise."""
        for name in (name for name in self._files if name.endswith(".html")):
            self.read(name)

    def _medium(self, outline: Outline) -> Page:
        return Page(outline.game, outline.folder, self.templates, self._copies)

    def _body(self, outline: Outline) -> str:
        if outline.folder not in self._bodies:
            self._bodies[outline.folder] = str(self._medium(outline).body(outline))
        return self._bodies[outline.folder]

    def _page(self, outline: Outline) -> bytes:
        return self._frames.around(outline, self._medium(outline).head(), self._body(outline))

    def _index(self, game: str) -> dict[str, bytes]:
        if game not in self._indexes:
            pages = [(outline, self._body(outline)) for outline in self._searched[game]]
            self._indexes[game] = search.index(self._games[game], pages)
        return self._indexes[game]


def _used(game: Game) -> list[Path]:
    return [game.look.fonts.title_face.path, *site_copies(game)]


def _copies(games: Iterable[Game]) -> dict[Path, str]:
    """Where each picture and font goes. It is named for its content, so no two can clash."""
    paths = dict.fromkeys(path for game in games for path in _used(game))
    digests = {path: hashlib.sha256(path.read_bytes()).hexdigest()[:16] for path in paths}
    return {path: f"assets/files/{digests[path]}{path.suffix.lower()}" for path in paths}
