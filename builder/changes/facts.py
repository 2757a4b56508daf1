"""An entry, table, mechanic or chapter as named facts, which two versions can be compared by."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from builder.changes.sentences import PlainProse, Sentence
from builder.model.game import Chapter, Game, Thing
from builder.outputs.data import json_value
from builder.render.values import is_empty
from builder.render.wording import Wording
from calculators.evaluation.solver import Solver
from calculators.language.syntax import Formula
from calculators.model.rules import Kind, Mechanic, Step, Table
from calculators.model.values import (
    Condition,
    Field,
    KeyedRows,
    Link,
    Prose,
    Record,
    Value,
    items_in,
    show,
)
from calculators.words import _


class Fact(NamedTuple):
    """`data` is for programs and `words` for readers. Facts with equal `meaning` are the same.

    Prose and lists have `sentences`, so that errata can give only those that changed.
    """

    label: str
    data: object
    words: str
    meaning: object
    sentences: Sequence[Sentence] = ()
    is_computed: bool = False
    is_hidden: bool = False


class Facts:
    """`renamed` gives each entry's successor, so that a link to it does not count as changed."""

    def __init__(self, game: Game, renamed: Mapping[Thing, Thing]) -> None:
        self._game = game
        self._rules = game.rules
        self._renamed = renamed

    def of(self, thing: Thing | Kind) -> dict[str, Fact]:
        match thing:
            case Kind():
                return dict(self._kind(thing)) | self._text(thing.text)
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
        return {"text": self._prose("", text, subject)} if text else {}

    def _kind(self, kind: Kind) -> Iterator[tuple[str, Fact]]:
        """The rules for making a character. Those of other kinds show in their entries."""
        if kind.name not in self._rules.sheet_kinds:
            return
        if kind.requires:
            yield "requires", self._requirement(Condition(kind.requires), kind.fields)
        for name, field in kind.fields.items():
            for key, label, rule in (
                ("formula", field.label, field.formula),
                ("min", _("{field}, at least", field=field.label), field.min_formula or field.min),
                ("max", _("{field}, at most", field=field.label), field.max_formula or field.max),
            ):
                if isinstance(rule, Formula):
                    fact = self._formula(label, rule, kind.fields)
                elif rule is not None:
                    fact = self._value(field, rule, None)._replace(label=label)
                else:
                    continue
                yield f"{name}.{key}", fact._replace(is_hidden=field.hidden)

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
        steps = {step.name: Field("any", step.name, step.label) for step in mechanic.every_step}
        for name, field in mechanic.inputs.items():
            fact = self._value(field, mechanic.defaults[name], None)
            yield name, fact._replace(label=_("Usual {input}", input=field.label))
        if needs := mechanic.requires:
            yield "requires", self._requirement(needs, mechanic.inputs)
        for name, step in _named_steps(mechanic).items():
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
            if not is_empty(value):
                fact = self._value(field, value, owner)
                is_computed = bool(field.formula) and name not in written
                yield name, fact._replace(is_computed=is_computed, is_hidden=field.hidden)

    def _value(self, field: Field, value: Value, owner: Link | Record | None) -> Fact:
        if isinstance(value, Prose):
            return self._prose(field.label, value, owner)
        words = self._words(field, value, owner, {})
        data = json_value(self._game, value)
        # Numbers print rounded, so only the data shows a small change.
        is_number = isinstance(data, int | float)
        meaning = data if is_number else self._words(field, value, owner, self._renamed)
        items = (self._words(field, item, owner, self._renamed) for item in items_in(value))
        sentences = [Sentence(item, is_item=True) for item in items] if field.many else []
        return Fact(field.label, data, words, meaning, sentences)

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
                return PlainProse(self._game, value, owner).words()
            case Condition():
                tested = self._rules.tested_by(field)
                return self._condition(value, self._rules.kinds[tested[0]].fields if tested else {})
            case Record():
                return ", ".join(self._row(value, renamed))
            case KeyedRows(written=items) | ((_, *_) as items):
                joint = "; " if field.fields else ", "
                return joint.join(self._words(field, item, owner, renamed) for item in items)
        return show(value, field)

    def _row(self, row: Record, renamed: Mapping[Thing, Thing]) -> Iterator[str]:
        for field in row.field.fields.values():
            value = Solver(self._rules).records.field(row, field.name)
            if not (field.hidden or is_empty(value)):
                words = self._words(field, value, row, renamed)
                yield _("{label}: {text}", label=field.label, text=words)

    def _prose(self, label: str, prose: Prose, subject: Link | Record | None) -> Fact:
        plain = PlainProse(self._game, prose, subject)
        words = plain.words()
        return Fact(label, words, words, words, list(plain.sentences()))

    def _requirement(self, condition: Condition, fields: Mapping[str, Field]) -> Fact:
        words = self._condition(condition, fields)
        return Fact(_("Requires"), str(condition), words, words)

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


def _named_steps(mechanic: Mechanic) -> dict[str, Step]:
    if not (repeat := mechanic.repeat):
        return dict(mechanic.steps)
    start = {f"repeat.start.{name}": step for name, step in repeat.start.items()}
    return {**start, **{f"repeat.{step.name}": step for step in repeat.round}, **mechanic.steps}
