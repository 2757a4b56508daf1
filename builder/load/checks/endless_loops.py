"""Repeats, and tables that roll on tables, must be able to end."""

from contextlib import suppress

from builder.load.reading.reader import Reader
from builder.load.resolve.loops import loops, spell_loop
from builder.model.game import Game
from calculators.errors import RuleError
from calculators.evaluation.solver import Solver
from calculators.model.rules import Mechanic, Row, Rules, Table
from calculators.model.values import TableRoll


def check(game: Game, reader: Reader) -> None:
    _check_generators(game.rules, reader)
    for mechanic in game.rules.mechanics.values():
        if mechanic.repeat and not mechanic.required:
            with reader.reporting(reader.places[mechanic], doubting=mechanic):
                _check_repeat(game.rules, mechanic)


def _check_repeat(rules: Rules, mechanic: Mechanic) -> None:
    """With the default inputs. One that is too large to solve can still be rolled."""
    try:
        solver = Solver(rules)
        solver.require(mechanic, mechanic.defaults)
        solver.check_ending(mechanic, mechanic.defaults)
    except RuleError as error:
        if error.code == "endless-roll":
            raise


def _check_generators(rules: Rules, reader: Reader) -> None:
    """A table can end if one of its rows rolls only on tables that can."""
    tables = [table for table in rules.tables.values() if table.rows and table not in rules.unsound]
    rolled = {row: _rolled_by(rules, row) for table in tables for row in table.rows}
    endless = {table.id: table for table in tables}
    while ending := [
        table.id
        for table in endless.values()
        if any(endless.keys().isdisjoint(rolled[row]) for row in table.rows)
    ]:
        endless = {name: table for name, table in endless.items() if name not in ending}
    leads = {
        name: [other for row in table.rows for other in rolled[row] if other in endless]
        for name, table in endless.items()
    }
    for loop in loops(leads):
        names = spell_loop(endless[name].name for name in loop)
        message = f"These tables roll on each other without end: {names}."
        hint = "Give one of them a row that rolls on none of the others."
        reader.problems.error("loop", reader.places[endless[loop[0]]], message, hint)
    rules.unsound.update(endless.values())


def _rolled_by(rules: Rules, row: Row) -> list[str]:
    found: list[Table] = [rules.tables[row.then]] if row.then else []
    for part in row.text.parts if row.text else ():
        if isinstance(part, TableRoll):
            with suppress(RuleError):  # an unknown name is reported with the links
                found.append(rules.table_names.find(part.name))
    return [table.id for table in found]
