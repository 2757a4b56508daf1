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
from calculators.language.syntax import Call, Formula, walk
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
# The key in `from_row` that says which rows get a button. No input can have this name.
ROW_TEST = "if"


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
        self.renamed: dict[str, str] = {}  # the sheet's own spelling of what was named in another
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
            for path, row in self._unwritten_rows(name):
                yield from self._places(row, f"{path}.")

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

    def rows(self, name: str) -> dict[str, Value]:
        """By its path, each row of a list, or else the field's one value. A key has a row."""
        value = self.value(self.link, name)
        if not self.rules.fields_of(self.link)[name].many:
            return {name: value}
        found = {
            path: row.within(self.link) if isinstance(row, Record) else row
            for path, row in self._items.items()
            if path.rpartition(".")[0] == name
        }
        return found | dict(self._unwritten_rows(name))

    def row_inputs(self, mechanic: Mechanic, path: str) -> dict[str, list[str]]:
        """What one of the `rows` gives the mechanic."""
        name = path.partition(".")[0]
        row, typed = self.rows(name).get(path, Absent()), {}
        for filled, formula in mechanic.from_row[name].items():
            if field := mechanic.inputs.get(filled):
                typed[filled] = spell_value(
                    field, fit(field, self._for_row(formula, row), self._names)
                )
        return typed

    def suits(self, row: Value, test: Formula) -> bool:
        """Whether a row passes a mechanic's `if`."""
        with suppress(RuleError):
            return truth(self._for_row(test, row))
        return False

    def _for_row(self, formula: Formula, row: Value) -> Value:
        return Solver(self.rules).records.certain(formula, Scope({"sheet": self.link, "row": row}))

    def _unwritten_rows(self, name: str) -> Iterator[tuple[str, Record]]:
        if isinstance(rows := self.value(self.link, name), KeyedRows):
            key = rows.field.fields[rows.field.key]
            for option in self.rules.keys_of(rows.field):
                if (row := rows.row(option)) not in rows.written:
                    yield f"{name}.@{spell_value(key, option)[0]}", row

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
        is_picked = field.type in ("link", "choice", "boolean")
        if is_picked and (spelling := spell_value(field, value)[0]) != typed:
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


def is_barred(rules: Rules, link: Link, tested: str) -> bool:
    """Whether it fails a test that reads only the entry, so that no character could hold it."""
    for _field, need in requirements(rules, link, tested):
        if need.test and need.test.mentions == ("this",) and not _calls_has(need.test):
            with suppress(RuleError):
                if not truth(Solver(rules).records.certain(need.test, Scope({"this": link}))):
                    return True
    return False


def _calls_has(test: Formula) -> bool:
    return any(isinstance(node, Call) and node.name == "has" for node in walk(test.tree))
