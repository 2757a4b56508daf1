"""Every file of the site, each made when it is asked for."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from pathlib import Path
from typing import TypeAlias

from builder.model.game import Game, Project
from builder.outputs.game_file import GameFile
from builder.outputs.site import engine_archive, offline, pyodide, search, yaml_reader
from builder.outputs.site.app import app_files
from builder.outputs.site.frames import Frames
from builder.outputs.site.header_and_menu import Surroundings
from builder.outputs.site.navigation import NOT_FOUND, dice_path, list_pages
from builder.outputs.site.page import Outline, Page
from builder.outputs.site.pages import outlines
from builder.outputs.site.plan import NO_GAME, SitePlan
from builder.outputs.site.styles import STYLE_SHEET
from builder.render.templates import Templates

Makers: TypeAlias = dict[str, Callable[[], bytes]]


class Site:
    """The pages, and with them `game_files`: what the other outputs make of each game.

    `runtime` is the folder of Pyodide's files. `SitePlan` says what `is_embedded` changes.
    """

    def __init__(
        self,
        project: Project,
        templates: Templates,
        runtime: Path,
        game_files: Mapping[str, Sequence[GameFile]],
        *,
        is_embedded: bool = False,
    ) -> None:
        self.templates = templates
        listed = {f"{game}/{one.path}": one for game, files in game_files.items() for one in files}
        with_pdfs = any(name.endswith(".pdf") for name in listed)
        self._plan = plan = SitePlan(
            project, templates, game_files if with_pdfs else {}, is_embedded
        )
        self._games = {game.id: game for game in project.games}
        self._pages: dict[str, list[Outline]] = defaultdict(list)
        pages = outlines(plan)
        for outline in pages:
            self._pages[outline.game.id].append(outline)
        self._frames = Frames(plan, pages)
        self._surroundings = {
            game.id: Surroundings(plan, game) for game in (NO_GAME, *project.games)
        }
        self._bodies: dict[str, str] = {}
        self._indexes: dict[str, dict[str, bytes]] = {}

        self._files = self._shared_files(runtime)
        self._files |= {f"{page.folder}index.html": partial(self._page, page) for page in pages}
        for game in (NO_GAME, *project.games):
            self._files |= self._files_of(game)
        self._files |= {name: file.make for name, file in listed.items()}
        self._online_only = [name for name, file in listed.items() if not file.is_kept_offline]

    def read(self, name: str) -> bytes | None:
        game, _, rest = name.partition("/")
        if game in self._games and rest.startswith(search.FOLDER):
            return self._index(game).get(name)
        return self._files[name]() if name in self._files else None

    def contents(self) -> Iterator[tuple[str, bytes]]:
        """Each file's name and content."""
        hashes = {}
        for name, content in self._contents_kept_offline():
            hashes[name] = offline.integrity(content)
            yield name, content
        for game in () if self._plan.is_embedded else (NO_GAME, *self._games.values()):
            folder = f"{game.id}/" if game.id else ""
            yield from offline.offline_files(
                folder, self._kept(game, hashes), self.templates
            ).items()
        for name in self._online_only:  # last, since these are being printed meanwhile
            yield name, self._files[name]()

    def try_pages(self) -> None:
        """Raises whatever a template would raise."""
        for name in (name for name in self._files if name.endswith((".html", STYLE_SHEET))):
            self.read(name)

    def _shared_files(self, runtime: Path) -> Makers:
        plan = self._plan
        copied = {name: path for path, name in plan.copies.items()} | self.templates.assets()
        copied |= pyodide.site_files(runtime) | search.matcher_files() | yaml_reader.site_files()
        games = [{"id": game.id, "title": game.settings.title} for game in plan.project.games]
        facts = {"games": games, "dice": plan.href(dice_path(plan.project))}
        files: Makers = {
            **{name: partial(bytes, content) for name, content in self._frames.files.items()},
            **{name: path.read_bytes for name, path in copied.items()},
            "assets/games.json": json.dumps(facts).encode,
        }
        if not plan.is_embedded:
            files["404.html"] = self._page_404
        return files

    def _files_of(self, game: Game) -> Makers:
        """All but its pages. Those of the pages outside the games go with the shared assets."""
        plan, styles = self._plan, self._plan.styles[game.id]
        catalogue = plan.dressed_as(game).settings.catalogue
        sizes = [page.size for page in list_pages(plan.dressed_as(game))]
        files: Makers = {
            engine_archive.ARCHIVE: partial(engine_archive.archive, game.rules, catalogue),
            "worker.js": partial(bytes, engine_archive.WORKER),
            STYLE_SHEET: partial(styles.css, self.templates, sizes),
        }
        if game.id and not plan.is_embedded:
            files |= app_files(game)
        folder = game.id or "assets"
        return {f"{folder}/{name}": make for name, make in files.items()} | styles.fonts()

    def _contents_kept_offline(self) -> Iterator[tuple[str, bytes]]:
        """The pages that are searched come first, to be indexed while the rest are made."""
        left = {name: make for name, make in self._files.items() if name not in self._online_only}
        with ExitStack() as running:
            indexes = []
            for game in self._games:
                for name in (f"{page.folder}index.html" for page in self._searched(game)):
                    yield name, left.pop(name)()
                indexes.append(running.enter_context(self._indexing(game)))
            self._bodies.clear()  # a large site needs the memory
            for name, make in left.items():
                yield name, make()
            for index in indexes:
                yield from index().items()

    def _kept(self, game: Game, hashes: Mapping[str, str]) -> dict[str, str]:
        """The hashes of the files that the game's pages need, or the pages outside the games."""
        plan = self._plan
        needed = {f"{page.folder}index.html" for page in self._pages[game.id]}
        needed |= {*plan.styles[game.id].fonts(), *(plan.copies[p] for p in plan.copied_for(game))}

        def is_kept(name: str) -> bool:
            is_shared = name.startswith("assets/") and not name.startswith("assets/files/")
            return is_shared or name in needed or name.startswith(f"{game.id}/")

        return {name: digest for name, digest in hashes.items() if is_kept(name)}

    def _body(self, outline: Outline) -> str:
        if outline.folder not in self._bodies:
            page = Page(outline.game, outline.folder, self._plan)
            self._bodies[outline.folder] = str(page.body(outline))
        return self._bodies[outline.folder]

    def _page(self, outline: Outline) -> bytes:
        gaps = self._surroundings[outline.game.id].gaps(outline)
        return self._frames.around(outline, gaps, self._body(outline))

    def _page_404(self) -> bytes:
        with self._plan.speaking_for(NO_GAME):
            language = self._plan.language_of(NO_GAME)
            return self.templates.render(
                "site/404.html", not_found=NOT_FOUND, language=language
            ).encode()

    def _index(self, game: str) -> dict[str, bytes]:
        if game not in self._indexes:
            with self._indexing(game) as index:
                self._indexes[game] = index()
        return self._indexes[game]

    def _indexing(self, game: str) -> AbstractContextManager[search.PendingFiles]:
        pages = [(one, self._body(one)) for one in self._searched(game)]
        return search.indexing(Page(self._games[game], "", self._plan), pages)

    def _searched(self, game: str) -> list[Outline]:
        return [page for page in self._pages[game] if page.category]
