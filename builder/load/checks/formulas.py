"""Checking the formulas of fields, tables and mechanics, without rolling them."""

from collections.abc import Iterator, Mapping

from builder.load.reading.reader import Reader
from builder.load.resolve.formulas import check_formula
from builder.load.resolve.loops import loops, spell_loop
from builder.model.game import Game
from calculators.checking.checker import Checker
from calculators.checking.inferred_types import ANY, InferredType, Names, one_of
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Field
from calculators.names import suggest


def check(game: Game, reader: Reader) -> None:
    rules = game.rules
    checker = Checker(rules)
    for kind in rules.kinds.values():
        _check_fields(reader, checker, kind.fields, Names.of_kind(kind))
        for test in filter(None, (need.test for need in kind.requires)):
            check_formula(reader, checker, test, Names.of_kind(kind))
        for label, length in kind.tracks.items():
            boxes = Field("integer", label=label)
            check_formula(reader, checker, length, Names.of_kind(kind), fits=boxes)
    for table in rules.tables.values():
        _check_fields(reader, checker, table.columns, Names({}).with_fields(table.field.fields))
        if table.roll:
            check_formula(reader, checker, table.roll, Names({}), may_roll=True)
    for mechanic in rules.mechanics.values():
        _check_mechanic(reader, checker, mechanic)
    for error in checker.mistakes:
        reader.report(error, reader.places[error.source])
        rules.unsound.add(error.source)


def _check_fields(
    reader: Reader, checker: Checker, fields: Mapping[str, Field], names: Names
) -> None:
    formulas = {name: field.formula for name, field in fields.items() if field.formula}
    for name, formula in formulas.items():
        check_formula(reader, checker, formula, names, fits=fields[name])
    for name, field in fields.items():
        for limit in filter(None, (field.min_formula, field.max_formula)):
            number = Field("number", label=f"The limit of {field.label}")
            check_formula(reader, checker, limit, names, fits=number)
        if field.roll:
            check_formula(
                reader, checker, field.roll, _only_fields(names), fits=field, may_roll=True
            )
        if field.resets and field.max_formula and field.default is None:
            formulas[name] = field.max_formula  # it gives the value too, and so can be in a loop
    for loop in loops({name: formula.mentions for name, formula in formulas.items()}):
        message = f"These fields wait for each other: {spell_loop(loop)}."
        reader.problems.error(
            "loop",
            reader.places[formulas[loop[0]]],
            message,
            "Compute one of them from something else.",
        )
        reader.unsound.update(formulas[name] for name in loop)
    for field in fields.values():
        _check_fields(reader, checker, field.fields, names.with_fields(field.fields))


def _only_fields(names: Names) -> Names:
    """A field's roll is played as a mechanic, which is given fields but has no entry of its own."""
    entry = ("self", "name", "text")
    return Names({name: known for name, known in names.known.items() if name not in entry})


def _check_mechanic(reader: Reader, checker: Checker, mechanic: Mechanic) -> None:
    rules, inputs = checker.rules, Names({}).with_fields(mechanic.inputs)
    if rules.callable[mechanic.call_name] is not mechanic:
        message = f'Formulas would call both this and another mechanic "{mechanic.call_name}".'
        reader.problems.error(
            "repeated-name", reader.places[mechanic], message, 'Give one another "id".'
        )
    with reader.reporting(reader.places[mechanic], doubting=mechanic):
        checker.steps_of(mechanic)
    for need in mechanic.requires.requirements if mechanic.requires else ():
        if need.test:
            check_formula(reader, checker, need.test, inputs)
    sheet = (
        {"sheet": InferredType(Field("link", kinds=rules.sheet_kinds))} if rules.sheet_kinds else {}
    )
    for field in mechanic.inputs.values():
        if field.from_sheet:
            check_formula(reader, checker, field.from_sheet, inputs.with_types(sheet), fits=field)
    _check_from_row(reader, checker, mechanic, Names(sheet))
    if mechanic not in reader.unsound:
        _check_to_sheet(reader, checker, mechanic, inputs.with_types(sheet))


def _check_from_row(reader: Reader, checker: Checker, mechanic: Mechanic, names: Names) -> None:
    fields = {f.name: f for f in _sheet_fields(checker.rules) if not (f.many and f.formula)}
    for name, formulas in mechanic.from_row.items():
        rows = _named(reader, mechanic, name, fields, "a list or value")
        with_row = names.with_types({"row": InferredType(one_of(rows))})
        for filled, formula in formulas.items():
            check_formula(reader, checker, formula, with_row, fits=mechanic.inputs.get(filled))


def _check_to_sheet(reader: Reader, checker: Checker, mechanic: Mechanic, names: Names) -> None:
    """By then the dice have fallen, so each result is one certain value."""
    single = (f for f in _sheet_fields(checker.rules) if not f.many and f.type != "group")
    fields = {field.name: field for field in single if not field.is_fixed}
    for name, formula in mechanic.to_sheet.items():
        steps = checker.steps_of(mechanic)
        results = names.with_types({one: InferredType(steps[one].field) for one in mechanic.show})
        field = _named(reader, mechanic, name, fields, "a value to write in")
        check_formula(reader, checker, formula, results, fits=field if name in fields else None)


def _sheet_fields(rules: Rules) -> Iterator[Field]:
    return (field for kind in rules.sheet_kinds for field in rules.kinds[kind].fields.values())


def _named(
    reader: Reader, mechanic: Mechanic, name: str, fields: Mapping[str, Field], sort: str
) -> Field:
    if name not in fields:
        at, message = reader.places[mechanic, name], f'No sheet has {sort} called "{name}".'
        reader.problems.error("unknown-name", at, message, suggest(name, fields))
    return fields.get(name, ANY)
