"""Names, fields and types, node by node."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from calculators.checking import calls
from calculators.checking.inferred_types import (
    ANY,
    BOOLEAN,
    COUNTABLE,
    NUMBER,
    InferredType,
    Names,
    describe_type,
    either,
    is_one,
    is_pool,
    item_type,
    mismatch,
)
from calculators.checking.operator_types import arithmetic_type, check_comparison, either_type
from calculators.checking.part_types import part_type, picked_type
from calculators.checking.pool_types import joined_type, refuse_pool
from calculators.errors import RuleError
from calculators.language import syntax
from calculators.language.syntax import Formula, Node
from calculators.model.rules import Mechanic, Repeat, Rules, Step
from calculators.model.values import Field
from calculators.names import suggest
from calculators.odds.distribution import rolls_here
from calculators.words import _


class Checker:
    """`mistakes` gathers those found in mechanics, each of which is checked once."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.mistakes: list[RuleError] = []
        self._steps: dict[Mechanic, dict[str, InferredType]] = {}
        self._in_repeat: dict[Repeat, dict[str, InferredType]] = {}
        self._open: list[Mechanic] = []

    def check(self, formula: Formula, names: Names, *, may_roll: bool = True) -> InferredType:
        try:
            inferred = self.inferred(formula.tree, names)
            if inferred.rolled and not may_roll:
                raise rolls_here()
        except RuleError as error:
            error.source, error.span = formula, error.span or formula.tree.span
            raise
        return inferred

    def steps_of(self, mechanic: Mechanic) -> Mapping[str, InferredType]:
        if mechanic in self._open:
            loop = " → ".join(m.name for m in [*self._open[self._open.index(mechanic) :], mechanic])
            message = f"These mechanics call each other without end: {loop}."
            raise RuleError("loop", message, "Move the shared steps into a mechanic of their own.")
        if mechanic not in self._steps:
            self._open.append(mechanic)
            self._steps[mechanic] = self._check_steps(mechanic)
            self._open.pop()
        return self._steps[mechanic]

    def types_in(self, mechanic: Mechanic) -> Mapping[str, InferredType]:
        """Those of its steps, and of every name in its `repeat`."""
        steps = self.steps_of(mechanic)
        return {**self._in_repeat[mechanic.repeat], **steps} if mechanic.repeat else steps

    def inferred(self, node: Node, names: Names) -> InferredType:
        try:
            return self._infer(node, names)
        except RuleError as error:
            if error.source or not error.span:  # a source here is quoted text, not this formula
                error.source, error.span = None, node.span
            raise

    def expect(self, node: Node, names: Names, wanted: str, *types: str) -> InferredType:
        inferred = self.inferred(node, names)
        if not is_one(inferred.field, "any", *types):
            error = mismatch(
                f"This is {describe_type(inferred.field)}, where {wanted} is needed.",
                inferred.field,
            )
            error.span = node.span
            raise error
        return inferred

    def names_within(self, loop: syntax.Loop, names: Names) -> Names:
        """What the loop's item can mention."""
        each = item_type(self.inferred(loop.source, names), loop.source)
        inner = names.with_types({loop.name: each})
        if each.rolled or (loop.test and self.inferred(loop.test, inner).rolled):
            message = "The list and the filter of a loop cannot depend on a roll."
            hint = "Loop over every possible item, and put the test inside: (x if test else 0)."
            raise RuleError("rolls-here", message, hint)
        return inner

    def _check_steps(self, mechanic: Mechanic) -> dict[str, InferredType]:
        names = Names({}).with_fields(mechanic.inputs)
        if mechanic.repeat:
            names = self._check_repeat(mechanic.repeat, names)
        return self._check_in_order(mechanic.steps.values(), names)

    def _check_repeat(self, repeat: Repeat, names: Names) -> Names:
        """Gives what the steps after it can mention."""
        start = self._check_in_order(repeat.start.values(), names)
        values = {
            name: InferredType(_widened(one.field), rolled=True) for name, one in start.items()
        }
        if repeat.counter:
            values[repeat.counter] = InferredType(NUMBER, rolled=True)
        in_round = self._check_in_order(repeat.round, names.with_types(values))
        for name in start.keys() & in_round.keys():
            fields = (start[name].field, in_round[name].field)
            same = joined_type(fields) if all(map(is_pool, fields)) else either(fields)
            values[name] = InferredType(same, rolled=True)
        self._in_repeat[repeat] = in_round | values
        return names.with_types(values)

    def _check_in_order(self, steps: Collection[Step], names: Names) -> dict[str, InferredType]:
        types: dict[str, InferredType] = {}
        names = names._replace(later=tuple(step.name for step in steps))
        for step in steps:
            try:
                types[step.name] = self.check(step.formula, names.with_types(types))
            except RuleError as error:
                self.mistakes.append(error)
                types[step.name] = InferredType(ANY)
        return types

    def _infer(self, node: Node, names: Names) -> InferredType:  # noqa: C901
        match node:
            case syntax.Literal(str(text)):
                return InferredType(Field("text", options=(text,)))
            case syntax.Literal(value):
                return InferredType(
                    ANY if value is None else BOOLEAN if isinstance(value, bool) else NUMBER
                )
            case syntax.Name(name):
                return _named(name, names)
            case syntax.Attribute(owner, name):
                return part_type(self, self.inferred(owner, names), name)
            case syntax.Pick():
                return picked_type(self, node, names)
            case syntax.Call():
                return calls.check_call(self, node, names)
            case syntax.Unary("not", operand):
                return InferredType(BOOLEAN, self.inferred(operand, names).rolled)
            case syntax.Unary(operand=operand):
                return self.expect(operand, names, "a number", *COUNTABLE, "dice", "amount")
            case syntax.Chain():
                return self._chain(node, names)
            case syntax.Conditional():
                yes, test, no = (self.inferred(part, names) for part in syntax.children(node))
                return InferredType(
                    either_type(self.rules, yes.field, no.field),
                    yes.rolled or test.rolled or no.rolled,
                )
            case syntax.ListOf(items):
                return self._list(items, names)
            case syntax.Loop():
                return self._loop(node, names)
        for number in syntax.children(node):  # of dice, or of one of their modifiers
            self.expect(number, names, "a number", *COUNTABLE)
        return InferredType(NUMBER, rolled=True)

    def _chain(self, node: syntax.Chain, names: Names) -> InferredType:
        left, rolled = self.inferred(node.first, names)
        for sign, operand in node.rest:
            right, also_rolled = self.inferred(operand, names)
            rolled |= also_rolled
            if isinstance(node, syntax.Logic):
                refuse_pool(left)
                refuse_pool(right)
                left = either_type(self.rules, left, right)
            elif isinstance(node, syntax.Comparison):
                check_comparison(self.rules, sign, left, right)
                left = right
            else:
                left = arithmetic_type(self.rules, sign, left, right)
        return InferredType(BOOLEAN if isinstance(node, syntax.Comparison) else left, rolled)

    def _list(self, items: Collection[Node], names: Names) -> InferredType:
        types = [self.inferred(item, names) for item in items]
        for one in types:
            refuse_pool(one.field)
        field = replace(either(one.field for one in types), many=True, key="")
        return InferredType(field, any(one.rolled for one in types))

    def _loop(self, node: syntax.Loop, names: Names) -> InferredType:
        field, rolled = self.inferred(node.item, self.names_within(node, names))
        refuse_pool(field)
        return InferredType(replace(ANY if field.many else field, many=True, key=""), rolled)


def _widened(field: Field) -> Field:
    """The type of a value that a round may replace: other words and numbers may follow."""
    return replace(field, options=()) if field.type == "text" else field


def _named(name: str, names: Names) -> InferredType:
    if name in names.known:
        return names.known[name]
    if name in names.later:
        message = f'The step "{name}" is used before it is worked out.'
        raise RuleError("step-order", message, "Move that step above this one.")
    hint = suggest(name, names.known) if names.known else _("Use numbers, dice and functions here.")
    raise RuleError("unknown-name", _('Nothing here is called "{name}".', name=name), hint)
