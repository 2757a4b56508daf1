"""A chapter's pages of the handbook, as pictures for the preview."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import closing
from io import BytesIO
from threading import Lock
from typing import NamedTuple

import pypdfium2

from builder.diagnostics.problems import BuildError
from builder.model.game import Chapter, Game, Project
from builder.outputs.pdf.handbook import Handbook
from builder.outputs.pdf.printer import Printer
from calculators.words import speaking

# Held while any PDF is made or drawn. Neither a Printer nor PDFium can serve two threads.
PRINTING = Lock()
_PIXELS_ACROSS = 1100  # half of a large screen
_MOST_KEPT = 200  # pictures, of about 300 kB each


class PagePicture(NamedTuple):
    """`name` changes only when the page looks different. `text` is for screen readers."""

    number: int
    name: str
    width: int
    height: int
    text: str


class PageDrawer:
    """Draws pages, and keeps the latest pictures for the browser to fetch."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}

    def picture(self, name: str) -> bytes | None:
        return self._files.get(name)

    def describe(
        self, project: Project, printers: Mapping[str, Printer], path: str
    ) -> dict[str, object]:
        """The pages of the chapter at that path of the site, or else of the game's first."""
        chapters, path = _chapters_by_path(project), path.strip("/")
        if not chapters:
            raise BuildError("There is no chapter to show.", "Add a .md file to chapters/.")
        if path not in chapters:
            in_game = (one for one, (game, _) in chapters.items() if game.id == path.split("/")[0])
            path = next(in_game, next(iter(chapters)))
        game, chapter = chapters[path]
        return {
            "chapter": path,
            "chapters": [(f"{game.id}/{one.id}", one.name) for one in game.chapters],
            "pages": [page._asdict() for page in self._draw(printers[game.id], chapter)],
        }

    def _draw(self, printer: Printer, chapter: Chapter) -> list[PagePicture]:
        with PRINTING:
            with speaking(printer.game.settings.catalogue):
                first_page, pdf = Handbook(printer).pages_of(chapter)
            with closing(pypdfium2.PdfDocument(pdf)) as document:
                pages = list(self._pictures(document, first_page))
            for name in list(self._files)[: -max(_MOST_KEPT, len(pages))]:
                del self._files[name]
        return pages

    def _pictures(self, document: pypdfium2.PdfDocument, first_page: int) -> Iterator[PagePicture]:
        for number, page in enumerate(document, first_page):
            image = page.render(scale=_PIXELS_ACROSS / page.get_width()).to_pil()
            image.save(file := BytesIO(), "JPEG", quality=90, subsampling=0)
            name = f"{hashlib.sha256(file.getvalue()).hexdigest()[:24]}.jpg"
            self._files.pop(name, None)  # so that it counts as the newest
            self._files[name] = file.getvalue()
            text = page.get_textpage().get_text_range()
            yield PagePicture(number, name, image.width, image.height, text)


def _chapters_by_path(project: Project) -> dict[str, tuple[Game, Chapter]]:
    """Each path is `GAME/CHAPTER`, as on the site."""
    return {
        f"{game.id}/{chapter.id}": (game, chapter)
        for game in project.games
        for chapter in game.chapters
    }


def edited_chapter(before: Project, after: Project) -> str:
    """The path of the chapter whose file changed, or nothing unless there is exactly one."""
    old = _sources(before)
    changed = [path for path, text in _sources(after).items() if old.get(path) != text]
    return changed[0] if len(changed) == 1 else ""


def _sources(project: Project) -> dict[str, str]:
    return {
        path: game.texts.documents[chapter.text].source.value
        for path, (game, chapter) in _chapters_by_path(project).items()
    }
