"""The meaning of every formula, shared by the roller and the solver.

They differ only in what dice give: one throw, or a whole distribution.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from calculators.errors import RuleError
from calculators.evaluation import operators
from calculators.evaluation.functions import FUNCTIONS
from calculators.evaluation.operators import truth, whole
from calculators.evaluation.records import Records
from calculators.evaluation.scope import Scope
from calculators.language import syntax
from calculators.language.syntax import Formula, Node
from calculators.model.fields import fit
from calculators.model.rules import Mechanic, Row, Rules, Step, Table
from calculators.model.values import Absent, Value, show
from calculators.odds import distribution, wholes
from calculators.odds.budget import Budget
from calculators.odds.distribution import Distribution, Outcome, as_tuple
from calculators.pool import Pool

_NODE_COST = 2
_TERM_COST = 10


class Play(NamedTuple):
    """One call of a mechanic. The result holds at least the `wanted` steps."""

    mechanic: Mechanic
    inputs: tuple[tuple[str, Value], ...]
    wanted: tuple[str, ...]
    parts: tuple[str, ...] = ()


class Evaluator(ABC):
    """Evaluates formulas that the checker has passed."""

    def __init__(self, rules: Rules, budget: Budget, records: Records) -> None:
        self.rules = rules
        self.budget = budget
        self.records = records

    @abstractmethod
    def throw(self, pool: Pool) -> Outcome: ...

    @abstractmethod
    def play(self, call: Play) -> Outcome: ...

    @abstractmethod
    def weigh(self, node: Node, scope: Scope) -> Distribution:
        """The whole distribution of a node, even in the middle of a roll."""

    def run(self, formula: Formula, scope: Scope) -> Outcome:
        self.rules.vouch_for(formula)
        try:
            return self.evaluate(formula.tree, scope.reading(formula.attributes))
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
                error.context = _whereabouts(mechanic, step, scope)
            raise

    def require(self, mechanic: Mechanic, inputs: Mapping[str, Value]) -> None:
        """Refuses inputs that fail the mechanic's `requires`."""
        self.rules.vouch_for(mechanic)
        for need in mechanic.requires.requirements if mechanic.requires else ():
            if need.test and not truth(self.records.certain(need.test, Scope(inputs))):
                message = f"{mechanic.name} requires: {str(need).rstrip('.')}."
                raise RuleError("unmet-requirement", message, "Change the inputs.")

    def roll_on(self, table: Table) -> Outcome:
        """The last row reached by rolling on the table and following each `then`."""
        self.rules.vouch_for(table)
        if table.roll is None:
            message = f"{table.name} has no roll."
            raise RuleError("wrong-arguments", message, "Give the table a roll, or give a key.")
        return self.then(self.run(table.roll, Scope({})), partial(self.land_on, table))

    def land_on(self, table: Table, key: Value) -> Outcome:
        self.budget.spend(len(table.rows) / 2)
        row = table.row_for(key)
        return self.follow(row) if row else Absent(f"{table.name} has no row for {show(key)}")

    def follow(self, row: Row) -> Outcome:
        return self.roll_on(self.rules.tables[row.then]) if row.then else row.record

    def evaluate(self, node: Node, scope: Scope) -> Outcome:
        try:
            self.budget.spend(_NODE_COST)
            return self._evaluate(node, scope)
        except RuleError as error:
            error.span = error.span or node.span
            raise

    def then(self, outcome: Outcome, follow: Callable[[Value], Outcome]) -> Outcome:
        return distribution.then(outcome, follow, self.budget)

    def combine(self, one: Outcome, other: Outcome, join: Callable[..., Outcome]) -> Outcome:
        return distribution.combine(one, other, join, self.budget)

    def given(self, nodes: Sequence[Node], scope: Scope, follow: Callable[..., Outcome]) -> Outcome:
        """What follows from each combination of the nodes' values."""
        joint = distribution.together([self.evaluate(node, scope) for node in nodes], self.budget)
        return self.then(joint, lambda values: follow(*as_tuple(values)))

    def arithmetic(self, sign: str, left: Outcome, right: Outcome) -> Outcome:
        quick = partial(wholes.arithmetic, sign)
        return self._join(left, right, partial(operators.arithmetic, sign), quick)

    def extreme(self, name: str, left: Outcome, right: Outcome) -> Outcome:
        quick = partial(wholes.extreme, name)
        return self._join(left, right, partial(operators.extreme, name), quick)

    def _join(
        self,
        left: Outcome,
        right: Outcome,
        join: Callable[[Value, Value], Value],
        quick: Callable[[Outcome, Outcome, Budget], Outcome | None],
    ) -> Outcome:
        if not isinstance(left, Distribution) and not isinstance(right, Distribution):
            return join(left, right)
        found = quick(left, right, self.budget)
        return self.combine(left, right, join) if found is None else found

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

    def _evaluate(self, node: Node, scope: Scope) -> Outcome:  # noqa: C901, PLR0912
        match node:
            case syntax.Name(name):
                return scope.names[name] if name in scope.names else self.records.find(name, scope)
            case syntax.Literal(value):
                return Absent() if value is None else value
            case syntax.Arithmetic():
                total = self.evaluate(node.first, scope)
                for sign, operand in node.rest:
                    total = self.arithmetic(sign, total, self.evaluate(operand, scope))
                return total
            case syntax.Comparison():
                return self._compare(self.evaluate(node.first, scope), node.rest, scope)
            case syntax.Logic():
                result = self.evaluate(node.first, scope)
                for word, operand in node.rest:
                    result = self._logic(word, result, partial(self.evaluate, operand, scope))
                return result
            case syntax.Conditional(yes, test, no):
                passed = self.then(self.evaluate(test, scope), truth)
                return self.then(passed, lambda it: self.evaluate(yes if it else no, scope))
            case syntax.Attribute(syntax.Call() as call, name) if call.name not in FUNCTIONS:
                return self.then(self._play(call, scope, [name]), partial(self.records.part, name))
            case syntax.Attribute(owner, name):
                return self.then(self.evaluate(owner, scope), partial(self.records.part, name))
            case syntax.Call(name) if name in FUNCTIONS:
                return FUNCTIONS[name](self, node, scope)
            case syntax.Call():
                return self._play(node, scope, scope.parts)
            case syntax.DiceTerm():
                return self._dice(node, scope)
            case syntax.Unary(sign, operand):
                return self.then(self.evaluate(operand, scope), partial(operators.signed, sign))
            case syntax.Pick():
                return self.given((node.owner, node.key), scope, self.records.pick)
            case syntax.ListOf() | syntax.Loop():
                return distribution.together(self.items(node, scope), self.budget)
        raise TypeError(node)

    def _compare(self, left: Outcome, rest: Sequence[tuple[str, Node]], scope: Scope) -> Outcome:
        (sign, operand), *later = rest
        compare = partial(operators.compare, sign, self.rules.entry_names)
        right = self.evaluate(operand, scope)
        if not later:
            return self._join(left, right, compare, partial(wholes.compare, sign))

        def through(middle: Value) -> Outcome:
            so_far = self.combine(left, middle, compare)
            return self._logic("and", so_far, partial(self._compare, middle, later, scope))

        return self.then(right, through)

    def _logic(self, word: str, left: Outcome, right: Callable[[], Outcome]) -> Outcome:
        once = cache(right) if isinstance(left, Distribution) else right
        return self.then(left, lambda value: value if truth(value) == (word == "or") else once())

    def _dice(self, term: syntax.DiceTerm, scope: Scope) -> Outcome:
        def throw(*values: Value) -> Outcome:
            for value in values:
                if isinstance(value, Absent):
                    return value
            self.budget.spend(_TERM_COST)
            numbers = map(whole, values)
            count, die = next(numbers), term.die if isinstance(term.die, str) else next(numbers)
            modifiers = [
                (modifier.name, modifier.comparison, next(numbers) if modifier.number else None)
                for modifier in term.modifiers
            ]
            return self.throw(Pool.checked(count, die, modifiers))

        written = (term.count, term.die, *(modifier.number for modifier in term.modifiers))
        return self.given([node for node in written if isinstance(node, Node)], scope, throw)

    def _play(self, call: syntax.Call, scope: Scope, parts: Sequence[str]) -> Outcome:
        mechanic = self.rules.callable[call.name]
        wanted = tuple(name for name in mechanic.steps if name in parts) or mechanic.show

        def play(*values: Value) -> Outcome:
            inputs = mechanic.defaults
            for (name, _), value in zip(call.inputs, values, strict=True):
                inputs[name] = fit(mechanic.inputs[name], value, self.rules.entry_names)
            return self.play(Play(mechanic, tuple(inputs.items()), wanted, scope.parts))

        return self.given([node for _, node in call.inputs], scope, play)


def _whereabouts(mechanic: Mechanic, step: Step, scope: Scope) -> str:
    values = [
        f"{name} = {show(value)}"
        for name in step.formula.mentions
        if not isinstance(value := scope.names.get(name), Distribution | None)
    ]
    where = f'This is in the step "{step.name}" of {mechanic.name}'
    return f"{where}, with {', '.join(values)}." if values else f"{where}."
