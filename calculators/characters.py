"""A character as a player has typed it: what fits, what follows from it, and what it may take.

A path names one value, as in `weapons.0.damage`. A row that is not written is `skills.@dodge`.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress

from calculators.errors import RuleError
from calculators.evaluation.operators import truth
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.model.dice import Dice
from calculators.model.fields import fit, read_value, spell_value
from calculators.model.rules import Entry, Mechanic, Rules
from calculators.model.values import (
    Absent,
    Condition,
    Field,
    KeyedRows,
    Link,
    Record,
    Requirement,
    Value,
    show,
)
from calculators.words import _

# What the sheet keeps beside a character's fields, none of which can have a hyphen in its name.
SAVED_KEY = "live-sheet"
SAVED_FORMAT = 1


class Character:
    """A value that does not fit counts as `none`, and has its reason in `flags`."""

    def __init__(self, rules: Rules, kind: str, typed: Mapping[str, object]) -> None:
        self.flags: dict[str, str] = {}
        self.missing: list[str] = []
        self.chosen: dict[str, str] = {}
        self._items: dict[str, Value] = {}
        self._names = rules.entry_names
        self.link = Link(kind, "", str(typed.get("name") or _("This character")))
        written = self._cells(rules.kinds[kind].fields, typed, "")
        self.rules = rules.with_entry(Entry(self.link, written))

    def derived(self, in_full: Collection[str]) -> dict[str, tuple[str, bool]]:
        """Each computed value, and whether it rolls. `in_full` names the tables of every key."""
        found = dict(self._derived(self.link, ""))
        for name in in_full:
            if isinstance(rows := self._value(self.link, name), KeyedRows):
                key = rows.field.fields[rows.field.key]
                for option in self.rules.options_of(key):
                    found |= self._derived(
                        rows.row(option), f"{name}.@{spell_value(key, option)[0]}."
                    )
        return found

    def unmet(self) -> dict[str, list[int]]:
        """For each entry that it could hold, which of the `requirements` it fails."""
        rules = self.rules
        links = rules.links_of(*rules.linkable(self.link))
        failed = {
            link.key: [
                number
                for number, (_field, need) in enumerate(requirements(rules, link, self.link.kind))
                if not self._meets(link, need)
            ]
            for link in links
        }
        return {key: numbers for key, numbers in failed.items() if numbers}

    def row_inputs(self, mechanic: Mechanic, name: str, place: int | str) -> dict[str, list[str]]:
        """What one row of a list gives the mechanic."""
        row, rows = self._items.get(f"{name}.{place}", Absent()), self._value(self.link, name)
        if isinstance(place, str) and isinstance(rows, KeyedRows):
            row = rows.row(read_value(rows.field.fields[rows.field.key], place[1:], self._names))
        elif isinstance(row, Record):
            row = row.within(self.link)
        records, scope = Solver(self.rules).records, Scope({"sheet": self.link, "row": row})
        typed = {}
        for filled, formula in mechanic.from_row[name].items():
            field = mechanic.inputs[filled]
            typed[filled] = spell_value(
                field, fit(field, records.certain(formula, scope), self._names)
            )
        return typed

    def _meets(self, link: Link, need: Requirement) -> bool:
        with suppress(RuleError):
            scope = Scope({"this": link}, self.link)
            return not need.test or truth(Solver(self.rules).records.certain(need.test, scope))
        return False

    def _value(self, owner: Link | Record, name: str) -> Value:
        with suppress(RuleError):
            return Solver(self.rules).records.field(owner, name)
        return Absent()

    def _derived(self, owner: Link | Record, at: str) -> Iterator[tuple[str, tuple[str, bool]]]:
        for name, field in self.rules.fields_of(owner).items():
            if field.formula and not field.hidden:
                value = self._value(owner, name)
                yield (
                    at + name,
                    (show(value, field), isinstance(value, Dice) and not value.is_fixed),
                )
            elif field.type == "group" and not field.formula:
                match self._value(owner, name):
                    case Record() as group:
                        yield from self._derived(group, f"{at}{name}.")
                    case KeyedRows(written=rows) | (tuple() as rows):
                        for number, row in enumerate(rows):
                            if isinstance(row, Record):
                                yield from self._derived(row, f"{at}{name}.{number}.")

    def _cells(self, fields: Mapping[str, Field], typed: object, at: str) -> dict[str, Value]:
        cells = {}
        for name, field in fields.items():
            written = typed.get(name) if isinstance(typed, dict) else None
            if written not in (None, "", []):
                cells[name] = self._field(field, written, at + name)
            elif field.type == "group" and field.required and not field.many:
                cells[name] = self._one(field, {}, at + name)
            elif field.required:
                self.missing.append(at + name)
        return cells

    def _field(self, field: Field, typed: object, at: str) -> Value:
        if not field.many:
            return self._one(field, typed, at)
        items = typed if isinstance(typed, list) else ()
        values = [self._one(field, item, f"{at}.{number}") for number, item in enumerate(items)]
        self._items |= {f"{at}.{number}": value for number, value in enumerate(values)}
        keys = [dict(row.cells).get(field.key) for row in values if isinstance(row, Record)]
        for number, key in enumerate(keys):
            if key and key in keys[:number]:
                self.flags[f"{at}.{number}.{field.key}"] = _(
                    "There is already a row for {key}.", key=key
                )
        return tuple(value for value in values if not isinstance(value, Absent))

    def _one(self, field: Field, typed: object, at: str) -> Value:
        if field.type == "group":
            return Record(field, tuple(self._cells(field.fields, typed, f"{at}.").items()))
        if not isinstance(typed, str):
            return Absent(_("{label} is not given", label=field.label))
        try:
            value = read_value(field, typed.strip(), self._names)
        except RuleError as error:
            self.flags[at] = error.with_hint()
            return Absent(_("{label} cannot be read", label=field.label))
        if isinstance(value, Link):
            self.chosen[at] = value.key
        return value


def requirements(rules: Rules, link: Link, tested: str) -> Iterator[tuple[Field, Requirement]]:
    """What the entry asks of a character of the tested kind."""
    for name, field in rules.fields_of(link).items():
        if field.type == "condition" and rules.tested_by(field)[:1] == (tested,):
            condition = Solver(rules).records.field(link, name)
            if isinstance(condition, Condition):
                yield from ((field, need) for need in condition.requirements)
