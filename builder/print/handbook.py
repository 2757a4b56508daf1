"""The handbook: chapters, then an appendix for whatever they left out, sheets and an index."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import pydyf
from markupsafe import Markup

from builder.html.medium import Block
from builder.html.renderer import Renderer
from builder.model import Thing
from builder.print.columns import Run, runs
from builder.print.folios import fill_slots, folios_of, lay_out_with_slots, mentions_in
from builder.print.index import index_of
from builder.print.paper import Book
from builder.print.press import Document, Press
from builder.print.sheets import sheet_anchor, sheet_html
from calculators.model.values import Prose


class Part(NamedTuple):
    """A chapter or an appendix."""

    anchor: str
    label: str
    title: str
    headings: Sequence[tuple[str, str]]
    runs: Sequence[Run]


def write_handbook(press: Press, file: Path) -> None:
    """The sheets and the index are laid out after the rest, once their page numbers are known."""
    game, book = press.game, Book(press)
    kinds = [game.rules.kinds[name] for name in game.sheets]
    back = [(sheet_anchor(game, kind), f"{kind.label} sheet") for kind in kinds]
    has_index = len(game.things) > len(game.chapters)
    html = _body(press, book, back + [("index", "Index")] * has_index)
    press.check_glyphs(html)
    body = lay_out_with_slots(press, html)
    pages = list(body.pages)
    for kind in kinds:
        pages += press.lay_out(sheet_html(press, kind, None, first_page=len(pages) + 1)).pages
    if has_index:
        index = index_of(game, book, folios_of(pages), mentions_in(pages))
        html = press.html(
            "index", index=index, first_page=len(pages) + 1, bleed=press.printing.bleed
        )
        pages += press.lay_out(html).pages
    fill_slots(pages)
    body.copy(pages).write_pdf(file, finisher=_label_pages)


def _body(press: Press, book: Book, back_matter: Sequence[tuple[str, str]]) -> str:
    game = press.game
    renderer = Renderer(game, book, press.templates)
    parts = [
        _part(book.anchor(chapter), f"Chapter {number}", chapter.name, renderer.chapter(chapter))
        for number, chapter in enumerate(game.chapters, 1)
    ]
    return press.html(
        "handbook",
        subtitle=game.settings.subtitle,
        cover=press.offer(game.look.cover)
        if game.look.cover and not press.printing.save_ink
        else "",
        description=renderer.prose(game.settings.description),
        credits=renderer.prose(game.settings.credits),
        parts=[*parts, *_appendices(renderer, book)],
        back_matter=back_matter,
        bleed=press.printing.bleed,
    )


def _label_pages(_: Document, pdf: pydyf.PDF) -> None:
    """The cover is page 1, so a viewer's page numbers are the printed ones."""
    labels = pydyf.Array([0, pydyf.Dictionary({"S": "/D", "St": 1})])
    pdf.catalog["PageLabels"] = pydyf.Dictionary({"Nums": labels})
    pdf.catalog["PageLayout"] = "/TwoPageRight"


def _part(anchor: str, label: str, title: str, blocks: Iterable[Block]) -> Part:
    blocks = list(blocks)
    headings = [(block.id, block.title) for block in blocks if block.level == 2]
    return Part(anchor, label, title, headings, runs(blocks))


def _appendices(renderer: Renderer, book: Book) -> Iterator[Part]:
    """One appendix with a heading for each kind, since each on its own page could be one line."""
    rules = renderer.game.rules
    shelves: list[tuple[str, Prose | None, Iterable[Thing]]] = [
        *((kind.plural, kind.text, rules.links_of(kind.name)) for kind in rules.kinds.values()),
        ("Tables", None, rules.tables.values()),
        ("Mechanics", None, rules.mechanics.values()),
    ]
    blocks = []
    for number, (title, text, things) in enumerate(shelves):
        unprinted = [Block(renderer.thing(thing)) for thing in things if thing not in book.printed]
        if unprinted:
            blocks += [
                Block(Markup.escape(title), 2, f"shelf-{number}", title),
                Block(renderer.prose(text)),
                *unprinted,
            ]
    if blocks:
        yield _part("appendix", "Appendix", "Reference", blocks)
