"""WeasyPrint, made to fail loudly and to read only the files that the build itself named."""

import contextlib
import gc
import importlib
import io
import logging
import os
from collections.abc import Callable, Collection, Iterator, Sequence
from types import ModuleType
from typing import Any, TypeAlias

from builder.diagnostics.problems import BuildError
from builder.outputs.pdf.backend import static_fonts

# WeasyPrint has no type annotations.
Document: TypeAlias = Any
Box: TypeAlias = Any
LayOut: TypeAlias = Callable[[str], Document]
# Takes a LayOut, and then the HTML of one document or more.
Job: TypeAlias = Callable[..., bytes]

POINTS_PER_PIXEL = 0.75
_NEEDS_PANGO = """Install it, or build with --no-pdf.
Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
macOS: brew install pango
  On Apple silicon, also: export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib
Windows: install MSYS2, and in its UCRT64 shell run: pacman -S mingw-w64-ucrt-x86_64-pango"""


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


def system_versions() -> str:
    """Of the system's libraries that shape text."""
    ffi = load().text.ffi
    return f"Pango {ffi.pango.pango_version()}, HarfBuzz subsets: {bool(ffi.harfbuzz_subset)}"


def run(job: Job, fonts: str, files: Collection[str], pages: Sequence[str]) -> bytes:
    """`files` are the addresses that the fonts and pages may read."""
    with _failing_on_logged_errors():
        return job(_typesetter(fonts, files), *pages)


def plain_pdf(lay_out: LayOut, html: str) -> bytes:
    return bytes(lay_out(html).write_pdf())


def _typesetter(fonts: str, files: Collection[str]) -> LayOut:
    font_addresses: dict[bytes, str] = {}
    weasyprint, fetcher = load(), _confined_fetcher(files, font_addresses)
    # These import WeasyPrint, which must be loaded first.
    from builder.outputs.pdf.backend import (  # noqa: PLC0415
        column_balancing,
        line_breaks,
        marks,
        next_siblings,
        page_filling,
        references,
        svg_colour,
    )

    for change in (
        column_balancing,
        line_breaks,
        marks,
        next_siblings,
        page_filling,
        references,
        svg_colour,
    ):
        change.install()
    configuration = weasyprint.text.fonts.FontConfiguration()
    faces = weasyprint.CSS(string=fonts, font_config=configuration, url_fetcher=fetcher)

    def lay_out(html: str) -> Document:
        page = weasyprint.HTML(string=html, url_fetcher=fetcher)
        document = page.render(font_config=configuration, stylesheets=[faces])
        document.font_addresses = font_addresses
        return document

    return lay_out


def _confined_fetcher(allowed: Collection[str], font_addresses: dict[bytes, str]) -> object:
    """It notes the address of each font that it gives out, by the font's content."""
    urls = load().urls

    class Fetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def fetch(self, url: str, headers: object = None) -> object:
            file = static_fonts.file_address_of(url)
            if url.startswith("data:") or url in allowed:
                return super().fetch(url, headers)
            if file not in allowed:
                raise ValueError("only files in the project can be printed")
            font_addresses.setdefault(font := static_fonts.whole_font(url), url)
            return urls.URLFetcherResponse(url, font)

    return Fetcher()


@contextlib.contextmanager
def _failing_on_logged_errors() -> Iterator[None]:
    """WeasyPrint only logs a picture that it cannot read, and prints the book without it.

    The collector is paused meanwhile, since it would take a fifth of the time.
    """
    errors = []

    def watch(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.ERROR or "Font-face" in str(record.msg):
            errors.append(record.getMessage())
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(watch)
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        gc.collect()  # which also deletes the copies that it makes of the fonts
        logger.removeFilter(watch)
    if errors:
        raise BuildError(f"Part of a PDF could not be printed: {errors[0]}", "Replace that file.")
