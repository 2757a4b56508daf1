"""Printing a project's PDFs, on all of the machine's cores."""

import gc
import os
import signal
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from builder.cache import Cache
from builder.html.templates import Templates
from builder.model import Printing, Project
from builder.print.downloads import downloads_of
from builder.print.press import Order, Press
from builder.problems import BuildError, tell

_MOST_PROCESSES = 4  # each takes about 300 MB


@contextmanager
def printing_meanwhile(
    project: Project, templates: Templates, printing: Printing, site: Path
) -> Iterator[None]:
    """The pages are laid out while the body runs, and the PDFs are written after it."""
    workers = start_workers()
    try:
        caches, orders = [], dict[str, Order]()
        for game in project.games:
            caches.append(Cache(project.root, game.id))
            press = Press(game, templates, printing, workers, caches[-1])
            orders |= {f"{game.id}/{one.path}": one.order(press) for one in downloads_of(game)}
        yield
        for name in list(orders):
            tell(f"Printing {name}")
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_bytes(orders.pop(name)())
        for cache in caches:
            cache.drop_unused()
    except BrokenExecutor as error:
        hint = "It may have run out of memory. Split the longest chapter, or close other programs."
        raise BuildError("A process that lays out pages was stopped.", hint) from error
    finally:
        workers.shutdown(cancel_futures=True)


def start_workers() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_PROCESSES), initializer=_settle_in)


def _settle_in() -> None:
    # Ctrl+C is left to the parent, which then lets its workers finish what they hold.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()  # so that clearing up after each job does not walk all that the parent had


def print_one(project: Project, templates: Templates, name: str) -> bytes | None:
    """In this process, since one that has threads cannot safely fork."""
    for game in project.games:
        for download in (one for one in downloads_of(game) if f"{game.id}/{one.path}" == name):
            tell(f"Printing {name}")
            with ThreadPoolExecutor(1) as worker:
                cache = Cache(project.root, game.id)
                return download.order(Press(game, templates, Printing(), worker, cache))()
    return None
