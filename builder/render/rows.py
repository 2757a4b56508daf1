"""A group's rows in a stat block: as run-in paragraphs, as a table, or in one line."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from builder.render.block import Block, paragraph, run_in
from builder.render.default_layout import PAIR, SENTENCE, name_field, visible_fields
from builder.render.prose import ProseWriter
from calculators.model.values import Field, Link, Prose, Record, Value, items_in

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

_NO_BREAK = "\u00a0"  # keeps a label with its value
_ASIDE = 50  # letters of figures that fit in brackets after a name; more follow the prose


class RowWriter:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._values = renderer.values

    def table(self, rows: Sequence[Record]) -> Block:
        """Paragraphs stand in for a table that is too wide for its card or page."""
        grid = self._values.rows(rows)
        if grid.is_overfull:
            return self.paragraphs(rows)
        return self._renderer.grid(grid)

    def paragraphs(self, rows: Sequence[Record]) -> Block:
        return Block.joined(map(self._row, rows))

    def paragraph(self, lead: Block, owner: Link | Record, names: Sequence[str]) -> Block:
        """The fields' words, the first of which follow on from a lead in bold."""
        return self._part(run_in(lead), owner, names)

    def sentence(self, lead: Block, words: Block) -> Block:
        return _as_part(paragraph(lead, words))

    def items(self, owner: Link | Record, field: Field, value: Value) -> list[Block]:
        """Each item of the value, in a form that fits within a line."""
        if isinstance(value, Record):
            return self._parts_of(value)
        return [
            self._in_line(item)
            if isinstance(item, Record)
            else self._values.value(item, field, owner)
            for item in items_in(value)
        ]

    def name_and_figures(self, row: Record) -> tuple[str, Block]:
        name, others = self._named(row)
        return name.words, self._figures(row, others)

    def _row(self, row: Record) -> Block:
        name, others = self._named(row)
        fields = row.field.fields
        prose = [one for one in others if _is_prose(fields[one], others[one])]
        figures = self._labelled(row, {one: others[one] for one in others if one not in prose})
        details = Block.joined(figures, ", ")
        if prose and details.letters > _ASIDE:
            return Block.joined(
                [self._part(run_in(name), row, prose), self._part(details, row, ())]
            )
        if name and prose and details:
            lead = run_in(name, details)
        else:
            lead = Block.joined([one for one in (run_in(name), details) if one], " ")
        return self._part(lead, row, prose)

    def _part(self, lead: Block, owner: Link | Record, names: Sequence[str]) -> Block:
        paragraphs = []
        for name in names:
            value = self._values.get(owner, name)
            for item in items_in(value) if _is_all_prose(value) else [value]:
                paragraphs.append(self._led(lead, owner, name, item))
                lead = Block()
        return _as_part(Block.joined(paragraphs or [paragraph(lead)]))

    def _led(self, lead: Block, owner: Link | Record, name: str, value: Value) -> Block:
        if isinstance(value, Prose):
            return ProseWriter(self._renderer, value, owner).led_by(lead)
        if value is True:
            return paragraph(lead)
        field = self._renderer.game.rules.fields_of(owner)[name]
        return paragraph(lead, Block.joined(self.items(owner, field, value), ", "))

    def _named(self, row: Record) -> tuple[Block, dict[str, Value]]:
        """The row's name, if it has one, and its other values."""
        values = self._values.worth_showing(row)
        name = name_field(row.field)
        if name is None or name.name not in values:
            return Block(), values
        return Block.joined(self.items(row, name, values.pop(name.name)), ", "), values

    def _parts_of(self, group: Record) -> list[Block]:
        """A name needs no label, and nor does the only value that a group can show."""
        if "name" in group.field.fields:
            return [self._in_line(group)]
        values = self._values.worth_showing(group)
        if len(visible_fields(group.field)) == 1:
            return [self._figures(group, values)]
        return self._labelled(group, values)

    def _in_line(self, row: Record) -> Block:
        """As in "Stealth +4", or "Sword (Attack +2, Damage d8)"."""
        name, others = self._named(row)
        figures = self._figures(row, others)
        if not (name and figures):
            return name or figures
        if _is_pair(row):
            return Block.joined([name, figures], _NO_BREAK)
        return Block.joined([name, Block.plain(" ("), figures, Block.plain(")")])

    def _figures(self, row: Record, values: Mapping[str, Value]) -> Block:
        """The only value that such a row can have needs no label."""
        if _is_pair(row) and len(values) == 1:
            ((name, value),) = values.items()
            if value is not True:
                return Block.joined(self.items(row, row.field.fields[name], value), ", ")
        return Block.joined(self._labelled(row, values), ", ")

    def _labelled(self, row: Record, values: Mapping[str, Value]) -> list[Block]:
        found = []
        for name, value in values.items():
            field = row.field.fields[name]
            label = self._renderer.words(field.label)
            words = Block.joined(self.items(row, field, value), ", ")
            found.append(label if value is True else Block.joined([label, words], _NO_BREAK))
        return found


def _as_part(body: Block) -> Block:
    return Block.around(Markup('<div class="part">{}</div>').format(body), [body])


def _is_pair(row: Record) -> bool:
    return len(visible_fields(row.field)) <= PAIR


def _is_prose(field: Field, value: Value) -> bool:
    is_sentence = isinstance(value, str) and (field.name == "text" or len(value) > SENTENCE)
    return is_sentence or _is_all_prose(value)


def _is_all_prose(value: Value) -> bool:
    return all(isinstance(item, Prose) for item in items_in(value))
