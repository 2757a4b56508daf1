"""Noticing that files have changed."""

import math
import os
from itertools import chain
from pathlib import Path
from time import monotonic

from builder.diagnostics.problems import Problems
from builder.load.files.folder import Folder

_LIST_EVERY = 1  # second, since a folder's time does not always change when it gains a file


class Watch:
    """Polls for changes, since shared and virtual drives send no file events.

    Listing folders is slow, so most polls only compare the times and sizes of the known files.
    """

    def __init__(self, root: Path, *names: str) -> None:
        self._folder = Folder(root, Problems())
        self._places = [root / name for name in names]
        self._listed: dict[Path, object] = {}
        self._listed_at = -math.inf
        self._files: object = None

    def has_changed(self) -> bool:
        """True the first time. An editor's backups and the like do not count."""
        is_recent = monotonic() - self._listed_at < _LIST_EVERY
        if is_recent and all(_time_and_size(path) == old for path, old in self._listed.items()):
            return False
        paths = chain(self._places, *map(self._folder.within, self._places))
        self._listed = {path: _time_and_size(path) for path in paths}
        before, self._listed_at = self._files, monotonic()
        self._files = {path: stamp for path, stamp in self._listed.items() if not path.is_dir()}
        return self._files != before


def _time_and_size(path: Path) -> object:
    try:
        found = os.stat(path)  # noqa: PTH116  (twice as quick)
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size
