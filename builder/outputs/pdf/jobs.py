"""Printing a project's PDFs."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from builder.diagnostics.problems import tell
from builder.model.game import Printing, Project
from builder.outputs.pdf.cache import Cache
from builder.outputs.pdf.downloads import downloads_of
from builder.outputs.pdf.press import Order, Press
from builder.outputs.pdf.workers import Workers
from builder.render.templates import Templates


@contextmanager
def printing_meanwhile(
    project: Project, templates: Templates, printing: Printing, workers: Workers, site: Path
) -> Iterator[None]:
    """The pages are laid out while the body runs, and the PDFs are written after it."""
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


def print_one(project: Project, templates: Templates, name: str) -> bytes | None:
    """In this process, since one that has threads cannot safely fork."""
    for game in project.games:
        for download in (one for one in downloads_of(game) if f"{game.id}/{one.path}" == name):
            tell(f"Printing {name}")
            with ThreadPoolExecutor(1) as thread:
                cache = Cache(project.root, game.id)
                return download.order(Press(game, templates, Printing(), Workers(thread), cache))()
    return None
