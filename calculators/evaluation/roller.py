"""Rolling once, and writing down the working."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction

from calculators import limits
from calculators.errors import RuleError
from calculators.evaluation.decks import deck_of
from calculators.evaluation.evaluator import Evaluator
from calculators.evaluation.operators import truth
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.evaluation.throws import Die, Hand, Throw, throw
from calculators.evaluation.traces import Trace, filled_in, value_node
from calculators.handful import Handful
from calculators.language.syntax import Formula, Literal, Node, Shown
from calculators.model.dice import Dice
from calculators.model.gaps import gap_number
from calculators.model.pools import Pool, PoolDie
from calculators.model.rules import Mechanic, Play, Repeat, Row, Rules, Step, Table
from calculators.model.values import Absent, Prose, Record, TableRoll, Value, show
from calculators.odds.distribution import Distribution, Outcome, certain
from calculators.words import _

_ROUND_COST = 60


@dataclass(frozen=True)
class PlayedStep:
    """`values` holds what each node of the step's formula came to, by the node's `id`."""

    mechanic: Mechanic
    step: Step
    values: Mapping[int, Value]
    is_typed: bool  # whether the player's own dice lasted to the end of the step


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
    played: PlayedStep | None = None


class Roller(Evaluator):
    def __init__(self, rules: Rules, hand: Hand) -> None:
        self._solver = Solver(rules)
        super().__init__(rules, self._solver.budget, self._solver.records)
        self._hand = hand
        self._trace = Trace()
        self._lines: list[WorkingLine] = []
        self._values: dict[int, Value] = {}
        # For a table that is rolled within the text of others: its words, and how deep it is.
        self._results: list[str] = []
        self._depth = 0

    def roll(self, call: Play) -> list[WorkingLine]:
        mechanic, inputs = call.mechanic, dict(call.inputs)
        self.require(mechanic, inputs)
        scope = Scope(inputs, parts=call.parts).reading(mechanic.attributes)
        lines: list[WorkingLine] = []
        if mechanic.repeat:
            lines, scope = self._repeat(mechanic, mechanic.repeat, scope)
        steps = [step for step, _needed in mechanic.plan(call.wanted)]
        return lines + self._roll_steps(mechanic, steps, scope)[0]

    def _roll_steps(
        self, mechanic: Mechanic, steps: Iterable[Step], scope: Scope
    ) -> tuple[list[WorkingLine], Scope]:
        lines = []
        for step in steps:
            outer, self._values = self._values, {}
            with self._details() as details:
                value = certain(self.run_step(mechanic, step, scope))
            played = PlayedStep(mechanic, step, self._values, is_typed=not self._hand.rolled)
            self._values = outer
            working = self._trace.children.pop()[1]
            lines.append(
                WorkingLine(
                    step.name, step.label, step.formula.tree, working, value, details, played=played
                )
            )
            scope = scope.with_names({step.name: value})
        return lines, scope

    def _repeat(
        self, mechanic: Mechanic, repeat: Repeat, scope: Scope
    ) -> tuple[list[WorkingLine], Scope]:
        """Each round is one line, of the values after it, with its steps as details."""
        inputs = {name: certain(scope.names[name]) for name in mechanic.inputs}
        lines, scope = self._roll_steps(mechanic, repeat.start.values(), scope)
        for number in itertools.count(1):
            self.budget.spend(_ROUND_COST)
            if number == limits.ROUNDS_WITH_NO_END:
                self._solver.check_ending(mechanic, inputs)
            scope = scope.with_names({repeat.counter: number})
            details, scope = self._roll_steps(mechanic, repeat.round, scope)
            values = (
                f"{s.label} {show(certain(scope.names[s.name]))}" for s in repeat.start.values()
            )
            lines.append(_said(_("Round {number}", number=number), ", ".join(values), details))
            if truth(details[-1].value):
                break
        return lines, scope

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
        if row is None and isinstance(key, int | Fraction):
            place = table.id, gap_number(table, key)
        self._lines.append(WorkingLine("", table.name, formula, working, key, row=place))
        if row is None:
            self._say(
                _("Result"), _("{table} has no row for {key}.", table=table.name, key=show(key))
            )
        return super().land_on(table, key)

    def follow(self, row: Row) -> Outcome:
        if not row.text:
            return super().follow(row)
        with self._details() as details:
            parts = [self._generated(p) if isinstance(p, TableRoll) else p for p in row.text.parts]
        words = self.records.words(Prose(tuple(parts)), row.record)
        self._lines.append(_said(_("Result"), words, details))
        self._results.append(words)
        for dice in (part for part in parts if isinstance(part, Dice)):
            self._roll_aside(str(dice), dice)
        if details and not row.then:
            cells = tuple((dict(row.record.cells) | {"text": words}).items())
            return Record(row.record.field, cells, title=words)
        return super().follow(row)

    def _generated(self, roll: TableRoll) -> str:
        """The words that a roll on a table comes to: its rows' text, or else its first column."""
        if self._depth == limits.TABLES_WITHIN_TABLES:
            message = _("{table} keeps rolling on more tables.", table=roll.name)
            raise RuleError("too-large", message, _("Make more of its rows end the text."))
        outer, self._results, self._depth = self._results, [], self._depth + 1
        self.budget.spend(_ROUND_COST)
        row = certain(self.roll_on(self.rules.table_names.find(roll.name)))
        results, self._results, self._depth = self._results, outer, self._depth - 1
        if results or not isinstance(row, Record):
            return " ".join(results) or show(row)
        name = next((name for name in row.field.fields if name not in ("key", "text")), "key")
        return show(self.records.part(name, row), row.field.fields[name])

    def gather(self, handful: Handful) -> Outcome:
        thrown, die = throw(handful, self._hand, self.budget), handful.one_die()
        self._trace.pools.append(Shown(thrown))
        faces = [handful.clamp(sum(one.faces)) for one in thrown.dice if not one.dropped]
        return Pool(tuple(PoolDie(face, face, die) for face in faces))

    def gather_rows(self, table: Table, number: int) -> Outcome:
        rows = [certain(self.roll_on(table)) for _roll in range(number)]
        return self._shown(Pool(tuple(PoolDie(row, row, table.id) for row in rows)))

    def draw(self, table: Table, number: int) -> Outcome:
        deck, cards = list(deck_of(table)), []
        die = Handful(1, len(deck) if deck == [*range(1, len(deck) + 1)] else tuple(deck))
        for _card in range(number):
            deck.remove(face := self._hand.draw(die, deck))
            cards.append(card := self.card(table, face))
            row = table.row_for(face)
            place = (table.id, table.rows.index(row)) if row else None
            self._lines.append(
                WorkingLine("", table.name, Literal(face), Literal(face), card, row=place)
            )
        return self._shown(Pool(tuple(PoolDie(card, card, None) for card in cards)))

    def reroll(self, pool: Pool, passing: frozenset[Value]) -> Outcome:
        dice, drawn = [], []
        for old in pool.dice:
            side = certain(self.roll_again(old.die)) if old.side in passing else old.side
            dice.append(new := PoolDie(self.face_of(side, pool.column), side, old.die))
            if type(old.face) is int and type(new.face) is int and isinstance(old.die, Handful):
                drawn.append(Die([new.face], [old.face] if old.side in passing else []))
        rerolled = Pool(tuple(dice), column=pool.column)
        self._trace.pools.clear()
        if dice and len(drawn) == len(dice) and isinstance(first := dice[0].die, Handful):
            self._trace.pools.append(Shown(Throw(Handful(len(dice), first.die), drawn)))
        return rerolled

    def _shown(self, pool: Pool) -> Pool:
        self._trace.pools.append(value_node(pool))
        return pool

    def evaluate(self, node: Node, scope: Scope) -> Outcome:
        outer, self._trace = self._trace, Trace()
        try:
            value = self._values[id(node)] = certain(super().evaluate(node, scope))
            outer.children.append((node, working := filled_in(node, value, self._trace)))
            if isinstance(value, Pool):
                outer.pools.append(working)
            return value
        finally:
            self._trace = outer

    def _say(self, label: str, words: str) -> None:
        self._lines.append(_said(label, words))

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


def _said(label: str, words: str, details: Sequence[WorkingLine] = ()) -> WorkingLine:
    return WorkingLine("", label, Shown(words), Shown(words), words, details)
