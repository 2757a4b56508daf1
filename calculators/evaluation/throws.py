"""Throwing a handful once, keeping every die for the working."""

import random
import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from calculators.errors import RuleError
from calculators.handful import COUNT, EXPLOSIONS, REROLLS, Handful
from calculators.numerals import DASHES, read_number, show_number
from calculators.odds.budget import Budget
from calculators.words import _

_THROW_COST = 15
_FATE_SIGNS = {"+": 1, **dict.fromkeys(DASHES, -1)}


class Hand:
    """Gives the faces that a player rolled with real dice, and then random ones."""

    def __init__(self, seed: int | None = None, typed: str = "") -> None:
        self._random = random.Random(seed)  # noqa: S311  (dice, not secrets)
        self.unused = deque(map(_read_face, re.findall(r"[^\s,;]+", typed)))
        self.typed = len(self.unused)
        self.rolled = 0

    def draw(self, handful: Handful) -> int:
        if not self.unused:
            self.rolled += 1
            return self._random.choice(handful.faces)
        face = self.unused.popleft()
        if face == 0 and handful.faces[-1] in (
            10,
            100,
        ):  # it prints its top face as 0 or 00
            return handful.faces[-1]
        if face not in handful.faces:
            place = self.typed - len(self.unused)
            message = _(
                "Die number {place} is a d{die}, which cannot show {face}.",
                place=place,
                die=handful.die,
                face=show_number(face),
            )
            raise RuleError("bad-value", message, _("Type each die apart, in the order rolled."))
        return face


@dataclass
class Die:
    """One die of a handful. Under `!!` it has several faces."""

    faces: list[int]
    rerolled: list[int] = field(default_factory=list)
    exploded: bool = False
    dropped: bool = False
    counted: bool = False


@dataclass(frozen=True)
class Throw:
    handful: Handful
    dice: Sequence[Die]

    @property
    def total(self) -> int:
        return sum(self.handful.score(sum(die.faces)) for die in self.dice if not die.dropped)


def throw(handful: Handful, hand: Hand, budget: Budget) -> Throw:
    """Dice are drawn as at a table: the whole handful, then its rerolls, then its explosions."""
    explosion = handful.rule(*EXPLOSIONS)
    dice = latest = _first_throw(handful, handful.count, hand, budget)
    while explosion and (again := [die for die in latest if explosion.covers(die.faces[-1])]):
        latest = _first_throw(handful, len(again), hand, budget)
        for die, extra in zip(again, latest, strict=True):
            die.exploded = True
            if explosion.name == "!!":
                die.faces += extra.faces
                die.rerolled += extra.rerolled
        dice, latest = (dice, again) if explosion.name == "!!" else (dice + latest, latest)
    kept = handful.kept(len(dice))
    for place, die in enumerate(sorted(dice, key=lambda die: -sum(die.faces))):
        die.dropped = place not in kept
        die.counted = bool(
            handful.rule(COUNT) and not die.dropped and handful.score(sum(die.faces))
        )
    return Throw(handful, dice)


def _first_throw(handful: Handful, count: int, hand: Hand, budget: Budget) -> list[Die]:
    budget.spend(count * _THROW_COST)
    dice = [Die([hand.draw(handful)]) for _die in range(count)]
    reroll, pending = handful.rule(*REROLLS), dice
    while reroll and (pending := [die for die in pending if reroll.covers(die.faces[0])]):
        budget.spend(len(pending) * _THROW_COST)
        for die in pending:
            die.rerolled.append(die.faces[0])
            die.faces = [hand.draw(handful)]
        if reroll.name == "ro":
            break
    return dice


def _read_face(word: str) -> int:
    face = _FATE_SIGNS.get(word) or read_number(word)
    if not isinstance(face, int):
        hint = _("Type the number on each die, with spaces between.")
        raise RuleError("bad-value", _('"{word}" is not the face of a die.', word=word), hint)
    return face
