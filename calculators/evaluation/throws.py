"""Throwing a handful once, keeping every die for the working."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from calculators.errors import RuleError
from calculators.handful import COUNT, D66, EXPLOSIONS, PERCENTILE, REROLLS, Handful
from calculators.numerals import DASHES, read_number, show_number
from calculators.odds.budget import Budget
from calculators.words import _

_THROW_COST = 15
_FATE_SIGNS = {"+": 1, **dict.fromkeys(DASHES, -1)}


class Hand:
    """Gives the faces that a player rolled with real dice, and then random ones."""

    def __init__(self, seed: int | None = None, typed: str = "", *, pairs: bool = False) -> None:
        """With `pairs`, "40 5" on a d% is a tens die and a units die. "00 5" always is."""
        import random  # noqa: PLC0415  (the browser's first answer needs no dice)

        self._seed, self._text, self._pairs = seed, typed, pairs
        self._random = random.Random(seed)  # noqa: S311  (dice, not secrets)
        words = re.findall(r"[^\s,;]+", typed)
        self.unused = deque(map(_read_face, words))
        self._words = words
        self.typed = len(self.unused)
        self.rolled = 0
        # What a player with real dice must throw to go on. It is None for a card.
        self.next_throw: Handful | None = None

    def in_pairs(self) -> "Hand":
        """The same faces from the start, with every d% read as two dice where it can be."""
        return Hand(self._seed, self._text, pairs=True)

    def draw(self, handful: Handful, among: Sequence[int] = ()) -> int:
        """One die's face. For a card, `among` are those still in the deck."""
        if not self.unused:
            if not self.rolled and not among:
                self.next_throw = Handful(1, handful.die)
            self.rolled += 1
            return self._random.choice(among or handful.faces)
        place = self.typed - len(self.unused) + 1
        face = self._typed_face(handful)
        if face not in handful.faces:
            message = _(
                "Die number {place} is a {die}, which cannot show {face}.",
                place=place,
                die=handful.die_name,
                face=show_number(face),
            )
            raise RuleError("bad-value", message, _("Type each die apart, in the order rolled."))
        if among and face not in among:
            message = _("Card {face} has been drawn already.", face=show_number(face))
            raise RuleError("bad-value", message, _("Type each card once."))
        return face

    def draw_several(self, handful: Handful, count: int) -> list[int]:
        """The faces of dice that are thrown together."""
        were_all_typed = not self.rolled
        faces = [self.draw(handful) for _die in range(count)]
        if were_all_typed and self.rolled:
            self.next_throw = Handful(self.rolled, handful.die)
        return faces

    def _typed_face(self, handful: Handful) -> int:
        word, face = self._words[-len(self.unused)], self.unused.popleft()
        has_digit_next = bool(self.unused) and self._words[-len(self.unused)] in set("0123456789")
        if has_digit_next and handful.die == D66 and 1 <= face <= 6:
            return 10 * face + self.unused.popleft()
        is_tens = word == "00" or (self._pairs and face in range(0, 100, 10))
        if has_digit_next and is_tens and handful.die in (PERCENTILE, 100):
            face += self.unused.popleft()
        # Such dice print their top face as 0 or 00.
        return handful.faces[-1] if face == 0 and handful.die in (10, 100, PERCENTILE) else face


@dataclass
class Die:
    """One die of a handful. Under `!!` it has several faces."""

    faces: list[int]
    rerolled: list[int] = field(default_factory=list)
    exploded: bool = False
    dropped: bool = False
    counted: bool = False
    failed: bool = False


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
        if handful.rule(COUNT) and not die.dropped:
            score = handful.score(sum(die.faces))
            die.counted, die.failed = score > 0, score < 0
    return Throw(handful, dice)


def _first_throw(handful: Handful, count: int, hand: Hand, budget: Budget) -> list[Die]:
    budget.spend(count * _THROW_COST)
    dice = [Die([face]) for face in hand.draw_several(handful, count)]
    reroll, pending = handful.rule(*REROLLS), dice
    while reroll and (pending := [die for die in pending if handful.rerolls(die.faces[0])]):
        budget.spend(len(pending) * _THROW_COST)
        for die, face in zip(pending, hand.draw_several(handful, len(pending)), strict=True):
            die.rerolled.append(die.faces[0])
            die.faces = [face]
        if reroll.name == "ro":
            break
    return dice


def _read_face(word: str) -> int:
    face = _FATE_SIGNS.get(word) or read_number(word)
    if not isinstance(face, int):
        hint = _("Type the number on each die, with spaces between.")
        raise RuleError("bad-value", _('"{word}" is not the face of a die.', word=word), hint)
    return face
