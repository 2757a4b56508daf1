"""The processes that lay out pages."""

import gc
import multiprocessing
import os
import signal
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from importlib.metadata import version
from pathlib import Path
from threading import Thread

from builder.diagnostics.problems import BuildError
from builder.outputs.pdf.backend import weasy
from builder.outputs.pdf.cache import key_of

_MOST_PROCESSES = 4  # each takes about 300 MB
# Those that have a say in how a page comes out. pyproject.toml pins each.
LIBRARIES = (
    *("weasyprint", "pydyf", "tinyhtml5", "tinycss2", "cssselect2"),
    *("pyphen", "fonttools", "pillow", "pypdf", "uharfbuzz"),
)


class Workers:
    """Runs jobs. A job is a function in this package, whose source is part of `version`."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._unfinished: set[Future[bytes]] = set()

    @property
    def are_idle(self) -> bool:
        return not self._unfinished

    @cached_property
    def version(self) -> str:
        """Of all that has a say in how a page comes out. It fails if Pango is missing."""
        sources = (path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")))
        system = self._executor.submit(weasy.system_versions).result()
        return key_of(system, *map(version, LIBRARIES), *sources)

    def start(
        self,
        job: weasy.Job,
        fonts: str,
        files: Collection[str],
        pages: Sequence[str],
        *,
        in_black: bool,
    ) -> Future[bytes]:
        run = _run_in_black if in_black else weasy.run
        return self.call(partial(run, job, fonts, files, pages))

    def call(self, function: Callable[[], bytes]) -> Future[bytes]:
        """The function is pickled, so it cannot be a lambda."""
        self._unfinished.add(running := self._executor.submit(function))
        running.add_done_callback(self._unfinished.discard)
        return running

    def cancel(self) -> None:
        """Drops the jobs that have not started, and takes no more."""
        self._executor.shutdown(wait=False, cancel_futures=True)


def _run_in_black(
    job: weasy.Job, fonts: str, files: Collection[str], pages: Sequence[str]
) -> bytes:
    from builder.outputs.pdf.backend.inks import BlackInk, recoloured  # noqa: PLC0415

    result = weasy.run(job, fonts, files, pages)
    start = 0 if result.startswith(b"%PDF") else result.index(b"\n") + 1  # a piece has a line first
    return result[:start] + recoloured(result[start:], BlackInk())


def in_this_process() -> Workers:
    """For a process that has threads, and so cannot safely fork."""
    return Workers(ThreadPoolExecutor(1))


@contextmanager
def on_all_cores() -> Iterator[Workers]:
    """They start loading WeasyPrint at once, while the caller does other work."""
    count = min(os.cpu_count() or 1, _MOST_PROCESSES)
    processes = ProcessPoolExecutor(count, initializer=_prepare_worker)
    try:
        processes.submit(os.getpid)  # the first job starts them
        yield Workers(processes)
    except BrokenExecutor as error:
        hint = "It may have run out of memory. Split the longest chapter, or close other programs."
        raise BuildError("A process that lays out pages was stopped.", hint) from error
    finally:
        processes.shutdown(cancel_futures=True)


def _prepare_worker() -> None:
    # Ctrl+C is left to the parent, which then lets its workers finish what they hold.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(BuildError):  # the first job reports it
        weasy.load()
    gc.freeze()  # so that clearing up after each job does not walk the libraries


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers, which would wait for a job for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
