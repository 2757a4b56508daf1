"""Every worked example must come out as its author says."""

from contextlib import suppress

from builder.load.reading.reader import Reader
from builder.load.resolve.example_values import only_outcome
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
        with reader.reporting(reader.places[example, "expect", name], doubting=example):
            value = only_outcome((value for value, _ in odds.outcomes), f'"{name}"')
            if not _agrees(rules, value, show(expected)):
                said = f'The example says "{name}" is {expected}'
                message = f"{said}, but the rule gives {show(value)}."
                raise RuleError("wrong-example", message, "Correct the example or the rule.")
        rules.vouch_for(example)  # later steps would only repeat the mistake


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
