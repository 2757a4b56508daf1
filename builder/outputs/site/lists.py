"""A kind's list, with filters that fit its fields.

The page filters by each value's place among the options, so it needs no game maths.
"""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from builder.model.game import Listed
from builder.model.sorting import sort_key
from builder.outputs.site.page import Page
from builder.render.entries import entry_list
from builder.render.values import is_empty, items_in
from calculators.model.field_types import type_of
from calculators.model.rules import Kind
from calculators.model.values import Field, Link, Value, show

_MOST_CHIPS = 8


class Filter(NamedTuple):
    """`rows` holds the places among `options` of each entry's values."""

    name: str
    label: str
    widget: str
    options: Sequence[str]
    rows: Sequence[Sequence[int]]


def filtered_list(page: Page, kind: Kind, *, has_trees: bool) -> Markup:
    renderer, links = page.renderer, page.game.rules.links_of(kind.name)
    fields = [field for field in kind.fields.values() if not field.hidden]
    filters = [found for field in fields if (found := _filter(page, field, links))]
    worded = ["text", *(field.name for field in fields if field.type in ("text", "markdown"))]

    def words(link: Link) -> str:
        values = (renderer.values.get(link, name) for name in worded)
        return " ".join([*link.aliases, *(show(value) for value in values if not is_empty(value))])

    return page.render(
        "site/list.html",
        grid=renderer.grid(entry_list(renderer, kind, [Listed(link) for link in links])),
        filters=filters,
        rows={"words": list(map(words, links)), "filters": [one.rows for one in filters]},
        count=len(links),
        has_trees=has_trees,
    )


def _filter(page: Page, field: Field, links: Sequence[Link]) -> Filter | None:
    style = type_of(field).filter
    if style is None:
        return None
    rows = [items_in(page.renderer.values.get(link, field.name)) for link in links]
    is_range = style == "range"

    def place(value: Value) -> tuple[object, ...]:
        if is_range:
            return sort_key(value)
        return (
            (field.options.index(value),)
            if value in field.options
            else (sort_key(value), show(value))
        )

    places = [[place(value) for value in row] for row in rows]
    labels = {
        key: show(value, field)
        for keys, row in zip(places, rows, strict=True)
        for key, value in zip(keys, row, strict=True)
    }
    is_free_text = style == "repeats" and len(labels) > min(_MOST_CHIPS, len(links) / 2)
    if is_free_text or len(set(map(tuple, places))) < 2:
        return None
    order = {key: number for number, key in enumerate(sorted(labels))}
    widget = "range" if is_range else "chips" if len(order) <= _MOST_CHIPS else "select"
    numbered = [[order[key] for key in keys] for keys in places]
    return Filter(field.name, field.label, widget, [labels[key] for key in order], numbered)
