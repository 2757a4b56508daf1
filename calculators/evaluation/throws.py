"""Throwing a pool once, keeping every die for the working."""

import random
import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from calculators.errors import RuleError
from calculators.numerals import DASHES, read_number, show_number
from calculators.odds.budget import Budget
from calculators.pool import COUNT, EXPLOSIONS, REROLLS, Pool

_THROW_COST = 15
_FATE_SIGNS = {"+": 1, **dict.fromkeys(DASHES, -1)}


class Hand:
    """Gives the faces that a player rolled with real dice, and then random ones."""

    def __init__(self, seed: int | None = None, typed: str = "") -> None:
        self._random = random.Random(seed)  # noqa: S311  (dice, not secrets)
        self.unused = deque(map(_read_face, re.findall(r"[^\s,;]+", typed)))
        self.typed = len(self.unused)
        self.rolled = 0

    def draw(self, pool: Pool) -> int:
        if not self.unused:
            self.rolled += 1
            return self._random.choice(pool.faces)
        face = self.unused.popleft()
        if face == 0 and pool.faces[-1] in (10, 100):  # such dice print their top face as 0 or 00
            return pool.faces[-1]
        if face not in pool.faces:
            place = self.typed - len(self.unused)
            message = f"Die number {place} is a d{pool.die}, which cannot show {show_number(face)}."
            raise RuleError("bad-value", message, "Type each die apart, in the order rolled.")
        return face


@dataclass
class Die:
    """One die of a pool. Under `!!` it has several faces."""

    faces: list[int]
    rerolled: list[int] = field(default_factory=list)
    exploded: bool = False
    dropped: bool = False
    counted: bool = False


@dataclass(frozen=True)
class Throw:
    pool: Pool
    dice: Sequence[Die]

    @property
    def total(self) -> int:
        return sum(self.pool.score(sum(die.faces)) for die in self.dice if not die.dropped)


def throw(pool: Pool, hand: Hand, budget: Budget) -> Throw:
    """Dice are drawn as at a table: the whole handful, then its rerolls, then its explosions."""
    explosion = pool.rule(*EXPLOSIONS)
    dice = latest = _handful(pool, pool.count, hand, budget)
    while explosion and (again := [die for die in latest if explosion.covers(die.faces[-1])]):
        latest = _handful(pool, len(again), hand, budget)
        for die, extra in zip(again, latest, strict=True):
            die.exploded = True
            if explosion.name == "!!":
                die.faces += extra.faces
                die.rerolled += extra.rerolled
        dice, latest = (dice, again) if explosion.name == "!!" else (dice + latest, latest)
    kept = pool.kept(len(dice))
    for place, die in enumerate(sorted(dice, key=lambda die: -sum(die.faces))):
        die.dropped = place not in kept
        die.counted = bool(pool.rule(COUNT) and not die.dropped and pool.score(sum(die.faces)))
    return Throw(pool, dice)


def _handful(pool: Pool, count: int, hand: Hand, budget: Budget) -> list[Die]:
    budget.spend(count * _THROW_COST)
    dice = [Die([hand.draw(pool)]) for _ in range(count)]
    reroll, pending = pool.rule(*REROLLS), dice
    while reroll and (pending := [die for die in pending if reroll.covers(die.faces[0])]):
        budget.spend(len(pending) * _THROW_COST)
        for die in pending:
            die.rerolled.append(die.faces[0])
            die.faces = [hand.draw(pool)]
        if reroll.name == "ro":
            break
    return dice


def _read_face(word: str) -> int:
    face = _FATE_SIGNS.get(word) or read_number(word)
    if not isinstance(face, int):
        hint = "Type the number on each die, with spaces between."
        raise RuleError("bad-value", f'"{word}" is not the face of a die.', hint)
    return face
