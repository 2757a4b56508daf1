"""An entry, table, mechanic or chapter as named facts, which two versions can be compared by."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from builder.model.game import Chapter, Game, Thing
from builder.outputs.data import json_value
from builder.render.wording import Wording
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.language.syntax import Formula
from calculators.model.rules import Mechanic, Table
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
from calculators.words import _


class Fact(NamedTuple):
    """`data` is for programs and `words` for readers. Facts with equal `meaning` are the same."""

    label: str
    data: object
    words: str
    meaning: object
    is_prose: bool = False
    is_computed: bool = False


class Facts:
    """`renamed` gives each entry's successor, so that a link to it does not count as changed."""

    def __init__(self, game: Game, renamed: Mapping[Thing, Thing]) -> None:
        self._game = game
        self._rules = game.rules
        self._renamed = renamed

    def of(self, thing: Thing) -> dict[str, Fact]:
        match thing:
            case Link():
                facts = dict(self._fields(thing, self._rules.fields_of(thing)))
                return facts | self._text(self._rules.entries[thing].text, thing)
            case Table():
                return dict(self._table(thing)) | self._text(thing.text)
            case Mechanic():
                return dict(self._mechanic(thing)) | self._text(thing.text)
            case Chapter():
                return self._text(thing.text)

    def _text(self, text: Prose | None, subject: Link | None = None) -> dict[str, Fact]:
        return {"text": self._prose(_("Text"), text, subject)} if text else {}

    def _table(self, table: Table) -> Iterator[tuple[str, Fact]]:
        if table.roll:
            yield "roll", self._formula(_("Dice"), table.roll, {})
        for row in table.rows:
            key = row.key.label
            if row.text:
                yield key, self._prose(_("Row {key}", key=key), row.text, row.record)
            if row.then:
                name, label = self._rules.tables[row.then].name, _("After row {key}", key=key)
                yield f"{key}.then", Fact(label, row.then, name, row.then)
            for name, fact in self._fields(row.record, table.columns):
                label = _("{column} in row {key}", column=fact.label, key=key)
                yield f"{key}.{name}", fact._replace(label=label)

    def _mechanic(self, mechanic: Mechanic) -> Iterator[tuple[str, Fact]]:
        steps = {name: Field("any", name, step.label) for name, step in mechanic.steps.items()}
        for name, field in mechanic.inputs.items():
            fact = self._value(field, mechanic.defaults[name], None)
            yield name, fact._replace(label=_("Usual {input}", input=field.label))
        if needs := mechanic.requires:
            words = self._condition(needs, mechanic.inputs)
            yield "requires", Fact(_("Requires"), str(needs), words, words)
        for name, step in mechanic.steps.items():
            yield name, self._formula(step.label, step.formula, {**mechanic.inputs, **steps})
            if step.text:
                yield f"{name}.text", self._prose(step.label, step.text, None)

    def _fields(
        self, owner: Link | Record, fields: Mapping[str, Field]
    ) -> Iterator[tuple[str, Fact]]:
        written = (
            self._rules.entries[owner].written if isinstance(owner, Link) else dict(owner.cells)
        )
        for name, field in fields.items():
            value = Solver(self._rules).records.field(owner, name)
            if value not in (Absent(), ()):
                fact = self._value(field, value, owner)
                yield name, fact._replace(is_computed=bool(field.formula) and name not in written)

    def _value(self, field: Field, value: Value, owner: Link | Record | None) -> Fact:
        if isinstance(value, Prose):
            return self._prose(field.label, value, owner)
        words = self._words(field, value, owner, {})
        meaning = self._words(field, value, owner, self._renamed)
        data = json_value(self._game, value)
        # Numbers print rounded, so only the data shows a small change.
        return Fact(field.label, data, words, data if isinstance(data, int | float) else meaning)

    def _words(
        self,
        field: Field,
        value: Value,
        owner: Link | Record | None,
        renamed: Mapping[Thing, Thing],
    ) -> str:
        match value:
            case Link():
                return renamed.get(value, value).name
            case Prose():
                return self._prose("", value, owner).words
            case Condition():
                tested = self._rules.tested_by(field)
                return self._condition(value, self._rules.kinds[tested[0]].fields if tested else {})
            case Record():
                records, parts = Solver(self._rules).records, []
                for inner in (inner for inner in value.field.fields.values() if not inner.hidden):
                    words = self._words(inner, records.field(value, inner.name), value, renamed)
                    parts.append(f"{inner.label} {words}")
                return ", ".join(parts)
            case KeyedRows(written=items) | ((_, *_) as items):
                joint = "; " if field.fields else ", "
                return joint.join(self._words(field, item, owner, renamed) for item in items)
        return show(value, field)

    def _prose(self, label: str, prose: Prose, subject: Link | Record | None) -> Fact:
        """Its plain words, with each computed value worked out, since those can move too."""
        records, scope = Solver(self._rules).records, Scope({}, subject)
        parts = (
            show(records.certain(part, scope)) if isinstance(part, Formula) else str(part)
            for part in prose.parts
        )
        words = " ".join("".join(parts).split())
        return Fact(label, words, words, words, is_prose=True)

    def _formula(self, label: str, formula: Formula, fields: Mapping[str, Field]) -> Fact:
        words = self._wording(fields).formula(formula.tree).striptags()
        return Fact(label, formula.text, words, formula.tree)

    def _condition(self, condition: Condition, fields: Mapping[str, Field]) -> str:
        return "; ".join(
            self._wording(fields).test(need.test.tree).striptags() if need.test else str(need.text)
            for need in condition.requirements
        )

    def _wording(self, fields: Mapping[str, Field]) -> Wording:
        return Wording(self._rules, fields, lambda thing: thing.name)
