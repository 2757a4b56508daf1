"""WeasyPrint, made to fail loudly and to read only the files that the build itself named."""

import contextlib
import gc
import importlib
import io
import logging
import os
from collections.abc import Callable, Collection, Iterator
from types import ModuleType

from builder.problems import BuildError

_NEEDS_PANGO = """Install it, or build with --no-pdf.
Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
macOS: brew install pango
Windows: install MSYS2, and in its shell run: pacman -S mingw-w64-x86_64-pango"""


def load() -> ModuleType:
    # Embedded fonts are stamped with this time. Fixed, the same content gives the same bytes.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        # Without Pango, the import prints advice of its own before it fails.
        with contextlib.redirect_stdout(io.StringIO()):
            return importlib.import_module("weasyprint")
    except OSError as error:
        raise BuildError(
            "PDFs need the Pango library, which is not installed.", _NEEDS_PANGO
        ) from error


def confined_fetcher(allowed: Collection[str]) -> object:
    class Fetcher(load().urls.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> object:
            if url not in allowed and not url.startswith("data:"):
                raise ValueError("only files in the project can be printed")
            return super().fetch(url, headers)

    return Fetcher()


@contextlib.contextmanager
def watching(on_page: Callable[[int], None]) -> Iterator[None]:
    """WeasyPrint only logs a picture that it cannot read, and prints the book without it.

    The collector is paused meanwhile, since it would take a fifth of the time.
    """
    errors = []

    def watch(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.ERROR or "Font-face" in str(record.msg):
            errors.append(record.getMessage())
        elif str(record.msg).endswith("Page %d"):
            on_page(int(record.getMessage().rpartition(" ")[2]))
        return False

    loggers = [logging.getLogger(name) for name in ("weasyprint", "weasyprint.progress")]
    for logger in loggers:
        logger.setLevel(logging.INFO)
        logger.addFilter(watch)
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        for logger in loggers:
            logger.removeFilter(watch)
    if errors:
        raise BuildError(f"Part of a PDF could not be printed: {errors[0]}", "Replace that file.")
