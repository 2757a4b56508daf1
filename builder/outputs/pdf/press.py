"""Sending one game's pages to be laid out, unless the result is in the cache."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from builder.diagnostics.problems import tell
from builder.model.game import PAPERS, Game, Printing
from builder.outputs.pdf.backend import weasy
from builder.outputs.pdf.cache import Cache, key_of
from builder.outputs.pdf.missing_glyphs import missing_glyphs
from builder.outputs.pdf.workers import Workers
from builder.render.templates import Templates

# Waits for the result, and gives it.
Order: TypeAlias = Callable[[], bytes]


class Press:
    def __init__(
        self, game: Game, templates: Templates, printing: Printing, workers: Workers, kept: Cache
    ) -> None:
        self.game = game
        self.templates = templates
        self.printing = printing
        self.paper = printing.paper or game.look.paper
        self._workers = workers
        self._kept = kept
        self._offered: dict[str, str] = {}
        faces = [(*face[:3], self.offer(face.path)) for face in game.look.fonts.faces]
        self._fonts = str(templates.render("print/fonts.css", faces=faces))

    def offer(self, path: Path) -> str:
        """An address at which a page may read the file."""
        if path.as_uri() not in self._offered:
            self._offered[path.as_uri()] = key_of(path.read_bytes())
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

    def order(self, job: weasy.Job, *pages: str) -> Order:
        """Starts the job. It sees only the HTML, the fonts and the offered files in those."""
        texts = (self._fonts, *pages)
        files = {at: key for at, key in self._offered.items() if any(at in text for text in texts)}
        key = key_of(self._workers.version, job.__name__, *texts, *sorted(map(str, files.items())))
        if (kept := self._kept.get(key)) is not None:
            return lambda: kept
        running = self._workers.start(job, self._fonts, set(files), pages)

        def collect() -> bytes:
            self._kept.put(key, result := running.result())
            return result

        return collect

    def tell(self, news: str) -> None:
        tell(f"{self.game.id}: {news}")

    def check_glyphs(self, html: str) -> None:
        if warning := missing_glyphs(html, self.game.look.fonts):
            self.tell(warning)


def _tint(colour: str) -> str:
    """The colour, mostly washed out into warm paper."""
    mixed = zip(bytes.fromhex(colour[1:]), (252, 249, 243), strict=True)
    return f"#{bytes(round(ink * 0.06 + paper * 0.94) for ink, paper in mixed).hex()}"
