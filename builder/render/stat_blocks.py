"""An entry as its stat block shows it: the parts of its kind's layout, filled in."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil
from typing import TYPE_CHECKING

from builder.render.block import Block
from builder.render.default_layout import default_layout, usual_style
from builder.render.phrases import PhraseWriter
from builder.render.rows import RowWriter
from calculators.model.field_types import type_of
from calculators.model.layouts import LayoutPart, LayoutPhrase, fields_of, gaps_in
from calculators.model.rules import Kind
from calculators.model.values import Condition, Field, Link, Prose, Record, Value, items_in

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

_ONE_LINE = 32  # letters of label and value that fit on a line of any column
_MOST_BOXES = 6  # in one row of a strip
_BOX_PADDING = 1.5  # letters
_UNBROKEN = 10  # letters; a box's value may wrap if it is longer
# The most letters that are kept in one piece: in a stat block, and in any other entry.
_BRIEF_BLOCK, _BRIEF = 1500, 450
_LONG_STYLES = ("paragraphs", "table")


@dataclass(frozen=True)
class KindView:
    name: str
    label: str
    style: str


@dataclass(frozen=True)
class FieldView:
    """`alone` is how it reads where there are no labels: as a tag, or in a subtitle.

    A true boolean `is_flag`, and prints as just its label. A condition `is_clause`.
    One that `is_badge` ends the subtitle, and a card moves it to its corner.
    """

    name: str
    label: str
    value: Block
    alone: Sequence[Block] = ()
    is_flag: bool = False
    is_clause: bool = False
    is_badge: bool = False

    @property
    def is_brief(self) -> bool:
        return len(self.label) + self.value.letters < _ONE_LINE

    @property
    def box_width(self) -> float:
        value = self.value.words
        words = self.label.split() + (value.split(" ") if len(value) > _UNBROKEN else [value])
        return max(map(len, words)) + _BOX_PADDING


@dataclass(frozen=True)
class PartView:
    """`style` is one that a layout can name, or `text` or `picture`. A strip has a part a row.

    Where rows of boxes were joined, `key_boxes` is how many the first of them had.
    """

    style: str
    fields: Sequence[FieldView]
    title: str = ""
    key_boxes: int = 0


@dataclass(frozen=True)
class EntryView:
    """In one that spans the page, the parts from `sections_from` on may be set in columns."""

    id: str
    name: str
    kind: KindView
    subtitle: Sequence[FieldView]
    parts: Sequence[PartView]
    sections_from: int | None = None

    @property
    def fields(self) -> list[FieldView]:
        return [*self.subtitle, *(field for part in self.parts for field in part.fields)]

    @property
    def is_stat_block(self) -> bool:
        """Whether it is figures and sections, and not just a few words under a name."""
        return any(part.style == "boxes" or part.title for part in self.parts)

    @property
    def is_brief(self) -> bool:
        return self.letters < (_BRIEF_BLOCK if self.is_stat_block else _BRIEF)

    @property
    def letters(self) -> int:
        return sum(one.letters for one in self.contents)

    @property
    def contents(self) -> list[Block]:
        return [one for field in self.fields for one in (Block.plain(field.label), field.value)]

    @property
    def variables(self) -> dict[str, object]:
        """The view, and the loose variables that projects' older templates read."""
        long = [one for part in self.parts if part.style in _LONG_STYLES for one in part.fields]
        short = [one for one in self.fields if one not in long and one.name != "text"]
        return {
            "entry": self,
            "style": self.kind.style,
            "facts": [(one.label, one.value) for one in short],
            "text": next((one.value for one in self.fields if one.name == "text"), Block()),
            "parts": [(one.label, one.value) for one in long],
        }


class StatBlockWriter:
    """`skipped` names the fields that the reader has been given already."""

    def __init__(self, renderer: Renderer, link: Link, skipped: Collection[str] = ()) -> None:
        self._renderer = renderer
        self._values = renderer.values
        self._rows = RowWriter(renderer)
        self._phrases = PhraseWriter(renderer, link)
        self._link = link
        self._kind = renderer.game.rules.kinds[link.kind]
        self._skipped = skipped

    def view(self) -> EntryView:
        kind, shown = self._kind, self.shown()
        named = {name for part in kind.layout for name in part.fields}
        rest = {name: value for name, value in shown.items() if name not in named}
        subtitle: list[FieldView] = []
        parts: list[PartView] = []
        for part in (*kind.layout, *default_layout(kind, rest)):
            views = [] if _is_repeat(part, kind) else list(self._part(part, shown))
            if views and part.title:
                views[0] = replace(views[0], title=self._renderer.typeset(part.title))
            for view in views:
                if view.style == "subtitle":
                    subtitle += view.fields
                elif view.style == "badge":
                    subtitle += [replace(field, is_badge=True) for field in view.fields]
                else:
                    parts.append(view)
        subtitle.sort(key=lambda field: field.is_badge)
        about = KindView(kind.name, kind.label, kind.style)
        return EntryView(
            self._link.id, self._renderer.typeset(self._link.name), about, subtitle, parts
        )

    def fields_as(self, style: str) -> list[FieldView]:
        """Those that the layout gives that style."""
        parts = (part for part in self._kind.layout if part.style == style)
        views = (view for part in parts for view in self._part(part, self.shown()))
        return [field for view in views if view.style == style for field in view.fields]

    def shown(self) -> dict[str, Value]:
        """The values that the block prints, with the entry's text under `text`."""
        asked_for = [name for part in self._kind.layout for name in part.fields]
        shown = self._values.worth_showing(self._link, asked_for)
        if text := self._renderer.game.rules.entries[self._link].text:
            shown["text"] = text
        hidden = [n for part in self._kind.layout if part.style == "hidden" for n in part.fields]
        left_out = {*self._skipped, *hidden}
        return {name: value for name, value in shown.items() if name not in left_out}

    def _part(self, part: LayoutPart, values: dict[str, Value]) -> Iterator[PartView]:
        def style_of(item: str | LayoutPhrase) -> str:
            if isinstance(item, LayoutPhrase):
                return part.style or "lines"
            if item == "text":
                return "subtitle" if part.style == "subtitle" else "text"
            usual = usual_style(self._kind.fields[item], values[item])
            return usual if usual == "picture" else part.style or usual

        items = [item for item in part.items if not values.keys().isdisjoint(fields_of(item))]
        for style, run in groupby(items, style_of):
            if style in _LONG_STYLES:
                views = (
                    self._paragraphs(item)
                    if isinstance(item, LayoutPhrase)
                    else self._long(item, values[item], style, part)
                    for item in run
                )
                yield from (view for view in views if view.fields[0].value)
                continue
            fields = [
                field
                for item in run
                for field in (
                    self._said(item)
                    if isinstance(item, LayoutPhrase)
                    else self._fields(item, values[item], style)
                )
            ]
            rows = (
                _strip(fields, self._renderer.medium.room.column) if style == "boxes" else [fields]
            )
            yield from (PartView(style, row) for row in rows if row)
            if style in ("boxes", "tags"):  # which show no page numbers
                self._renderer.start_passage()

    def _paragraphs(self, phrase: LayoutPhrase) -> PartView:
        field = FieldView(phrase.fields[0], "", self._phrases.paragraphs(phrase))
        return PartView("paragraphs", [field])

    def _said(self, phrase: LayoutPhrase) -> Iterator[FieldView]:
        for label, texts in self._phrases.labelled(phrase):
            text = Block.joined(texts, ", ")
            alone = [Block.joined([label, text], " ")] if label else texts
            yield FieldView(phrase.fields[0], label.words, text, alone)

    def _long(self, name: str, value: Value, style: str, part: LayoutPart) -> PartView:
        field, title = self._kind.fields[name], ""
        label = self._renderer.typeset(field.label)
        if rows := [row for row in items_in(value) if isinstance(row, Record)]:
            html = self._rows.table(rows) if style == "table" else self._rows.paragraphs(rows)
            # Rows need a name, unless the layout says how they look and names them or not.
            title = "" if part.style or part.title else label
        elif part.title and len(part.fields) == 1:
            html = self._rows.paragraph(Block(), self._link, [name])
        else:
            html = self._rows.paragraph(Block.plain(label), self._link, [name])
        return PartView(style, [FieldView(name, label, html)], title)

    def _fields(self, name: str, value: Value, style: str) -> list[FieldView]:
        if name == "text" and isinstance(value, Prose):
            inline = style == "subtitle"
            text = self._values.field(self._link, name) if inline else self._text(value)
            return [FieldView(name, "", text, [text])]
        if style == "boxes" and isinstance(value, Record):
            inner = self._values.worth_showing(value)
            return [self._field(value, value.field.fields[one], inner[one]) for one in inner]
        rows = [row for row in items_in(value) if isinstance(row, Record)]
        if style == "boxes" and rows:
            return [FieldView(name, *self._rows.name_and_figures(row)) for row in rows]
        return [self._field(self._link, self._kind.fields[name], value)]

    def _text(self, prose: Prose) -> Block:
        return self._renderer.prose(prose, self._link)

    def _field(self, owner: Link | Record, field: Field, value: Value) -> FieldView:
        label = self._renderer.typeset(field.label)
        items = self._rows.items(owner, field, value)
        html = Block.joined(items, "" if field.type == "picture" else ", ")
        if value is True:
            return FieldView(field.name, label, html, [Block.plain(label)], is_flag=True)
        is_clause = isinstance(value, Condition)
        needs_label = is_clause or _is_bare_figure(field)
        alone = [Block.joined([Block.plain(label), html], " ")] if needs_label else items
        return FieldView(field.name, label, html, alone, is_clause=is_clause)


def _is_repeat(part: LayoutPart, kind: Kind) -> bool:
    """Whether it is a badge for cards alone, since other parts print its values."""
    if part.style != "badge":
        return False
    items = (item for other in kind.layout if other.style != "badge" for item in other.items)
    return set(part.fields) <= {name for item in items for name in _always_told(item)}


def _always_told(item: str | LayoutPhrase) -> list[str]:
    if isinstance(item, str):
        return [item]
    gaps = gaps_in(tuple(clause for clause in item.text if not clause.is_optional))
    return [] if item.each else [gap.path[0] for gap in gaps if len(gap.path) == 1]


def _is_bare_figure(field: Field) -> bool:
    """Whether its value says nothing without its label. An amount has its unit."""
    return type_of(field).size in ("digits", "phrase") and not field.units


def _strip(fields: Sequence[FieldView], width: float) -> list[Sequence[FieldView]]:
    """The fewest rows of nearly equal length in which no word has to be broken."""
    for count in range(max(1, ceil(len(fields) / _MOST_BOXES)), len(fields)):
        ends = [ceil(len(fields) * row / count) for row in range(count + 1)]
        rows = [fields[ends[row] : ends[row + 1]] for row in range(count)]
        if all(sum(field.box_width for field in row) <= width for row in rows):
            return rows
    return [[field] for field in fields]
