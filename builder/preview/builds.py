"""The last good build of a project that is being edited, and what is wrong with the files now."""

import gc
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from threading import Condition
from time import time_ns
from typing import NamedTuple

from builder.diagnostics.problems import BuildError, Problems, tell
from builder.load.project import load_project, require_edition
from builder.load.resolve.memory import Memory
from builder.model.game import Printing, Project
from builder.outputs.all_outputs import files_of
from builder.outputs.pdf.printer import Printer
from builder.outputs.pdf.workers import in_this_process
from builder.outputs.schemas.editors import refresh_schemas, write_schemas
from builder.outputs.site import mkdocs, pyodide
from builder.outputs.site.site import Site
from builder.preview.book_pages import PRINTING, edited_chapter
from builder.preview.watch import Watch
from builder.render.templates import Templates

_SCRIPTS = "templates/assets/js"  # a project's own may not follow a page that changes in place
_IDLE_AFTER = 3 * 10**9  # nanoseconds
_COLLECT_EVERY = 1_000_000  # new objects; so many that `_do_chores` nearly always collects first


class State(NamedTuple):
    """`build` changes with the site, and `revision` with the site or its problems.

    `edited` is the path of the chapter whose save made this build, if one did.
    """

    build: str = ""
    revision: str = ""
    problems: str = ""
    edited: str = ""


class Build(NamedTuple):
    """One good build. `look` changes when pages must be loaded afresh, as for new styles."""

    id: str
    look: str
    project: Project
    site: Site
    printers: Mapping[str, Printer]  # by game

    def read(self, name: str) -> bytes | None:
        """Only the files that a browser asks for are made."""
        if name.endswith(".pdf"):
            with PRINTING:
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
        self._memory = Memory()
        self._runtime = pyodide.runtime()
        self._workers = in_this_process()
        self._content_files = Watch(root, "content")
        self._look_files = Watch(root, "templates", mkdocs.SETTINGS)
        self._templates: Templates | None = None
        self._has_done_chores = True
        self._changed = Condition()

    def rebuild_if_changed(self) -> None:
        with suppress(OSError):  # a file was removed meanwhile; the next poll will see that
            if has_new_look := self._look_files.has_changed():
                self._templates = None
            if self._content_files.has_changed() or has_new_look:
                self._rebuild()
            elif not self._has_done_chores and time_ns() - int(self.state.revision) > _IDLE_AFTER:
                self._do_chores()

    def state_after(self, revision: str, time_limit: float) -> State:
        with self._changed:
            self._changed.wait_for(lambda: self.state.revision != revision, time_limit)
        return self.state

    def stop(self) -> None:
        """Drops the pages not yet laid out, which Python would wait for as it exits."""
        self._workers.cancel()

    def _rebuild(self) -> None:
        self._has_done_chores = False
        problems, failure, revision = Problems(), "", str(time_ns())
        before, edited = self.latest, ""
        try:
            project = load_project(self._root, problems, self._game, self._edition, self._memory)
            if project:
                require_edition(project, self._edition)
                self.latest = self._build(project, revision)
                edited = edited_chapter(before.project, project) if before else ""
        except (BuildError, OSError) as error:
            failure = f"error: {error}\n{getattr(error, 'hint', '')}".strip()
        report = "\n\n".join(filter(None, [*map(str, problems), failure]))
        with self._changed:
            self.state = State(self.latest.id if self.latest else "", revision, report, edited)
            self._changed.notify_all()
        tell(failure or problems.report(sys.stderr))

    def _build(self, project: Project, revision: str) -> Build:
        templates = self._templates or Templates(self._root)
        printers = {
            game.id: Printer(game, templates, Printing(), self._workers, self._root)
            for game in project.games
        }
        files = {game.id: files_of(game, printers[game.id]) for game in project.games}
        site, look = Site(project, templates, self._runtime, files), revision
        if self._templates is None and (self._root / "templates").exists():
            site.try_pages()
        if self._templates and self.latest and not (self._root / _SCRIPTS).exists():
            look = self.latest.look
        self._templates = templates
        return Build(revision, look, project, site, printers)

    def _do_chores(self) -> None:
        """The work that can wait until the browser has its page."""
        self._has_done_chores = True
        gc.collect()
        if self.latest and any(game.editions for game in self.latest.project.games):
            refresh_schemas(self._root)  # the editor must know the secrets too
        elif self.latest:
            write_schemas(self.latest.project)
