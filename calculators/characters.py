"""A character as a player has typed it: what fits, what follows from it, and what it may take.

A path names one value, as in `weapons.0.damage`. A row that is not written is `skills.@dodge`.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from calculators.errors import RuleError
from calculators.evaluation.operators import truth
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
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
)
from calculators.names import fold, nearest
from calculators.words import _

# What the sheet keeps beside a character's fields, none of which can have a hyphen in its name.
SAVED_KEY = "live-sheet"
SAVED_FORMAT = 1


class FieldPlace(NamedTuple):
    path: str
    owner: Link | Record
    field: Field


class Character:
    """A value that does not fit counts as `none`, and has its reason in `flags`."""

    def __init__(self, rules: Rules, kind: str, typed: Mapping[str, object]) -> None:
        self.flags: dict[str, str] = {}
        self.missing: list[str] = []
        self.chosen: dict[str, str] = {}
        self.renamed: dict[str, str] = {}  # the new spelling of each entry that has changed its id
        self._game = rules
        self._items: dict[str, Value] = {}
        self._names = rules.entry_names
        self.link = Link(kind, "", str(typed.get("name") or _("This character")))
        written = self._cells(rules.kinds[kind].fields, typed, "")
        self.rules = rules.with_entry(Entry(self.link, written))

    def places(self, in_full: Collection[str]) -> Iterator[FieldPlace]:
        """Every field, in groups and rows too. `in_full` names the tables of every key."""
        yield from self._places(self.link, "")
        for name in in_full:
            if isinstance(rows := self.value(self.link, name), KeyedRows):
                key = rows.field.fields[rows.field.key]
                for option in self.rules.keys_of(rows.field):
                    if (row := rows.row(option)) not in rows.written:
                        yield from self._places(row, f"{name}.@{spell_value(key, option)[0]}.")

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
        row, rows = self._items.get(f"{name}.{place}", Absent()), self.value(self.link, name)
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

    def value(self, owner: Link | Record, name: str) -> Value:
        with suppress(RuleError):
            return Solver(self.rules).records.field(owner, name)
        return Absent()

    def _places(self, owner: Link | Record, at: str) -> Iterator[FieldPlace]:
        for name, field in self.rules.fields_of(owner).items():
            yield FieldPlace(at + name, owner, field)
            if field.type == "group" and not field.formula:
                match self.value(owner, name):
                    case Record() as group:
                        yield from self._places(group, f"{at}{name}.")
                    case KeyedRows(written=rows) | (tuple() as rows):
                        for number, row in enumerate(rows):
                            if isinstance(row, Record):
                                yield from self._places(row, f"{at}{name}.{number}.")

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
            if key not in (None, Absent()) and key in keys[:number]:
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
            successor = self._successor(field, typed)
            if successor is None:
                self.flags[at] = self._explain(error, field, typed)
                return Absent(_("{label} cannot be read", label=field.label))
            value = successor
        if isinstance(value, Link):
            self.chosen[at] = value.key
            if (spelling := spell_value(field, value)[0]) != typed:
                self.renamed[at] = spelling
        return value

    def _successor(self, field: Field, old_id: str) -> Link | None:
        """The one entry with an alias from which that id could have been made."""
        wanted = _letters(old_id.rpartition(":")[2])
        links = self._game.links_of(*field.kinds)
        found = [link for link in links if wanted in map(_letters, link.aliases)]
        return found[0] if len(found) == 1 else None

    def _explain(self, error: RuleError, field: Field, typed: str) -> str:
        """Entries and choices are picked from a list, so one that is unknown is no slip."""
        if error.code not in ("unknown-link", "unknown-choice"):
            return error.with_hint()
        near = nearest(typed, map(str, self._game.options_of(field)))
        sentences = (
            error.message,
            _("The rules have changed since it was chosen."),
            _("It may now be “{name}”.", name=near) if near else "",
        )
        return " ".join(filter(None, sentences))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name).replace("+", "plus")))


def requirements(rules: Rules, link: Link, tested: str) -> Iterator[tuple[Field, Requirement]]:
    """What the entry asks of a character of the tested kind."""
    for name, field in rules.fields_of(link).items():
        if field.type == "condition" and rules.tested_by(field)[:1] == (tested,):
            condition = Solver(rules).records.field(link, name)
            if isinstance(condition, Condition):
                yield from ((field, need) for need in condition.requirements)
