"""Walking a game: its values, and its passages."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from builder.load.reading.reader import FieldValue, Reader
from builder.model.game import Game, Thing
from builder.model.passages import text_of
from calculators.evaluation.solver import Solver
from calculators.model.rules import Mechanic, Rules, Table
from calculators.model.values import (
    Condition,
    Field,
    Link,
    Prose,
    Record,
    Value,
    items_in,
    rows_in,
)

_NOT_PLAIN = ("link", "markdown", "condition", "group")


class Passage(NamedTuple):
    """`within` is what prints the passage, and `subject` whose fields it can read."""

    prose: Prose
    within: Thing | None
    subject: Link | Record | None = None


def cells(rules: Rules, reader: Reader, thing: Link | Table, *types: str) -> Sequence[FieldValue]:
    """The fields of those types, which are not plain. Computing the others reports their errors."""
    if thing not in reader.cells:
        reader.cells[thing] = list(_cells(rules, reader, thing))
    found = () if thing in rules.unsound else reader.cells[thing]
    return [cell for cell in found if cell.field.type in types]


def _cells(rules: Rules, reader: Reader, thing: Link | Table) -> Iterator[FieldValue]:
    plain = Solver(rules).records

    def within(owner: Link | Record, fields: Mapping[str, Field]) -> Iterator[FieldValue]:
        for field in (one for one in fields.values() if one.formula or one.type in _NOT_PLAIN):
            # Each formula gets a solver of its own, and so a whole budget.
            value = (Solver(rules).records if field.formula else plain).field(owner, field.name)
            yield FieldValue(owner, field, value)
            for row in rows_in(value) if field.fields and not field.formula else ():
                yield from within(row, field.fields)

    with reader.reporting(reader.places[thing], doubting=thing):
        rules.vouch_for(thing)
        if isinstance(thing, Link):
            yield from within(thing, rules.fields_of(thing))
        else:
            for row in thing.rows:
                yield from within(row.record, thing.columns)


def passages(game: Game, reader: Reader) -> Iterator[Passage]:
    rules = game.rules
    loose = (
        game.settings.description,
        game.settings.credits,
        game.settings.copyright,
        game.settings.blurb,
        *(kind.text for kind in rules.kinds.values()),
    )
    yield from (Passage(prose, None) for prose in loose if prose)
    for kind in rules.kinds.values():
        yield from (Passage(need.text, None) for need in kind.requires if need.text)
    for thing in game.things:
        if text := text_of(game, thing):
            yield Passage(text, thing, thing if isinstance(thing, Link) else None)
        if isinstance(thing, Mechanic):
            yield from (Passage(step.text, thing) for step in thing.every_step if step.text)
            yield from (Passage(example.text, thing) for example in thing.examples if example.text)
            yield from _in_condition(thing.requires, thing)
        if isinstance(thing, Table):
            yield from (Passage(row.text, thing, row.record) for row in thing.rows if row.text)
        if isinstance(thing, Link | Table):
            for cell in cells(rules, reader, thing, "markdown", "condition"):
                values = items_in(cell.value)
                yield from (Passage(v, thing, cell.owner) for v in values if isinstance(v, Prose))
                yield from _in_condition(cell.value, thing)


def _in_condition(value: Value | None, within: Thing) -> Iterator[Passage]:
    for need in value.requirements if isinstance(value, Condition) else ():
        if need.text:
            yield Passage(need.text, within)
