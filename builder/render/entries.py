"""A table of entries."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from builder.model.game import Listed
from builder.model.sorting import sort_key
from builder.render.grid import Cell, Grid, GridRow
from builder.render.values import is_empty, is_long
from calculators.model.rules import Kind
from calculators.model.values import Link
from calculators.words import _

if TYPE_CHECKING:
    from builder.render.renderer import Renderer


def entry_list(
    renderer: Renderer,
    kind: Kind,
    listed: Sequence[Listed],
    columns: Sequence[str] = (),
    implied: Collection[str] = (),
) -> Grid:
    values = renderer.values
    links = [link for link, _ in listed if link.kind == kind.name]
    usual = [
        name for name in kind.columns or _short_fields(renderer, kind, links) if name not in implied
    ]
    names = [name for name in columns or usual if name != "name"]
    sortable = renderer.medium.interactive and not any(depth for _, depth in listed)
    ranks = {name: _ranks(renderer, links, name) if sortable else {} for name in ("name", *names)}

    printable = [name for name, field in kind.fields.items() if not field.hidden]

    def row(link: Link, depth: int) -> GridRow:
        if link.kind != kind.name:
            return GridRow([Cell(values.link(link)), *[Cell("")] * len(names)], style="group")
        unshown = (name for name in (*printable, "text") if name not in (*names, *implied))
        in_full = all(is_empty(values.get(link, name)) for name in unshown)
        anchor = renderer.medium.anchor(link) if in_full else ""
        first = Cell(link.name if anchor else values.link(link), ranks["name"].get(link))
        cells = [Cell(values.field(link, name), ranks[name].get(link)) for name in names]
        return GridRow([first, *cells], anchor, f"depth-{min(depth, 3)}" if depth else "")

    headings = [
        kind.fields[name].label if name in kind.fields else _("Description") for name in names
    ]
    return Grid([kind.label, *headings], [row(*one) for one in listed], sortable)


def _short_fields(renderer: Renderer, kind: Kind, links: Sequence[Link]) -> list[str]:
    return [
        name
        for name, field in kind.fields.items()
        if not (field.hidden or is_long(field))
        and not all(is_empty(renderer.values.get(link, name)) for link in links)
    ]


def _ranks(renderer: Renderer, links: Sequence[Link], name: str) -> dict[Link, int]:
    """The page sorts by these, so that it needs to know nothing of dice or coins."""
    keys = {}
    for link in links:
        value = renderer.values.get(link, name)
        if not is_empty(value):
            keys[link] = sort_key(value)
    order = {key: rank for rank, key in enumerate(sorted(set(keys.values())))}
    return {link: order[key] for link, key in keys.items()}
