"""The odds of a handful of dice."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple, TypeAlias, cast

from calculators.handful import EXPLOSIONS, KEEPS, REROLLS, Handful, Rule
from calculators.odds.budget import Budget
from calculators.odds.distribution import Outcome
from calculators.odds.integers import Integers, add, best

# Far below the promised 1e-9, so that many dice and steps together still keep the promise.
_TAIL = 1e-15

_HANDFUL_COST = 60

_Die: TypeAlias = Mapping[int, float]


class _Dice(NamedTuple):
    """Dice of one sort."""

    number: int
    die: _Die


def handful_odds(handful: Handful, budget: Budget) -> Outcome:
    if handful.count == 0:
        return 0
    if not handful.rules and isinstance(faces := handful.faces, range):
        return _plain_sum(handful.count, faces, budget).settled()
    return _with_rules(handful, budget).settled()


def _with_rules(handful: Handful, budget: Budget) -> Integers:
    budget.spend(_HANDFUL_COST + 4 * len(handful.faces))
    throw, explosion = _one_throw(handful), handful.rule(*EXPLOSIONS)
    die, cut = throw, 0.0
    if explosion and explosion.name == "!!":
        die, cut = _exploded(throw, explosion, lambda face: face, budget)
    elif explosion and handful.rule(*KEEPS):
        return _kept_as_it_grows(handful, throw, explosion, budget)
    elif explosion:
        scores, cut = _exploded(throw, explosion, handful.score, budget)
        return _repeated(Integers(scores, cut), handful.count, budget)
    kept = handful.kept(handful.count)
    if handful.rule(*KEEPS) and kept in (range(1), range(handful.count)[-1:]):
        one = _repeated(
            Integers(die, cut), handful.count, budget, partial(best, "min" if kept[0] else "max")
        )
        return Integers(_scored(one.chances, handful.score), one.cut)
    if handful.rule(*KEEPS):
        return Integers(_kept(handful, [_Dice(handful.count, die)], budget), cut * handful.count)
    return _repeated(Integers(_scored(die, handful.score), cut), handful.count, budget)


def _plain_sum(count: int, faces: range, budget: Budget) -> Integers:
    """Counts the ways to each total, in time that grows only with the number of totals.

    The ways are the coefficients of P = ((1 - x^s) / (1 - x))^n. Comparing terms of P'/P gives
    each coefficient from three earlier ones.
    """
    sides, last = len(faces), count * (len(faces) - 1)
    budget.spend(last * (1 + count * math.log2(sides) / 2000))
    if count == 1:
        return Integers(dict.fromkeys(faces, 1 / sides))
    ways = [0] * sides + [1]  # padded, so that looking back never runs off the start
    for k in range(last // 2):
        recent = (k + count) * ways[-1] + (k + 1 - sides - count * sides) * ways[-sides]
        ways.append((recent + (last - k + sides) * ways[-sides - 1]) // (k + 1))
    rolls, lowest = sides**count, count * faces[0]
    half = [way / rolls for way in ways[sides:]]
    return Integers(dict(enumerate(half + half[: last + 1 - len(half)][::-1], lowest)))


def _one_throw(handful: Handful) -> _Die:
    """A face may be on the die more than once."""
    sides, reroll = Counter(handful.faces), handful.rule(*REROLLS)
    size = len(handful.faces)
    if reroll is None:
        return {face: number / size for face, number in sides.items()}
    standing = {face: number for face, number in sides.items() if not handful.rerolls(face)}
    stands = sum(standing.values())
    if reroll.name == "rr":
        return {face: number / stands for face, number in standing.items()}
    second = (size - stands) / size / size
    return {face: standing.get(face, 0) / size + number * second for face, number in sides.items()}


def split_by_explosion(handful: Handful) -> tuple[float, _Die, _Die]:
    """The chance that a die explodes, then the faces that do and those that do not."""
    again, last = _split(_one_throw(handful), cast("Rule", handful.rule(*EXPLOSIONS)))
    return sum(again.values()), _scored(again, handful.clamp), _scored(last, handful.clamp)


def explosion_counts(dice: int, rate: float, budget: Budget) -> tuple[list[float], float]:
    """The chance of each number of explosions, from none, and the chance of more than that."""
    chances: list[float] = []
    log_chance = dice * math.log1p(-rate)
    while True:
        budget.spend(2)
        ratio = rate * (dice + len(chances)) / (len(chances) + 1)
        chances.append(math.exp(log_chance))
        # Later terms shrink by at least this ratio, so a geometric series bounds all of them.
        rest = chances[-1] * ratio / (1 - ratio) if ratio < 1 else 1.0
        if rest < _TAIL:
            return chances, rest
        log_chance += math.log(ratio)


def _scored(die: _Die, score: Callable[[int], int]) -> _Die:
    scores: dict[int, float] = defaultdict(float)
    for face, chance in die.items():
        scores[score(face)] += chance
    return dict(scores)


def _split(throw: _Die, explosion: Rule) -> tuple[_Die, _Die]:
    """The faces that explode, and those that end the roll."""
    again = {face: chance for face, chance in throw.items() if explosion.covers(face)}
    return again, {face: chance for face, chance in throw.items() if face not in again}


def _exploded(
    throw: _Die, explosion: Rule, score: Callable[[int], int], budget: Budget
) -> tuple[_Die, float]:
    """The total of one die with all its explosions, and the chance left unfollowed."""
    again, last = (_scored(part, score) for part in _split(throw, explosion))
    totals: dict[int, float] = defaultdict(float)
    rolling: _Die = {0: 1.0}
    while sum(rolling.values()) > _TAIL:
        budget.spend(5 + len(rolling) * (1 + len(throw) / 4))
        following: dict[int, float] = defaultdict(float)
        for so_far, reached in rolling.items():
            for scores, into in ((last, totals), (again, following)):
                for value, chance in scores.items():
                    into[so_far + value] += reached * chance
        rolling = following
    return dict(totals), sum(rolling.values())


def _repeated(
    die: Integers,
    count: int,
    budget: Budget,
    join: Callable[[Integers, Integers, Budget], Integers] = add,
) -> Integers:
    if count == 1:
        return die
    half = _repeated(die, count // 2, budget, join)
    total = _trimmed(join(half, half, budget))
    return _trimmed(join(total, die, budget)) if count % 2 else total


def _trimmed(total: Integers) -> Integers:
    """An endless roll's far tail would double in length each time, and adds nothing that shows."""
    if not total.cut:
        return total
    chances, cut = dict(total.chances), 0.0
    for value in sorted(total.chances, reverse=True):
        if cut + chances[value] > _TAIL:
            break
        cut += chances.pop(value)
    return Integers(chances, total.cut + cut)


def _kept_as_it_grows(handful: Handful, throw: _Die, explosion: Rule, budget: Budget) -> Integers:
    """With `!`, each first die ends in one that stands, after some number that exploded."""
    again, last = _split(throw, explosion)
    counts, cut = explosion_counts(handful.count, sum(again.values()), budget)
    totals: dict[int, float] = defaultdict(float)
    for exploded, reached in budget.growing(list(enumerate(counts))):
        dice = [_Dice(handful.count, last), _Dice(exploded, again)]
        for total, chance in _kept(handful, dice, budget).items():
            totals[total] += chance * reached
    return Integers(dict(totals), cut)


def _kept(handful: Handful, groups: list[_Dice], budget: Budget) -> _Die:
    """Goes through the faces in order, deciding how many of the dice still unplaced show each.

    It starts from the end nearer the kept dice, and stops following a case once they are placed.
    """
    size = sum(dice.number for dice in groups)
    kept = handful.kept(size)
    from_top = kept.stop <= size - kept.start
    start, stop = (kept.start, kept.stop) if from_top else (size - kept.stop, size - kept.start)
    if not kept:
        return {0: 1.0}
    finished: dict[int, float] = defaultdict(float)
    cases: dict[tuple[int, ...], dict[int, float]] = {tuple(d.number for d in groups): {0: 1.0}}
    faces = _faces_in_order(groups, from_top=from_top)
    for face, group, share in budget.growing(faces) if len(groups) == 1 else faces:
        score = handful.score(face)
        following: dict[tuple[int, ...], dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for unplaced, totals in cases.items():
            placed = size - sum(unplaced)
            budget.spend((min(unplaced[group], stop - placed) + 1) * (3 + len(totals) / 6))
            for showing, chance in _how_many(unplaced[group], share, stop - placed, budget):
                gain = score * max(0, placed + showing - max(start, placed))
                left = (*unplaced[:group], unplaced[group] - showing, *unplaced[group + 1 :])
                into = finished if placed + showing == stop else following[left]
                for total, reached in totals.items():
                    into[total + gain] += reached * chance
        cases = following
    return dict(finished)


def _faces_in_order(groups: list[_Dice], *, from_top: bool) -> list[tuple[int, int, float]]:
    """Each face, its sort of die, and its chance given that no earlier face is showing."""
    faces = []
    for group, dice in enumerate(groups):
        remaining = 0.0
        for face in sorted(dice.die, reverse=not from_top):
            remaining += dice.die[face]
            faces.append((face, group, dice.die[face] / remaining))
    return sorted(faces, reverse=from_top)


def _how_many(dice: int, share: float, enough: int, budget: Budget) -> Iterator[tuple[int, float]]:
    """The chance that each number of the dice show a face; `enough` stands for that or more."""
    if share == 1:
        yield min(dice, enough), 1.0
        return
    budget.spend(dice / 2)
    logs = [dice * math.log1p(-share)]
    for showing in range(dice):
        logs.append(logs[-1] + math.log((dice - showing) / (showing + 1) * share / (1 - share)))
    chances = [math.exp(log) for log in logs]
    yield from enumerate(chances[:enough])
    if dice >= enough:
        yield enough, sum(chances[enough:])
