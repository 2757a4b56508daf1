"""Any formula in words: "⅓ of Agility, rounded down", or "2 if Critical, otherwise 1"."""

from dataclasses import dataclass

from calculators.language import syntax
from calculators.language.syntax import Literal, Node
from calculators.numerals import MINUS, show_number
from calculators.wording import arithmetic, calls, conditions, dice, parts
from calculators.wording.names import Vocabulary
from calculators.wording.pieces import Grip, Worded, joined, just, say, series
from calculators.words import _


@dataclass(frozen=True)
class FormulaWords:
    """Each sort of node has a module of its own, which comes back here for the nodes within it."""

    names: Vocabulary

    def formula(self, node: Node) -> Worded:
        match node:
            case _ if conditions.is_statement(self, node):
                return conditions.statement(self, node)
            case Literal() | syntax.Name():
                return just(_literal(node) if isinstance(node, Literal) else self._name(node))
            case syntax.Attribute():
                return parts.attribute(self, node)
            case syntax.Pick():
                return parts.pick(self, node)
            case syntax.Call():
                return calls.call(self, node)
            case syntax.Loop():
                return calls.loop(self, node)
            case syntax.DiceTerm():
                return dice.dice(self, node)
            case syntax.Arithmetic():
                return arithmetic.chain(self, node)
            case syntax.Unary(sign, operand):
                size = arithmetic.term(self, operand).within(Grip.WHOLE)
                return Worded((MINUS, *size.pieces), Grip.PRODUCT) if sign == "-" else size
            case syntax.Logic():
                return self._fallbacks(node)
            case syntax.Conditional():
                return self._choice(node)
            case syntax.ListOf(items):
                return series([self.formula(item) for item in items])
        raise TypeError(node)

    def inside(self, loop: syntax.Loop) -> "FormulaWords":
        return FormulaWords(self.names.inside(loop))

    def _name(self, node: syntax.Name) -> str:
        return _("it") if node.name == self.names.it else self.names.label(node.name)

    def _fallbacks(self, node: syntax.Logic) -> Worded:
        """`a or b`, where it picks the first value that is there."""
        *values, last = syntax.children(node)
        worded = [self.formula(value).within(Grip.SUM) for value in values]
        if last == Literal(0) and len(values) == 1:
            return say(_("{value} (if any)"), worded[0].grip, value=worded[0])
        worded.append(self.formula(last).within(Grip.SUM))
        return joined(worded, _("{first}, or else {second}"), Grip.CHOICE)

    def _choice(self, node: syntax.Conditional) -> Worded:
        """A run of choices reads as one list of cases."""
        cases = []
        choice: Node = node
        while isinstance(choice, syntax.Conditional):
            value = self.formula(choice.then).within(Grip.CLAUSE)
            test = conditions.statement(self, choice.test).within(Grip.EITHER)
            has_clause = value.grip == Grip.CLAUSE
            sentence = _("{value}, if {test}") if has_clause else _("{value} if {test}")
            cases.append(say(sentence, value=value, test=test))
            choice = choice.otherwise
        earlier = joined(cases, _("{first}; failing that, {second}"), Grip.CHOICE)
        last = self.formula(choice).as_noun()
        is_long = "," in str(earlier)
        sentence = _("{cases}; otherwise {value}") if is_long else _("{cases}, otherwise {value}")
        return say(sentence, Grip.CHOICE, cases=earlier, value=last)


def _literal(node: Literal) -> str:
    match node.value:
        case None:
            return _("nothing")
        case bool(value):
            return _("yes") if value else _("no")
        case str(text):
            return text
        case number:
            return show_number(number)
