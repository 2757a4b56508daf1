"""Turning print templates into PDFs, in the workers or from the cache."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cache, cached_property
from pathlib import Path
from typing import TypeAlias

from builder.diagnostics.problems import tell
from builder.model.colours import BLACK_ON_WHITE
from builder.model.fonts import Face
from builder.model.game import Game, Printing
from builder.model.papers import PAPERS, POINTS_PER_INCH, SMALL_PAPERS
from builder.outputs.pdf.backend import weasy
from builder.outputs.pdf.backend.static_fonts import instance_address
from builder.outputs.pdf.cache import Cache, key_of
from builder.outputs.pdf.lettering import Lettering
from builder.outputs.pdf.missing_glyphs import missing_glyphs
from builder.outputs.pdf.page_frame import page_frame
from builder.outputs.pdf.workers import Workers
from builder.render.templates import Templates
from builder.render.titles import split_title
from calculators.words import speaking

# A job that has been started. Calling it waits for the result.
Pending: TypeAlias = Callable[[], bytes]


class Printer:
    """Prints one game, on one paper."""

    def __init__(
        self, game: Game, templates: Templates, printing: Printing, workers: Workers, root: Path
    ) -> None:
        self.game = game
        self.templates = templates.for_game(game)
        self.printing = printing
        self.paper = printing.paper or game.look.paper
        self.is_small = self.paper in SMALL_PAPERS
        theme = game.look.theme
        self.colours = BLACK_ON_WHITE if printing.save_ink else theme.print
        self.columns = theme.columns[1] if self.is_small else theme.columns[0]
        margins = theme.margins[1] if self.is_small else theme.margins[0]
        edge, gutter = printing.safe_edge * POINTS_PER_INCH, printing.safe_gutter * POINTS_PER_INCH
        self.page = page_frame(self.paper, margins, edge, gutter)
        self.cache = Cache(root, game.id)
        self._workers = workers
        self._file_hashes: dict[str, str] = {}  # by address
        self._later: list[Callable[[], object]] = []

    @cached_property
    def base_css(self) -> str:
        """The fonts and CSS variables. Every document gets them, whatever templates it uses."""
        ours = [*self.game.look.fonts.faces, *self.game.look.fonts.light_faces]
        faces = [(*face[:3], self.font_address(face)) for face in ours]
        fonts = self.templates.render("print/fonts.css", faces=faces)
        return f"{fonts}\n{self.templates.render('print/variables.css', **self._variables)}"

    def address_of(self, path: Path) -> str:
        """An address for the file. Pages may read no file that was not named here."""
        if path.as_uri() not in self._file_hashes:
            self._file_hashes[path.as_uri()] = key_of(path.read_bytes())
        return path.as_uri()

    def font_address(self, face: Face) -> str:
        address = self.address_of(face.path)
        return instance_address(address, face.weight, for_titles=face.family == "Title")

    def html(self, template: str, **context: object) -> str:
        """A template of `print/`, given the context and what every such template gets."""
        return str(self.templates.render(f"print/{template}.html", **self._variables | context))

    @cached_property
    def _variables(self) -> dict[str, object]:
        save_ink, fonts = self.printing.save_ink, self.game.look.fonts
        return {
            "game": self.game.settings.title,
            "language": self.game.settings.language,
            "paper": PAPERS[self.paper].css,
            "small": self.is_small,
            "columns": self.columns,
            "title_font": "Title, Body, Label, Fallback, Extra, serif",
            "body_font": "Body, Label, Fallback, Extra, serif",
            "label_font": "Label, Fallback, Extra, sans-serif",
            "save_ink": save_ink,
            "title_weight": fonts.title_weight,
            "title_type": Lettering(fonts.title_face),
            "body_type": Lettering(fonts.body_face),
            "subtitle_type": Lettering(fonts.subtitle_face),
            "split_title": split_title,
            "page": self.page,
            "colours": self.colours,
            "accent": self.colours.accent,
            "tint": "none" if save_ink else self.colours.tint,
        }

    def start(self, job: weasy.Job, *pages: str) -> Pending:
        """Starts the job. It sees only the HTML, the fonts and the files that those name."""
        texts = (self.base_css, *pages)
        files = {
            at: key for at, key in self._file_hashes.items() if any(at in text for text in texts)
        }
        in_black = self.printing.save_ink
        key = key_of(
            self._workers.version,
            job.__name__,
            str(in_black),
            *texts,
            *sorted(map(str, files.items())),
        )
        if (cached := self.cache.get(key)) is not None:
            return lambda: cached
        running = self._workers.start(job, self.base_css, set(files), pages, in_black=in_black)

        def collect() -> bytes:
            self.cache.put(key, result := running.result())
            return result

        return collect

    def start_later(self, prepare: Callable[[], Callable[[], bytes]]) -> Pending:
        """For work on the results of other jobs. `prepare` gives the function that a worker runs.

        It starts when its result is wanted, or sooner if `go_on` finds the workers idle.
        """

        @cache
        def start() -> Future[bytes]:
            with speaking(self.game.settings.catalogue):
                return self._workers.call(prepare())

        self._later.append(start)
        return lambda: start().result()

    def go_on(self) -> None:
        """Call it between other tasks, so that the workers need not wait for those to end."""
        while self._later and self._workers.are_idle:
            self._later.pop()()

    def tell(self, news: str) -> None:
        tell(f"{self.game.id}: {news}")

    def check_glyphs(self, html: str) -> None:
        if warning := missing_glyphs(html, self.game.look.fonts):
            self.tell(warning)
