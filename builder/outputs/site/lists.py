"""A kind's list, with filters that fit its fields.

The page filters by each value's place among the options, so it needs no game maths.
"""

from collections.abc import Sequence
from typing import TypedDict

from markupsafe import Markup

from builder.model.game import Listed
from builder.model.sorting import sort_key
from builder.outputs.site.key_facts import by_importance, is_number, value_words
from builder.outputs.site.page import Page
from builder.render.entries import entry_list, list_columns
from builder.render.values import is_empty, is_long
from calculators.model.field_types import type_of
from calculators.model.rules import Kind
from calculators.model.values import Field, Link, Value, items_in, show

_MOST_REPEATS = 8  # a text field with more different values than this gets no filter
_MOST_IN_VIEW = 14  # options of the one filter that is always open
_MOST_KEY_COLUMNS = 3
_KEY_COLUMN_WIDTH = 8  # letters
# How many of the entries must have a value. Dice are what a player most often looks for.
_KEY_NUMBER_SHARE, _KEY_DICE_SHARE = 0.75, 0.25


class Filter(TypedDict):
    """`rows` holds the places among `options` of each entry's values."""

    name: str
    label: str
    is_range: bool
    options: Sequence[str]
    rows: Sequence[Sequence[int]]


class ListEntry(TypedDict):
    """`values` holds its short values as plain words, and `text` all its prose."""

    names: Sequence[str]
    values: Sequence[str]
    text: str


class ListData(TypedDict):
    """What lists/list.js reads. `labels` goes with each entry's `values`.

    On a phone, `key_columns` stand beside a row's name, and the first few `note_columns` that it
    has a value for go below it.
    """

    labels: Sequence[str]
    entries: Sequence[ListEntry]
    filters: Sequence[Filter]
    key_columns: Sequence[int]
    note_columns: Sequence[int]


def filtered_list(page: Page, kind: Kind, *, has_trees: bool) -> Markup:
    renderer, links = page.renderer, page.game.rules.links_of(kind.name)
    fields = [field for field in kind.fields.values() if not field.hidden]
    short = [field for field in fields if not is_long(field)]
    entries = [_entry(page, link, fields, short) for link in links]
    columns = ["name", *list_columns(page.game.rules, kind, links)]
    columns_first = sorted(fields, key=lambda field: field.name not in columns)
    filters = [found for field in columns_first if (found := _filter(page, field, links))]
    main_filter = next(filter(_can_stay_open, filters), None)

    important = by_importance(field for field in short if field.name in columns)
    values = {field.name: [one["values"][n] for one in entries] for n, field in enumerate(short)}
    keys = [f.name for f in important if _fits_key_column(f, values[f.name])][:_MOST_KEY_COLUMNS]
    data = ListData(
        labels=[field.label for field in short],
        entries=entries,
        filters=filters,
        key_columns=list(map(columns.index, keys)),
        note_columns=[columns.index(field.name) for field in important if field.name not in keys],
    )
    grid = entry_list(renderer, kind, [Listed(link) for link in links])
    return page.render(
        "site/list.html",
        grid=renderer.grid(grid),
        headings=grid.headings,
        data=data,
        main_filter=main_filter,
        other_filters=[one for one in filters if one is not main_filter],
        has_trees=has_trees,
    )


def _entry(page: Page, link: Link, fields: Sequence[Field], short: Sequence[Field]) -> ListEntry:
    prose_fields = ["text", *(field.name for field in fields if field.type == "markdown")]
    prose = (page.renderer.values.get(link, name) for name in prose_fields)
    return ListEntry(
        names=[link.name, *link.aliases],
        values=[value_words(page, link, field) for field in short],
        text=" ".join(show(value) for value in prose if not is_empty(value)),
    )


def _fits_key_column(field: Field, values: Sequence[str]) -> bool:
    """A number that enough entries have, and that is narrow, as is each word of its label."""
    widest = max(map(len, [*values, *field.label.split()]), default=0)
    share = _KEY_DICE_SHARE if field.type == "dice" else _KEY_NUMBER_SHARE
    is_common = sum(map(bool, values)) >= share * len(values)
    return is_number(field) and is_common and widest <= _KEY_COLUMN_WIDTH


def _can_stay_open(one: Filter) -> bool:
    """Its options must make sense with no label, which "Yes" and "No" do not."""
    return not one["is_range"] and 2 < len(one["options"]) <= _MOST_IN_VIEW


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
    is_free_text = style == "repeats" and len(labels) > min(_MOST_REPEATS, len(links) / 2)
    if is_free_text or len(set(map(tuple, places))) < 2:
        return None
    order = {key: number for number, key in enumerate(sorted(labels))}
    return Filter(
        name=field.name,
        label=field.label,
        is_range=is_range,
        options=[labels[key] for key in order],
        rows=[[order[key] for key in keys] for keys in places],
    )
