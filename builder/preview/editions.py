"""The last good build of a project that is being edited, and what is wrong with the files now."""

import gc
import sys
from contextlib import suppress
from pathlib import Path
from threading import Condition, Lock
from time import time_ns
from typing import NamedTuple

from builder.editors import write_schemas
from builder.html.templates import Templates
from builder.model import Project
from builder.preview.watch import Watch
from builder.print.jobs import print_one
from builder.problems import BuildError, Problems, tell
from builder.project import load_project
from builder.site import mkdocs, pyodide
from builder.site.whole import Site

_TIDY_AFTER = 3 * 10**9  # nanoseconds
_COLLECT_EVERY = 1_000_000  # new objects; so seldom that `_tidy` nearly always comes first


class State(NamedTuple):
    """`edition` changes with the site, and `turn` with the site or its problems.

    `look` changes with the templates, styles and scripts.
    """

    edition: str = ""
    look: str = ""
    turn: str = ""
    problems: str = ""


class Editions:
    """Only the pages that a browser asks for are rendered."""

    def __init__(self, root: Path, game: str | None) -> None:
        gc.set_threshold(_COLLECT_EVERY)
        self.state = State()
        self._root = root
        self._game = game
        self._runtime = pyodide.runtime()
        self._content = Watch(root, "content")
        self._look = Watch(root, "templates", mkdocs.SETTINGS)
        self._built: tuple[Project, Site] | None = None
        self._templates: Templates | None = None
        self._is_tidy = True
        self._news = Condition()
        self._printing = Lock()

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

    def read(self, name: str) -> bytes | None:
        if self._built is None:
            return None
        project, site = self._built
        if name.endswith(".pdf"):
            with self._printing:
                return print_one(project, site.templates, name) or site.read(name)
        return site.read(name)

    def _rebuild(self) -> None:
        self._is_tidy = False
        problems, failure, turn = Problems(), "", str(time_ns())
        edition, look, *_ = self.state
        try:
            if project := load_project(self._root, problems, self._game):
                is_same_look = self._templates is not None
                self._built = project, self._site(project)
                edition, look = turn, look if is_same_look else turn
        except (BuildError, OSError) as error:
            failure = f"error: {error}\n{getattr(error, 'hint', '')}".strip()
        report = "\n\n".join(filter(None, [*map(str, problems), failure]))
        with self._news:
            self.state = State(edition, look, turn, report)
            self._news.notify_all()
        tell(failure or problems.report(sys.stderr))

    def _site(self, project: Project) -> Site:
        templates = self._templates or Templates(self._root)
        site = Site(project, templates, self._runtime, with_pdfs=True)
        if self._templates is None and (self._root / "templates").exists():
            site.try_pages()
        self._templates = templates
        return site

    def _tidy(self) -> None:
        """Whatever can wait until the browser has its page."""
        self._is_tidy = True
        gc.collect()
        if self._built:
            write_schemas(self._built[0])
