"""A pool: dice that are rolled once, and then read one by one.

The roller knows every face. The solver leaves dice `unseen`, and finds out only what is asked.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from calculators.handful import Handful
from calculators.numerals import show_exactly

if TYPE_CHECKING:
    from calculators.model.values import Value

# What a die is rolled again as: one die with its modifiers, or a table's id. A card has neither.
DieType: TypeAlias = Handful | str | None
# The step that threw some dice, and which of its throws it was.
Origin: TypeAlias = tuple[str, int]


class PoolDie(NamedTuple):
    """`side` is what came up: a number or a table's row. `face` is that, or one column of it."""

    face: Value
    side: Value
    die: DieType


@dataclass(frozen=True, eq=False)
class Sides:
    """The chance of each side of a die, or the number of each card in a deck."""

    weights: Mapping[Value, float]
    is_deck: bool = False


class DiceSource(NamedTuple):
    """Like dice that were thrown together. Pools that share a source are not independent."""

    origin: Origin
    number: int
    die: DieType
    sides: Sides


class Reroll(NamedTuple):
    origin: Origin
    passing: frozenset[Value]
    sides: Sides


class Unseen(NamedTuple):
    source: DiceSource
    rerolls: tuple[Reroll, ...] = ()

    def sides(self) -> Iterator[Value]:
        yield from self.source.sides.weights
        for reroll in self.rerolls:
            yield from reroll.sides.weights


@dataclass(frozen=True)
class Pool:
    """`kept` are the places, from the highest face down, that count once the unseen are known."""

    dice: tuple[PoolDie, ...] = ()
    unseen: tuple[Unseen, ...] = ()
    column: str = ""
    kept: range | None = None

    @property
    def places(self) -> range:
        if self.kept is not None:
            return self.kept
        return range(len(self.dice) + sum(part.source.number for part in self.unseen))

    def keep(self, places: range) -> Pool:
        """Just the dice at those places, counting from the highest face."""
        if len(places) == len(self.places):
            return self
        if self.unseen and places:
            return replace(self, kept=places)
        ranked = sorted(self.dice, key=rank, reverse=True)
        return Pool(tuple(ranked[places.start : places.stop]), column=self.column)

    def sides(self) -> Iterator[Value]:
        """Every side that could be showing, some more than once."""
        yield from (die.side for die in self.dice)
        for part in self.unseen:
            yield from part.sides()

    @cached_property
    def _hash(self) -> int:
        return hash((self.dice, self.unseen, self.column))

    def __hash__(self) -> int:
        return self._hash

    def __bool__(self) -> bool:
        return bool(self.places)

    def __str__(self) -> str:
        faces = (die.face for die in self.dice)
        shown = [show_exactly(f) if isinstance(f, int | Fraction) else str(f) for f in faces]
        return f"[{', '.join([*shown, '…'] if self.unseen else shown)}]"


def rank(face: object) -> tuple[object, ...]:
    """One order for all faces, so that the roller and the solver settle a tie alike."""
    if isinstance(face, PoolDie):
        return *rank(face.face), *rank(face.side), str(face.die)
    if isinstance(face, int | Fraction):
        return 1, face, ""
    return 0, 0, f"{face} {getattr(face, 'cells', ())[:1]}"  # rows may share a text, but no key
