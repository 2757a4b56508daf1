"""The handbook: chapters, then an appendix for whatever they left out, then an index."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from builder.html.medium import Block
from builder.html.renderer import Renderer
from builder.model import Chapter, Game, Thing
from builder.print.columns import Run, runs
from builder.print.folios import lay_out_with_folios
from builder.print.paper import Book
from builder.print.pdf import Press
from builder.worth import worth
from calculators.model.values import Link, Prose
from calculators.names import fold


class Part(NamedTuple):
    """A chapter or an appendix."""

    anchor: str
    label: str
    title: str
    headings: Sequence[tuple[str, str]]
    runs: Sequence[Run]


def write_handbook(press: Press, game: Game, file: Path) -> None:
    book = Book(press)
    renderer = Renderer(game, book, press.templates)
    parts = [
        _part(book.anchor(chapter), f"Chapter {number}", chapter.name, renderer.chapter(chapter))
        for number, chapter in enumerate(game.chapters, 1)
    ]
    parts += _appendices(renderer, book)
    html = press.templates.render(
        "print/handbook.html",
        **press.page_settings(game, bleeds=True),
        title=game.settings.title,
        subtitle=game.settings.subtitle,
        description=renderer.prose(game.settings.description),
        credits=renderer.prose(game.settings.credits),
        parts=parts,
        index=_index(game, book),
    )
    lay_out_with_folios(press, str(html)).write_pdf(file)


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


def _index(game: Game, book: Book) -> list[tuple[str, list[tuple[str, str]]]]:
    """Names and aliases under their first letters. A shared name says which kind it is."""
    named = [
        (name, thing)
        for thing in game.things
        if not isinstance(thing, Chapter)
        for name in (thing.name, *thing.aliases)
    ]
    uses = Counter(fold(name) for name, _ in named)

    def label(name: str, thing: Thing) -> str:
        sort = game.rules.kinds[thing.kind].label if isinstance(thing, Link) else thing.kind
        return f"{name} ({sort.lower()})" if uses[fold(name)] > 1 else name

    def initial(line: tuple[str, str]) -> str:
        letter = fold(line[0])[:1].upper()
        return letter if letter.isalpha() else "#"

    lines = [(label(name, thing), book.id_of(thing)) for name, thing in named]
    lines.sort(key=lambda line: (initial(line), worth(line[0])))
    return [(letter, list(group)) for letter, group in groupby(lines, initial)]
