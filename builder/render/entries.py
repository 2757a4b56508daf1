"""A table of entries, and how much of each entry such tables tell."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from builder.model.game import Game, Listed
from builder.model.sorting import sort_key
from builder.prose.document import Listing
from builder.render.grid import Cell, Grid, GridRow
from builder.render.pictures import with_emblem
from builder.render.secrets import marked
from builder.render.stat_blocks import StatBlockWriter
from builder.render.values import is_empty, is_long, value_of
from calculators.model.rules import Kind, Rules
from calculators.model.values import Link
from calculators.words import _

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

DEEPEST = 3  # levels of nesting that the style sheets indent


def entry_list(
    renderer: Renderer,
    kind: Kind,
    listed: Sequence[Listed],
    columns: Sequence[str] = (),
    implied: Collection[str] = (),
) -> Grid:
    """A table with a row for each entry."""
    values, medium = renderer.values, renderer.medium
    links = [link for link, _depth in listed if link.kind == kind.name]
    names = list_columns(renderer.game.rules, kind, links, columns, implied)
    sortable = medium.interactive
    ranks = {name: _ranks(renderer, links, name) if sortable else {} for name in ("name", *names)}

    parents = {one.link for one, below in pairwise(listed) if below.depth > one.depth}

    def row(link: Link, depth: int) -> GridRow:
        secret = renderer.secret_mark(link)
        if link.kind != kind.name:
            heading = Cell(marked(values.link(link), secret))
            return GridRow([heading, *[Cell("")] * len(names)], style="group")
        renderer.start_passage()
        shown = {*names, *implied, *tabulated(renderer.game).get(link, ())}
        is_whole = not medium.interactive and not StatBlockWriter(renderer, link, shown).shown()
        anchor = medium.anchor(link) if is_whole else ""
        name = marked(renderer.words(link.name) if anchor else values.link(link), secret)
        if not medium.interactive:
            name = with_emblem(name, renderer.game.texts.entry_emblems.get(link), medium)
        cells = [Cell(values.cell(link, one), ranks[one].get(link)) for one in names]
        if link in parents and all(is_empty(values.get(link, one)) for one in names):
            cells = [Cell("")] * len(names)  # it only heads the rows under it
        style = f"depth-{min(depth, DEEPEST)}" if depth else ""
        if depth and sortable:  # the page sorts each row under its own parent, however deep
            style += f" level-{depth}"
        return GridRow([Cell(name, ranks["name"].get(link)), *cells], anchor, style)

    labels = [kind.fields[one].label if one in kind.fields else _("Description") for one in names]
    headings = list(map(renderer.typeset, (kind.label, *labels)))
    return Grid(headings, [row(*one) for one in listed], sortable)


@lru_cache(maxsize=8)
def tabulated(game: Game) -> Mapping[Link, set[str]]:
    """What the chapters' tables tell of each entry that is in one, so that notes can skip it."""
    documents = (game.texts.documents[chapter.text] for chapter in game.chapters)
    listings = [listing for document in documents for listing in document.marked(Listing)]
    found: dict[Link, set[str]] = {}
    for listing in (one for one in listings if one.style == "table"):
        kind, links = game.rules.kinds[listing.kind], _links(game, listing)
        names = list_columns(game.rules, kind, links, listing.columns, listing.implied)
        for link in links:
            found.setdefault(link, set()).update(names, listing.implied - set(listing.without))
    for listing in (one for one in listings if one.style == "notes"):
        for link in found.keys() & _links(game, listing):
            found[link] |= listing.implied
    return found


def _links(game: Game, listing: Listing) -> list[Link]:
    return [one.link for one in game.texts.listed[listing] if one.link.kind == listing.kind]


def list_columns(
    rules: Rules,
    kind: Kind,
    links: Sequence[Link],
    chosen: Sequence[str] = (),
    implied: Collection[str] = (),
) -> list[str]:
    """Those chosen, or the kind's, or else each short field that any of the entries has."""
    short = (
        name
        for name, field in kind.fields.items()
        if not (field.hidden or is_long(field))
        and not all(is_empty(value_of(rules, link, name)) for link in links)
    )
    names = chosen or [name for name in kind.columns or short if name not in implied]
    return [name for name in names if name != "name"]


def _ranks(renderer: Renderer, links: Sequence[Link], name: str) -> dict[Link, int]:
    """The page sorts by these, so that it needs to know nothing of dice or coins."""
    keys = {}
    for link in links:
        value = renderer.values.get(link, name)
        if not is_empty(value):
            keys[link] = sort_key(value)
    order = {key: rank for rank, key in enumerate(sorted(set(keys.values())))}
    return {link: order[key] for link, key in keys.items()}
