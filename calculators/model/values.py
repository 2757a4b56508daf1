"""Everything that a field can hold or a formula can give. All of it is immutable."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TypeAlias

from calculators.language.syntax import Formula
from calculators.model.amounts import Amount, Units
from calculators.model.dice import Dice
from calculators.model.pools import Pool
from calculators.notation import local_dice
from calculators.numerals import Number, show_exactly, show_modifier, show_number
from calculators.words import _


@dataclass(frozen=True)
class Absent:
    """`none`. It remembers why, so that a calculator can say which value is missing."""

    reason: str = dataclasses.field(default="", compare=False)

    def __bool__(self) -> bool:
        return False

    def __str__(self) -> str:
        return "—"


@dataclass(frozen=True)
class Link:
    """An entry, by reference."""

    kind: str
    id: str
    name: str = dataclasses.field(compare=False)
    aliases: tuple[str, ...] = dataclasses.field(default=(), compare=False)

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class TableRoll:
    """`dice: [[Names]]`: in a row's text, a roll on that table, put in its place."""

    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, eq=False)
class Prose:
    """Markdown as the engine sees it: plain words, marked dice and computed values."""

    parts: tuple[str | Dice | TableRoll | Formula, ...]

    def __str__(self) -> str:
        return "".join(part.text if isinstance(part, Formula) else str(part) for part in self.parts)


@dataclass(frozen=True)
class Requirement:
    """One part of a condition. With no test, it is left to the players."""

    test: Formula | None
    text: Prose | None = None

    def __str__(self) -> str:
        return str(self.text or (self.test.text if self.test else ""))


@dataclass(frozen=True)
class Condition:
    requirements: tuple[Requirement, ...]

    def __str__(self) -> str:
        return "; ".join(map(str, self.requirements))


@dataclass(frozen=True, eq=False)
class Field:
    """What an entry's field, a table's column or a mechanic's input may hold."""

    type: str
    name: str = ""
    label: str = ""
    hint: str = ""
    optional: bool = False
    many: bool = False
    hidden: bool = False
    default: Value | None = None
    omit: Value | None = None
    formula: Formula | None = None
    min: Number | None = None
    max: Number | None = None
    units: Units | None = None
    options: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    fields: Mapping[str, Field] = dataclasses.field(default_factory=dict)
    key: str = ""
    from_sheet: Formula | None = None
    group: str = ""  # the heading that an input folds under in a calculator
    # Limits that are tested once the whole entry is known. Those of a list are always here.
    min_formula: Formula | None = None
    max_formula: Formula | None = None
    resets: tuple[str, ...] = ()  # the rests that restore it
    roll: Formula | None = None

    @property
    def required(self) -> bool:
        return not (self.optional or self.formula or self.resets) and self.default is None

    @property
    def is_fixed(self) -> bool:
        """Whether it is computed for good. The formula of an optional value only suggests one."""
        return bool(self.formula) and (self.many or not self.optional or self.type == "group")

    @property
    def is_limited(self) -> bool:
        limits = self.min, self.max, self.min_formula, self.max_formula
        return any(limit is not None for limit in limits)

    @property
    def is_counted(self) -> bool:
        """Whether its limits are on how many it holds. In a list of numbers they bound each."""
        return self.many and self.type not in ("integer", "number", "modifier")

    @property
    def unbounded(self) -> Field:
        return dataclasses.replace(self, min=None, max=None)

    @cached_property
    def linkable(self) -> list[str]:
        """The kinds that it, or any field within it, can link to."""
        inner = (kind for field in self.fields.values() for kind in field.linkable)
        return list(dict.fromkeys([*(self.kinds if self.type == "link" else ()), *inner]))

    def unwritten(self, owner: object) -> Value:
        """The value when nothing is written and nothing is computed."""
        if self.default is not None:
            return self.default
        return (
            ()
            if self.many
            else Absent(_("{owner} has no {field}", owner=owner, field=self.label or self.name))
        )


@dataclass(frozen=True)
class Record:
    """Values by name: a group, a table's row or a mechanic's whole result."""

    field: Field
    cells: tuple[tuple[str, Value], ...]
    owner: Link | Record | None = None
    title: str = dataclasses.field(default="", compare=False)

    def within(self, owner: Link | Record) -> Record:
        return Record(self.field, self.cells, owner, self.title)

    def __str__(self) -> str:
        return self.title or ", ".join(show(value) for _name, value in self.cells)


@dataclass(frozen=True)
class KeyedRows:
    """The rows of a group that has a key. Rows that are not written hold their defaults."""

    field: Field
    written: tuple[Record, ...]
    owner: Link | Record | None

    def row(self, key: Value) -> Record:
        cell = (self.field.key, key)
        unwritten = Record(self.field, (cell,), self.owner)
        return next((row for row in self.written if cell in row.cells), unwritten)

    def __bool__(self) -> bool:
        return bool(self.written)

    def __str__(self) -> str:
        return "; ".join(map(str, self.written))


Value: TypeAlias = (
    Number
    | str
    | Absent
    | Amount
    | Dice
    | Link
    | Prose
    | Condition
    | Record
    | KeyedRows
    | Pool
    | tuple["Value", ...]
)


def items_in(value: Value) -> tuple[Value, ...]:
    """Of a list, the written rows of a keyed group, or a lone value."""
    if isinstance(value, KeyedRows):
        return value.written
    if isinstance(value, Absent):
        return ()
    return value if isinstance(value, tuple) else (value,)


def rows_in(value: Value) -> list[Record]:
    return [item for item in items_in(value) if isinstance(item, Record)]


def show(value: Value, field: Field | None = None) -> str:
    """The value in plain words. With no field to print for, fractions stay exact."""
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, int | Fraction):
        if field is None:
            return show_exactly(value)
        return show_modifier(value) if field.type == "modifier" else show_number(value)
    if isinstance(value, tuple):
        return ", ".join(show(item, field) for item in value) or str(Absent())
    return local_dice(str(value)) if isinstance(value, Dice) else str(value)


def describe(value: Value) -> str:
    """The value and its type, for a message."""
    nouns: dict[type, str] = {
        Dice: "dice",
        Amount: "amount",
        Link: "entry",
        Pool: "pool",
        tuple: "list",
    }
    if isinstance(value, str):
        return f'the text "{value}"'
    if isinstance(value, int | Fraction):
        return show(value)
    return f"the {nouns.get(type(value), 'group')} {show(value)}"
