"""The handbook: chapters, then an appendix for whatever they left out, sheets and an index."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from builder.html.medium import Block
from builder.html.renderer import Renderer
from builder.model import Game, Thing
from builder.print.binding import Binding
from builder.print.columns import Run, runs
from builder.print.folios import folios_of, mentions_in
from builder.print.index import index_of
from builder.print.paper import Book
from builder.print.press import Press
from builder.print.sheets import sheet_anchor, sheet_context
from calculators.model.values import Prose

_USUAL_DIGITS = 3  # of a page number


class Part(NamedTuple):
    """A chapter or an appendix."""

    anchor: str
    label: str
    title: str
    headings: Sequence[tuple[str, str]]
    runs: Sequence[Run]


def write_handbook(press: Press, file: Path) -> None:
    game, book = press.game, Book(press)
    renderer = Renderer(game, book, press.templates)
    parts = [
        _part(book.anchor(chapter), f"Chapter {number}", chapter.name, renderer.chapter(chapter))
        for number, chapter in enumerate(game.chapters, 1)
    ]
    parts += _appendices(renderer, book)
    front = _front_matter(press, renderer, parts)
    press.check_glyphs(" ".join([front, *(run.html for part in parts for run in part.runs)]))
    digits = _USUAL_DIGITS
    while len((binding := _bind(press, book, front, parts, digits)).pages) >= 10**digits:
        digits += 1
    binding.write(file)


def _front_matter(press: Press, renderer: Renderer, parts: Sequence[Part]) -> str:
    game = press.game
    kinds = (game.rules.kinds[name] for name in game.sheets)
    sheets = [(sheet_anchor(game, kind), f"{kind.label} sheet") for kind in kinds]
    return press.html(
        "front",
        subtitle=game.settings.subtitle,
        cover=press.offer(game.look.cover)
        if game.look.cover and not press.printing.save_ink
        else "",
        description=renderer.prose(game.settings.description),
        credits=renderer.prose(game.settings.credits),
        parts=parts,
        back_matter=sheets + [("index", "Index")] * _has_index(game),
        first_page=1,
        bleed=press.printing.bleed,
    )


def _bind(press: Press, book: Book, front: str, parts: Sequence[Part], digits: int) -> Binding:
    game, binding = press.game, Binding(press, front, digits)
    for part in parts:
        binding.add_fitted("part", part=part)
    for name in game.sheets:
        binding.add("sheet", **sheet_context(press, game.rules.kinds[name], None))
    if _has_index(game):
        binding.add_fitted(
            "index",
            index=index_of(game, book, folios_of(binding.pages), mentions_in(binding.pages)),
        )
    return binding


def _has_index(game: Game) -> bool:
    return len(game.things) > len(game.chapters)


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
