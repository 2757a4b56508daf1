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
    WORDS,
    Guess,
    Names,
    check_text,
    either,
    is_one,
    mismatch,
    one_of,
    sort_of,
)
from calculators.errors import RuleError
from calculators.evaluation.records import AMOUNT_ENDS
from calculators.language import syntax
from calculators.language.syntax import Formula, Node
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Field
from calculators.names import named_by, suggest
from calculators.odds.distribution import rolls_here
from calculators.pool import ORDERINGS


class Checker:
    """`mistakes` gathers those found in mechanics, each of which is checked once."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.mistakes: list[RuleError] = []
        self._steps: dict[Mechanic, dict[str, Guess]] = {}
        self._open: list[Mechanic] = []

    def check(self, formula: Formula, names: Names, *, may_roll: bool = True) -> Guess:
        try:
            guess = self.guess(formula.tree, names)
            if guess.rolled and not may_roll:
                raise rolls_here()
        except RuleError as error:
            error.source, error.span = formula, error.span or formula.tree.span
            raise
        return guess

    def steps_of(self, mechanic: Mechanic) -> Mapping[str, Guess]:
        if mechanic in self._open:
            loop = " → ".join(m.name for m in [*self._open[self._open.index(mechanic) :], mechanic])
            message = f"These mechanics call each other without end: {loop}."
            raise RuleError("loop", message, "Move the shared steps into a mechanic of their own.")
        if mechanic not in self._steps:
            self._open.append(mechanic)
            self._steps[mechanic] = self._check_steps(mechanic)
            self._open.pop()
        return self._steps[mechanic]

    def guess(self, node: Node, names: Names) -> Guess:
        try:
            return self._guess(node, names)
        except RuleError as error:
            if error.source or not error.span:  # a source here is quoted text, not this formula
                error.source, error.span = None, node.span
            raise

    def expect(self, node: Node, names: Names, wanted: str, *types: str) -> Guess:
        guess = self.guess(node, names)
        if not is_one(guess.shape, "any", *types):
            error = mismatch(
                f"This is {sort_of(guess.shape)}, where {wanted} is needed.", guess.shape
            )
            error.span = node.span
            raise error
        return guess

    def item_of(self, node: Node, names: Names) -> Guess:
        shape, rolled = self.guess(node, names)
        if not shape.many and shape.type != "any":
            message = f"This is {sort_of(shape)}, where a list is needed."
            raise RuleError(
                "wrong-type", message, "Use a field with many: true, range(n) or [a, b].", node.span
            )
        return Guess(one_of(shape), rolled)

    def _check_steps(self, mechanic: Mechanic) -> dict[str, Guess]:
        steps: dict[str, Guess] = {}
        for step in mechanic.steps.values():
            names = Names(steps, tuple(mechanic.steps)).with_fields(mechanic.inputs)
            try:
                steps[step.name] = self.check(step.formula, names)
            except RuleError as error:
                self.mistakes.append(error)
                steps[step.name] = Guess(ANY)
        return steps

    def _guess(self, node: Node, names: Names) -> Guess:  # noqa: C901
        match node:
            case syntax.Literal(str(text)):
                return Guess(Field("text", options=(text,)))
            case syntax.Literal(value):
                return Guess(
                    ANY if value is None else BOOLEAN if isinstance(value, bool) else NUMBER
                )
            case syntax.Name(name):
                return _named(name, names)
            case syntax.Attribute(owner, name):
                return self._part(self.guess(owner, names), name)
            case syntax.Pick():
                return self._pick(node, names)
            case syntax.Call():
                return calls.check_call(self, node, names)
            case syntax.Unary("not", operand):
                return Guess(BOOLEAN, self.guess(operand, names).rolled)
            case syntax.Unary(_, operand):
                return self.expect(operand, names, "a number", *COUNTABLE, "dice", "amount")
            case syntax.Chain():
                return self._chain(node, names)
            case syntax.Conditional():
                yes, test, no = (self.guess(part, names) for part in syntax.children(node))
                return Guess(either((yes.shape, no.shape)), yes.rolled or test.rolled or no.rolled)
            case syntax.ListOf(items):
                guesses = [self.guess(item, names) for item in items]
                shape = replace(either(guess.shape for guess in guesses), many=True, key="")
                return Guess(shape, any(guess.rolled for guess in guesses))
            case syntax.Loop():
                return self._loop(node, names)
        for number in syntax.children(node):  # of dice, or of one of their modifiers
            self.expect(number, names, "a number", *COUNTABLE)
        return Guess(NUMBER, rolled=True)

    def _chain(self, node: syntax.Chain, names: Names) -> Guess:
        left, rolled = self.guess(node.first, names)
        for sign, operand in node.rest:
            right, also_rolled = self.guess(operand, names)
            rolled |= also_rolled
            if isinstance(node, syntax.Logic):
                left = either((left, right))
            elif isinstance(node, syntax.Comparison):
                self._compare(sign, left, right)
                left = right
            else:
                left = self._arithmetic(sign, left, right)
        return Guess(BOOLEAN if isinstance(node, syntax.Comparison) else left, rolled)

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

    def _loop(self, node: syntax.Loop, names: Names) -> Guess:
        each = self.item_of(node.source, names)
        inner = names.with_guesses({node.name: each})
        if each.rolled or (node.test and self.guess(node.test, inner).rolled):
            message = "The list and the filter of a loop cannot depend on a roll."
            hint = "Loop over every possible item, and put the test inside: (x if test else 0)."
            raise RuleError("rolls-here", message, hint)
        shape, rolled = self.guess(node.item, inner)
        return Guess(replace(ANY if shape.many else shape, many=True, key=""), rolled)

    def _part(self, owner: Guess, name: str) -> Guess:
        if owner.shape.type == "any":
            return Guess(ANY, owner.rolled)
        parts = self._parts(owner.shape)
        if not parts:
            raise mismatch(f'There is no "{name}" in {sort_of(owner.shape)}.', owner.shape)
        if name not in parts:
            whose = (
                owner.shape.label if owner.shape.type != "link" else " or ".join(owner.shape.kinds)
            )
            raise RuleError(
                "unknown-name", f'"{name}" is not part of {whose}.', suggest(name, parts)
            )
        return Guess(parts[name].shape, owner.rolled or parts[name].rolled)

    def _parts(self, shape: Field) -> Mapping[str, Guess]:
        fields = dict(shape.fields)
        if shape.many:
            return {}
        if shape.type == "result":
            return self.steps_of(self.rules.mechanics[shape.name])
        if shape.type == "amount":
            fields = dict.fromkeys(AMOUNT_ENDS, shape)
        for kind in shape.kinds:
            for name, field in self.rules.kinds[kind].fields.items():
                fields[name] = either((fields[name], field)) if name in fields else field
            fields |= dict.fromkeys(("name", "id", "text"), TEXT)
        return {name: Guess(field) for name, field in fields.items()}

    def _pick(self, node: syntax.Pick, names: Names) -> Guess:
        owner = self.guess(node.owner, names)
        key = self.expect(node.key, names, "a choice or an entry", *WORDS, "link")
        rolled = owner.rolled or key.rolled
        if owner.shape.many and owner.shape.key:
            check_text(key.shape, owner.shape.fields[owner.shape.key], self.rules)
            return Guess(one_of(owner.shape), rolled)
        self.expect(node.owner, names, "an entry, a group or keyed rows", "link", "group")
        parts = self._parts(owner.shape)
        options = [named_by(str(option), parts) for option in self.rules.options_of(key.shape)]
        return Guess(either(self._part(owner, option).shape for option in options), rolled)


def _named(name: str, names: Names) -> Guess:
    if name in names.known:
        return names.known[name]
    if name in names.later:
        message = f'The step "{name}" is used before it is worked out.'
        raise RuleError("step-order", message, "Move that step above this one.")
    hint = suggest(name, names.known) if names.known else "Use numbers, dice and functions here."
    raise RuleError("unknown-name", f'Nothing here is called "{name}".', hint)


def _clash(sign: str, left: Field, right: Field) -> RuleError:
    return mismatch(
        f'"{sign}" does not work between {sort_of(left)} and {sort_of(right)}.', left, right
    )
