"""The handbook: front matter, contents, chapters, sheets and an index."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from builder.model.game import Chapter, Game, is_printed
from builder.outputs.pdf.backend.book_pages import mentions_in, page_numbers_of
from builder.outputs.pdf.backend.joining import Joiner, joined_for_reading
from builder.outputs.pdf.backend.page_numbers import with_slots
from builder.outputs.pdf.backend.pieces import SQUEEZES, PageFacts, Piece, lay_out_piece
from builder.outputs.pdf.chapters import BookChapter, page_starting_groups
from builder.outputs.pdf.front_matter import (
    back_cover_html,
    front_html,
    has_copyright_page,
    metadata_of,
)
from builder.outputs.pdf.index import index_of
from builder.outputs.pdf.medium import BookMedium
from builder.outputs.pdf.printer import Pending, Printer
from builder.outputs.pdf.running_heads import RunningHead, heads_of
from builder.outputs.pdf.sheets import sheet_anchor, sheet_context, sheet_title
from builder.render.pictures import credits_html
from builder.render.renderer import Renderer
from calculators.words import _

_PAGES_PER_REPORT = 20
_SQUEEZE = "\0squeeze"  # stands for the number of a setting; no text holds it


class _Started(NamedTuple):
    """A piece, not yet numbered. The contents and a part's page have no `chapters`."""

    chapters: Sequence[BookChapter]
    pending: Pending


def start_handbook(printer: Printer) -> Pending:
    handbook = Handbook(printer)
    join = partial(joined_for_reading, metadata_of(printer), handbook.parts)
    return printer.start_later(lambda: partial(join, *handbook.pieces()))


class Handbook:
    """Making one starts the layout of all that does not depend on the chapters' lengths.

    Without `covers` it is a shop's interior, which always has a title page and a copyright page.
    """

    def __init__(self, printer: Printer, *, covers: bool = True) -> None:
        self._printer, self._medium = printer, BookMedium(printer)
        settings, renderer = (
            printer.game.settings,
            Renderer(printer.game, self._medium, printer.templates),
        )
        self._body = [
            _Started(
                group,
                self._start_fitted("chapter", chapters=group, part=group[0].part, first_page=0),
            )
            for group in page_starting_groups(renderer, self._medium)
        ]
        self.chapters = [chapter for started in self._body for chapter in started.chapters]
        self.parts = {
            chapter.anchor: chapter.part.title if chapter.part else "" for chapter in self.chapters
        }
        copyright_page = has_copyright_page(settings) or not covers
        contents = contents_html(printer, renderer, self.chapters, with_credits=not copyright_page)
        after_front = sum(started.chapters[0].is_front for started in self._body)
        self._body.insert(after_front, _Started((), self._start(*_at_each_squeeze(contents))))
        title_page = bool(settings.author) or not covers
        front = front_html(
            printer, cover=covers, title_page=title_page, copyright_page=copyright_page
        )
        back = [back_cover_html(printer)] if covers and settings.blurb else []
        self._front, self._back = self._start(front), list(map(self._start, back))
        self._body = [one for started in self._body for one in self._with_part_page(started)]
        text = (run.html for chapter in self.chapters for run in chapter.runs)
        printer.check_glyphs(" ".join([front, contents, *text, *back]))

    def pieces(self) -> tuple[list[Piece], Piece]:
        """Waits for those, and adds the sheets and the index. With them come the running heads."""
        printer, game = self._printer, self._printer.game
        pieces, pages, heads = list[Piece](), list[PageFacts](), list[RunningHead]()

        def add(pending: Pending) -> Piece:
            pieces.append(piece := Piece.unpack(pending()))
            before = len(pages)
            pages.extend(piece.page_facts)
            if len(pages) // _PAGES_PER_REPORT > before // _PAGES_PER_REPORT:
                printer.tell(f"{len(pages)} pages so far")
            return piece

        first_headed = len(add(self._front).page_facts) + 1
        for chapters, pending in self._body:
            piece = add(pending)
            heads += _heads(chapters, piece)
        running_heads = self._start(
            self._html("running-heads", heads=heads, first_page=first_headed)
        )
        for name in game.sheets:
            sheet = sheet_context(printer, game.rules.kinds[name], None)
            add(self._start(self._html("sheet", **sheet, first_page=len(pages) + 1)))
        if _has_index(game):
            index = index_of(game, self._medium, page_numbers_of(pages), mentions_in(pages))
            add(self._start_fitted("index", index=index, first_page=len(pages) + 1))
        for pending in self._back:
            add(pending)
        return pieces, Piece.unpack(running_heads())

    def for_printing(self) -> bytes:
        return Joiner(*self.pieces()).for_printing()

    def pages_of(self, chapter: Chapter) -> tuple[int, bytes]:
        """The number of the first page, and a PDF of the chapter and any that share its pages.

        The sheets and the index are skipped, since they move no chapter.
        """
        anchor, front = self._medium.id_of(chapter), Piece.unpack(self._front())
        pieces, heads, shown = [front], list[RunningHead](), 0
        for chapters, pending in self._body:
            piece = Piece.unpack(pending())
            heads += _heads(chapters, piece)
            if any(one.anchor == anchor for one in chapters):
                shown = len(pieces)
            else:  # it may refer to a page that was skipped
                piece = piece._replace(page_facts=[f._replace(slots=[]) for f in piece.page_facts])
            pieces.append(piece)
        html = self._html("running-heads", heads=heads, first_page=len(front.page_facts) + 1)
        return Joiner(pieces, Piece.unpack(self._start(html)())).one_piece(shown)

    def _with_part_page(self, started: _Started) -> list[_Started]:
        if not (started.chapters and started.chapters[0].follows_part_page):
            return [started]
        part = started.chapters[0].part
        chapters = [chapter for chapter in self.chapters if chapter.part == part]
        html = self._html("part", part=part, part_chapters=chapters, first_page=0)
        return [_Started((), self._start(html)), started]

    def _html(self, template: str, **context: object) -> str:
        return self._printer.html(template, **context, bleed=self._printer.printing.bleed)

    def _start(self, *settings: str) -> Pending:
        return self._printer.start(lay_out_piece, *map(with_slots, settings))

    def _start_fitted(self, template: str, **context: object) -> Pending:
        return self._start(*_at_each_squeeze(self._html(template, **context, squeeze=_SQUEEZE)))


def contents_html(
    printer: Printer, renderer: Renderer, chapters: Sequence[BookChapter], *, with_credits: bool
) -> str:
    game = printer.game
    kinds = (game.rules.kinds[name] for name in game.sheets)
    sheets = [(sheet_anchor(game, kind), sheet_title(kind)) for kind in kinds]
    return printer.html(
        "contents",
        chapters=chapters,
        back_matter=[*sheets, ("index", _("Index"))] if _has_index(game) else sheets,
        description=renderer.prose(game.settings.description),
        credits=credits_html(renderer) if with_credits else "",
        first_page=0,
        bleed=printer.printing.bleed,
        squeeze=_SQUEEZE,
    )


def _at_each_squeeze(html: str) -> list[str]:
    """The usual setting and the tighter ones, one of which may save a page."""
    return [html.replace(_SQUEEZE, str(one)) for one in range(len(SQUEEZES) + 1)]


def _heads(chapters: Sequence[BookChapter], piece: Piece) -> list[RunningHead]:
    if chapters:
        return list(heads_of(chapters, piece))
    return [RunningHead(_("Contents"), len(piece.page_facts))]


def _has_index(game: Game) -> bool:
    return sum(map(is_printed, game.things)) > len(game.chapters)
