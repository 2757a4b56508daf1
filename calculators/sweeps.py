"""One step's odds for each value of one input, for a plot."""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from calculators import limits
from calculators.errors import RuleError
from calculators.evaluation.solver import Solver
from calculators.model.field_types import NUMERIC, type_of
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Field, Value
from calculators.numerals import Number, read_number
from calculators.odds.summary import Odds
from calculators.words import _

# How far a sweep runs each way from the current value, where nothing else bounds it.
_REACH = 10
_STRIDES = 50


class Sweep(NamedTuple):
    """The input to vary and the step to plot. `first` and `last` are as typed, and may be blank."""

    input: str
    step: str
    first: str = ""
    last: str = ""


class Point(NamedTuple):
    """`changes` are the other inputs that had to change. A point with no odds has a reason."""

    value: Value
    odds: Odds | None
    changes: Mapping[str, Value]
    reason: str = ""


def can_sweep(field: Field) -> bool:
    return not field.many and (field.type in NUMERIC or type_of(field).filter == "options")


def points_of(
    rules: Rules,
    mechanic: Mechanic,
    inputs: Mapping[str, Value],
    sweep: Sweep,
    suited: Callable[[Mapping[str, Value]], Mapping[str, Value] | None],
) -> list[Point]:
    """`suited` fits the other inputs to each option, as choosing it in the form would."""
    field, points = mechanic.inputs[sweep.input], []
    is_number = field.type in NUMERIC
    for value in (
        _numbers(field, inputs[sweep.input], sweep) if is_number else _options(rules, field)
    ):
        asked = {**inputs, sweep.input: value}
        used = asked if is_number else suited(asked) or asked
        changes = {name: used[name] for name in used if used[name] != asked[name]}
        try:
            (distribution,) = Solver(rules).odds(mechanic, used, [sweep.step])
            points.append(Point(value, Odds(mechanic.label(sweep.step), distribution), changes))
        except RuleError as error:
            points.append(Point(value, None, {}, error.message))
    return points


def _options(rules: Rules, field: Field) -> Sequence[Value]:
    if field.type == "boolean":
        return [False, True]
    options = rules.options_of(field)
    if len(options) > limits.SWEEP_POINTS:
        message = _(
            "{label} has more than {limit} values to plot.",
            label=field.label,
            limit=limits.SWEEP_POINTS,
        )
        raise RuleError("too-large", message, _("Compare two of them instead."))
    return options


def _numbers(field: Field, current: Value, sweep: Sweep) -> Sequence[Value]:
    first, last = _end(sweep.first), _end(sweep.last)
    middle = current if isinstance(current, int | Fraction) else 0
    if first is None:
        start = middle if last is None else min(middle, last)
        first = start - _REACH if field.min is None else field.min
    if last is None:
        last = max(middle, first) + _REACH if field.max is None else field.max
    first, last = sorted((first, last))
    low = math.ceil(first if field.min is None else max(first, field.min))
    high = math.floor(last if field.max is None else min(last, field.max))
    if low > high:
        message = _("{label} has no values in that range.", label=field.label)
        raise RuleError("bad-value", message)
    return range(low, high + 1, max(1, math.ceil((high - low) / _STRIDES)))


def _end(text: str) -> Number | None:
    number = read_number(text.strip()) if text.strip() else None
    if text.strip() and number is None:
        raise RuleError("bad-value", _('A plot cannot start or end at "{text}".', text=text))
    return number
