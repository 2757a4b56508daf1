"""The last good build of a project that is being edited, and what is wrong with the files now."""

import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from threading import Lock

from builder.editors import write_schemas
from builder.files.folder import Folder
from builder.model import Printing, Project
from builder.outputs import write_site
from builder.print.jobs import print_one
from builder.problems import BuildError, Problems, tell
from builder.project import load_project


class Editions:
    """Each build goes to a new folder in `scratch`, so a reader never sees half of one."""

    def __init__(self, root: Path, game: str | None, scratch: Path) -> None:
        self.site = Path(mkdtemp(dir=scratch))
        self.problems = ""
        self._root = root
        self._game = game
        self._project: Project | None = None
        self._seen: object = None
        self._busy = Lock()

    def rebuild_if_changed(self) -> None:
        with suppress(OSError):  # a file vanished as we looked, so look again next time
            if (state := self._state()) != self._seen:
                self._seen = state
                self._rebuild()

    def print_if_asked(self, address: str) -> None:
        with self._busy:
            if self._project and address.endswith(".pdf") and not (self.site / address).exists():
                print_one(self._project, Printing(), self.site, address)

    def _state(self) -> object:
        folder = Folder(self._root, Problems())
        paths = [*folder.files(self._root / "content"), *folder.files(self._root / "templates")]
        stats = (
            (path, path.stat()) for path in (*paths, self._root / "mkdocs.yml") if path.exists()
        )
        return [(path, stat.st_mtime_ns, stat.st_size) for path, stat in stats]

    def _rebuild(self) -> None:
        problems, site, failure = Problems(), Path(mkdtemp(dir=self.site.parent)), ""
        try:
            if project := load_project(self._root, problems, self._game):
                write_site(project, site, with_pdfs=True)
                with self._busy:
                    self._project, self.site, site = project, site, self.site
                write_schemas(project)
        except (BuildError, OSError) as error:
            failure = f"error: {error}\n{getattr(error, 'hint', '')}".strip()
        shutil.rmtree(site, ignore_errors=True)
        self.problems = "\n\n".join(filter(None, [*map(str, problems), failure]))
        tell(failure or problems.report(sys.stderr))
