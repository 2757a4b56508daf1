"""The last good build of a project that is being edited, and what is wrong with the files now."""

import sys
from contextlib import suppress
from pathlib import Path
from threading import Condition, Lock
from time import time_ns
from typing import NamedTuple

from builder.editors import write_schemas
from builder.files.folder import Folder
from builder.html.templates import Templates
from builder.model import Project
from builder.print.jobs import print_one
from builder.problems import BuildError, Problems, tell
from builder.project import load_project
from builder.site import mkdocs, pyodide
from builder.site.whole import Site

_SCHEMAS_AFTER = 3 * 10**9  # nanoseconds, so that the browser gets its page first


class State(NamedTuple):
    """`edition` changes with the site, and `turn` with the site or its problems."""

    edition: str = ""
    turn: str = ""
    problems: str = ""


class Editions:
    """Only the pages that a browser asks for are rendered."""

    def __init__(self, root: Path, game: str | None) -> None:
        self.state = State()
        self._root = root
        self._game = game
        self._runtime = pyodide.runtime()
        self._built: tuple[Project, Site] | None = None
        self._templates: tuple[object, Templates] | None = None
        self._seen: object = None
        self._undescribed: Project | None = None
        self._news = Condition()
        self._printing = Lock()

    def rebuild_if_changed(self) -> None:
        with suppress(OSError):  # a file vanished as we looked, so look again next time
            look = self._stamps("templates", mkdocs.SETTINGS)
            if (seen := (self._stamps("content"), look)) != self._seen:
                self._seen = seen
                self._rebuild(look)
            elif self._undescribed and time_ns() - int(self.state.turn) > _SCHEMAS_AFTER:
                write_schemas(self._undescribed)
                self._undescribed = None

    def state_after(self, turn: str, patience: float) -> State:
        with self._news:
            self._news.wait_for(lambda: self.state.turn != turn, patience)
        return self.state

    def read(self, name: str) -> bytes | None:
        if self._built is None:
            return None
        project, site = self._built
        if name.endswith(".pdf"):
            with self._printing:
                return print_one(project, site.templates, name) or site.read(name)
        return site.read(name)

    def _stamps(self, *names: str) -> object:
        folder, places = Folder(self._root, Problems()), [self._root / name for name in names]
        paths = (path for place in places for path in (place, *folder.files(place)))
        stats = ((path, path.stat()) for path in paths if path.is_file())
        return [(path, stat.st_mtime_ns, stat.st_size) for path, stat in stats]

    def _rebuild(self, look: object) -> None:
        problems, failure, turn = Problems(), "", str(time_ns())
        edition, project = self.state.edition, None
        try:
            if project := load_project(self._root, problems, self._game):
                self._built, edition = (project, self._site(project, look)), turn
        except (BuildError, OSError) as error:
            failure = f"error: {error}\n{getattr(error, 'hint', '')}".strip()
        with self._news:
            self.state = State(
                edition, turn, "\n\n".join(filter(None, [*map(str, problems), failure]))
            )
            self._news.notify_all()
        tell(failure or problems.report(sys.stderr))
        self._undescribed = project

    def _site(self, project: Project, look: object) -> Site:
        if self._templates and self._templates[0] == look:
            return Site(project, self._templates[1], self._runtime, with_pdfs=True)
        templates = Templates(self._root)
        site = Site(project, templates, self._runtime, with_pdfs=True)
        if (self._root / "templates").exists():
            site.try_pages()
        self._templates = look, templates
        return site
