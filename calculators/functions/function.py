"""What a formula function is made of."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from calculators.language.syntax import Call, Node

if TYPE_CHECKING:
    from calculators.checking.checker import Checker
    from calculators.checking.inferred_types import InferredType, Names
    from calculators.evaluation.evaluator import Evaluator
    from calculators.evaluation.scope import Scope
    from calculators.odds.distribution import Outcome

ANY_NUMBER = 1_000  # of arguments


@dataclass(frozen=True)
class TableName:
    """An argument that names a table, and so can be a link."""

    node: Node


@dataclass(frozen=True)
class EntryName:
    """An argument that names an entry, and so can be a link."""

    node: Node


class Phrase(NamedTuple):
    """A call in a reader's words. The `sentence` is translated, and its gaps are still open.

    A tuple of nodes fills its gap as a list, joined with "and".
    """

    sentence: str
    gaps: Mapping[str, Node | tuple[Node, ...] | TableName | EntryName]


@dataclass(frozen=True, kw_only=True)
class Function:
    """Only the options have defaults, so mypy names whatever a new function leaves out."""

    name: str
    # The fewest and the most arguments. It takes at least one: a call with none is a mechanic's.
    takes: tuple[int, int]
    # A right call, for the hint when the arguments are wrong.
    example: str
    # Gives the type of the result, or raises a RuleError. Nothing is rolled.
    check: Callable[[Checker, Call, Names], InferredType]
    # Serves the roller and the solver alike. `Evaluator.given` hands it plain values.
    evaluate: Callable[[Evaluator, Call, Scope], Outcome]
    words: Callable[[Call], Phrase]
    # What a roll's working shows: the call with its values, only its result unless dice were
    # thrown inside it, only those dice, or the faces of the pool that it makes.
    working: Literal["call", "result", "dice", "pool"] = "call"
    # Whether it averages over its own dice, so that the steps it reads must be fixed first.
    averages: bool = False
    # Whether it throws dice into a pool, which the solver must follow from step to step.
    makes_pool: bool = False
