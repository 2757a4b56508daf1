"""Names, fields and types, node by node."""

from collections.abc import Mapping
from dataclasses import replace

from calculators.checking import calls
from calculators.checking.inferred_types import (
    ANY,
    BOOLEAN,
    COUNTABLE,
    DICE,
    NUMBER,
    TEXT,
    InferredType,
    Names,
    check_text,
    describe_type,
    either,
    is_one,
    mismatch,
    one_of,
)
from calculators.errors import RuleError
from calculators.evaluation.records import AMOUNT_ENDS
from calculators.handful import ORDERINGS
from calculators.language import syntax
from calculators.language.syntax import Formula, Node
from calculators.model.field_types import WORDS
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Field
from calculators.names import named_by, suggest
from calculators.odds.distribution import rolls_here
from calculators.words import _


class Checker:
    """`mistakes` gathers those found in mechanics, each of which is checked once."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.mistakes: list[RuleError] = []
        self._steps: dict[Mechanic, dict[str, InferredType]] = {}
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

    def item_of(self, node: Node, names: Names) -> InferredType:
        field, rolled = self.inferred(node, names)
        if not field.many and field.type != "any":
            message = f"This is {describe_type(field)}, where a list is needed."
            raise RuleError(
                "wrong-type", message, "Use a field with many: true, range(n) or [a, b].", node.span
            )
        return InferredType(one_of(field), rolled)

    def _check_steps(self, mechanic: Mechanic) -> dict[str, InferredType]:
        steps: dict[str, InferredType] = {}
        for step in mechanic.steps.values():
            names = Names(steps, tuple(mechanic.steps)).with_fields(mechanic.inputs)
            try:
                steps[step.name] = self.check(step.formula, names)
            except RuleError as error:
                self.mistakes.append(error)
                steps[step.name] = InferredType(ANY)
        return steps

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
                return self._part(self.inferred(owner, names), name)
            case syntax.Pick():
                return self._pick(node, names)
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
                    either((yes.field, no.field)), yes.rolled or test.rolled or no.rolled
                )
            case syntax.ListOf(items):
                types = [self.inferred(item, names) for item in items]
                field = replace(either(inferred.field for inferred in types), many=True, key="")
                return InferredType(field, any(inferred.rolled for inferred in types))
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
                left = either((left, right))
            elif isinstance(node, syntax.Comparison):
                self._compare(sign, left, right)
                left = right
            else:
                left = self._arithmetic(sign, left, right)
        return InferredType(BOOLEAN if isinstance(node, syntax.Comparison) else left, rolled)

    def _arithmetic(self, sign: str, left: Field, right: Field) -> Field:
        if "any" in (left.type, right.type):
            return ANY
        if is_one(left, *COUNTABLE) and is_one(right, *COUNTABLE):
            return NUMBER
        if left.many and right.many and sign == "+":
            return replace(either((left, right)), many=True)
        for one, other in ((left, right), (right, left)):
            check_text(other, one, self.rules)
            quoted = ("text",) if other.options else ()
            if is_one(one, "dice") and is_one(other, "dice", *COUNTABLE, *quoted):
                return DICE
            if (
                is_one(one, "amount")
                and is_one(other, "amount", *quoted)
                and sign in ("+", "-", "/", "//")
            ):
                return one if sign in "+-" else NUMBER
            if is_one(one, "amount") and is_one(other, *COUNTABLE) and sign in ("*", "/", "//"):
                return one
        raise _clash(sign, left, right)

    def _compare(self, sign: str, left: Field, right: Field) -> None:
        if sign.endswith("in") and right.type != "any":
            if not right.many:
                raise _clash(sign, left, right)
            right = right.fields[right.key] if right.key else one_of(right)
        check_text(left, right, self.rules)
        check_text(right, left, self.rules)
        types = {left.type, right.type}
        ordered = [{*COUNTABLE, "amount"}, {"amount", "text"}]
        alike = [*ordered, {*WORDS, "link"}, {*COUNTABLE, "dice"}, {"dice", "text"}, {left.type}]
        fits = any(types <= family for family in (ordered if sign in ORDERINGS else alike))
        if "any" not in types and (not fits or left.many != right.many):
            raise _clash(sign, left, right)

    def _loop(self, node: syntax.Loop, names: Names) -> InferredType:
        each = self.item_of(node.source, names)
        inner = names.with_types({node.name: each})
        if each.rolled or (node.test and self.inferred(node.test, inner).rolled):
            message = "The list and the filter of a loop cannot depend on a roll."
            hint = "Loop over every possible item, and put the test inside: (x if test else 0)."
            raise RuleError("rolls-here", message, hint)
        field, rolled = self.inferred(node.item, inner)
        return InferredType(replace(ANY if field.many else field, many=True, key=""), rolled)

    def _part(self, owner: InferredType, name: str) -> InferredType:
        if owner.field.type == "any":
            return InferredType(ANY, owner.rolled)
        parts = self._parts(owner.field)
        if not parts:
            raise mismatch(f'There is no "{name}" in {describe_type(owner.field)}.', owner.field)
        if name not in parts:
            whose = (
                owner.field.label if owner.field.type != "link" else " or ".join(owner.field.kinds)
            )
            raise RuleError(
                "unknown-name", f'"{name}" is not part of {whose}.', suggest(name, parts)
            )
        return InferredType(parts[name].field, owner.rolled or parts[name].rolled)

    def _parts(self, field: Field) -> Mapping[str, InferredType]:
        fields = dict(field.fields)
        if field.many:
            return {}
        if field.type == "result":
            return self.steps_of(self.rules.mechanics[field.name])
        if field.type == "amount":
            fields = dict.fromkeys(AMOUNT_ENDS, field)
        for kind in field.kinds:
            for name, part in self.rules.kinds[kind].fields.items():
                fields[name] = either((fields[name], part)) if name in fields else part
            fields |= dict.fromkeys(("name", "id", "text"), TEXT)
        return {name: InferredType(part) for name, part in fields.items()}

    def _pick(self, node: syntax.Pick, names: Names) -> InferredType:
        owner = self.inferred(node.owner, names)
        key = self.expect(node.key, names, "a choice or an entry", *WORDS, "link")
        rolled = owner.rolled or key.rolled
        if owner.field.many and owner.field.key:
            check_text(key.field, owner.field.fields[owner.field.key], self.rules)
            return InferredType(one_of(owner.field), rolled)
        self.expect(node.owner, names, "an entry, a group or keyed rows", "link", "group")
        parts = self._parts(owner.field)
        options = [named_by(str(option), parts) for option in self.rules.options_of(key.field)]
        return InferredType(either(self._part(owner, option).field for option in options), rolled)


def _named(name: str, names: Names) -> InferredType:
    if name in names.known:
        return names.known[name]
    if name in names.later:
        message = f'The step "{name}" is used before it is worked out.'
        raise RuleError("step-order", message, "Move that step above this one.")
    hint = suggest(name, names.known) if names.known else _("Use numbers, dice and functions here.")
    raise RuleError("unknown-name", _('Nothing here is called "{name}".', name=name), hint)


def _clash(sign: str, left: Field, right: Field) -> RuleError:
    return mismatch(
        f'"{sign}" does not work between {describe_type(left)} and {describe_type(right)}.',
        left,
        right,
    )
