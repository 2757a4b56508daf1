"""The handbook: chapters, then an appendix for whatever they left out, then an index."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from builder.html.medium import Block
from builder.html.renderer import Renderer
from builder.model import Chapter, Game, Thing
from builder.print.columns import Run, runs
from builder.print.paper import Book
from builder.print.pdf import Press
from builder.problems import BuildError
from builder.worth import worth
from calculators.model.values import Link, Prose
from calculators.names import fold

_PAGE = re.compile(r"<page ([\w-]+)>")
_FIGURE_SPACE = "\u2007"
_FREE_PASSES = 4
_MOST_PASSES = 12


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
    _write_with_page_numbers(press, html, file)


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


def _write_with_page_numbers(press: Press, html: str, file: Path) -> None:
    """Lays the book out until the numbers in its text are the pages that their targets fall on.

    WeasyPrint's own `target-counter` can print stale numbers. If the numbers keep moving the pages,
    each is padded to the longest that it has been, which must settle.
    """
    wanted = set(_PAGE.findall(html))
    printed = dict.fromkeys(wanted, "00")
    for attempt in range(_MOST_PASSES):
        document = press.lay_out(_numbered(html, printed))
        numbered_pages = reversed(list(enumerate(document.pages, 1)))
        pages = {anchor: str(number) for number, page in numbered_pages for anchor in page.anchors}
        if wanted - set(pages):
            raise BuildError(
                "Something that the handbook refers to was not printed.",
                "If templates/ overrides a template, keep its ids.",
            )
        if all(printed[anchor].lstrip(_FIGURE_SPACE) == pages[anchor] for anchor in wanted):
            document.write_pdf(file)
            return
        padded = attempt >= _FREE_PASSES
        printed = {a: pages[a].rjust(len(printed[a]) * padded, _FIGURE_SPACE) for a in wanted}
    raise BuildError("The handbook's page numbers do not settle.", "Try another --paper.")


def _numbered(html: str, pages: Mapping[str, str]) -> str:
    return _PAGE.sub(lambda slot: pages[slot[1]], html)
