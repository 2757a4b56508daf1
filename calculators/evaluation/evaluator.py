"""The meaning of every formula, shared by the roller and the solver.

They differ only in what dice give: one throw, or a whole distribution.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial, reduce

from calculators.errors import RuleError
from calculators.evaluation import operators
from calculators.evaluation.operators import truth, whole
from calculators.evaluation.records import Records
from calculators.evaluation.scope import Scope
from calculators.language import syntax
from calculators.language.syntax import Formula, Node
from calculators.model.dice import Dice, exploding
from calculators.model.fields import fit
from calculators.model.rules import Mechanic, Row, Rules, Step, Table
from calculators.model.values import Absent, Record, Value, show
from calculators.odds.averages import exact_chance, exact_mean
from calculators.odds.budget import Budget
from calculators.odds.distribution import (
    Distribution,
    Outcome,
    add,
    as_tuple,
    combine,
    spread,
    then,
    together,
)
from calculators.pool import Pool

_NODE_COST = 2


class Evaluator(ABC):
    """Evaluates formulas that the checker has passed."""

    def __init__(self, rules: Rules, budget: Budget, records: Records) -> None:
        self.rules = rules
        self.budget = budget
        self.records = records

    @abstractmethod
    def throw(self, pool: Pool) -> Outcome: ...

    @abstractmethod
    def play(self, mechanic: Mechanic, inputs: Mapping[str, Value], parts: Sequence[str]) -> Outcome:
        """A mechanic's result: a record holding at least those of its steps named in `parts`."""

    @abstractmethod
    def weigh(self, node: Node, scope: Scope) -> Distribution:
        """The whole distribution of a node, even in the middle of a roll."""

    def run(self, formula: Formula, scope: Scope) -> Outcome:
        try:
            return self.evaluate(formula.tree, scope._replace(parts=scope.parts + formula.attributes))
        except RecursionError:
            message = "Too many formulas here each wait for another."
            error = RuleError("too-large", message, "Write some of the values out.")
            error.source = formula
            raise error from None
        except RuleError as error:
            error.source = error.source or formula
            raise

    def run_step(self, mechanic: Mechanic, step: Step, scope: Scope) -> Outcome:
        try:
            return self.run(step.formula, scope)
        except RuleError as error:
            if mechanic.name and not error.context:
                known = ((name, scope.names.get(name)) for name in step.formula.mentions)
                values = [f"{n} = {show(v)}" for n, v in known if not isinstance(v, Distribution | None)]
                where = f'This is in the step "{step.name}" of {mechanic.name}'
                error.context = f"{where}, with {', '.join(values)}." if values else f"{where}."
            raise

    def evaluate(self, node: Node, scope: Scope) -> Outcome:
        try:
            self.budget.spend(_NODE_COST)
            return self._evaluate(node, scope)
        except RuleError as error:
            error.span = error.span or node.span
            raise

    def _evaluate(self, node: Node, scope: Scope) -> Outcome:
        match node:
            case syntax.Name():
                if node.name in scope.names:
                    return scope.names[node.name]
                return self.records.in_scope(node.name, scope)
            case syntax.Literal():
                return Absent() if node.value is None else node.value
            case syntax.Arithmetic():
                total = self.evaluate(node.first, scope)
                for sign, operand in node.rest:
                    total = self._arithmetic(sign, total, self.evaluate(operand, scope))
                return total
            case syntax.Comparison():
                return self._compare(self.evaluate(node.first, scope), node.rest, scope)
            case syntax.Logic():
                result = self.evaluate(node.first, scope)
                for word, operand in node.rest:
                    result = self._logic(word, result, partial(self.evaluate, operand, scope))
                return result
            case syntax.Conditional():
                test = self._then(self.evaluate(node.test, scope), truth)
                return self._then(test, lambda yes: self.evaluate(node.then if yes else node.otherwise, scope))
            case syntax.Attribute():
                direct = isinstance(node.owner, syntax.Call) and node.owner.name in self.rules.callable
                owner = self.evaluate(node.owner, scope._replace(step=node.name) if direct else scope)
                return self._then(owner, lambda value: self.records.part(value, node.name))
            case syntax.Call():
                return self._call(node, scope)
            case syntax.DiceTerm():
                return self._dice(node, scope)
            case syntax.Unary():
                return self._then(self.evaluate(node.operand, scope), partial(operators.signed, node.sign))
            case syntax.Pick():
                owner, key = self.evaluate(node.owner, scope), self.evaluate(node.key, scope)
                return combine(owner, key, self.records.pick, self.budget)
        return together(self.items(node, scope), self.budget)
