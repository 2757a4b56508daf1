"""HTML to pages with WeasyPrint, reading only the files that the build itself named."""

import contextlib
import gc
import io
import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from builder.fonts import FONTS
from builder.html.templates import Templates
from builder.model import PAPERS, Game
from builder.problems import BuildError

_NEEDS_PANGO = """Install it, or build with --no-pdf.
Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
macOS: brew install pango
Windows: install MSYS2, and in its shell run: pacman -S mingw-w64-x86_64-pango"""


class Press:
    def __init__(self, templates: Templates, paper: str | None, bleed: bool) -> None:  # noqa: FBT001
        try:
            # Without Pango, the import prints advice of its own before it fails.
            with contextlib.redirect_stdout(io.StringIO()):
                import weasyprint  # noqa: PLC0415
                from weasyprint.text.fonts import FontConfiguration  # noqa: PLC0415
        except OSError as error:
            raise BuildError(
                "PDFs need the Pango library, which is not installed.", _NEEDS_PANGO
            ) from error
        self.templates = templates
        self._weasyprint = weasyprint
        self._paper = paper
        self._bleed = bleed
        self._files: dict[str, Path] = {}
        self._fetcher = self._confined_fetcher()
        self._fonts = FontConfiguration()
        faces = [(font.family, font.weight, font.style, self.offer(font.path)) for font in FONTS]
        css = templates.render("print/fonts.css", faces=faces)
        self._faces = weasyprint.CSS(string=css, font_config=self._fonts, url_fetcher=self._fetcher)

    def offer(self, path: Path) -> str:
        """An address at which a page may read the file."""
        self._files[path.as_uri()] = path
        return path.as_uri()

    def page_settings(self, game: Game, *, bleeds: bool = False) -> dict[str, object]:
        paper = self._paper or game.settings.paper
        return {
            "paper": PAPERS[paper],
            "small": paper in ("a5", "6x9"),
            "bleed": self._bleed and bleeds,
            "accent": game.settings.accent,
            "language": game.settings.language,
        }

    def lay_out(self, html: str) -> Any:  # noqa: ANN401  (WeasyPrint has no type annotations)
        page = self._weasyprint.HTML(string=html, url_fetcher=self._fetcher)
        with _failing_on_errors(), _collector_paused():
            return page.render(font_config=self._fonts, stylesheets=[self._faces])

    def _confined_fetcher(self) -> object:
        files = self._files

        class Fetcher(self._weasyprint.urls.URLFetcher):  # type: ignore[name-defined,misc]
            def fetch(self, url: str, headers: object = None) -> object:
                if url not in files and not url.startswith("data:"):
                    raise ValueError("only pictures in the project can be printed")
                return super().fetch(url, headers)

        return Fetcher()


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """Layout makes millions of boxes, and the collector would spend a fifth of the time on them."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@contextlib.contextmanager
def _failing_on_errors() -> Iterator[None]:
    """WeasyPrint only logs a picture that it cannot read, and prints the book without it."""
    logger, log = logging.getLogger("weasyprint"), io.StringIO()
    handler = logging.StreamHandler(log)
    handler.setLevel(logging.ERROR)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
    if log.getvalue():
        raise BuildError(f"Part of a PDF could not be printed: {log.getvalue().splitlines()[0]}")
