"""Which of many cases a formula can tell apart, so that it is run once for each that it can.

`d8 if left > 0 else 0` sees only whether `left > 0`. Such parts, which are plain sums and tests
of whole numbers, are worked out for every case at once. Their values are a case's signature.
"""

import operator
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import repeat
from typing import Any, TypeAlias

from calculators.language import syntax
from calculators.language.syntax import Node
from calculators.model.rules import Step
from calculators.odds.budget import Budget
from calculators.odds.integers import MODEST, SIGNS, TESTS

# One value for each case.
Column: TypeAlias = Sequence[Any]

_NODE_COST = 2
_VALUE_COST = 0.06
_UNARY: Mapping[str, Callable[[int], int]] = {
    "not": operator.not_,
    "-": operator.neg,
    "+": operator.pos,
}
_OPERATORS = {
    **SIGNS,
    **TESTS,
    "%": operator.mod,
    "and": lambda left, right: left and right,
    "or": lambda left, right: left or right,
}


def signatures(
    steps: Iterable[Step],
    varying: Mapping[str, Column],
    fixed: Mapping[str, object],
    cases: int,
    budget: Budget,
) -> list[Hashable]:
    """One for each case. Where two are equal, the steps come to the same in both."""
    reader = _ColumnReader(varying, fixed, cases, budget)
    for step in steps:
        reader.note(step.formula.tree)
        reader.forget(step.name)
    # Which parts are plain depends on the values, so a signature also says what it is made of.
    return list(zip(repeat(tuple(reader.seen), cases), *reader.seen.values(), strict=True))


class _ColumnReader:
    def __init__(
        self, varying: Mapping[str, Column], fixed: Mapping[str, object], cases: int, budget: Budget
    ) -> None:
        self.seen: dict[int | str, Column] = {}  # by a node's id, or by name
        self._varying, self._cases, self._budget = dict(varying), cases, budget
        self._fixed = fixed
        self._plain: dict[int, Column | None] = {}

    def forget(self, name: str) -> None:
        """The name now holds a step's result, which follows from what is noted already."""
        self._varying.pop(name, None)
        self._plain.clear()
        self._fixed = {other: value for other, value in self._fixed.items() if other != name}

    def note(self, node: Node) -> None:
        """Notes the largest plain parts of the node, and any other varying names in it."""
        if isinstance(node, syntax.Name | syntax.Loop):  # a loop's own name may hide another
            names = syntax.names_in(node)
            self.seen |= {name: self._varying[name] for name in names if name in self._varying}
        elif isinstance(node, syntax.Literal):
            return
        elif (column := self._column(node)) is not None:
            self.seen[id(node)] = column
        else:
            for child in syntax.children(node):
                self.note(child)

    def _column(self, node: Node) -> Column | None:
        """The node's value in each case, if it is plain in all of them."""
        if id(node) not in self._plain:
            self._budget.spend(_NODE_COST + self._cases * _VALUE_COST)
            self._plain[id(node)] = self._worked_out(node)
        return self._plain[id(node)]

    def _worked_out(self, node: Node) -> Column | None:
        match node:
            case syntax.Name(name) if name in self._varying:
                return self._varying[name] if _are_whole(self._varying[name]) else None
            case syntax.Name(name):
                return self._constant(self._fixed.get(name))
            case syntax.Literal(value):
                return self._constant(value)
            case syntax.Unary(sign, operand) if column := self._column(operand):
                return list(map(_UNARY[sign], column))
            case syntax.Chain():
                return self._chain(node)
            case syntax.Conditional():
                yes, test, no = map(self._column, syntax.children(node))
                if yes and test and no:
                    return [a if it else b for a, it, b in zip(yes, test, no, strict=True)]
        return None

    def _constant(self, value: object) -> Column | None:
        return [value] * self._cases if _are_whole([value]) else None

    def _chain(self, node: syntax.Chain) -> Column | None:
        left, tests = self._column(node.first), []
        for sign, operand in node.rest:
            if not left or sign not in _OPERATORS or not (right := self._column(operand)):
                return None
            if sign in ("//", "%") and not all(right):
                return None
            left = list(map(_OPERATORS[sign], left, right))
            if sign == "*" and not _are_whole(left):
                return None
            if isinstance(node, syntax.Comparison):
                tests.append(left)
                left = right
        if len(tests) > 1:
            return list(map(all, zip(*tests, strict=True)))
        return tests[0] if tests else left


def _are_whole(column: Column) -> bool:
    return set(map(type, column)) <= {int, bool} and min(column) > -MODEST and max(column) < MODEST
