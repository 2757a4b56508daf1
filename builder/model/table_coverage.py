"""How a table's rows cover its keys: each row's chance, and what no row holds."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import groupby, pairwise

from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.model.rules import Key, Rules, Table
from calculators.model.values import Link, Value, show
from calculators.names import fold
from calculators.numerals import Number
from calculators.odds.distribution import Distribution, spread


def roll_odds(rules: Rules, table: Table) -> Distribution | None:
    return spread(Solver(rules).run(table.roll, Scope({}))) if table.roll else None


class Outcomes:
    """A roll's outcomes, arranged so that a long table need not try each against every row."""

    def __init__(self, odds: Distribution) -> None:
        self._chances = odds.chances
        self._numbers = sorted(value for value in odds.chances if isinstance(value, Number))
        self._names: dict[str, list[Value]] = {}
        for value in odds.chances:
            if isinstance(value, str | Link):
                self._names.setdefault(fold(str(value)), []).append(value)

    def held_by(self, key: Key) -> list[Value]:
        numbers, named = self._numbers, self._names.get(fold(key.label), [])
        if key.low is None:
            return named
        end = len(numbers) if key.high is None else bisect_right(numbers, key.high)
        return [*numbers[bisect_left(numbers, key.low) : end], *named]

    def chance_of(self, key: Key) -> float:
        return math.fsum(self._chances[value] for value in self.held_by(key))


def gaps(table: Table, odds: Distribution | None) -> list[Key]:
    return _unrolled_gaps(table) if odds is None else _rolled_gaps(table, odds)


def spell_runs(runs: Iterable[tuple[Number, Number]]) -> str:
    return " or ".join(_run(low, high).label for low, high in runs if low <= high)


def _rolled_gaps(table: Table, odds: Distribution) -> list[Key]:
    def is_missing(value: Value) -> bool:
        return table.row_for(value) is None

    numbers = sorted(value for value in odds.chances if isinstance(value, Number))
    found = [Key(show(v)) for v in odds.chances if not isinstance(v, Number) and is_missing(v)]
    for missing, group in groupby(numbers, is_missing):
        run = list(group)
        if missing and odds.cut and run[-1] == numbers[-1]:
            found.append(Key(f"{show(run[0])}+", run[0]))
        elif missing:
            found.append(_run(run[0], run[-1]))
    return found


def _unrolled_gaps(table: Table) -> list[Key]:
    """Only where most keys follow on: 10, 20, 50 is a list of prices, not a run with holes."""
    keys = sorted(
        (row.key for row in table.rows if row.key.low is not None), key=lambda key: key.low or 0
    )
    joins = [
        (one.high + 1, other.low - 1)
        for one, other in pairwise(keys)
        if isinstance(one.high, int) and isinstance(other.low, int)
    ]
    holes = [_run(low, high) for low, high in joins if low <= high]
    ranges = any(key.low != key.high for key in keys)
    return holes if ranges or 2 * len(holes) <= len(joins) else []


def _run(low: Number, high: Number) -> Key:
    return Key((" to " if low < 0 else "–").join(dict.fromkeys(map(show, (low, high)))), low, high)
