"""Slips in the rules themselves. Each gives one message, at the word that is wrong."""

import re

import pytest

WEAPONS, TALENTS = "entries/weapon.yml", "entries/talent.yml"
MECHANICS, TABLES, COMBAT = "mechanics/mechanics.yml", "tables/tables.yml", "chapters/combat.md"

SLIPS = [
    (WEAPONS, "[thrown]", "[throne]", "unknown-choice", "throne]", '"thrown"'),
    (WEAPONS, "2 gp", "2 gpp", "unknown-unit", "2 gpp", '"gp"'),
    (WEAPONS, "skill: Brawn", "skill: Brwan", "unknown-link", "Brwan", '"Brawn"'),
    (WEAPONS, "damage: d8", "damage: d8 +* 1", "formula-syntax", "* 1", "number"),
    (WEAPONS, "  damage: d8\n", "", "missing-key", "name: Spear", "damage"),
    (TALENTS, "[[Brawn]]", "[[Brawm]]", "unknown-link", "Brawm]] weapon.", '"Brawn"'),
    (TALENTS, "`dice: d6!`", "`dice: d1!`", "endless-roll", "d1!`", "face"),
    (TALENTS, '"Strong Back")', '"Strong Bak")', "unknown-link", "has(", '"Strong Back"'),
    (TALENTS, "might >= 2", "might >= 9", "impossible-prerequisite", "might >= 9", "at most 5"),
    (
        TALENTS,
        "might >= 2",
        "hit_points > 16",
        "impossible-prerequisite",
        "hit_points",
        "at most 16",
    ),
    (
        TALENTS,
        "might >= 2",
        "might >= 3 and might < 2",
        "impossible-prerequisite",
        "might < 2",
        "least 3",
    ),
    (TALENTS, "might >= 2", 'has("Crushing Blow")', "loop", "", "Strong Back → Crushing Blow"),
    (TALENTS, "might >= 2", "d6 >= 2", "rolls-here", "d6 >= 2", "chance"),
    (
        TALENTS,
        "Carry two more items.",
        '"![[Strong Back]]"',
        "loop",
        "Strong Back]]",
        "Back → Strong",
    ),
    (
        "entries/character.yml",
        "Strong Back, ",
        "",
        "unmet-prerequisite",
        "talents:",
        "Crushing Blow",
    ),
    (MECHANICS, "total: 8,", "total: 9,", "wrong-example", "9, success", "gives 8"),
    (MECHANICS, ", dice: 5}", ", dice: 13}", "wrong-example", "13}", "never come to 13"),
    (MECHANICS, ", dice: 5}", "}", "wrong-example", "8, success", "depends on a roll"),
    (MECHANICS, "dice + stat\n", "dice + stta\n", "unknown-name", "stta", '"stat"'),
    (MECHANICS, "dice + stat\n", "dice + success\n", "step-order", "success", "above"),
    (
        MECHANICS,
        "weapon.accuracy",
        "weapon.acuracy",
        "unknown-name",
        "weapon.acuracy",
        '"accuracy"',
    ),
    (MECHANICS, "weapon.accuracy", "weapon.name", "wrong-type", "dice + stat", "number and text"),
    (
        MECHANICS,
        "roll(weapon.damage) * (2 if critical else 1)",
        "max(1, weapon.damage)",
        "wrong-type",
        "max(",
        "roll(",
    ),
    (MECHANICS, "dice == 12", 'weapon == "Sper"', "unknown-link", "weapon ==", '"Spear"'),
    (MECHANICS, "dice == 12", "attack().hit", "loop", "attack()", "Attack → Attack"),
    (MECHANICS, "[success, total]", "[sucess, total]", "unknown-choice", "sucess", '"success"'),
    ("game.yml", "7 + grace", "7 + defense", "loop", "7 + defense", "defense → defense"),
    ("game.yml", "7 + grace", "7 + grace / 2", "wrong-type", "7 + grace / 2", "floor"),
    ("game.yml", "damage: dice", "damage: dise", "unknown-choice", "dise", '"dice"'),
    ("game.yml", "format: 1", "format: 2\nnovelty: 1", "newer-format", "2", "Upgrade"),
    ("game.yml", "combat, ", "combt, ", "missing-chapter", "combt", '"combat"'),
    (COMBAT, "A [[Spear]]", "A [[Spaer|spear]]", "unknown-link", "Spaer|", '"Spear"'),
    (COMBAT, "## Grappling", "## Grapples", "unknown-link", "combat#Grappling", '"Grapples"'),
    (COMBAT, '").damage`', '").damage + x`', "unknown-name", "x`", "dice"),
    (COMBAT, "A [[Spear]]", "A [[Spear]", "unknown-link", "[[Spear] deals", "never closed"),
    (COMBAT, "sort: cost", "sort: cots", "unknown-name", "cots", '"cost"'),
    (COMBAT, '"light" in', '"lihgt" in', "unknown-choice", '"lihgt"', '"light"'),
    (COMBAT, "![[Attack]]", "See ![[Attack]]", "bad-embed", "Attack]]", "line by itself"),
    (COMBAT, "![[Attack]]", "![map](map.png)", "missing-file", "map.png", "map.png"),
    (
        COMBAT,
        "![[Attack]]",
        "| a |\n|-|\n| [[Knife|b]] |\n| c | d |",
        "lost-text",
        "| c | d",
        "more cells",
    ),
    (TABLES, "4-9", "5-9", "table-gap", "5-9", "no row for 4"),
    (TABLES, "10-19", "19-10", "bad-value", "19-10", "backwards"),
]


@pytest.mark.parametrize("slip", SLIPS, ids=lambda slip: slip[2] or slip[3])
def test_slips(lantern, slip):
    file, old, new, code, pointed_at, said = slip
    problem = lantern.edit(file, old, new).problem()
    assert problem["code"] == code
    assert lantern.pointed_at(problem).startswith(pointed_at)
    assert said in problem["message"] + problem["hint"]


def test_a_place_inside_folded_text(lantern):
    lantern.edit(MECHANICS, "dice + stat\n", ">\n      dice\n      + stat\n      + bonsu\n")
    assert lantern.pointed_at(lantern.problem()) == "bonsu"


def test_a_file_that_nothing_reads(lantern):
    (lantern.folder / WEAPONS).rename(lantern.folder / "entries/wepon.yml")
    problem = lantern.problem()
    assert (problem["code"], problem["hint"]) == ("unread-file", 'Did you mean "weapon"?')


def test_a_plain_link_to_a_missing_heading_only_warns(lantern):
    assert lantern.add(COMBAT, "[Back](#contents)").problem()["severity"] == "warning"


def test_alternatives_are_not_a_loop(lantern):
    assert (
        lantern.edit(TALENTS, "might >= 2", 'might >= 2 or has("Crushing Blow")').problems() == []
    )


def test_a_shared_name_needs_its_kind(lantern):
    lantern.add(TALENTS, "- name: Knife").add(COMBAT, "[[Knife]] [[talent:Knife]]")
    problem = lantern.problem()
    assert problem["code"] == "ambiguous-link"
    assert '"weapon:knife" or "talent:knife"' in problem["message"]


def table(game, roll, *keys, more=""):
    rows = "".join(f"    {key}: x\n" for key in keys)
    return game.write(
        "tables/t.yml", f"- name: T\n{roll and f'  roll: {roll}'}\n{more}  rows:\n{rows}"
    )


def test_overlaps_gaps_and_unreachable_rows(blank):
    assert [
        problem["message"] for problem in table(blank, "d6", "1-2", "2-3", "5-7").problems()
    ] == [
        "The rows 1–2 and 2–3 overlap at 2.",
        "d6 can never come to 7.",
        "T has no row for 4.",
    ]


@pytest.mark.parametrize(
    ("roll", "keys", "shares"),
    [
        ("4dF", ["-4--1", "0", "1-4"], [31 / 81, 19 / 81, 31 / 81]),
        ("d66", ["11-36", "41-66"], [0.5, 0.5]),
        ("d100", ["01-95", "96-00"], [0.95, 0.05]),
        ("d6!", ["1–5", "7+"], [5 / 6, 1 / 6]),
    ],
)
def test_each_row_shows_its_chance(blank, roll, keys, shares):
    assert table(blank, roll, *keys).problems() == []
    assert re.findall(r"[\d.]+%", blank.build().words("table/t")) == [
        f"{share:.1%}" for share in shares
    ]


def test_a_skipped_key_warns_unless_partial(blank):
    levels = [level for level in range(2, 33) if level != 25]
    problem = table(blank, "", *levels).problem()
    assert (problem["severity"], problem["message"]) == ("warning", "T has no row for 25.")
    assert table(blank, "", *levels, more="  partial: true\n").problems() == []
    assert table(blank, "", 10, 20, 50).problems() == []


@pytest.mark.parametrize(
    "address", ["../../../../secret.png", "SECRET", "link.png", "https://example.org/a.png"]
)
def test_pictures_outside_the_project_are_refused(lantern, tmp_path, address):
    secret = tmp_path / "secret.png"
    secret.write_bytes(b"secret")
    (lantern.folder / "chapters/link.png").symlink_to(secret)
    lantern.add(COMBAT, f"![x]({address.replace('SECRET', str(secret))})")
    assert lantern.codes() == ["outside-project"]


def test_content_linked_from_outside_is_not_read(lantern, tmp_path):
    (tmp_path / "secret.yml").write_text("password: [")
    (lantern.folder / "tables/more.yml").symlink_to(tmp_path / "secret.yml")
    assert lantern.codes() == ["outside-project"]
    assert "password" not in lantern.run("check").out


def test_embeds_cannot_multiply_without_end(lantern):
    for n in range(9):
        lantern.add(TALENTS, f"- name: T{n}\n  text: |\n" + f"    ![[T{n + 1}]]\n" * 9)
    assert lantern.add(TALENTS, "- name: T9").codes() == ["too-large"]
