"""What is worked out for readers from a mechanic: the figures in its examples, and odds tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from calculators.evaluation.throws import Throw
from calculators.model.rules import Mechanic
from calculators.model.values import Field, Link, Record, Value
from calculators.odds.summary import Odds


class Figure(NamedTuple):
    """A value in an example's text. With `throws`, it is shown as those dice."""

    value: Value
    field: Field
    throws: Sequence[Throw] = ()


class Axis(NamedTuple):
    """An input that varies along a table's rows or its columns."""

    input: Field
    values: Sequence[Value]


@dataclass(frozen=True)
class OddsTableRequest:
    """What an `odds` block asks for. `result` names a step."""

    mechanic: Mechanic
    result: str
    rows: Axis
    columns: Axis | None
    given: Mapping[str, Value]
    title: str
    note: str


class OddsTable(NamedTuple):
    """`cells` holds each row's odds. A cell has none if its inputs give no result."""

    question: OddsTableRequest
    cells: Sequence[Sequence[Odds | None]]


class Solved(NamedTuple):
    """Answers from an earlier load of the same rules, which `is_checked` if there was one.

    `odds` are by their mechanic's id, and `cells` by the text of their `odds` block.
    """

    is_checked: bool = False
    computed: Mapping[tuple[Link | Record, str], Value] = {}
    odds: Mapping[str, Mapping[str, Odds]] = {}
    cells: Mapping[str, Sequence[Sequence[Odds | None]]] = {}
