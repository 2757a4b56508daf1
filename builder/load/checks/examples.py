"""Every worked example must come out as its author says."""

from contextlib import suppress
from dataclasses import replace

from builder.load.reading.reader import Reader
from builder.model.game import Game
from calculators.checking.checker import Checker
from calculators.checking.inferred_types import COUNTABLE
from calculators.errors import RuleError
from calculators.evaluation.operators import compare
from calculators.evaluation.solver import Solver
from calculators.model.fields import read_value
from calculators.model.rules import Example, Mechanic, Rules
from calculators.model.typed_text import BOOLEANS
from calculators.model.values import Absent, Field, Record, Value, show
from calculators.names import fold
from calculators.numerals import Number, read_number
from calculators.odds.summary import Odds


def check(game: Game, reader: Reader) -> None:
    checker = Checker(game.rules)
    for mechanic in game.rules.mechanics.values():
        for example in mechanic.examples:
            with reader.reporting(reader.places[example]):
                game.rules.vouch_for(mechanic)
                game.rules.vouch_for(example)
                _check_example(reader, checker, mechanic, example)


def _check_example(reader: Reader, checker: Checker, mechanic: Mechanic, example: Example) -> None:
    rules, given = checker.rules, {**mechanic.defaults, **example.given}
    for name in (name for name in example.given if name in mechanic.steps):
        with reader.reporting(reader.places[example, "given", name], doubting=example):
            field = checker.steps_of(mechanic)[name].field
            given[name] = _read_step(
                rules, replace(field, label=name, min=None, max=None), show(given[name])
            )
            _check_possible(rules, mechanic, given, name)
    rules.vouch_for(example)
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


def _check_possible(rules: Rules, mechanic: Mechanic, given: dict[str, Value], name: str) -> None:
    """Only for dice alone, since an example may start from a total that it does not explain."""
    formula = mechanic.steps[name].formula
    odds = None
    with suppress(RuleError):
        if not formula.mentions:
            inputs = {key: value for key, value in given.items() if key in mechanic.inputs}
            (odds,) = Solver(rules).odds(mechanic, inputs, [name])
    if odds and not odds.cut and len(odds.chances) > 1 and given[name] not in odds.chances:
        message = f"{formula.text} can never come to {show(given[name])}."
        raise RuleError("wrong-example", message, "Correct the example or the rule.")


def _read_step(rules: Rules, field: Field, text: str) -> Value:
    if fold(text) == "none":
        return Absent()
    if field.type in COUNTABLE and fold(text) in BOOLEANS:
        return BOOLEANS[fold(text)]
    if field.type == "group" and field.name in rules.tables:
        row = rules.tables[field.name].row_for(text if (key := read_number(text)) is None else key)
        if row:
            return row.record
    if field.many or field.type in ("group", "result"):
        message = f'"{field.label}" holds several values, so an example cannot fix it to "{text}".'
        raise RuleError("wrong-type", message, "Give a later step, or for a table's row its key.")
    if field.type in COUNTABLE and (number := read_number(text)) is not None:
        return number
    return read_value(field, text, rules.entry_names)


def _agrees(rules: Rules, value: Value, text: str) -> bool:
    """Exactly, or as the value prints: 58.3% agrees with 7/12."""
    if fold(text) == fold(show(value)):
        return True
    if isinstance(value, Absent | Record | tuple):
        return isinstance(value, Absent) and fold(text) == "none"
    if isinstance(value, Number):
        return BOOLEANS.get(fold(text), read_number(text)) == value
    with suppress(RuleError):
        return bool(compare(rules.entry_names, "==", value, text))
    return False
