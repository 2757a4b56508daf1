"""The handbook: chapters, then an appendix for whatever they left out, sheets and an index."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from builder.model.game import Game, Thing, is_printed
from builder.outputs.pdf.backend.page_numbers import with_slots
from builder.outputs.pdf.backend.pieces import SQUEEZES, PageFacts, Piece, lay_out_piece
from builder.outputs.pdf.columns import Run, runs
from builder.outputs.pdf.index import index_of
from builder.outputs.pdf.joining import Joiner, mentions_in, page_numbers_of
from builder.outputs.pdf.medium import BookMedium
from builder.outputs.pdf.printer import Pending, Printer
from builder.outputs.pdf.sheets import sheet_anchor, sheet_context, sheet_title
from builder.render.block import Block
from builder.render.pictures import credits_html
from builder.render.renderer import Renderer
from calculators.model.values import Prose
from calculators.words import _

_PAGES_PER_REPORT = 20


class BookChapter(NamedTuple):
    """A chapter or an appendix."""

    anchor: str
    label: str
    title: str
    headings: Sequence[tuple[str, str]]
    runs: Sequence[Run]


def start_handbook(printer: Printer) -> Pending:
    book = BookMedium(printer)
    renderer = Renderer(printer.game, book, printer.templates)
    chapters, started = [], []
    for chapter in chapters_of(renderer, book):
        chapters.append(chapter)
        started.append(_start_fitted(printer, "chapter", chapter=chapter, first_page=0))
    front = front_matter(printer, renderer, chapters)
    printer.check_glyphs(
        " ".join([front, *(run.html for chapter in chapters for run in chapter.runs)])
    )
    return partial(
        _finish,
        printer,
        book,
        chapters,
        [printer.start(lay_out_piece, with_slots(front)), *started],
    )


def chapters_of(renderer: Renderer, book: BookMedium) -> Iterator[BookChapter]:
    for number, one in enumerate(renderer.game.chapters, 1):
        yield _book_chapter(
            book.anchor(one),
            _("Chapter {number}", number=number),
            renderer.typeset(one.name),
            renderer.chapter(one),
        )
    yield from _appendices(renderer, book)


def front_matter(printer: Printer, renderer: Renderer, chapters: Sequence[BookChapter]) -> str:
    game = printer.game
    kinds = (game.rules.kinds[name] for name in game.sheets)
    sheets = [(sheet_anchor(game, kind), sheet_title(kind)) for kind in kinds]
    return printer.html(
        "front",
        subtitle=game.settings.subtitle,
        cover=renderer.medium.picture(game.look.cover)
        if game.look.cover and not printer.printing.save_ink
        else "",
        description=renderer.prose(game.settings.description),
        credits=credits_html(renderer),
        chapters=chapters,
        back_matter=[*sheets, ("index", _("Index"))] if _has_index(game) else sheets,
        first_page=1,
        bleed=printer.printing.bleed,
    )


def _start_fitted(printer: Printer, template: str, **context: object) -> Pending:
    settings = (
        printer.html(template, **context, squeeze=squeeze, bleed=printer.printing.bleed)
        for squeeze in range(len(SQUEEZES) + 1)
    )
    return printer.start(lay_out_piece, *map(with_slots, settings))


def _finish(
    printer: Printer, book: BookMedium, chapters: Sequence[BookChapter], started: Sequence[Pending]
) -> bytes:
    """Adds what depends on the chapters' lengths."""
    game, pieces, page_facts = printer.game, list[Piece](), list[PageFacts]()

    def add(pending: Pending) -> None:
        pieces.append(Piece.unpack(pending()))
        before = len(page_facts)
        page_facts.extend(pieces[-1].page_facts)
        if len(page_facts) // _PAGES_PER_REPORT > before // _PAGES_PER_REPORT:
            printer.tell(f"{len(page_facts)} pages so far")

    def start(template: str, first_page: int, **context: object) -> Pending:
        html = printer.html(
            template, **context, first_page=first_page, bleed=printer.printing.bleed
        )
        return printer.start(lay_out_piece, html)

    for one in started:
        add(one)
    lengths = [
        (chapter.title, len(piece.page_facts))
        for chapter, piece in zip(chapters, pieces[1:], strict=True)
    ]
    running_heads = (
        start("running-heads", len(pieces[0].page_facts) + 1, parts=lengths) if chapters else None
    )
    for name in game.sheets:
        add(
            start(
                "sheet", len(page_facts) + 1, **sheet_context(printer, game.rules.kinds[name], None)
            )
        )
    if _has_index(game):
        index = index_of(game, book, page_numbers_of(page_facts), mentions_in(page_facts))
        add(_start_fitted(printer, "index", index=index, first_page=len(page_facts) + 1))
    return Joiner(pieces, Piece.unpack(running_heads()) if running_heads else None).pdf()


def _has_index(game: Game) -> bool:
    return sum(map(is_printed, game.things)) > len(game.chapters)


def _book_chapter(anchor: str, label: str, title: str, blocks: Iterable[Block]) -> BookChapter:
    blocks = list(blocks)
    headings = [(block.id, block.words) for block in blocks if block.level == 2]
    return BookChapter(anchor, label, title, headings, runs(blocks))


def _appendices(renderer: Renderer, book: BookMedium) -> Iterator[BookChapter]:
    """One appendix with a heading for each kind, since each on its own page could be one line."""
    rules = renderer.game.rules
    groups: list[tuple[str, Prose | None, Iterable[Thing]]] = [
        *((kind.plural, kind.text, rules.links_of(kind.name)) for kind in rules.kinds.values()),
        (_("Tables"), None, rules.tables.values()),
        (_("Mechanics"), None, rules.mechanics.values()),
    ]
    blocks = []
    for number, (title, text, things) in enumerate(groups):
        unprinted = [
            renderer.remainder(thing)
            for thing in things
            if is_printed(thing) and thing not in book.printed
        ]
        if unprinted:
            blocks += [
                Block.heading(2, renderer.words(title), f"shelf-{number}"),
                renderer.prose(text),
                *unprinted,
            ]
    if blocks:
        yield _book_chapter("appendix", _("Appendix"), _("Reference"), blocks)
