"""Every worked example must come out as its author says."""

from contextlib import suppress

from builder.load.reading.reader import Reader
from builder.model.game import Game
from calculators.errors import RuleError
from calculators.evaluation.operators import compare
from calculators.evaluation.solver import Solver
from calculators.model.rules import Example, Mechanic, Rules
from calculators.model.typed_text import read_boolean
from calculators.model.values import Absent, Record, Value, show
from calculators.names import fold
from calculators.numerals import Number, read_local_number
from calculators.odds.summary import Odds


def check(game: Game, reader: Reader) -> None:
    for mechanic in game.rules.mechanics.values():
        for example in (example for example in mechanic.examples if example in game.texts.given):
            with reader.reporting(reader.places[example]):
                _check_example(game, reader, mechanic, example)


def _check_example(game: Game, reader: Reader, mechanic: Mechanic, example: Example) -> None:
    rules, given = game.rules, game.texts.given[example]
    for name, expected in example.expect.items():
        odds = Odds(name, *Solver(rules).odds(mechanic, given, [name]))
        value, at = odds.outcomes[0][0], reader.places[example, "expect", name]
        if not odds.is_certain:
            other = show(odds.outcomes[1][0])
            message = f'"{name}" still depends on a roll: it could be {show(value)} or {other}.'
            hint = 'Fix the dice by giving their step under "given".'
        elif not _agrees(rules, value, show(expected)):
            message = f'The example says "{name}" is {expected}, but the rule gives {show(value)}.'
            hint = "Correct the example or the rule."
        else:
            continue
        reader.problems.error("wrong-example", at, message, hint)
        return  # later steps would only repeat the mistake


def _agrees(rules: Rules, value: Value, text: str) -> bool:
    """Exactly, or as the value prints: 58.3% agrees with 7/12."""
    if fold(text) == fold(show(value)):
        return True
    if isinstance(value, Absent | Record | tuple):
        return isinstance(value, Absent) and fold(text) == "none"
    if isinstance(value, Number):
        return value in (read_boolean(text), read_local_number(text))
    with suppress(RuleError):
        return bool(compare(rules.entry_names, "==", value, text))
    return False
