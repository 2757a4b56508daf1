"""Evaluating formulas: all that the roller and the solver share.

They differ only in what dice give: one throw, or a whole distribution.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from calculators.errors import RuleError
from calculators.evaluation import operators
from calculators.evaluation.nodes import EVALUATORS
from calculators.evaluation.operators import truth, whole
from calculators.evaluation.records import Records
from calculators.evaluation.scope import Scope
from calculators.handful import Handful
from calculators.language import syntax
from calculators.language.syntax import Formula, Node
from calculators.model.field_types import type_of
from calculators.model.pools import DieType, Pool, PoolDie
from calculators.model.rules import Mechanic, Play, Row, Rules, Step, Table
from calculators.model.values import Absent, Record, Value, show
from calculators.odds import distribution
from calculators.odds.budget import Budget
from calculators.odds.distribution import Distribution, Outcome, as_tuple
from calculators.odds.measures import DICE, Measure, measure_known
from calculators.wording.conditions import prerequisite
from calculators.wording.formulas import FormulaWords
from calculators.wording.names import Vocabulary
from calculators.words import _

_NODE_COST = 1.5
_OPERATION_COST = 2.5
_LEAF_COST = 0.5  # names and numbers are so many that a formula pays for all of its own at once
_TERM_COST = 10


class Evaluator(ABC):
    """Evaluates formulas that the checker has passed."""

    def __init__(self, rules: Rules, budget: Budget, records: Records) -> None:
        self.rules = rules
        self.budget = budget
        self.records = records
        # For each test of a pool's dice, the sides that pass it.
        self.passing: dict[object, tuple[Node, frozenset[Value]]] = {}

    @abstractmethod
    def throw(self, handful: Handful) -> Outcome: ...

    @abstractmethod
    def play(self, call: Play) -> Outcome: ...

    @abstractmethod
    def weigh(self, node: Node, scope: Scope) -> Distribution:
        """The whole distribution of a node, even in the middle of a roll."""

    @abstractmethod
    def gather(self, handful: Handful) -> Outcome:
        """The dice as a pool."""

    @abstractmethod
    def gather_rows(self, table: Table, number: int) -> Outcome:
        """A pool of that many rolls on the table."""

    @abstractmethod
    def draw(self, table: Table, number: int) -> Outcome:
        """A pool of that many cards from a fresh deck."""

    @abstractmethod
    def reroll(self, pool: Pool, passing: frozenset[Value]) -> Outcome:
        """The pool, with each die that shows one of those sides rolled again."""

    def measure(self, pool: Pool, measure: Measure) -> Outcome:
        self.budget.spend(_NODE_COST * len(pool.dice))
        return measure_known(pool.dice, measure)  # type: ignore[no-any-return]

    def seen(self, pool: Pool) -> Outcome:
        """The pool with every face known."""
        if not pool.unseen:
            return pool
        return self.then(self.measure(pool, DICE), lambda dice: Pool(dice, column=pool.column))  # type: ignore[arg-type]

    def faces_of(self, pool: Pool) -> Mapping[Value, Value]:
        """The face of each side that could be showing."""
        return {side: self.face_of(side, pool.column) for side in pool.sides()}

    def face_of(self, side: Value, column: str) -> Value:
        """A die's face as a pool reads it. A number that is left out counts as 0."""
        if not column or not isinstance(side, Record):
            return 0 if column and isinstance(side, Absent) else side
        if column not in side.field.fields:
            return 0
        face = self.records.part(column, side)
        is_counted = type_of(side.field.fields[column]).counts_as in ("number", "boolean")
        return 0 if is_counted and isinstance(face, Absent) else face

    def part(self, name: str, owner: Value) -> Outcome:
        """`owner.name`. Of a pool, that is the pool of one column."""
        if not isinstance(owner, Pool):
            return self.records.part(name, owner)
        if owner.kept is not None:
            return self.then(self.seen(owner), partial(self.part, name))
        dice = tuple(
            PoolDie(self.face_of(side, name), side, die) for _face, side, die in owner.dice
        )
        return Pool(dice, owner.unseen, name)

    def roll_again(self, die: DieType) -> Outcome:
        if die is None:
            message = _("Only dice can be rolled again, and not cards or plain numbers.")
            raise RuleError("wrong-type", message, _("Make the pool from dice."))
        return self.roll_on(self.rules.tables[die]) if isinstance(die, str) else self.throw(die)

    def card(self, table: Table, face: int) -> Value:
        self.budget.spend(len(table.rows) / 2)
        return row.record if (row := table.row_for(face)) else _no_row(table, face)

    def with_handful(
        self, term: syntax.DiceTerm, scope: Scope, use: Callable[[Handful], Outcome]
    ) -> Outcome:
        """Works out each number in the term, and hands over its dice."""
        if not term.modifiers and isinstance(term.die, Node):  # as plain as 3d6, which most are
            count, die = self.evaluate(term.count, scope), self.evaluate(term.die, scope)
            if type(count) is int and type(die) is int:
                self.budget.spend(_TERM_COST)
                return use(Handful.plain(count, die))
            return self.combine(count, die, partial(self._hand_over, term, use))
        written = [term.count, term.die] if isinstance(term.die, Node) else [term.count]
        written += [modifier.number for modifier in term.modifiers if modifier.number]
        return self.given(written, scope, partial(self._hand_over, term, use))

    def _hand_over(
        self, term: syntax.DiceTerm, use: Callable[[Handful], Outcome], *values: Value
    ) -> Outcome:
        for value in values:
            if isinstance(value, Absent):
                return value
        self.budget.spend(_TERM_COST)
        numbers = map(whole, values)
        count, die = next(numbers), next(numbers) if isinstance(term.die, Node) else term.die
        modifiers = [
            (modifier.name, modifier.comparison, next(numbers) if modifier.number else None)
            for modifier in term.modifiers
        ]
        return use(Handful.checked(count, die, modifiers))

    def run(self, formula: Formula, scope: Scope) -> Outcome:
        self.rules.vouch_for(formula)
        try:
            self.budget.spend(formula.leaves * _LEAF_COST)
            parts = formula.attributes
            return self.evaluate(formula.tree, scope.reading(parts) if parts else scope)
        except RecursionError:
            message = _("Too many formulas here each wait for another.")
            error = RuleError("too-large", message, _("Write some of the values out."))
            error.source = formula
            raise error from None
        except RuleError as error:
            error.source = error.source or formula
            raise

    def run_step(self, mechanic: Mechanic, step: Step, scope: Scope) -> Outcome:
        try:
            return self.run(step.formula, scope)
        except RuleError as error:
            values = [
                f"{name} = {show(value)}"
                for name in step.formula.mentions
                if not isinstance(value := scope.names.get(name), Distribution | None)
            ]
            error.context = error.context or mechanic.whereabouts(step, values)
            raise

    def require(self, mechanic: Mechanic, inputs: Mapping[str, Value]) -> None:
        """Refuses inputs that fail the mechanic's `requires`."""
        self.rules.vouch_for(mechanic)
        for need in mechanic.requires.requirements if mechanic.requires else ():
            if need.test and not truth(self.records.certain(need.test, Scope(inputs))):
                wording = FormulaWords(Vocabulary(self.rules, mechanic.inputs))
                words = need.text or prerequisite(wording, need.test.tree)
                message = _(
                    "{mechanic} requires: {requirement}.",
                    mechanic=mechanic.name,
                    requirement=str(words).rstrip("."),
                )
                raise RuleError("unmet-requirement", message, _("Change the inputs."))

    def roll_on(self, table: Table) -> Outcome:
        """The last row reached by rolling on the table and following each `then`."""
        self.rules.vouch_for(table)
        if table.roll is None:
            message = _("{table} has no roll.", table=table.name)
            raise RuleError("wrong-arguments", message, _("Give the table a roll, or give a key."))
        return self.then(self.run(table.roll, Scope({})), partial(self.land_on, table))

    def land_on(self, table: Table, key: Value) -> Outcome:
        self.budget.spend(len(table.rows) / 2)
        row = table.row_for(key)
        return self.follow(row) if row else _no_row(table, key)

    def follow(self, row: Row) -> Outcome:
        return self.roll_on(self.rules.tables[row.then]) if row.then else row.record

    def evaluate(self, node: Node, scope: Scope) -> Outcome:
        try:
            if type(node) is syntax.Name:
                if (value := scope.names.get(node.name)) is not None:
                    return value
                self.budget.spend(_NODE_COST)
                return self.records.find(node.name, scope)
            if type(node) is syntax.Literal:
                return Absent() if node.value is None else node.value
            self.budget.spend(_OPERATION_COST)
            return EVALUATORS[type(node)](self, node, scope)
        except RuleError as error:
            if not error.source:  # or it is in another formula
                error.span = error.span or node.span
            raise

    def then(self, outcome: Outcome, follow: Callable[[Value], Outcome]) -> Outcome:
        return distribution.then(outcome, follow, self.budget)

    def combine(self, one: Outcome, other: Outcome, join: Callable[..., Outcome]) -> Outcome:
        return distribution.combine(one, other, join, self.budget)

    def given(self, nodes: Sequence[Node], scope: Scope, follow: Callable[..., Outcome]) -> Outcome:
        """What follows from each combination of the nodes' values."""
        outcomes = [self.evaluate(node, scope) for node in nodes]
        for outcome in outcomes:
            if isinstance(outcome, Distribution):
                joint = distribution.together(outcomes, self.budget)
                return self.then(joint, lambda values: follow(*as_tuple(values)))
        return follow(*outcomes)

    def items(self, node: syntax.ListOf | syntax.Loop, scope: Scope) -> list[Outcome]:
        """The items apart, since their joint odds are seldom needed and can be vast."""
        if isinstance(node, syntax.ListOf):
            return [self.evaluate(item, scope) for item in node.items]
        source = distribution.certain(self.evaluate(node.source, scope))
        values = () if isinstance(source, Absent) else operators.items_of(source)
        self.budget.visit(len(values))
        self.budget.spend(len(values) * syntax.count_leaves(node) * _LEAF_COST)
        scopes = (scope.with_names({node.name: value}) for value in values)
        return [
            self.evaluate(node.item, inner)
            for inner in scopes
            if node.test is None or truth(distribution.certain(self.evaluate(node.test, inner)))
        ]


def _no_row(table: Table, key: Value) -> Absent:
    return Absent(_("{table} has no row for {key}", table=table.name, key=show(key)))
