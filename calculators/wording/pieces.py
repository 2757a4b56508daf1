"""Worded text, and fitting one piece of it into another with the brackets that it needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from string import Formatter
from typing import TypeAlias

from calculators.model.rules import Mechanic, Table
from calculators.model.values import Link
from calculators.names import Conjunction, listed
from calculators.words import _

Piece: TypeAlias = str | Link | Table | Mechanic


class Grip(IntEnum):
    """How tightly some words hold together. Inside anything tighter, they need brackets."""

    CHOICE = auto()  # "2 if Critical, otherwise 1"
    EITHER = auto()  # "A or B"
    BOTH = auto()  # "A and B"
    STATEMENT = auto()  # "Total is at least 8"
    OPEN = auto()  # "the greater of A and B", which would swallow whatever follows
    CLAUSE = auto()  # "½ of Level, rounded down", which another clause may follow
    SUM = auto()
    PRODUCT = auto()
    WHOLE = auto()


@dataclass(frozen=True)
class Worded:
    """Plain text, and the things in it that a page can link to."""

    pieces: tuple[Piece, ...]
    grip: Grip = Grip.WHOLE

    def within(self, grip: Grip) -> "Worded":
        return self if self.grip >= grip else Worded(("(", *self.pieces, ")"))

    def as_noun(self) -> "Worded":
        """For the middle of a sentence, where a comma of its own would mislead."""
        return self if self.grip == Grip.OPEN else self.within(Grip.SUM)

    def __str__(self) -> str:
        return "".join(piece if isinstance(piece, str) else piece.name for piece in self.pieces)


def just(piece: Piece) -> Worded:
    return Worded((piece,))


def say(sentence: str, grip: Grip = Grip.WHOLE, /, **gaps: Worded | str) -> Worded:
    """Fills the gaps of a sentence from the catalogue."""
    pieces: list[Piece] = []
    for text, name, *_format in Formatter().parse(sentence):
        gap = gaps[name] if name else ""
        pieces += [text, *(gap.pieces if isinstance(gap, Worded) else [gap])]
    return Worded(tuple(piece for piece in pieces if piece != ""), grip)


def joined(parts: Sequence[Worded], joint: str, grip: Grip) -> Worded:
    """`joint` is a sentence with the gaps `first` and `second`."""
    whole, *others = parts
    for part in others:
        whole = say(joint, grip, first=whole, second=part)
    return whole


def series(parts: Sequence[Worded], conjunction: Conjunction = "and") -> Worded:
    """As in "A, B and C"."""
    if len(parts) < 2:
        return parts[0] if parts else just(_("nothing"))
    gaps = {f"part{place}": part.within(Grip.SUM) for place, part in enumerate(parts)}
    return say(listed((f"{{{name}}}" for name in gaps), conjunction), Grip.OPEN, **gaps)
