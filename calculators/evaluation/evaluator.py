"""Evaluating formulas: all that the roller and the solver share.

They differ only in what dice give: one throw, or a whole distribution.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from calculators.errors import RuleError
from calculators.evaluation import operators
from calculators.evaluation.nodes import EVALUATORS
from calculators.evaluation.operators import truth
from calculators.evaluation.records import Records
from calculators.evaluation.scope import Scope
from calculators.handful import Handful
from calculators.language import syntax
from calculators.language.syntax import Formula, Node
from calculators.model.rules import Mechanic, Play, Row, Rules, Step, Table
from calculators.model.values import Absent, Value, show
from calculators.odds import distribution, integers
from calculators.odds.budget import Budget
from calculators.odds.distribution import Distribution, Outcome, as_tuple
from calculators.words import _

_NODE_COST = 1.5


class Evaluator(ABC):
    """Evaluates formulas that the checker has passed."""

    def __init__(self, rules: Rules, budget: Budget, records: Records) -> None:
        self.rules = rules
        self.budget = budget
        self.records = records

    @abstractmethod
    def throw(self, handful: Handful) -> Outcome: ...

    @abstractmethod
    def play(self, call: Play) -> Outcome: ...

    @abstractmethod
    def weigh(self, node: Node, scope: Scope) -> Distribution:
        """The whole distribution of a node, even in the middle of a roll."""

    def run(self, formula: Formula, scope: Scope) -> Outcome:
        self.rules.vouch_for(formula)
        try:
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
                message = _(
                    "{mechanic} requires: {requirement}.",
                    mechanic=mechanic.name,
                    requirement=str(need).rstrip("."),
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
        return (
            self.follow(row)
            if row
            else Absent(_("{table} has no row for {key}", table=table.name, key=show(key)))
        )

    def follow(self, row: Row) -> Outcome:
        return self.roll_on(self.rules.tables[row.then]) if row.then else row.record

    def evaluate(self, node: Node, scope: Scope) -> Outcome:
        try:
            self.budget.spend(_NODE_COST)
            if type(node) is syntax.Name:
                value = scope.names.get(node.name)
                return self.records.find(node.name, scope) if value is None else value
            if type(node) is syntax.Literal:
                return Absent() if node.value is None else node.value
            return EVALUATORS[type(node)](self, node, scope)
        except RuleError as error:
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

    def chain(self, first: Node, rest: Sequence[tuple[str, Node]], scope: Scope) -> Outcome:
        total = self.evaluate(first, scope)
        for sign, operand in rest:
            total = self.arithmetic(sign, total, self.evaluate(operand, scope))
        return total

    def arithmetic(self, sign: str, left: Outcome, right: Outcome) -> Outcome:
        if isinstance(left, Distribution) or isinstance(right, Distribution):
            return self._join(sign, left, right, operators.arithmetic, integers.arithmetic)
        return operators.arithmetic(sign, left, right)

    def extreme(self, name: str, left: Outcome, right: Outcome) -> Outcome:
        if isinstance(left, Distribution) or isinstance(right, Distribution):
            return self._join(name, left, right, operators.extreme, integers.extreme)
        return operators.extreme(name, left, right)

    def compare(self, sign: str, left: Outcome, right: Outcome) -> Outcome:
        entries = self.rules.entry_names
        if isinstance(left, Distribution) or isinstance(right, Distribution):
            join = partial(operators.compare, entries)
            return self._join(sign, left, right, join, integers.compare)
        return operators.compare(entries, sign, left, right)

    def _join(
        self,
        sign: str,
        left: Outcome,
        right: Outcome,
        join: Callable[[str, Value, Value], Value],
        quick: Callable[[str, Outcome, Outcome, Budget], Outcome | None],
    ) -> Outcome:
        found = quick(sign, left, right, self.budget)
        return self.combine(left, right, partial(join, sign)) if found is None else found

    def items(self, node: syntax.ListOf | syntax.Loop, scope: Scope) -> list[Outcome]:
        """The items apart, since their joint odds are seldom needed and can be vast."""
        if isinstance(node, syntax.ListOf):
            return [self.evaluate(item, scope) for item in node.items]
        source = distribution.certain(self.evaluate(node.source, scope))
        values = () if isinstance(source, Absent) else operators.items_of(source)
        self.budget.visit(len(values))
        scopes = (scope.with_names({node.name: value}) for value in values)
        return [
            self.evaluate(node.item, inner)
            for inner in scopes
            if node.test is None or truth(distribution.certain(self.evaluate(node.test, inner)))
        ]
