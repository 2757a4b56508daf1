"""The last good build of a project that is being edited, and what is wrong with the files now."""

import gc
import sys
from contextlib import suppress
from pathlib import Path
from threading import Condition, Lock
from time import time_ns
from typing import NamedTuple

from builder.diagnostics.problems import BuildError, Problems, tell
from builder.load.project import load_project, require_edition
from builder.model.game import Printing, Project
from builder.outputs.all_outputs import files_of
from builder.outputs.pdf.printer import Printer
from builder.outputs.pdf.workers import in_this_process
from builder.outputs.schemas.editors import refresh_schemas, write_schemas
from builder.outputs.site import mkdocs, pyodide
from builder.outputs.site.site import Site
from builder.preview.watch import Watch
from builder.render.templates import Templates

_SCRIPTS = "templates/assets/js"  # a project's own may not follow a page that changes in place
_TIDY_AFTER = 3 * 10**9  # nanoseconds
_COLLECT_EVERY = 1_000_000  # new objects; so seldom that `_tidy` nearly always comes first
_PRINTING = Lock()


class State(NamedTuple):
    """`build` changes with the site, and `turn` with the site or its problems."""

    build: str = ""
    turn: str = ""
    problems: str = ""


class Build(NamedTuple):
    """One good build. `look` changes when pages must be loaded afresh, as for new styles."""

    id: str
    look: str
    project: Project
    site: Site

    def read(self, name: str) -> bytes | None:
        """Only the files that a browser asks for are made."""
        if name.endswith(".pdf"):
            with _PRINTING:
                return self.site.read(name)
        return self.site.read(name)


class Builds:
    def __init__(self, root: Path, game: str | None, edition: str) -> None:
        gc.set_threshold(_COLLECT_EVERY)
        self.state = State()
        self.latest: Build | None = None
        self._root = root
        self._game = game
        self._edition = edition
        self._runtime = pyodide.runtime()
        self._workers = in_this_process()
        self._content = Watch(root, "content")
        self._look = Watch(root, "templates", mkdocs.SETTINGS)
        self._templates: Templates | None = None
        self._is_tidy = True
        self._news = Condition()

    def rebuild_if_changed(self) -> None:
        with suppress(OSError):  # a file vanished as we looked, so look again next time
            if has_new_look := self._look.has_changed():
                self._templates = None
            if self._content.has_changed() or has_new_look:
                self._rebuild()
            elif not self._is_tidy and time_ns() - int(self.state.turn) > _TIDY_AFTER:
                self._tidy()

    def state_after(self, turn: str, patience: float) -> State:
        with self._news:
            self._news.wait_for(lambda: self.state.turn != turn, patience)
        return self.state

    def _rebuild(self) -> None:
        self._is_tidy = False
        problems, failure, turn = Problems(), "", str(time_ns())
        try:
            if project := load_project(self._root, problems, self._game, self._edition):
                require_edition(project, self._edition)
                self.latest = self._build(project, turn)
        except (BuildError, OSError) as error:
            failure = f"error: {error}\n{getattr(error, 'hint', '')}".strip()
        report = "\n\n".join(filter(None, [*map(str, problems), failure]))
        with self._news:
            self.state = State(self.latest.id if self.latest else "", turn, report)
            self._news.notify_all()
        tell(failure or problems.report(sys.stderr))

    def _build(self, project: Project, turn: str) -> Build:
        templates = self._templates or Templates(self._root)
        files = {
            game.id: files_of(game, Printer(game, templates, Printing(), self._workers, self._root))
            for game in project.games
        }
        site, look = Site(project, templates, self._runtime, files), turn
        if self._templates is None and (self._root / "templates").exists():
            site.try_pages()
        if self._templates and self.latest and not (self._root / _SCRIPTS).exists():
            look = self.latest.look
        self._templates = templates
        return Build(turn, look, project, site)

    def _tidy(self) -> None:
        """Whatever can wait until the browser has its page."""
        self._is_tidy = True
        gc.collect()
        if self.latest and any(game.editions for game in self.latest.project.games):
            refresh_schemas(self._root)  # the editor must know the secrets too
        elif self.latest:
            write_schemas(self.latest.project)
