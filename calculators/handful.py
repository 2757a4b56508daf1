"""A handful of like dice with every number known: what the roller throws and the solver solves."""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from calculators import limits
from calculators.errors import RuleError
from calculators.numerals import show_number
from calculators.words import _

FATE = "F"
D66 = "66"
PERCENTILE = "%"

ORDERINGS: Mapping[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_SPECIAL_FACES: Mapping[str, Sequence[int]] = {
    FATE: range(-1, 2),
    PERCENTILE: range(1, 101),
    D66: [10 * tens + units for tens in range(1, 7) for units in range(1, 7)],
}
REROLLS = ("ro", "rr")
EXPLOSIONS = ("!", "!!")
CLAMPS = ("min", "max")
KEEPS = ("kh", "kl", "dh", "dl")
COUNT = "cs"
FAILURES = "f"

# A number of faces, a special die such as FATE, or the faces themselves in rising order.
Faces: TypeAlias = int | str | tuple[int, ...]


class Rule(NamedTuple):
    """One modifier, such as `ro<=2` or `kh3`."""

    name: str
    comparison: str
    number: int

    def covers(self, face: int) -> bool:
        return (
            ORDERINGS[self.comparison](face, self.number)
            if self.comparison
            else face == self.number
        )


def faces_of(die: Faces) -> Sequence[int]:
    if isinstance(die, int):
        return range(1, die + 1)
    return _SPECIAL_FACES[die] if isinstance(die, str) else die


class Handful(NamedTuple):
    count: int  # type: ignore[assignment]  # hides tuple.count, which is not used
    die: Faces
    rules: tuple[Rule, ...] = ()

    @classmethod
    def checked(
        cls, count: int, die: Faces, modifiers: Sequence[tuple[str, str, int | None]]
    ) -> "Handful":
        """The handful, unless it is too large or could never stop rolling."""
        _check_size(count, die)
        die = tuple(sorted(die)) if isinstance(die, tuple) else die
        if not modifiers:
            return cls(count, die)
        highest = faces_of(die)[-1]
        rules = tuple(
            Rule(name, comparison, (highest if name in EXPLOSIONS else 1) if n is None else n)
            for name, comparison, n in modifiers
        )
        handful = cls(count, die, rules)
        handful._check_rules()
        return handful

    @classmethod
    @lru_cache(maxsize=1000)
    def plain(cls, count: int, sides: int) -> "Handful":
        return cls.checked(count, sides, ())

    @property
    def faces(self) -> Sequence[int]:
        return faces_of(self.die)

    def rule(self, *names: str) -> Rule | None:
        for rule in self.rules:
            if rule.name in names:
                return rule
        return None

    def rerolls(self, face: int) -> bool:
        return any(rule.name in REROLLS and rule.covers(face) for rule in self.rules)

    def one_die(self) -> "Handful":
        """One of its dice, as it is rolled again: with the modifiers that add or drop none."""
        own = tuple(rule for rule in self.rules if rule.name in (*REROLLS, "!!", *CLAMPS))
        return Handful(1, self.die, own)

    @property
    def die_name(self) -> str:
        if isinstance(self.die, tuple):
            return f"d{{{','.join(map(str, self.die))}}}"
        return f"d{self.die}"

    def clamp(self, face: int) -> int:
        for name, _comparison, number in self.rules:
            if name in CLAMPS:
                face = max(face, number) if name == "min" else min(face, number)
        return face

    def score(self, face: int) -> int:
        """What one kept die adds to the result."""
        face, success = self.clamp(face), self.rule(COUNT)
        if success is None:
            return face
        failure = self.rule(FAILURES)
        return int(success.covers(face)) - int(failure is not None and failure.covers(face))

    def kept(self, size: int) -> range:
        """The places of the kept dice, among that many sorted from highest to lowest."""
        places = range(size)
        for name, _comparison, number in self.rules:
            if name in KEEPS:
                split = number if name in ("kh", "dh") else max(0, len(places) - number)
                places = places[:split] if name in ("kh", "dl") else places[split:]
        return places

    def _check_rules(self) -> None:
        if any(rule.name in KEEPS and rule.number < 0 for rule in self.rules):
            message = _("A negative number of dice cannot be kept or dropped.")
            raise RuleError("bad-dice", message, _("Guard the number with max(0, ...)."))
        faces = self.faces
        if reroll := self.rule(*REROLLS):
            standing = [face for face in faces if not self.rerolls(face)]
            if not standing:
                message = _("This rerolls every face of the die.")
                raise RuleError("endless-roll", message, _("Leave at least one face that stands."))
            faces = standing if reroll.name == "rr" else faces
        explosion = self.rule(*EXPLOSIONS)
        if explosion and all(map(explosion.covers, faces)):
            message = _("This die explodes on every face, so the roll would never end.")
            raise RuleError(
                "endless-roll", message, _("Leave at least one face that does not explode.")
            )


def _check_size(count: int, die: Faces) -> None:
    if count < 0:
        message = _("A negative number of dice ({count}) cannot be rolled.", count=count)
        raise RuleError("bad-dice", message, _("Guard the number, as in (max(0, n))d6."))
    if count > limits.DICE:
        message = _(
            "{count} dice are too many; the limit is {limit}.",
            count=show_number(count, grouped=True),
            limit=show_number(limits.DICE, grouped=True),
        )
        raise RuleError("too-large", message, _("Roll fewer dice."))
    if isinstance(die, int) and die < 1:
        raise RuleError(
            "bad-dice", _("A die cannot have {die} faces.", die=die), _("Give it one face or more.")
        )
    if isinstance(die, int) and die > limits.FACES:
        message = _(
            "{die} faces are too many; the limit is {limit}.",
            die=show_number(die, grouped=True),
            limit=show_number(limits.FACES, grouped=True),
        )
        raise RuleError("too-large", message, _("Use a smaller die."))
