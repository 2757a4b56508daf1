"""A field's value as HTML."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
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
from calculators.wording.dice import is_notation
from calculators.words import _

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

_COMPUTED = Field("number")


def is_empty(value: Value) -> bool:
    return isinstance(value, Absent | KeyedRows | tuple) and not value


def items_in(value: Value) -> Sequence[Value]:
    if isinstance(value, KeyedRows):
        return value.written
    if isinstance(value, Absent):
        return ()
    return value if isinstance(value, tuple) else (value,)


def is_long(field: Field) -> bool:
    """Whether it needs a block of its own, and would crowd a table."""
    return type_of(field).size == "block" or (field.type == "group" and field.many)


class ValueWriter:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._rules = renderer.game.rules

    def get(self, owner: Link | Record, name: str) -> Value:
        if isinstance(owner, Link) and name == "text":
            return self._rules.entries[owner].text or Absent()
        if isinstance(owner, Link) and name == "name":
            return owner.name
        return Solver(self._rules).records.field(owner, name)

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
                    self._rows([row for row in rows if isinstance(row, Record)])
                )
            case (_, *_):
                return Block.joined((self.value(item, field, owner) for item in value), ", ")
        return Block.plain(show(Absent() if is_empty(value) else value, field))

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
        return self._renderer.link(Target(thing), Block.plain(thing.name))

    def dice(self, dice: Dice) -> Block:
        label = str(dice) if is_notation(dice.tree) else self.wording({}).roll(dice.tree)
        if dice.is_fixed or not self._renderer.medium.interactive:
            return Block.plain(label)
        button = Markup(
            '<button type="button" class="dice" data-roll="{0}" title="{1}">{2}</button>'
        )
        return Block.of(button.format(str(dice), _("Roll {dice}", dice=label), label), label)

    def wording(self, fields: Mapping[str, Field]) -> Wording:
        return Wording(self._rules, fields, self.link)

    def _record(self, record: Record) -> Block:
        fields = record.field.fields
        filled = [
            name
            for name in fields
            if not fields[name].hidden and not is_empty(self.get(record, name))
        ]
        pairs = ([Block.plain(fields[name].label), self.field(record, name)] for name in filled)
        return Block.joined((Block.joined(pair, " ") for pair in pairs), ", ")

    def _rows(self, rows: Sequence[Record]) -> Grid:
        fields = rows[0].field.fields
        names = [
            name
            for name in fields
            if not fields[name].hidden and not all(is_empty(self.get(row, name)) for row in rows)
        ]
        cells = [GridRow([Cell(self.field(row, name)) for name in names]) for row in rows]
        return Grid([fields[name].label for name in names], cells)
