"""The handbook: chapters, then an appendix for whatever they left out, sheets and an index."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from builder.model.game import Game, Thing
from builder.outputs.pdf.backend.page_numbers import with_slots
from builder.outputs.pdf.backend.proofs import SQUEEZES, Proof, ProofPage, make_proof
from builder.outputs.pdf.binding import Binding, mentions_in, page_numbers_of
from builder.outputs.pdf.columns import Run, runs
from builder.outputs.pdf.index import index_of
from builder.outputs.pdf.medium import Book
from builder.outputs.pdf.press import Order, Press
from builder.outputs.pdf.sheets import sheet_anchor, sheet_context
from builder.render.medium import Block
from builder.render.renderer import Renderer
from calculators.model.values import Prose

_PAGES_PER_REPORT = 20


class Part(NamedTuple):
    """A chapter or an appendix."""

    anchor: str
    label: str
    title: str
    headings: Sequence[tuple[str, str]]
    runs: Sequence[Run]


def order_handbook(press: Press) -> Order:
    book = Book(press)
    renderer = Renderer(press.game, book, press.templates)
    parts, orders = [], []
    for part in parts_of(renderer, book):
        parts.append(part)
        orders.append(_order_fitted(press, "part", part=part, first_page=0))
    front = front_matter(press, renderer, parts)
    press.check_glyphs(" ".join([front, *(run.html for part in parts for run in part.runs)]))
    return partial(_bind, press, book, parts, [press.order(make_proof, with_slots(front)), *orders])


def parts_of(renderer: Renderer, book: Book) -> Iterator[Part]:
    for number, one in enumerate(renderer.game.chapters, 1):
        yield _part(book.anchor(one), f"Chapter {number}", one.name, renderer.chapter(one))
    yield from _appendices(renderer, book)


def front_matter(press: Press, renderer: Renderer, parts: Sequence[Part]) -> str:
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


def _order_fitted(press: Press, template: str, **context: object) -> Order:
    settings = (
        press.html(template, **context, squeeze=squeeze, bleed=press.printing.bleed)
        for squeeze in range(len(SQUEEZES) + 1)
    )
    return press.order(make_proof, *map(with_slots, settings))


def _bind(press: Press, book: Book, parts: Sequence[Part], orders: Sequence[Order]) -> bytes:
    """Adds what depends on the chapters' lengths."""
    game, proofs, proof_pages = press.game, list[Proof](), list[ProofPage]()

    def add(order: Order) -> None:
        proofs.append(Proof.unpack(order()))
        before = len(proof_pages)
        proof_pages.extend(proofs[-1].proof_pages)
        if len(proof_pages) // _PAGES_PER_REPORT > before // _PAGES_PER_REPORT:
            press.tell(f"{len(proof_pages)} pages so far")

    def order(template: str, first_page: int, **context: object) -> Order:
        html = press.html(template, **context, first_page=first_page, bleed=press.printing.bleed)
        return press.order(make_proof, html)

    for one in orders:
        add(one)
    lengths = [
        (part.title, len(proof.proof_pages)) for part, proof in zip(parts, proofs[1:], strict=True)
    ]
    running_heads = (
        order("running-heads", len(proofs[0].proof_pages) + 1, parts=lengths) if parts else None
    )
    for name in game.sheets:
        add(
            order(
                "sheet", len(proof_pages) + 1, **sheet_context(press, game.rules.kinds[name], None)
            )
        )
    if _has_index(game):
        index = index_of(game, book, page_numbers_of(proof_pages), mentions_in(proof_pages))
        add(_order_fitted(press, "index", index=index, first_page=len(proof_pages) + 1))
    return Binding(proofs, Proof.unpack(running_heads()) if running_heads else None).pdf()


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
