"""Working out the table of each `odds` block."""

from collections.abc import Mapping

from builder.load.reading.odds_blocks import read_odds_block
from builder.load.reading.reader import Reader
from builder.model.game import Game
from builder.model.worked_results import OddsTable, OddsTableRequest
from builder.prose.document import OddsBlock
from calculators.errors import RuleError
from calculators.evaluation.solver import Solver
from calculators.model.rules import Rules
from calculators.model.values import Absent, Value, show
from calculators.odds.summary import Odds


def resolve(game: Game, reader: Reader) -> None:
    for document in game.texts.documents.values():
        for block in document.marked(OddsBlock):
            if question := read_odds_block(reader, game.rules, block.at):
                with reader.reporting(block.at):
                    cells = reader.solved.cells.get(block.at.value) or _cells(game.rules, question)
                    game.texts.odds_tables[block] = OddsTable(question, cells)


def _cells(rules: Rules, question: OddsTableRequest) -> list[list[Odds | None]]:
    """They share a solver, and so one budget of work."""
    solver, rows, columns = Solver(rules), question.rows, question.columns
    across = [{columns.input.name: value} for value in columns.values] if columns else [{}]
    cells = [
        [_cell(solver, question, {rows.input.name: value, **column}) for column in across]
        for value in rows.values
    ]
    if not any(cell for row in cells for cell in row):
        message = f'"{question.result}" has no value anywhere in this table.'
        hint = f"Choose inputs that {question.mechanic.name} allows."
        raise RuleError("bad-value", message, hint)
    return cells


def _cell(solver: Solver, question: OddsTableRequest, varied: Mapping[str, Value]) -> Odds | None:
    mechanic, result = question.mechanic, question.result
    inputs = {**mechanic.defaults, **question.given, **varied}
    try:
        odds = Odds(mechanic.label(result), *solver.odds(mechanic, inputs, [result]))
    except RuleError as error:
        if error.code == "unmet-requirement":
            return None
        raise _at_block(error, varied) from error
    if not (odds.is_numeric or odds.is_certain or odds.missing):
        message = f'"{result}" is neither a number nor true or false, so it has no mean or chance.'
        raise RuleError("wrong-type", message, "Add a step that tests it, and show that.")
    return None if any(isinstance(value, Absent) for value, _ in odds.outcomes) else odds


def _at_block(error: RuleError, varied: Mapping[str, Value]) -> RuleError:
    """The same error without its place in the mechanic, since the block chose these inputs."""
    if error.code == "too-large":
        message = "This table is too large to work out exactly."
        return RuleError("too-large", message, "Give it fewer rows or columns, or split it in two.")
    inputs = " and ".join(f"{name} {show(value)}" for name, value in varied.items())
    return RuleError(error.code, f"With {inputs}: {error}", error.hint)
