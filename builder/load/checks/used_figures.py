"""The numbers and dice that a step uses, in its own formula or through its helpers."""

import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction

from calculators.checking.checker import Checker
from calculators.errors import RuleError
from calculators.functions.all_functions import function_of
from calculators.handful import EXPLOSIONS
from calculators.language import syntax
from calculators.language.syntax import Formula, Literal, Node
from calculators.model.rules import Mechanic, Rules, Step, Table
from calculators.model.values import show
from calculators.notation import standard_dice, standard_number
from calculators.numerals import VULGAR, Number, magnitude, read_number

DICE = r"(?<![^\W_])\d{0,9}d(?:\d{1,9}|%|F\b)"
NUMBER = rf"(?:\d{{1,3}}(?:,\d{{3}})+|\d*\.\d+|\d+/[1-9]\d*|\d*[{VULGAR}]|\d+)"
_FIGURE = re.compile(rf"(?P<dice>{DICE})|{NUMBER}", re.IGNORECASE)
_PERCENTILE = {"%": "100"}


def standard_figures(text: str) -> str:
    """With `2d6` and `1.5` for the game's own `2W6` and `1,5`."""
    return standard_number(standard_dice(text))


class UsedFigures:
    """Signs are ignored, since a sentence says "take off 2" where a formula says "-2".

    The helpers are the steps with no sentence that the formula reads, and the mechanics, tables,
    computed fields and inputs' defaults that they call on.
    """

    def __init__(self, rules: Rules, mechanic: Mechanic, step: Step) -> None:
        self._rules = rules
        self._numbers: set[Number] = set()
        # Each handful's count and die. Either is "" if it is computed, and so could be anything.
        self._dice: list[tuple[str, str]] = []
        self._seen: set[object] = set()
        self._own = mechanic
        self._add_formula(step.formula, mechanic)

    def has_number(self, number: Number) -> bool:
        """A formula may spell a fraction as a division."""
        if number in self._numbers:
            return True
        over, under = number.numerator, number.denominator
        return under > 1 and under in self._numbers and over in {1, *self._numbers}

    def has_dice(self, dice: str) -> bool:
        """With no count, as in "each d6", any count will do."""
        count, die = _split(dice)
        counts = [one for one, other in self._dice if not die or other in ("", die)]
        if not count or "" in counts:
            return bool(counts)
        return count in counts or int(count) == sum(map(int, counts))

    def _is_new(self, thing: object) -> bool:
        is_new = thing not in self._seen and thing not in self._rules.unsound
        self._seen.add(thing)
        return is_new

    def _add_formula(self, formula: Formula, mechanic: Mechanic | None = None) -> None:
        if not self._is_new(formula):
            return
        for node in syntax.walk(formula.tree):
            self._add_own(node, mechanic)
            self._add_helpers(node, mechanic)
        written = Counter(n.value for n in syntax.walk(formula.tree) if isinstance(n, Literal))
        # The 2 and the 6 of 2d6 are no reason for a sentence to say "add 2".
        written -= Counter(
            part.value
            for node in syntax.walk(formula.tree)
            if isinstance(node, syntax.DiceTerm)
            for part in (node.count, node.die)
            if isinstance(part, Literal)
        )
        self._numbers |= {magnitude(n) for n in written if isinstance(n, int | Fraction)}

    def _add_own(self, node: Node, mechanic: Mechanic | None) -> None:
        match node:
            case Literal(str(text)):
                self._add_text(text)
            case syntax.DiceTerm(count, die, modifiers):
                self._dice.append((_written(count), _PERCENTILE.get(_written(die), _written(die))))
                if _written(die).isdecimal() and any(m.name in EXPLOSIONS for m in modifiers):
                    self._numbers.add(int(_written(die)))
            # "More than 9" may be said as "10 or more".
            case syntax.Comparison(_, [(">" | "<" as sign, Literal(int(bound)))]):
                self._numbers.add(abs(bound + 1 if sign == ">" else bound - 1))
            case syntax.Arithmetic() if any(
                self._counts_as_one(operand, mechanic) for operand in syntax.children(node)
            ):
                self._numbers.add(1)

    def _add_helpers(self, node: Node, mechanic: Mechanic | None) -> None:
        rules = self._rules
        match node:
            case syntax.Name(name) if mechanic and name in mechanic.steps:
                step = mechanic.steps[name]
                if step.text is None or mechanic is not self._own:
                    self._add_formula(step.formula, mechanic)
            case syntax.Name(name) if mechanic and name in mechanic.inputs:
                field = mechanic.inputs[name]
                if field.default is not None and field.type not in ("link", "choice"):
                    self._add_text(show(field.default))
            case syntax.Name(name) | syntax.Attribute(_, name):
                for kind in rules.kinds.values():
                    if name in kind.fields and (formula := kind.fields[name].formula):
                        self._add_formula(formula)
            case syntax.Call(name) if function_of(node) is None and name in rules.callable:
                for step in rules.callable[name].steps.values():
                    self._add_formula(step.formula, rules.callable[name])
            case syntax.Call(_, [Literal(str(name)), *_]) if rules.table_names.knows(name):
                with suppress(RuleError):
                    self._add_table(rules.table_names.find(name))

    def _add_table(self, table: Table) -> None:
        if not self._is_new(table):
            return
        for formula in (table.roll, *(column.formula for column in table.columns.values())):
            if formula:
                self._add_formula(formula)
        for row in table.rows:
            self._add_text(" ".join([row.key.label, *(show(cell) for _, cell in row.record.cells)]))

    def _add_text(self, text: str) -> None:
        for figure in _FIGURE.finditer(standard_figures(text)):
            if figure["dice"]:
                count, die = _split(figure[0])
                self._dice.append((count or "1", die))
            else:
                with suppress(RuleError):
                    self._numbers.add(read_number(figure[0]) or 0)

    def _counts_as_one(self, node: Node, mechanic: Mechanic | None) -> bool:
        """Whether it is true or false, which in a sum adds 1 or nothing."""
        match node:
            case syntax.Name(name) if mechanic and name in mechanic.inputs:
                return mechanic.inputs[name].type == "boolean"
            case syntax.Name(name) if mechanic and name in mechanic.steps:
                return Checker(self._rules).steps_of(mechanic)[name].field.type == "boolean"
        return isinstance(node, syntax.Comparison)


def _written(part: object) -> str:
    if isinstance(part, Literal):
        return str(part.value)
    return part.lower() if isinstance(part, str) else ""


def _split(dice: str) -> tuple[str, str]:
    count, _, die = dice.lower().partition("d")
    return count, _PERCENTILE.get(die, die)
