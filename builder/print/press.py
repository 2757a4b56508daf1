"""Laying out one game's templates as pages."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from builder.html.templates import Templates
from builder.model import PAPERS, Game, Printing
from builder.print import weasy
from builder.print.glyphs import missing_glyphs

Document: TypeAlias = Any  # WeasyPrint has no type annotations
_PAGES_PER_REPORT = 15


class Press:
    def __init__(
        self, game: Game, templates: Templates, printing: Printing, tell: Callable[[str], None]
    ) -> None:
        self.game = game
        self.templates = templates
        self.printing = printing
        self.paper = printing.paper or game.look.paper
        self._tell = tell
        self._reported = 0
        self._weasyprint = weasy.load()
        self._offered: set[str] = set()
        self._fetcher = weasy.confined_fetcher(self._offered)
        self._fonts = self._weasyprint.text.fonts.FontConfiguration()
        faces = [(*face[:3], self.offer(face.path)) for face in game.look.fonts.faces]
        with weasy.watching(self.report_pages):
            css = templates.render("print/fonts.css", faces=faces)
            self._faces = self._weasyprint.CSS(
                string=css, font_config=self._fonts, url_fetcher=self._fetcher
            )

    def offer(self, path: Path) -> str:
        """An address at which a page may read the file."""
        self._offered.add(path.as_uri())
        return path.as_uri()

    def html(self, template: str, **context: object) -> str:
        save_ink = self.printing.save_ink
        shared = {
            "game": self.game.settings.title,
            "language": self.game.settings.language,
            "paper": PAPERS[self.paper],
            "small": self.paper in ("a5", "6x9"),
            "title_font": "Title, Body, Label, Extra, serif",
            "body_font": "Body, Label, Extra, serif",
            "label_font": "Label, Extra, sans-serif",
            "save_ink": save_ink,
            "accent": "#000" if save_ink else self.game.look.accent,
            "tint": "none" if save_ink else _tint(self.game.look.accent),
        }
        return str(self.templates.render(f"print/{template}.html", **shared | context))

    def lay_out(self, html: str) -> Document:
        page = self._weasyprint.HTML(string=html, url_fetcher=self._fetcher)
        with weasy.watching(self.report_pages):
            return page.render(font_config=self._fonts, stylesheets=[self._faces])

    def check_glyphs(self, html: str) -> None:
        if warning := missing_glyphs(html, self.game.look.fonts):
            self._tell(warning)

    def report_pages(self, done: int) -> None:
        if done >= self._reported + _PAGES_PER_REPORT:
            self._reported = done
            self._tell(f"{done} pages so far")


def _tint(colour: str) -> str:
    """The colour, mostly washed out into warm paper."""
    mixed = zip(bytes.fromhex(colour[1:]), (252, 249, 243), strict=True)
    return f"#{bytes(round(ink * 0.06 + paper * 0.94) for ink, paper in mixed).hex()}"
