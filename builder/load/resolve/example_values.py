"""Working out what each example gives its steps, and the figures in its text."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from builder.load.reading.reader import Reader
from builder.load.resolve.example_dice import implied_throws, with_faces
from builder.model.game import Game
from builder.model.worked_results import Figure
from calculators.checking.checker import Checker
from calculators.checking.inferred_types import COUNTABLE, NUMBER, Names
from calculators.errors import RuleError
from calculators.evaluation.solver import Solver
from calculators.evaluation.throws import Throw
from calculators.language import syntax
from calculators.language.syntax import Formula
from calculators.model.fields import read_value
from calculators.model.rules import Example, Mechanic, Rules, Step
from calculators.model.typed_text import read_boolean
from calculators.model.values import Absent, Field, Value, show
from calculators.names import fold
from calculators.numerals import read_local_number

# No step can have this name, so a figure can be added to a mechanic as one more step.
_FIGURE = "="


def resolve(game: Game, reader: Reader) -> None:
    rules, checker = game.rules, Checker(game.rules)
    for mechanic in rules.mechanics.values():
        for example in mechanic.examples:
            with reader.reporting(reader.places[example], doubting=example):
                rules.vouch_for(mechanic)
                rules.vouch_for(example)
                _resolve_example(game, reader, _Situation(checker, mechanic, example))


def only_outcome(outcomes: Iterable[Value], subject: str) -> Value:
    """In an example, the dice that are given must leave nothing to chance."""
    value, *others = outcomes
    if others:
        could = f"{show(value)} or {show(others[0])}"
        message = f"{subject} still depends on a roll: it could be {could}."
        hint = 'Fix the dice by giving their step under "given".'
        raise RuleError("wrong-example", message, hint)
    return value


def _resolve_example(game: Game, reader: Reader, situation: "_Situation") -> None:
    example = situation.example
    for name in (name for name in situation.mechanic.steps if name in example.given):
        with reader.reporting(reader.places[example, "given", name], doubting=example):
            situation.fix(name)
    game.rules.vouch_for(example)
    game.texts.given[example] = situation.given
    for formula in game.texts.documents[example.text].marked(Formula) if example.text else ():
        with reader.reporting(reader.places[formula]):
            game.texts.figures[formula] = situation.figure(formula)


class _Situation:
    """One example's values. `given` holds every input, and the steps that have been fixed."""

    def __init__(self, checker: Checker, mechanic: Mechanic, example: Example) -> None:
        self.mechanic = mechanic
        self.example = example
        inputs = {name: value for name, value in example.given.items() if name in mechanic.inputs}
        self.given = {**mechanic.defaults, **inputs}
        self._checker = checker
        self._rules = checker.rules
        self._throws: dict[str, Sequence[Throw]] = {}

    def fix(self, name: str) -> None:
        """Gives the step what was written for it: a value, or a list of the faces rolled."""
        written, rules, mechanic = self.example.given[name], self._rules, self.mechanic
        if isinstance(written, tuple):
            rolled = with_faces(rules, mechanic, self._read_by(name), name, written)
            self.given[name], self._throws[name] = rolled
            return
        field = self._checker.steps_of(mechanic)[name].field
        match mechanic.steps[name].formula.tree:
            # A roll that can go on to another table has no one type, but its key is the first's.
            case syntax.Call("lookup", [syntax.Literal(str(table))]):
                field = rules.table_names.find(table).field
        field = replace(field, label=name, min=None, max=None)
        self.given[name] = _read_step(rules, field, show(written))
        self._check_possible(name)

    @cached_property
    def _names(self) -> Names:
        steps = {name: one.field for name, one in self._checker.steps_of(self.mechanic).items()}
        return Names({}).with_fields({**self.mechanic.inputs, **steps})

    def figure(self, formula: Formula) -> Figure:
        steps = self._checker.steps_of(self.mechanic)
        field = self._checker.check(formula, self._names, may_roll=False).field
        extra = {_FIGURE: Step(_FIGURE, "", formula)}
        value = self._certain(
            replace(self.mechanic, steps={**self.mechanic.steps, **extra}), _FIGURE
        )
        match formula.tree:
            case syntax.Name(name) if name in steps and name in self.given:
                return Figure(value, field, self._throws_of(name))
            case syntax.Name() | syntax.Attribute() | syntax.Pick():
                return Figure(value, field)
        return Figure(value, NUMBER)

    def _throws_of(self, name: str) -> Sequence[Throw]:
        if name in self._throws:
            return self._throws[name]
        with suppress(RuleError):  # the die may rest on an earlier roll that is not given
            known = self._read_by(name)
            return implied_throws(self._rules, self.mechanic, known, name, self.given[name])
        return ()

    def _read_by(self, name: str) -> dict[str, Value]:
        read = self.mechanic.steps[name].formula.mentions
        return {one: self._certain(self.mechanic, one) for one in read}

    def _certain(self, mechanic: Mechanic, name: str) -> Value:
        if name in self.given:
            return self.given[name]
        (odds,) = Solver(self._rules).odds(mechanic, self.given, [name])
        return only_outcome(odds.chances, "This figure" if name == _FIGURE else f'"{name}"')

    def _check_possible(self, name: str) -> None:
        """Only for dice alone, since an example may start from a total that it does not explain."""
        formula, value = self.mechanic.steps[name].formula, self.given[name]
        odds = None
        with suppress(RuleError):
            if not formula.mentions:
                inputs = {key: self.given[key] for key in self.mechanic.inputs}
                (odds,) = Solver(self._rules).odds(self.mechanic, inputs, [name])
        if odds and not odds.cut and len(odds.chances) > 1 and value not in odds.chances:
            message = f"{formula.text} can never come to {show(value)}."
            raise RuleError("wrong-example", message, "Correct the example or the rule.")


def _read_step(rules: Rules, field: Field, text: str) -> Value:
    if fold(text) == "none":
        return Absent()
    truth, number = read_boolean(text), read_local_number(text)
    if field.type in COUNTABLE and truth is not None:
        return truth
    if field.type == "group" and field.name in rules.tables:
        row = rules.tables[field.name].row_for(text if number is None else number)
        if row:
            return row.record
    if field.many or field.type in ("group", "result"):
        message = f'"{field.label}" holds several values, so an example cannot fix it to "{text}".'
        raise RuleError("wrong-type", message, "Give a later step, or for a table's row its key.")
    if field.type in COUNTABLE and number is not None:
        return number
    return read_value(field, text, rules.entry_names)
