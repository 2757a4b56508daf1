"""One game's entries, tables and mechanics."""

import dataclasses
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import ClassVar, NamedTuple

from calculators.errors import UnsoundError
from calculators.language.syntax import Formula
from calculators.model.layouts import LayoutPart
from calculators.model.values import Condition, Field, Link, Prose, Record, Requirement, Value
from calculators.names import Directory, fold
from calculators.numerals import Number
from calculators.words import _

# What the book can hold of a table and of a mechanic. It holds the last only when asked to.
TABLE_PARTS = ("text", "rows", "chances")
MECHANIC_PARTS = ("text", "steps", "examples", "odds")
LONE_STEP = "result"  # the one step that a lone formula is
_MOST_KEYS = 200


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    label: str
    plural: str
    fields: Mapping[str, Field]
    columns: tuple[str, ...] = ()
    text: Prose | None = None
    style: str = "block"
    cards: bool = False
    layout: tuple[LayoutPart, ...] = ()
    requires: tuple[Requirement, ...] = ()
    # The tracks of its sheet whose length is a formula, by label.
    tracks: Mapping[str, Formula] = dataclasses.field(default_factory=dict)
    sheet_per: str = ""

    @cached_property
    def linkable(self) -> list[str]:
        return Field("group", fields=self.fields).linkable


@dataclass(frozen=True, eq=False)
class Entry:
    link: Link
    written: Mapping[str, Value]
    text: Prose | None = None


@dataclass(frozen=True)
class Key:
    """A row's key as it prints. A key that is a name has no ends; `20+` has no high end."""

    label: str
    low: Number | None = None
    high: Number | None = None

    def holds(self, value: Value) -> bool:
        if self.low is not None and isinstance(value, int | Fraction):
            return self.low <= value and (self.high is None or value <= self.high)
        return isinstance(value, str | Link) and fold(str(value)) == fold(self.label)


@dataclass(frozen=True, eq=False)
class Row:
    key: Key
    record: Record
    text: Prose | None = None
    then: str = ""


@dataclass(frozen=True, eq=False)
class Table:
    """`field` is a row as formulas see it: the columns, its `key` and its `text`."""

    kind: ClassVar[str] = "table"
    id: str
    name: str
    aliases: tuple[str, ...]
    text: Prose | None
    key_label: str
    roll: Formula | None
    columns: Mapping[str, Field]
    field: Field
    rows: tuple[Row, ...]
    partial: bool
    printed: tuple[str, ...] = TABLE_PARTS[:-1]

    def row_for(self, value: Value) -> Row | None:
        if isinstance(value, str | Link):
            return self._by_label.get(fold(str(value)))
        lows, rows = self._by_number
        place = bisect_right(lows, value) if isinstance(value, int | Fraction) else 0
        return rows[place - 1] if place and rows[place - 1].key.holds(value) else None

    @cached_property
    def _by_label(self) -> dict[str, Row]:
        return {fold(row.key.label): row for row in reversed(self.rows)}

    @cached_property
    def _by_number(self) -> tuple[list[Number], list[Row]]:
        """The rows in order, with their low ends, less any that lies wholly within another."""
        numbered = [row for row in self.rows if row.key.low is not None]
        rows: list[Row] = []
        for row in sorted(numbered, key=lambda row: row.key.low or 0):
            if not rows or row.key.high is None or not rows[-1].key.holds(row.key.high):
                rows.append(row)
        return [row.key.low or 0 for row in rows], rows


@dataclass(frozen=True, eq=False)
class Step:
    """`text` is the step as a sentence for readers."""

    name: str
    label: str
    formula: Formula
    text: Prose | None = None


@dataclass(frozen=True, eq=False)
class Repeat:
    """Steps that are played round after round. One named in `start` replaces that value."""

    start: Mapping[str, Step]
    steps: Mapping[str, Step]
    until: Step
    # The name for the round's number. It is empty if the mechanic has its own "rounds".
    counter: str = "rounds"

    @property
    def round(self) -> tuple[Step, ...]:
        return *self.steps.values(), self.until


@dataclass(frozen=True, eq=False)
class Example:
    text: Prose | None
    given: Mapping[str, Value]
    expect: Mapping[str, Value]


@dataclass(frozen=True, eq=False)
class Mechanic:
    """`from_row` holds, for each of a sheet's fields that rolls it, a formula for some inputs.

    `to_sheet` holds a formula for each field that such a roll offers to change.
    """

    kind: ClassVar[str] = "mechanic"
    id: str
    name: str
    inputs: Mapping[str, Field]
    steps: Mapping[str, Step]
    show: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    text: Prose | None = None
    requires: Condition | None = None
    examples: tuple[Example, ...] = ()
    from_row: Mapping[str, Mapping[str, Formula]] = dataclasses.field(default_factory=dict)
    printed: tuple[str, ...] = MECHANIC_PARTS[:-1]
    repeat: Repeat | None = None
    to_sheet: Mapping[str, Formula] = dataclasses.field(default_factory=dict)

    @classmethod
    def of(cls, formula: Formula) -> "Mechanic":
        """A lone formula, as a mechanic with no name and one step."""
        return cls("", "", {}, {LONE_STEP: Step(LONE_STEP, _("Result"), formula)}, (LONE_STEP,))

    @property
    def call_name(self) -> str:
        return self.id.replace("-", "_")

    @cached_property
    def every_step(self) -> tuple[Step, ...]:
        """Those of its `repeat` too, in the order of play."""
        first = (*self.repeat.start.values(), *self.repeat.round) if self.repeat else ()
        return *first, *self.steps.values()

    @cached_property
    def attributes(self) -> tuple[str, ...]:
        return tuple(name for step in self.every_step for name in step.formula.attributes)

    @cached_property
    def field(self) -> Field:
        """A whole result, as a field."""
        return Field("result", self.id, self.name)

    @property
    def required(self) -> list[str]:
        return [name for name, field in self.inputs.items() if field.required]

    @property
    def fills_from_sheet(self) -> bool:
        return bool(self.from_row) or any(field.from_sheet for field in self.inputs.values())

    @cached_property
    def defaults(self) -> Mapping[str, Value]:
        return {name: field.unwritten(self.name) for name, field in self.inputs.items()}

    @lru_cache(maxsize=1000)  # noqa: B019  (a mechanic never changes)
    def plan(
        self, wanted: tuple[str, ...], fixed: tuple[str, ...] = ()
    ) -> Sequence[tuple[Step, frozenset[str]]]:
        """The steps that the wanted ones rest on, each with the names still needed after it."""
        plan, needed = [], frozenset(wanted)
        for step in reversed(list(self.steps.values())):
            if step.name in needed and step.name not in fixed:
                plan.append((step, needed))
                needed |= set(step.formula.mentions)
        return plan[::-1]

    def whereabouts(self, step: Step, values: Sequence[str] = ()) -> str:
        """For an error's message. A lone formula needs none."""
        if not self.name:
            return ""
        gaps = {"step": step.name, "mechanic": self.name, "values": ", ".join(values)}
        if values:
            return _('This is in the step "{step}" of {mechanic}, with {values}.', **gaps)
        return _('This is in the step "{step}" of {mechanic}.', **gaps)

    def label(self, name: str) -> str:
        if name in self.inputs:
            return self.inputs[name].label
        if name in self.steps:
            return self.steps[name].label
        return next((step.label for step in self.every_step if step.name == name), _("Rounds"))


class Play(NamedTuple):
    """One call of a mechanic. The result holds at least the `wanted` steps."""

    mechanic: Mechanic
    inputs: tuple[tuple[str, Value], ...]
    wanted: tuple[str, ...]
    parts: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Rules:
    """`computed` remembers formula fields, so the browser inherits what the build worked out.

    `unsound` holds the formulas, entries, tables and mechanics with a known mistake. It is empty in
    rules that have passed their checks.
    """

    kinds: Mapping[str, Kind] = dataclasses.field(default_factory=dict)
    entries: Mapping[Link, Entry] = dataclasses.field(default_factory=dict)
    tables: Mapping[str, Table] = dataclasses.field(default_factory=dict)
    mechanics: Mapping[str, Mechanic] = dataclasses.field(default_factory=dict)
    sheet_kinds: tuple[str, ...] = ()
    computed: dict[tuple[Link | Record, str], Value] = dataclasses.field(default_factory=dict)
    unsound: set[object] = dataclasses.field(default_factory=set)
    draft: Link | None = None  # an entry in the making, whose computed values may pass their limits

    def with_entry(self, entry: Entry) -> "Rules":
        """A copy that holds a draft entry, which no name or list leads to."""
        entries = {**self.entries, entry.link: entry}
        more = replace(self, entries=entries, computed=dict(self.computed), draft=entry.link)
        vars(more).update(entry_names=self.entry_names, _by_kind=self._by_kind)
        return more

    @property
    def has_read_text(self) -> bool:
        """Whether any formula has read an entry's text so far."""
        return any(name == "text" and isinstance(owner, Link) for owner, name in self.computed)

    def vouch_for(self, thing: object) -> None:
        if self.unsound and thing in self.unsound:
            raise UnsoundError

    @cached_property
    def entry_names(self) -> Directory[Link]:
        return Directory(self.entries)

    @cached_property
    def table_names(self) -> Directory[Table]:
        return Directory(self.tables.values())

    @cached_property
    def callable(self) -> Mapping[str, Mechanic]:
        return {mechanic.call_name: mechanic for mechanic in self.mechanics.values()}

    def links_of(self, *kinds: str) -> list[Link]:
        return [link for kind in self._by_kind if kind in kinds for link in self._by_kind[kind]]

    @cached_property
    def _by_kind(self) -> Mapping[str, list[Link]]:
        found: dict[str, list[Link]] = {}
        for link in self.entries:
            found.setdefault(link.kind, []).append(link)
        return found

    def options_of(self, field: Field) -> list[Value]:
        """Every value of a link or choice field."""
        return [*self.links_of(*field.kinds), *field.options]

    def keys_of(self, rows: Field) -> list[Value]:
        """Every key that a group could have. Whole numbers can be listed only between bounds."""
        key = rows.fields[rows.key]
        if key.min is not None and key.max is not None and key.max - key.min < _MOST_KEYS:
            return list(range(int(key.min), int(key.max) + 1))
        return self.options_of(key)

    def tested_by(self, condition: Field) -> tuple[str, ...]:
        """The kind that its tests are about. The checks refuse a test with none, or several."""
        return condition.kinds or self.sheet_kinds

    def fields_of(self, owner: Link | Record) -> Mapping[str, Field]:
        return self.kinds[owner.kind].fields if isinstance(owner, Link) else owner.field.fields

    def linkable(self, owner: Link | Record) -> list[str]:
        """The kinds that its fields, and the groups among them, can link to."""
        return (self.kinds[owner.kind] if isinstance(owner, Link) else owner.field).linkable
