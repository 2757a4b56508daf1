"""A field's value as HTML."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from builder.model.game import Target, Thing
from builder.render.block import Block
from builder.render.grid import Cell, Grid, GridRow
from builder.render.pictures import field_picture
from builder.render.prose import ProseWriter
from builder.render.wording import Wording
from calculators.checking.checker import Checker
from calculators.checking.inferred_types import Names
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.language import syntax
from calculators.language.syntax import Formula
from calculators.model.dice import Dice
from calculators.model.field_types import type_of
from calculators.model.rules import Rules
from calculators.model.values import (
    Absent,
    Condition,
    Field,
    KeyedRows,
    Link,
    Prose,
    Record,
    Value,
    show,
)
from calculators.notation import local_dice
from calculators.numerals import show_number
from calculators.wording.dice import is_notation
from calculators.words import _

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

_COMPUTED = Field("number")
_GROUPED_FROM = 10_000  # so that a year keeps its four digits together


def value_of(rules: Rules, owner: Link | Record, name: str) -> Value:
    """A field's value. An entry's `name` and `text` count as fields."""
    if isinstance(owner, Link) and name == "text":
        return rules.entries[owner].text or Absent()
    if isinstance(owner, Link) and name == "name":
        return owner.name
    return Solver(rules).records.field(owner, name)


def is_empty(value: Value) -> bool:
    return isinstance(value, Absent | KeyedRows | tuple) and not value


def is_worth_showing(value: Value, field: Field) -> bool:
    return not (is_empty(value) or value is False or value in ("", field.omit))


def is_long(field: Field) -> bool:
    """Whether it needs a block of its own, and would crowd a table."""
    return type_of(field).size == "block" or (field.type == "group" and field.many)


class ValueWriter:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._rules = renderer.game.rules

    def get(self, owner: Link | Record, name: str) -> Value:
        return value_of(self._rules, owner, name)

    def worth_showing(
        self, owner: Link | Record, asked_for: Collection[str] = ()
    ) -> dict[str, Value]:
        """The values that a stat block prints. A hidden field is printed only if asked for."""
        found = {}
        for name, field in self._rules.fields_of(owner).items():
            if field.hidden and name not in asked_for:
                continue
            value = self.get(owner, name)
            is_hollow = isinstance(value, Record) and not self.worth_showing(value)
            if is_worth_showing(value, field) and not is_hollow:
                found[name] = value
        return found

    def cell(self, owner: Link | Record, name: str) -> Block:
        """The field in a table, where a column of "no" would hide each "yes"."""
        self._renderer.start_passage()
        value, field = self.get(owner, name), self._rules.fields_of(owner).get(name, _COMPUTED)
        return self.value(Absent() if value is False else value, field, owner)

    def field(self, owner: Link | Record, name: str) -> Block:
        return self.value(
            self.get(owner, name), self._rules.fields_of(owner).get(name, _COMPUTED), owner
        )

    def value(self, value: Value, field: Field, owner: Link | Record | None = None) -> Block:
        match value:
            case Link():
                return self.link(value)
            case str() if field.type == "picture":
                return field_picture(self._renderer, value, owner)
            case (_, *_) if field.type == "picture":
                return Block.joined(self.value(item, field, owner) for item in value)
            case int() if value >= _GROUPED_FROM and field.type != "modifier":
                return Block.plain(show_number(value, grouped=True))
            case Dice():
                return self.dice(value)
            case Prose():
                return ProseWriter(self._renderer, value, owner).inline()
            case Condition():
                tested = self._rules.tested_by(field)
                return self.condition(value, self._rules.kinds[tested[0]].fields if tested else {})
            case Record():
                return self._record(value)
            case KeyedRows(written=(Record(), *_) as rows) | ((Record(), *_) as rows):
                return self._renderer.grid(
                    self.rows([row for row in rows if isinstance(row, Record)])
                )
            case (_, *_):
                return Block.joined((self.value(item, field, owner) for item in value), ", ")
        return self._renderer.words(show(Absent() if is_empty(value) else value, field))

    def computed(self, formula: Formula, scope: Scope) -> Block:
        """A field that is merely quoted prints as it does in its stat block."""
        field = _COMPUTED
        if isinstance(formula.tree, syntax.Name | syntax.Attribute | syntax.Pick):
            field = (
                Checker(self._rules)
                .check(formula, Names.of_owners(self._rules, scope.owners))
                .field
            )
        return self.value(Solver(self._rules).records.certain(formula, scope), field)

    def condition(self, condition: Condition, fields: Mapping[str, Field]) -> Block:
        parts = []
        for need in condition.requirements:
            if need.text:
                parts.append(ProseWriter(self._renderer, need.text).inline())
            elif need.test:
                parts.append(self.wording(fields).test(need.test.tree))
        return Block.joined(parts, "; ")

    def link(self, thing: Thing) -> Block:
        return self._renderer.link(Target(thing), self._renderer.words(thing.name))

    def dice(self, dice: Dice) -> Block:
        label = (
            local_dice(str(dice)) if is_notation(dice.tree) else self.wording({}).roll(dice.tree)
        )
        if dice.is_fixed or not self._renderer.medium.interactive:
            return Block.plain(label)
        button = Markup(
            '<button type="button" class="dice" data-roll="{0}" title="{1}">{2}</button>'
        )
        return Block.of(button.format(str(dice), _("Roll {dice}", dice=label), label), label)

    def wording(self, fields: Mapping[str, Field]) -> Wording:
        return Wording(self._rules, fields, self.link)

    def rows(self, rows: Sequence[Record]) -> Grid:
        """A group's rows, in a column for each field that any of them shows."""
        shown = {name for row in rows for name in self.worth_showing(row)}
        fields = [field for field in rows[0].field.fields.values() if field.name in shown]
        cells = [GridRow([Cell(self.cell(row, field.name)) for field in fields]) for row in rows]
        headings = [self._renderer.typeset(field.label) for field in fields]
        return Grid(headings, cells, room=self._renderer.medium.room)

    def _record(self, record: Record) -> Block:
        parts = []
        for name, value in self.worth_showing(record).items():
            label = self._renderer.words(record.field.fields[name].label)
            pair = [label] if value is True else [label, self.field(record, name)]
            parts.append(Block.joined(pair, " "))
        return Block.joined(parts, ", ")
