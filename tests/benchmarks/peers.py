"""Common rolls, and every mechanic of the five games that rolls, written for icepool.

A mechanic gives a die for each shown step that is uncertain with its default inputs. Whatever needs
no dice, such as a table's row or a sum of bonuses, is worked out already, which favours icepool.
"""

import math

import icepool
from icepool import Die, d


def _open(sides):
    """Exploding until less than 1e-9 is left out, which is what we promise."""
    return d(sides).explode(depth=math.ceil(9 / math.log10(sides)))


ROLLS = {
    "d20 + 5 >= 15": lambda: d(20) + 5 >= 15,
    "2d6 + 3": lambda: 2 @ d(6) + 3,
    "3d6": lambda: 3 @ d(6),
    "8d6": lambda: 8 @ d(6),
    "20d6": lambda: 20 @ d(6),
    "10d10": lambda: 10 @ d(10),
    "d100 <= 45": lambda: d(100) <= 45,
    "4dF": lambda: 4 @ Die([-1, 0, 1]),
    "2d20kh1": lambda: d(20).highest(2),
    "2d20kl1": lambda: d(20).lowest(2),
    "4d6kh3": lambda: d(6).highest(4, 3),
    "7d10kh4": lambda: d(10).highest(7, 4),
    "2d6ro<=2": lambda: 2 @ d(6).reroll([1, 2], depth=1),
    "8d10cs>=7": lambda: 8 @ (d(10) >= 7),
    "12d6cs>=5": lambda: 12 @ (d(6) >= 5),
    "d6!": lambda: _open(6),
    "3d6!": lambda: 3 @ _open(6),
    "max(d8!, d6!)": lambda: icepool.highest(_open(8), _open(6)),
    "10d10!!kh5": lambda: _open(10).highest(10, 5),
    "d20 + d4 > d20 + 2": lambda: d(20) + d(4) > d(20) + 2,
}


def long_fall():
    return 55 @ _open(6)


def _against(total, test):
    return [test(total), total]


def _ranked(margin, *tests):
    return [test(margin) for test in tests]


def _struck(times, blow):
    """`times` is 0 for a miss, 1 for a hit and 2 for a critical hit."""
    return [times > 0, times == 2, times.map({1: blow, 2: 2 * blow})]


def _altanya_melee():
    times = d(12).map(lambda die: (d(12) < die + 1).if_else(1 + (die >= 12), 0))
    return _struck(times, (_open(6) + 3).clip(0))


def _altanya_missile():
    times = d(12).map(lambda die: (die > 7) + (die >= 12))
    return [*_struck(times, (_open(6) + 3).clip(0)), d(12) == 1]


def _on_success(success, *gains):
    return [success, *(success.if_else(gain, 0) for gain in gains)]


def _natural_healing():
    healed = (3 @ d(4)).clip(None, 10)
    return [healed, healed == 10]


def _shot_into_a_melee():
    lands = d(20) >= 11
    hits = (lands.if_else(d(6) <= 2, False), lands.if_else(d(6) > 2, False))
    return [*hits, d(20).map(lambda die: 2 <= die <= 5), d(20) == 1]


def _shot_from_the_ranks():
    ally = d(20).map(lambda die: 1 < die < 11 and (die <= 5 or d(3) == 1))
    return [d(20) >= 11, ally, d(20) == 1]


def _critical_hit():
    severe = Die([d(4) + 3, 3 @ _open(6), 0], times=[13, 2, 5])
    multiplier = Die([2, 3, _open(10).clip(4), severe], times=[15, 3, 1, 1])
    return [multiplier, multiplier * 5, (d(20) == 20).if_else(d(20) >= 17, False)]


def _d20_attack(sides, bonus):
    times = d(20).map(lambda die: 1 + (d(20) >= 10) if die == 20 else int(die >= 10))
    blows = {n: (n * d(sides) + bonus).clip(0) for n in (1, 2)}
    return [times > 0, times == 2, times.map(blows)]


def _falling():
    saved, rolled = 3 @ d(6) + 5 > 20, 2 @ _open(6)
    return [saved.if_else(rolled // 2, rolled), saved]


def _breaking_things():
    damage = (3 @ d(6) - 5).clip(0)
    return [damage, damage >= 10]


def _zenenthia_attack(attack, defense):
    total = 3 @ d(6) + attack
    hit, threat = total > defense, total >= defense + 10
    return [hit, threat, threat.if_else(hit, False)]


def _strike():
    hit, _threat, critical = _zenenthia_attack(6, 14)
    blow = _open(12) + 5
    return [hit, blow, critical, critical.if_else(blow * 2, 0)]


def _whole_attack():
    hit, threat, critical = _zenenthia_attack(5, 12)
    times = (3 @ d(6) + 5).map(lambda total: 1 + hit if total >= 22 else int(total > 12))
    damage = times.map({n: ((_open(12) + 5) * n - 1).clip(0) for n in (1, 2)})
    pool = 3 @ d(6)
    down = damage.map(lambda taken: taken >= 13.5 and pool <= taken)
    stunned = damage.map(
        lambda taken: taken >= 9 and (pool.lowest(2) if taken >= 13.5 else pool) <= taken
    )
    return [hit, threat, critical, damage, stunned, down]


def _poison():
    saved = 3 @ d(6) + 5 > 20
    return [saved, saved.if_else(6, 20)]


def _dying():
    total = 3 @ d(6)
    return [total < 11, total < 13]


MECHANICS = {
    "altanya": {
        "check": lambda: _against(d(12) + 5, lambda total: total >= 11),
        "swimming-check": lambda: _against(d(12) + 3, lambda total: total >= 10),
        "persuasion-contest": lambda: [d(12) + 5 > d(12) + 5],
        "initiative": lambda: _ranked(d(6) - d(6), lambda m: m > 0, lambda m: m == 0),
        "melee": _altanya_melee,
        "damage": lambda: [(_open(6) + 3).clip(0)],
        "missile-attack": _altanya_missile,
        "stray-shot": lambda: [d(3), d(3) == 1],
        "several-foes": lambda: [d(12) + 3],
        "learning-in-battle": lambda: [(d(12) == 11).if_else(9, 8)],
        "repair": lambda: _on_success(d(12) + 5 >= 11, 1),
        "spell": lambda: _on_success(d(100) < 15, 8, 4),
        "insight-and-backlash": lambda: [d(100).map(lambda die: {1: 40, 100: 20}.get(die, 39))],
        "natural-healing": _natural_healing,
        "treating-a-wound": lambda: _on_success(d(12) + 5 >= 11, d(6).clip(None, 10)),
    },
    "caleran": {
        "ability-score": lambda: [d(8) + 10],
        "hit-points": lambda: [2 @ d(8).clip(4) + 8],
        "level-up": lambda: [d(8).clip(4)],
        "childhood-proficiency": lambda: [d(6) - 6],
        "attack-roll": lambda: [d(20) >= 11, d(20) == 20, d(20) == 1],
        "shot-into-a-melee": _shot_into_a_melee,
        "shot-from-the-ranks": _shot_from_the_ranks,
        "critical-hit": _critical_hit,
        "repair-time": lambda: [2 @ d(4) + 3],
        "self-inflicted-damage": lambda: [d(4) * 2],
    },
    "d10-system": {
        "skill-check": lambda: _against(d(10) + 9, lambda total: total >= 15),
        "opposed-check": lambda: [d(10) + 9 > d(10) + 9],
        "attack": lambda: _on_success(d(10) + 9 >= 15, (d(10) + 4).clip(0)),
        "damage": lambda: [(d(10) + 4).clip(0)],
    },
    "d20-combat": {
        "attack": lambda: _d20_attack(8, 2),
        "thrown-attack": lambda: _d20_attack(4, 2),
        "missile-attack": lambda: _d20_attack(6, 0),
    },
    "zenenthia": {
        "stun-check": lambda: [3 @ d(6) <= 10],
        "dying": _dying,
        "climb-check": lambda: _ranked(3 @ d(6) + 5, lambda t: t > 14, lambda t: t < 14),
        "falling": _falling,
        "breaking-things": _breaking_things,
        "weapon-wear": lambda: _on_success(3 @ d(6) <= 5, (d(6) - 3).clip(0)),
        "poison": _poison,
        "rolling-up": lambda: [
            *[2 @ d(6) + 6] * 5,
            d(6).reroll([1, 2, 3], depth="inf"),
            d(6) + 9,
            d(8),
        ],
        "hit-points": lambda: [d(8) + 13],
        "level-up": lambda: [d(8) + 4, d(6) + 4],
        "check": lambda: _against(3 @ d(6) + 4, lambda total: total > 15),
        "roll-under": lambda: [3 @ d(6) < 13],
        "opposed-check": lambda: _against(3 @ d(6) - 3 @ d(6) + 1, lambda margin: margin > 0),
        "attack": lambda: _zenenthia_attack(6, 14),
        "damage": lambda: [(_open(12) + 4).clip(0)],
        "strike": _strike,
        "whole-attack": _whole_attack,
        "grapple-check": lambda: _ranked(3 @ d(6) - 3 @ d(6) + 2, lambda m: m > 0, lambda m: m < 0),
        "hold-damage": lambda: [3 @ _open(4) + 7],
        "staying-in-the-saddle": lambda: [3 @ d(6) + 5 < 14],
        "riding-a-hurt-horse": lambda: [3 @ d(6) + 6 > 19],
        "brewing": lambda: [d(6) + 4],
        "improvised-trap": lambda: [3 @ _open(4), d(6) * 10],
        "raging": lambda: [d(4) + 1],
    },
}
