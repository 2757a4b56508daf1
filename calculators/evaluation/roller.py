"""Rolling once, and writing down the working."""

import dataclasses
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction

from calculators.evaluation.evaluator import Evaluator
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.evaluation.throws import Hand, Throw, throw
from calculators.functions.table import function_of
from calculators.handful import Handful
from calculators.language import syntax
from calculators.language.syntax import Formula, Literal, Node, Shown
from calculators.model.dice import Dice
from calculators.model.rules import Play, Row, Rules, Table
from calculators.model.values import Absent, Record, Value, show
from calculators.odds.distribution import Distribution, Outcome, certain
from calculators.words import _


@dataclass(frozen=True)
class WorkingLine:
    """One step of the working: its formula, then the same with every value and die filled in."""

    name: str
    label: str
    formula: Node
    working: Node
    value: Value
    details: Sequence["WorkingLine"] = ()
    row: tuple[str, int] | None = None


@dataclass
class _Trace:
    """What happened while one node was evaluated."""

    children: list[tuple[Node, Node]] = dataclasses.field(default_factory=list)
    thrown: Throw | None = None


class Roller(Evaluator):
    def __init__(self, rules: Rules, hand: Hand) -> None:
        self._solver = Solver(rules)
        super().__init__(rules, self._solver.budget, self._solver.records)
        self._hand = hand
        self._trace = _Trace()
        self._lines: list[WorkingLine] = []

    def roll(self, call: Play) -> list[WorkingLine]:
        mechanic, inputs = call.mechanic, dict(call.inputs)
        self.require(mechanic, inputs)
        scope, lines = Scope(inputs, parts=call.parts).reading(mechanic.attributes), []
        for step, _needed in mechanic.plan(call.wanted):
            with self._details() as details:
                value = certain(self.run_step(mechanic, step, scope))
            working = self._trace.children.pop()[1]
            lines.append(
                WorkingLine(step.name, step.label, step.formula.tree, working, value, details)
            )
            scope = scope.with_names({step.name: value})
        return lines

    def roll_table(self, table: Table) -> list[WorkingLine]:
        """Dice in the row's columns are rolled too. In a mechanic, that is left to its steps."""
        with self._details() as lines:
            if isinstance(row := self.roll_on(table), Record):
                self._read_out(row)
        return lines

    def throw(self, handful: Handful) -> Outcome:
        self._trace.thrown = throw(handful, self._hand, self.budget)
        return self._trace.thrown.total

    def weigh(self, node: Node, scope: Scope) -> Distribution:
        return self._solver.weigh(node, scope)

    def play(self, call: Play) -> Outcome:
        lines = self.roll(call)
        self._lines += lines
        cells = tuple((line.name, line.value) for line in lines if line.name in call.wanted)
        return Record(call.mechanic.field, cells)

    def land_on(self, table: Table, key: Value) -> Outcome:
        formula, working = self._trace.children.pop()
        row = table.row_for(key)
        place = (table.id, table.rows.index(row)) if row else None
        self._lines.append(WorkingLine("", table.name, formula, working, key, row=place))
        if row is None:
            self._say(
                _("Result"), _("{table} has no row for {key}.", table=table.name, key=show(key))
            )
        return super().land_on(table, key)

    def follow(self, row: Row) -> Outcome:
        if row.text:
            self._say(_("Result"), self.records.words(row.text, row.record))
            for dice in (part for part in row.text.parts if isinstance(part, Dice)):
                self._roll_aside(str(dice), dice)
        return super().follow(row)

    def evaluate(self, node: Node, scope: Scope) -> Outcome:
        outer, self._trace = self._trace, _Trace()
        try:
            value = certain(super().evaluate(node, scope))
            outer.children.append((node, _worked(node, value, self._trace)))
            return value
        finally:
            self._trace = outer

    def _say(self, label: str, words: str) -> None:
        self._lines.append(WorkingLine("", label, Shown(words), Shown(words), words))

    def _roll_aside(self, label: str, dice: Dice) -> None:
        value = certain(self.run(Formula(str(dice), dice.tree), Scope({})))
        self._lines.append(WorkingLine("", label, *self._trace.children.pop(), value))

    def _read_out(self, row: Record) -> None:
        for name, field in row.field.fields.items():
            value = self.records.part(name, row)
            if isinstance(value, Dice):
                self._roll_aside(field.label, value)
            elif name not in ("key", "text") and value not in (Absent(), ()) and value is not False:
                self._say(field.label, show(value, field))

    @contextmanager
    def _details(self) -> Iterator[list[WorkingLine]]:
        outer, self._lines = self._lines, []
        yield self._lines
        self._lines = outer


def _worked(node: Node, value: Value, trace: _Trace) -> Node:
    """The node as the working shows it."""
    worked = {id(child): result for child, result in trace.children}
    function = function_of(node) if isinstance(node, syntax.Call) else None
    style = function.working if function else "result"
    match node:
        case syntax.DiceTerm() if trace.thrown:
            return Shown(trace.thrown)
        case syntax.Conditional() if not _has_dice(worked[id(node.test)]):
            return trace.children[-1][1]
        case syntax.Call() if style == "dice" and _has_dice(trace.children[-1][1]):
            return trace.children[-1][1]
        case syntax.Loop():
            return syntax.ListOf(
                tuple(done for child, done in trace.children if child is node.item)
            )
        case syntax.Call(name, [syntax.Loop(item) | syntax.ListOf(item)]) if style == "call":
            items = item if isinstance(item, tuple) else (item,)
            done = (result for child, result in trace.children if any(child is i for i in items))
            return syntax.Call(name, tuple(done))
        case syntax.Call() if style != "call" and not any(map(_has_dice, worked.values())):
            return _literal(value)
        case syntax.Name() | syntax.Attribute() | syntax.Pick() if not any(
            map(_has_dice, worked.values())
        ):
            return _literal(value)

    def filled(child: Node) -> Node:
        return worked.get(id(child)) or syntax.with_children(child, filled)

    return syntax.with_children(node, filled)


def _literal(value: Value) -> Node:
    is_number = isinstance(value, int | Fraction) and not isinstance(value, bool)
    return Literal(value) if is_number else Shown(show(value))  # type: ignore[arg-type]


def _has_dice(node: Node) -> bool:
    return any(isinstance(n, Shown) and isinstance(n.piece, Throw) for n in syntax.walk(node))
