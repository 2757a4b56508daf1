"""The processes that lay out pages."""

import gc
import os
import signal
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from builder.diagnostics.problems import BuildError
from builder.outputs.pdf.backend import weasy
from builder.outputs.pdf.cache import key_of

_MOST_PROCESSES = 4  # each takes about 300 MB
_LIBRARIES = ("weasyprint", "pypdf", "pyphen", "fonttools", "pillow")


class Workers:
    """They load WeasyPrint at once, so that the caller can do other work meanwhile."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._pango = executor.submit(weasy.pango_version)

    @cached_property
    def version(self) -> str:
        """Of all that has a say in how a page comes out. It fails if Pango is missing."""
        sources = (path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")))
        return key_of(self._pango.result(), *map(version, _LIBRARIES), *sources)

    def start(
        self, job: weasy.Job, fonts: str, files: Collection[str], pages: Sequence[str]
    ) -> Future[bytes]:
        return self._executor.submit(weasy.run, job, fonts, files, pages)


@contextmanager
def on_all_cores() -> Iterator[Workers]:
    count = min(os.cpu_count() or 1, _MOST_PROCESSES)
    processes = ProcessPoolExecutor(count, initializer=_settle_in)
    try:
        yield Workers(processes)
    except BrokenExecutor as error:
        hint = "It may have run out of memory. Split the longest chapter, or close other programs."
        raise BuildError("A process that lays out pages was stopped.", hint) from error
    finally:
        processes.shutdown(cancel_futures=True)


def _settle_in() -> None:
    # Ctrl+C is left to the parent, which then lets its workers finish what they hold.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(BuildError):  # the first job reports it
        weasy.load()
    gc.freeze()  # so that clearing up after each job does not walk the libraries
