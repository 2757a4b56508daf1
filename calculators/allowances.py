"""How much of something a character may have: a field's limits, and a kind's budgets."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from calculators.errors import RuleError
from calculators.evaluation.operators import truth
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.language.parser import parse
from calculators.language.spelling import spell
from calculators.language.syntax import Comparison, Formula, Logic
from calculators.model.amounts import Amount
from calculators.model.rules import Rules
from calculators.model.typed_text import within_bounds
from calculators.model.values import Field, Link, Record, items_in
from calculators.numerals import Number, show_number
from calculators.words import _

LONGEST_TRACK = 200


class Allowance(NamedTuple):
    """A field's limits for one owner. `amounts` are its numbers, or the length of its list."""

    field: Field
    amounts: tuple[Number, ...]
    low: Number | None
    high: Number | None

    @property
    def is_short(self) -> bool:
        """Whether a list still waits for more."""
        return self.field.is_counted and self.low is not None and self.amounts[0] < self.low

    def errors(self) -> Iterator[RuleError]:
        if not self.field.is_counted:
            try:
                for amount in self.amounts:
                    within_bounds(replace(self.field, min=self.low, max=self.high), amount)
            except RuleError as error:
                yield error
            return
        (count,) = self.amounts
        if self.low is not None and count < self.low:
            bound, hint = self.low, _("Add more.")
            message = _("{label} must hold at least {bound}, not {number}.")
        elif self.high is not None and count > self.high:
            bound, hint = self.high, _("Remove some.")
            message = _("{label} can hold at most {bound}, not {number}.")
        else:
            return
        words = message.format(label=self.field.label, bound=show_number(bound), number=count)
        yield RuleError("out-of-range", words, hint)


class PointBudget(NamedTuple):
    """A test such as `might + grace <= 4`. `left` is negative once it is overspent."""

    allowed: Number | Amount
    left: Number | Amount


def allowance_of(rules: Rules, owner: Link | Record, field: Field) -> Allowance:
    """A limit whose formula gives `none` is no limit."""
    records = Solver(rules).records

    def bound(formula: Formula | None, fixed: Number | None) -> Number | None:
        value = records.certain(formula, Scope({}, owner)) if formula else fixed
        return value if isinstance(value, int | Fraction) else None

    items = items_in(records.field(owner, field.name))
    numbers = tuple(item for item in items if isinstance(item, int | Fraction))
    return Allowance(
        field,
        (len(items),) if field.is_counted else numbers,
        bound(field.min_formula, field.min),
        bound(field.max_formula, field.max),
    )


def passes(rules: Rules, entry: Link, test: Formula) -> bool:
    return truth(Solver(rules).records.certain(test, Scope({}, entry)))


def budget_of(rules: Rules, entry: Link, test: Formula) -> PointBudget | None:
    """None unless the test holds what is spent, on its left, to an allowance on its right.

    That may come last after `or`, as in `points == none or spent <= points`.
    """
    tree = test.tree
    if isinstance(tree, Logic) and tree.rest[-1][0] == "or":
        tree = tree.rest[-1][1]
    if not isinstance(tree, Comparison) or [sign for sign, _side in tree.rest] not in (
        ["<="],
        ["=="],
    ):
        return None
    spent, most = spell(tree.first), spell(tree.rest[0][1])
    with suppress(RuleError):
        allowed, left = (
            Solver(rules).records.certain(parse(text), Scope({}, entry))
            for text in (most, f"({most}) - ({spent})")
        )
        if isinstance(allowed, bool):
            return None
        if isinstance(allowed, Number | Amount) and isinstance(left, Number | Amount):
            return PointBudget(allowed, left)
    return None


def track_length(rules: Rules, character: Link, label: str) -> int:
    """No boxes while the values that its formula needs are missing."""
    formula = rules.kinds[character.kind].tracks[label]
    with suppress(RuleError):
        length = Solver(rules).records.certain(formula, Scope({}, character))
        if isinstance(length, int | Fraction):
            return max(0, min(int(length), LONGEST_TRACK))
    return 0
