"""The meaning of every formula, shared by the roller and the solver.

They differ only in what dice give: one throw, or a whole distribution.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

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

_NODE_COST = 1.5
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
            parts = formula.attributes
            return self.evaluate(formula.tree, scope.reading(parts) if parts else scope)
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
            if type(node) is syntax.Name:
                value = scope.names.get(node.name)
                return self.records.find(node.name, scope) if value is None else value
            if type(node) is syntax.Literal:
                return Absent() if node.value is None else node.value
            return _MEANINGS[type(node)](self, node, scope)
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
            return self._join(sign, left, right, operators.arithmetic, wholes.arithmetic)
        return operators.arithmetic(sign, left, right)

    def extreme(self, name: str, left: Outcome, right: Outcome) -> Outcome:
        if isinstance(left, Distribution) or isinstance(right, Distribution):
            return self._join(name, left, right, operators.extreme, wholes.extreme)
        return operators.extreme(name, left, right)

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

    def _arithmetic(self, node: syntax.Arithmetic, scope: Scope) -> Outcome:
        return self.chain(node.first, node.rest, scope)

    def _comparison(self, node: syntax.Comparison, scope: Scope) -> Outcome:
        return self._compare(self.evaluate(node.first, scope), node.rest, scope)

    def _compare(self, left: Outcome, rest: Sequence[tuple[str, Node]], scope: Scope) -> Outcome:
        sign, operand = rest[0]
        right = self.evaluate(operand, scope)
        if len(rest) == 1:
            return self._compared(sign, left, right)

        def through(middle: Value) -> Outcome:
            later = partial(self._compare, middle, rest[1:], scope)
            return self._either("and", self._compared(sign, left, middle), later)

        return self.then(right, through)

    def _compared(self, sign: str, left: Outcome, right: Outcome) -> Outcome:
        entries = self.rules.entry_names
        if isinstance(left, Distribution) or isinstance(right, Distribution):
            return self._join(
                sign, left, right, partial(operators.compare, entries), wholes.compare
            )
        return operators.compare(entries, sign, left, right)

    def _logic(self, node: syntax.Logic, scope: Scope) -> Outcome:
        result = self.evaluate(node.first, scope)
        for word, operand in node.rest:
            result = self._either(word, result, partial(self.evaluate, operand, scope))
        return result

    def _either(self, word: str, left: Outcome, right: Callable[[], Outcome]) -> Outcome:
        """The right side is evaluated only if it is needed."""
        settles = word == "or"
        if not isinstance(left, Distribution):
            return left if truth(left) == settles else right()
        other = right() if any(truth(value) != settles for value in left.chances) else left
        return self.then(left, lambda value: value if truth(value) == settles else other)

    def _conditional(self, node: syntax.Conditional, scope: Scope) -> Outcome:
        test = self.evaluate(node.test, scope)
        if not isinstance(test, Distribution):
            return self.evaluate(node.then if truth(test) else node.otherwise, scope)
        if any(type(value) is not bool for value in test.chances):
            test = self.then(test, truth)
        return self.then(test, lambda it: self.evaluate(node.then if it else node.otherwise, scope))

    def _attribute(self, node: syntax.Attribute, scope: Scope) -> Outcome:
        if isinstance(node.owner, syntax.Call) and node.owner.name not in FUNCTIONS:
            owner = self._play(node.owner, scope, [node.name])
        else:
            owner = self.evaluate(node.owner, scope)
        return self.then(owner, partial(self.records.part, node.name))

    def _call(self, node: syntax.Call, scope: Scope) -> Outcome:
        if function := FUNCTIONS.get(node.name):
            return function(self, node, scope)
        return self._play(node, scope, scope.parts)

    def _unary(self, node: syntax.Unary, scope: Scope) -> Outcome:
        return self.then(self.evaluate(node.operand, scope), partial(operators.signed, node.sign))

    def _pick(self, node: syntax.Pick, scope: Scope) -> Outcome:
        return self.given((node.owner, node.key), scope, self.records.pick)

    def _list(self, node: syntax.ListOf | syntax.Loop, scope: Scope) -> Outcome:
        return distribution.together(self.items(node, scope), self.budget)

    def _dice(self, term: syntax.DiceTerm, scope: Scope) -> Outcome:
        written = [term.count] if isinstance(term.die, str) else [term.count, term.die]
        for modifier in term.modifiers:
            written += [modifier.number] if modifier.number else []
        return self.given(written, scope, partial(self._throw_term, term))

    def _throw_term(self, term: syntax.DiceTerm, *values: Value) -> Outcome:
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

    def _play(self, call: syntax.Call, scope: Scope, parts: Sequence[str]) -> Outcome:
        mechanic = self.rules.callable[call.name]
        wanted = tuple(name for name in mechanic.steps if name in parts) or mechanic.show

        def play(*values: Value) -> Outcome:
            inputs = dict(mechanic.defaults)
            for (name, _), value in zip(call.inputs, values, strict=True):
                inputs[name] = fit(mechanic.inputs[name], value, self.rules.entry_names)
            return self.play(Play(mechanic, tuple(inputs.items()), wanted, scope.parts))

        return self.given([node for _, node in call.inputs], scope, play)


# Names and literals are so many that `evaluate` deals with them itself.
_MEANINGS: Mapping[type[Node], Callable[[Evaluator, Any, Scope], Outcome]] = {
    syntax.Arithmetic: Evaluator._arithmetic,
    syntax.Comparison: Evaluator._comparison,
    syntax.Logic: Evaluator._logic,
    syntax.Conditional: Evaluator._conditional,
    syntax.Attribute: Evaluator._attribute,
    syntax.Call: Evaluator._call,
    syntax.DiceTerm: Evaluator._dice,
    syntax.Unary: Evaluator._unary,
    syntax.Pick: Evaluator._pick,
    syntax.ListOf: Evaluator._list,
    syntax.Loop: Evaluator._list,
}
