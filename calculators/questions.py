"""What the command line, the build and the browser ask of the engine."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from calculators.checking.checker import Checker
from calculators.checking.inferred_types import Names
from calculators.errors import RuleError
from calculators.evaluation.roller import Roller, WorkingLine
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.evaluation.throws import Hand
from calculators.evaluation.written_order import in_written_order
from calculators.language.parser import parse
from calculators.model.fields import fit, read_value
from calculators.model.rules import Mechanic, Play, Rules, Table
from calculators.model.values import Absent, Field, Link, Value
from calculators.names import suggest
from calculators.notation import standard_roll
from calculators.odds.summary import Odds
from calculators.words import _


class InputError(Exception):
    """Every input that could not be read, by name."""

    def __init__(self, errors: Mapping[str, RuleError]) -> None:
        super().__init__(errors)
        self.errors = errors


class Roll(NamedTuple):
    lines: Sequence[WorkingLine]
    shown: Sequence[str]
    hand: Hand


def free_formula(rules: Rules, text: str) -> Mechanic:
    formula = parse(standard_roll(text))
    Checker(rules).check(formula, Names({}))
    return Mechanic.of(formula)


def read_inputs(
    rules: Rules, mechanic: Mechanic, typed: Mapping[str, Sequence[str]], *, complete: bool = True
) -> dict[str, Value]:
    """Every input, from what was typed for it or else its default."""
    inputs, errors = dict(mechanic.defaults), {}
    for name in dict.fromkeys([*typed, *(mechanic.required if complete else ())]):
        try:
            if name not in mechanic.inputs:
                message = f'{mechanic.name or "A formula"} has no input "{name}".'
                raise RuleError("unknown-name", message, suggest(name, mechanic.inputs))
            inputs[name] = _read_input(rules, mechanic.inputs[name], typed.get(name, ()))
        except RuleError as error:
            errors[name] = error
    if errors:
        raise InputError(errors)
    return inputs


def odds_of(rules: Rules, mechanic: Mechanic, inputs: Mapping[str, Value]) -> dict[str, Odds]:
    solved = zip(mechanic.show, Solver(rules).odds(mechanic, inputs, mechanic.show), strict=True)
    return {
        name: Odds(mechanic.label(name), in_written_order(rules, mechanic, name, distribution))
        for name, distribution in solved
    }


def roll(rules: Rules, rolled: Mechanic | Table, inputs: Mapping[str, Value], hand: Hand) -> Roll:
    """The faces "40 5" could be one d% or two dice, and are one if two would not fit."""
    try:
        apart = _roll(rules, rolled, inputs, hand)
    except RuleError:
        with suppress(RuleError):
            if hand.typed:
                return _roll(rules, rolled, inputs, hand.in_pairs())
        raise
    with suppress(RuleError):
        paired = _roll(rules, rolled, inputs, hand.in_pairs()) if hand.unused else apart
        return paired if len(paired.hand.unused) < len(hand.unused) else apart
    return apart


def _roll(rules: Rules, rolled: Mechanic | Table, inputs: Mapping[str, Value], hand: Hand) -> Roll:
    if isinstance(rolled, Table):
        return Roll(Roller(rules, hand).roll_table(rolled), (), hand)
    every_step = Play(rolled, tuple(inputs.items()), tuple(rolled.steps))
    return Roll(Roller(rules, hand).roll(every_step), rolled.show, hand)


def from_sheet(
    rules: Rules, mechanic: Mechanic, typed: Mapping[str, Sequence[str]], character: Link
) -> dict[str, Value]:
    """The inputs that a character's sheet supplies, apart from those that were typed."""
    inputs = read_inputs(rules, mechanic, typed, complete=False)
    records, filled = Solver(rules).records, dict[str, Value]()
    for name, field in mechanic.inputs.items():
        if field.from_sheet and name not in typed:
            scope = Scope({**inputs, **filled, "sheet": character})
            filled[name] = fit(field, records.certain(field.from_sheet, scope), rules.entry_names)
    return filled


def _read_input(rules: Rules, field: Field, texts: Sequence[str]) -> Value:
    values = [read_value(field, text.strip(), rules.entry_names) for text in texts if text.strip()]
    if field.many:
        return tuple(values)
    if len(values) > 1:
        raise RuleError(
            "bad-value", _("{label} is given twice.", label=field.label), _("Give it one value.")
        )
    if not values and not field.optional:
        raise RuleError("missing-input", _("{label} needs a value.", label=field.label))
    return values[0] if values else Absent(_("{label} is not given", label=field.label))
