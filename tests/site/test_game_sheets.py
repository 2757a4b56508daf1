"""Each shipped game, from a new character to its next level, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.site.sheets import field, press, use_tool
from tests.support import serving


@pytest.fixture(scope="module")
def address(site):
    with serving(site) as served:
        yield served


@pytest.fixture
def start(phone, address):
    def new_character(game):
        phone.goto(f"{address}{game}/sheet/character/")
        use_tool(phone, "New")
        return phone

    yield new_character
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def enter(page, values):
    for label, value in values.items():
        control = field(page, label)
        if control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(label=value)
        else:
            control.fill(str(value))


def pick(page, list_name, *names):
    page.get_by_text(f"Add to {list_name}").click()
    for name in names:
        press(page, f"Add {name}")


def rolled(page, label):
    press(page, f"Roll {label}")
    expect(field(page, label)).not_to_have_value("")
    press(page, "Close")
    return int(field(page, label).input_value())


def expect_checklist(page, words):
    expect(page.locator(".checklist")).to_have_text(words)


def attack(page, weapon, mechanic, foe):
    """The player's own total, which must stand before and after the foe's numbers are given."""
    press(page, "Play")
    row = page.locator(".pick").filter(has=page.locator("strong", has_text=weapon)).first
    row.get_by_role("button", name=mechanic, exact=True).click()
    tray, total = page.locator(".tray"), page.locator(".tray .lead strong")
    latest = page.locator(".log li").first
    before = total.inner_text()
    expect(latest).not_to_contain_text("Hit ")
    enter(tray, foe)
    expect(latest).to_contain_text("Hit ")
    expect(total).to_have_text(before)
    press(page, "Close")
    return int(before.replace("−", "-"))


def hurt_rest_and_undo(page, label, full):
    health, amount = field(page, label), field(page, f"Amount to change {label} by")
    expect(health).to_have_attribute("placeholder", str(full))
    if not amount.is_visible():
        press(page, f"Change {label} by an amount")
    amount.fill("5")
    press(page, f"Lose {label}")
    expect(health).to_have_value(str(full - 5))
    press(page, "Full recovery")
    expect(health).to_have_value("")
    press(page, "Undo")
    expect(health).to_have_value(str(full - 5))


def level_up(page):
    press(page, "Level Up")
    expect(page.locator(".offer")).to_contain_text("Level1 → 2")
    press(page, "Write on the sheet")
    expect(field(page, "Level")).to_have_text("2")


def test_zenenthia(start):
    page = start("zenenthia")
    enter(page, {"Class": "Paladin", "Nation": "Paladaxia", "Profession": "Squire"})
    press(page, "Next")
    assert 11 <= rolled(page, "Willpower") <= 21
    enter(page, {"Strength": 16, "Willpower": 20, "Vitality": 14})
    expect_checklist(page, "Still to settle:HealthSkillsWeaponsFeats")
    press(page, "Health")
    hit_points = rolled(page, "Rolled HP")
    assert 15 <= hit_points <= 22
    press(page, "Feats")
    pick(page, "Feats", "Miracle", "Bless")
    choices, rage = page.locator(".choices"), page.get_by_role("button", name="Add Rage")
    rage.scroll_into_view_if_needed()
    scrolled = choices.evaluate("list => list.scrollTop")
    rage.click()
    expect(page.locator(".flag", has_text="another class (Berserkir)")).to_be_visible()
    assert choices.evaluate("list => list.scrollTop") > scrolled - 100 > 0
    press(page, "Undo")
    press(page, "Skills")
    expect(field(page, "Mounted Skill: Points")).to_have_attribute("placeholder", "6")
    enter(page, {"Points to spend": 10, "Melee Attack Skill: Points": 5})
    expect(page.locator(".budget:visible")).to_contain_text("9 left of 10")
    expect(page.get_by_role("rowheader", name="at its limit")).to_contain_text("Melee Attack")
    enter(page, {"Parrying Skill: Points": 4, "Dodging Skill: Points": 3})

    press(page, "Sheet")
    expect(field(page, "Armour").locator("option", has_text="Half Plate")).to_have_count(0)
    press(page, "Add to Weapon Skill by type")
    enter(page, {"Weapon Skill by type 1: Type": "Sword", "Weapon Skill by type 1: Points": 3})
    press(page, "Add to Weapons")
    enter(page, {"Weapons 1: Weapon": "Short Bow"})
    expect(field(page, "Weapons 1: Use").locator(":checked")).to_have_text("Ranged")
    expect(page.get_by_text("Needs a class that may use it")).to_be_visible()
    enter(page, {"Weapons 1: Weapon": "Long Sword"})
    expect_checklist(page, "Ready to play")

    assert 3 + 6 <= attack(page, "Long Sword", "Strike", {"Defense": 14}) <= 18 + 6
    expect(page.locator(".log li").first).to_contain_text("Damage ")
    hurt_rest_and_undo(page, "Current HP", hit_points)
    press(page, "Rest")
    enter(page.locator(".tray"), {"Lodging": "Tent and sleeping bag"})
    expect(page.locator(".offer")).to_contain_text(f"{hit_points - 5} → {hit_points - 3}")
    press(page, "Write on the sheet")
    expect(field(page, "Current HP")).to_have_value(str(hit_points - 3))

    level_up(page)
    assert 5 <= int(field(page, "Rolled HP").inner_text()) - hit_points <= 12
    expect(page.locator(".checklist")).to_contain_text("Still to settle:FeatsSkills: ")
    press(page, "Feats")
    expect(field(page, "Mounted Skill: Points")).to_have_attribute("placeholder", "7")
    press(page, "Undo")
    expect_checklist(page, "Ready to play")
    expect(field(page, "Rolled HP")).to_have_value(str(hit_points))


def test_caleran(start):
    page = start("caleran")
    pick(page, "Classes", "Bard")
    press(page, "Sheet")
    expect(page.get_by_text("A bard takes a kit")).to_be_visible()
    enter(page, {"Bard kit": "Skald", "Hit die": 8})
    for score in ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"):
        assert 11 <= rolled(page, score) <= 18
    assert rolled(page, "Hit points") == 8
    expect_checklist(page, "Still to settle:Childhood proficiencies")
    for number, name in enumerate(("Fishing", "Cooking", "Riding"), 1):
        press(page, "Add to Childhood")
        enter(page, {f"Childhood {number}: General proficiency": name})
        assert -5 <= rolled(page, f"Childhood {number}: Modifier (d6 − 6)") <= 0
    press(page, "Add to Weapons")
    enter(page, {"Weapons 1: Weapon": "Spear", "Weapons 1: Fumble penalty": -2})
    expect_checklist(page, "Ready to play")

    assert -1 <= attack(page, "Spear", "Attack Roll", {"Roll needed": 12}) <= 18
    hurt_rest_and_undo(page, "Current HP", 8)
    level_up(page)
    assert 12 <= int(field(page, "Hit points").inner_text()) <= 16
    press(page, "Sheet")
    expect(page.get_by_text("8 left of 8")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_text("7 left of 7")).to_be_visible()


def test_altanya(start):
    page = start("altanya")
    press(page, "Next")
    attributes = ("Detection", "Swimming", "Jumping", "Climbing", "Strength", "Gloriette")
    enter(page, dict.fromkeys(attributes, 4))
    expect_checklist(page, "Still to settle:Fighting")
    press(page, "Next")
    enter(page, {"Attack": 40, "Parry": 6, "Unarmed Combat": 3, "Armor penalty": -20})
    press(page, "Next")
    enter(page, {"Head: Full health": 15})
    press(page, "Next")
    press(page, "Add to Weapons")
    enter(page, {"Weapons 1: Weapon or shield": "Short Sword", "Weapons 1: Level": 15})
    expect_checklist(page, "Ready to play")

    foe = {"Foe's Parry": 7, "Weapon damage": 3, "Foe's armor": 2}
    assert 21 <= attack(page, "Short Sword", "Melee", foe) <= 32
    hurt_rest_and_undo(page, "Head: Health now", 15)
    press(page, "Sheet")
    press(page, "Raise Weapons 1: Level")
    expect(field(page, "Weapons 1: Unlocked")).to_have_text("Two attacks in alternate rounds")
    press(page, "Undo")
    expect(field(page, "Weapons 1: Unlocked")).to_be_hidden()


def test_the_d10_system(start):
    page = start("d10-system")
    enter(page, {"Fortitude": 10})
    press(page, "Sheet")
    press(page, "Add to Weapons")
    enter(page, {"Weapons 1: Weapon": "Greatsword", "Weapons 1: Skill + stat": 9})
    expect(page.get_by_text("Needs more Strength (6).")).to_be_visible()
    enter(page, {"Strength": 6, "Fast Reflex: Level": 9})
    expect_checklist(page, "Ready to play")

    assert 9 <= attack(page, "Greatsword", "Attack", {"NPC skill": 4, "Target's DR": 2}) <= 18
    hurt_rest_and_undo(page, "Current HP", 38)
    press(page, "Sheet")
    press(page, "Raise Fast Reflex: Level")
    expect(field(page, "Attacks")).to_have_text("2")
    press(page, "Undo")
    expect(field(page, "Attacks")).to_have_text("1")


def test_d20_weapon_groups(start):
    """Its source has no hit points, and so no rest."""
    page = start("d20-combat")
    enter(page, {"Strength": 2, "Dexterity": 1, "Armor rating": 13})
    press(page, "Next")
    enter(page, {"Polearms: Ranks": 30})
    press(page, "Next")
    press(page, "Add to Weapons")
    row = {"Weapon": "Halberd", "Group": "Polearms", "Base damage": "d10"}
    enter(page, {f"Weapons 1: {label}": value for label, value in row.items()})
    expect_checklist(page, "Ready to play")

    assert 32 <= attack(page, "Halberd", "Melee Attack", {"Armor rating": 14}) <= 51
    expect(page.get_by_role("button", name="Missile Attack")).to_have_count(0)
    press(page, "Sheet")
    press(page, "Raise Mounted Combat")
    expect(page.get_by_text("1 left of 1")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_text("0 left of 0")).to_be_visible()
