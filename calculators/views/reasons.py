"""Why a step came out as it did in one roll: "Total (7) is less than Difficulty (8)"."""

from collections.abc import Mapping
from dataclasses import dataclass

from calculators.evaluation.operators import truth
from calculators.language import syntax
from calculators.language.syntax import Literal, Node
from calculators.model.dice import Dice
from calculators.model.values import Absent, Link, Record, Value, show
from calculators.wording import arithmetic, conditions
from calculators.wording.formulas import FormulaWords
from calculators.wording.names import in_sentence
from calculators.wording.pieces import Grip, Worded, joined, just, say
from calculators.words import _


@dataclass(frozen=True)
class ReasonWords(FormulaWords):
    """Words only the parts of a formula that counted, each with its value.

    `values` holds what each node came to, by its `id`. A node that was never reached has none.
    """

    values: Mapping[int, Value]

    def reason(self, node: Node) -> str:
        """Nothing, if the words would only repeat the value."""
        node = self._deciding(node)
        if isinstance(node, Literal):
            return ""
        if conditions.is_statement(self, node):
            return str(self._fact(node))
        return str(self._without_value(node))

    def borrowed_step(self, node: Node) -> str:
        """The name of another mechanic's step, if the node's value is simply that."""
        node = self._deciding(node)
        return (
            node.name
            if isinstance(node, syntax.Attribute) and self.names.called(node.owner)
            else ""
        )

    def repeated_name(self, node: Node) -> str:
        """The name of an input or of an earlier step, if the node's value is simply that."""
        node = self._deciding(node)
        return node.name if isinstance(node, syntax.Name) else ""

    def formula(self, node: Node) -> Worded:
        node = self._deciding(node)
        words, value = self._without_value(node), self.values.get(id(node))
        match node:
            case syntax.Call("floor" | "ceil", [syntax.Arithmetic(syntax.Name() as name, [share])]):
                if isinstance(share[1], Literal) and value is not None:
                    stat = self._without_value(name)
                    return say(_("{value} for {name}"), Grip.WHOLE, value=show(value), name=stat)
        if value is None or isinstance(value, bool | Record | Absent) or not self._is_opaque(node):
            return words
        return say(_("{name} ({value})"), name=words, value=show(value))

    def _without_value(self, node: Node) -> Worded:
        match node:
            case syntax.DiceTerm(count, die, modifiers):
                die = self._as_number(die) if isinstance(die, Node) else die
                thrown = syntax.DiceTerm(self._as_number(count), die, modifiers)
                return FormulaWords(self.names).formula(thrown)
            case syntax.Call() if mechanic := self.names.called(node):
                return just(mechanic)
            case syntax.Attribute(owner) if self.names.called(owner):
                return super().formula(node)
            case syntax.Call("roll", [dice]) if isinstance(
                rolled := self.values.get(id(dice)), Dice
            ):
                return FormulaWords(self.names).formula(rolled.tree)
            case syntax.Pick(owner, key) if (
                isinstance(self.values.get(id(owner)), Link) and id(key) in self.values
            ):
                field = in_sentence(show(self.values[id(key)]))
                return say(_("{owner}’s {field}"), owner=self._without_value(owner), field=field)
            case _ if self._is_opaque(node):
                return FormulaWords(self.names).formula(node)
            case syntax.Arithmetic(first, rest) if arithmetic.is_sum(node):
                counted = (term for term in rest if not self._changes_nothing(*term))
                terms = tuple((sign, self._deciding(term)) for sign, term in counted)
                return super().formula(syntax.Arithmetic(first, terms))
        return super().formula(node)

    def _as_number(self, node: Node) -> Node:
        value = self.values.get(id(node))
        return Literal(value) if isinstance(value, int) else node

    def _is_opaque(self, node: Node) -> bool:
        """Whether a reader could not tell its value from its words."""
        match node:
            case syntax.Call("roll" | "lookup"):
                return True
        return isinstance(node, syntax.Name | syntax.Attribute | syntax.Pick | syntax.DiceTerm)

    def _deciding(self, node: Node) -> Node:
        """Of a choice, the branch that was taken. Of the rest, the one part that counted."""
        match node:
            case syntax.Conditional() if id(node.test) in self.values:
                is_met = truth(self.values[id(node.test)])
                return self._deciding(node.then if is_met else node.otherwise)
            case syntax.Arithmetic(first, rest) if all(self._changes_nothing(*one) for one in rest):
                return self._deciding(first)
            case syntax.Logic(first, [("or", Literal(0))]) if self.values.get(id(first)):
                return self._deciding(first)
            case syntax.Call("min" | "max", [Literal(), limited] | [limited, Literal()]):
                if id(node) in self.values and self.values[id(node)] == self.values.get(
                    id(limited)
                ):
                    return self._deciding(limited)
        return node

    def _changes_nothing(self, sign: str, term: Node) -> bool:
        return (sign, self.values.get(id(term))) in (("+", 0), ("-", 0), ("*", 1))

    def _fact(self, node: Node) -> Worded:
        """The test if it held, or else its opposite."""
        holds = truth(self.values.get(id(node), True))
        match node:
            case syntax.Unary("not", operand):
                return self._fact(operand)
            case syntax.Logic(_first, [(word, _second), *_others]):
                reached = [part for part in syntax.children(node) if id(part) in self.values]
                # One failed test settles an "and", and one that holds settles an "or".
                deciding = reached if holds == (word == "and") else reached[-1:]
                # That it was a hit goes without saying, beside why it was a critical one.
                deciding = [one for one in deciding if not isinstance(one, syntax.Name)] or deciding
                if deciding:
                    facts = [self._fact(part) for part in deciding]
                    return joined(facts, _("{first}, and {second}"), Grip.BOTH)
        return conditions.statement(self, node, negated=not holds)
