"""What the shipped games' sheets compute, against figures worked by hand from their rules."""

import json
import pickle
from functools import cache
from zipfile import ZipFile

import pytest

from calculators.browser import PACKED_RULES, PageEngine

PALADIN = {
    "class": "Paladin",
    "nation": "Paladaxia",
    "profession": "Squire",
    "strength": "16",
    "rolled_hp": "19",
    "skill_points": "12",
    "feats": ["Miracle", "Bless"],
}
MAILED = PALADIN | {"armour": "Scale Mail"}
NODACHI = {"weapon": "Nodachi", "mods": ["Custom Weighted", "Folded", "Jagged", "Mercurial"]}


def skills(**points):
    return [{"skill": f"{name} Skill", "points": str(n)} for name, n in points.items()]


VALUES = {
    "a knight's defenses": (
        "zenenthia",
        MAILED
        | {"shield": "Round Shield", "helmet": "Steel Cap", "in_hand": "Long Sword", "level": "9"}
        | {"skills": skills(Parrying=14, Dodging=4)},
        {"base_defense": "8", "passive": "15", "dodge": "19", "parry": "28", "pool": "4"}
        | {"missile_dodge": "20", "critical_dodge": "1", "critical_parry": "3", "speed": "20"}
        | {"stun_at": "10", "knockdown_at": "15", "stun_bonus": "+2", "stealth": "-2"},
    ),
    "hit points from a nation and a feat": (
        "zenenthia",
        PALADIN | {"nation": "Frenl", "feats": ["Tough as Nails"]},
        {"hit_points": "26", "stun_at": "13", "knockdown_at": "20", "critical_defense": "1"},
    ),
    "an assassin's garb": (
        "zenenthia",
        {"class": "Assassin", "armour": "Assassin's Garb", "feats": ["Acrobatic Defence"]},
        {"stealth": "+3", "base_defense": "6", "speed": "35"},
    ),
    "half plate over scale mail": (
        "zenenthia",
        MAILED | {"plated": "true", "in_hand": "Short Sword"},
        {"passive": "14", "dr_piercing": "3", "dr_slashing": "5", "dr_bludgeoning": "4"}
        | {"agility_bonus": "+3", "speed": "20", "stealth": "-4", "grapple": "+3", "parry": "20"},
    ),
    "a reinforced masterwork": (
        "zenenthia",
        PALADIN | {"armour": "Full Plate", "armour_mods": ["Reinforced", "Masterwork"]},
        {"passive": "17", "dr_piercing": "6", "dr_slashing": "9", "dr_bludgeoning": "5"}
        | {"critical_defense": "1", "skills.@athletic-skill.total": "-6"},
    ),
    "a mastered suit": (
        "zenenthia",
        PALADIN | {"armour": "Full Plate", "feats": ["Armour Mastery"]},
        {"passive": "16", "dr_slashing": "9", "stealth": "-2", "grapple": "+5"},
    ),
    "a sword from the workshop": (
        "zenenthia",
        PALADIN
        | {"weapons": [NODACHI], "in_hand": "Nodachi"}
        | {"weapon_points": [{"type": "Large Sword", "points": "4"}]},
        {"weapons.0.damage": "3d6!+10", "weapons.0.skill": "3", "weapons.0.attack": "+6"}
        | {"weapons.0.threat": "4", "weapons.0.multiplier": "3"}
        | {"skills.@parrying-skill.total": "3"},
    ),
    "a bow, a star and an unskilled blade": (
        "zenenthia",
        {"class": "Ranger", "perception": "18", "weapon_points": [{"type": "Bow", "points": "12"}]}
        | {"weapons": [{"weapon": name} for name in ("Short Bow", "Shuriken", "Long Sword")]},
        {"weapons.0.use": "Ranged", "weapons.0.attack": "+6", "weapons.0.damage": "d10!+6"}
        | {"weapons.0.attacks": "2", "weapons.0.threat": "1", "weapons.1.use": "Thrown"}
        | {"weapons.2.skill": "0", "weapons.2.attack": "+2"},
    ),
    "a fall and an iron will": (
        "caleran",
        {"level": "9", "constitution": "15", "iron_will": "true", "armour_class": "3"}
        | {"reaction": "2", "kit": "Blade"},
        {"slots": "12", "dead_at": "-15", "time_to_stand": "5", "benefit": "Mastery"},
    ),
    "sleepers": (
        "altanya",
        {
            "sleepers": [
                {"skill": "Throwing", "level": "16"},
                {"skill": "Heavy Armor", "level": "17"},
                {"skill": "Mounted Combat", "level": "26"},
                {"skill": "Leadership", "level": "19"},
            ]
        },
        {"sleepers.0.value": "3", "sleepers.1.relief": "4", "sleepers.2.value": "4"}
        | {"sleepers.3.value": "3", "body.@chest.health": "35", "body.@left-foot.useless": "2"},
    ),
    "a mail shirt": (
        "d10-system",
        {"strength": "5", "fortitude": "10", "armour": "Light Mail Shirt"}
        | {"weapons": [{"weapon": "Greatsword", "total": "9"}]}
        | {"skills": [{"skill": "Dodge", "level": "3"}, {"skill": "Fast Reflex", "level": "10"}]},
        {"hit_points": "38", "move": "4", "attacks": "2", "evasion": "6", "lift": "242", "dr": "8"}
        | {"weapons.0.attack": "+8", "weapons.0.defense": "9", "weapons.0.damage": "d12+11"}
        | {"skills.@climbing.total": "2"},
    ),
    "a sling, and a weapon of no group": (
        "d20-combat",
        {"strength": "2", "dexterity": "1", "groups": [{"group": "Polearms", "ranks": "4"}]}
        | {
            "weapons": [
                {"weapon": "Pike", "group": "Polearms", "dice": "d8"},
                {"weapon": "Sling", "dice": "d4", "adds_strength": "false"},
            ]
        },
        {"weapons.0.attack": "+5", "weapons.0.damage": "d8+2"}
        | {"weapons.1.attack": "+1", "weapons.1.damage": "d4"},
    ),
}
BROKEN = {
    "A Sword": {
        "class": "Sword Master",
        "weapon_points": [{"type": "Axe", "points": "1"}],
    },
    "Give each weapon": {"weapons": [{"weapon": "Lance", "damage_type": "Slashing"}]},
    "A modified weapon": {"strength": "12", "weapons": [NODACHI]},
    "Each weapon's modifications": {"weapons": [{"weapon": "Nodachi", "mods": ["Folded", "Keen"]}]},
    "Half Plate goes over": {"plated": "true", "armour": "Clothing"},
    "A modified suit": {"strength": "11", "plated": "true", "armour": "Scale Mail"},
    "Half Plate makes": {"class": "Berserkir", "plated": "true", "armour": "Scale Mail"},
    "Only a repeatable": {"feats": ["Bless", "Bless"]},
    "Skill points": {"skill_points": "0", "skills": skills(Dodging=3)},
}


@cache
def engine(site, game):
    with ZipFile(site / game / "engine.zip") as archive:
        rules, catalogue = pickle.loads(archive.read(PACKED_RULES))
    return rules.kinds["character"], PageEngine(rules, catalogue)


def answer(site, game, typed):
    kind, page = engine(site, game)
    question = {
        "ask": "sheet",
        "character": typed | {"live-sheet": {"kind": "character"}},
        "inFull": [name for name in ("skills", "body") if name in kind.fields],
    }
    return json.loads(page.answer(json.dumps(question)))


@pytest.mark.parametrize(("game", "typed", "expected"), VALUES.values(), ids=VALUES)
def test_computed_values(site, game, typed, expected):
    derived = answer(site, game, typed)["derived"]
    assert {path: derived[path][0].replace("−", "-") for path in expected} == expected


@pytest.mark.parametrize(("words", "typed"), BROKEN.items(), ids=BROKEN)
def test_each_broken_rule_of_zenenthia_is_flagged_alone(site, words, typed):
    standings = answer(site, "zenenthia", PALADIN | typed)["requirements"]
    needs = zip(engine(site, "zenenthia")[0].requires, standings, strict=True)
    broken = [str(need.text) for need, standing in needs if not standing["isMet"]]
    assert [text[: len(words)] for text in broken] == [words]


def test_a_free_point_must_go_to_its_own_skill(site):
    typed = PALADIN | {"level": "2", "skills": skills(Mounted=6)}
    assert "at least 7, not 6" in answer(site, "zenenthia", typed)["flags"]["skills.0.points"]


def test_a_test_of_yes_or_no_is_no_budget(site):
    standings = answer(site, "caleran", {"classes": ["Bard"], "kit": "Skald"})["requirements"]
    assert {(standing["isMet"], standing["words"]) for standing in standings} == {(True, "")}
