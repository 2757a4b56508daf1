"""The search dialog, and the one matcher behind it."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from tests.site.sheets import new
from tests.support import Game, serving

GEAR = [
    *("Halberd", "Rapier", "Falchion", "Dagger", "War Horse", "War Hammer", "Battle Axe"),
    *("Lockpicking", "Longsword", "Greatsword", "Crossbow", "Berserkir Rage", "Leather Armour"),
    *("Defense", "Sabre", "Saber Tooth", "Grey Cloak", "Manoeuvre", "Plough", "Sword +1"),
    "Sword -1",
]
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
# Each query's first three results in one game, by the same code as the dialog's.
FIRST_THREE = """async ([game, queries]) => {
    const { openIndex } = await import("/assets/js/search/game-index.js");
    const { inOrder } = await import("/assets/js/search/results.js");
    const index = await openIndex(game);
    const first = (text) => inOrder([index.findNames(text)]).slice(0, 3);
    return queries.map((text) => first(text).map(({ load }) => load().names));
}"""


def search(page, words):
    page.get_by_role("searchbox", name="Search the rules").fill(words)
    return page.locator(".found a")


@pytest.fixture(scope="module")
def armoury(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("armoury"), example=None)
    game.add("game.yml", "kinds: {gear: {fields: {}}}")
    game.write("entries/gear.yml", json.dumps([{"name": name} for name in GEAR]))
    game.write("chapters/wounds.md", "# Wounds\n\nIt may be that a war leaves you bleeding.")
    with serving(game.build().site) as address:
        yield address


def test_slips_spaces_parts_and_spellings_are_forgiven(page, armoury):
    page.goto(f"{armoury}lantern/")
    page.keyboard.press("/")
    for words, expected in {
        "halbard": ["Halberd"],
        "rapeir": ["Rapier"],
        "falchon": ["Falchion"],
        "dager": ["Dagger"],
        "warhammer": ["War Hammer"],
        "battleaxe": ["Battle Axe"],
        "lock picking": ["Lockpicking"],
        "sword": ["Sword +1", "Sword −1", "Longsword", "Greatsword"],
        "sword -1": ["Sword −1", "Sword +1"],
        "bow": ["Crossbow"],
        "berzerk": ["Berserkir Rage"],
        "armor lether": ["Leather Armour"],
        "defence": ["Defense"],
        "saber": ["Sabre", "Saber Tooth"],
        "gray": ["Grey Cloak"],
        "maneuver": ["Manoeuvre"],
        "plow": ["Plough"],
        "bleding": ["Wounds"],
        "bequeath": [],
    }.items():
        search(page, words)
        expect(page.locator(".found[aria-busy=false]")).to_be_attached()
        found = page.locator(".found strong").all_inner_texts()
        assert found == expected, words


def test_a_result_shows_key_numbers_and_dice_offer_their_odds(page, games):
    page.goto(f"{games.address}ash/lantern/")
    page.keyboard.press("/")
    expect(search(page, "spaer").first.locator(".key-facts")).to_contain_text("Damage d8")
    expect(search(page, "spaer").first.locator(".key-facts")).to_contain_text("Cost 2 gp")
    expect(search(page, "epee longue").first).to_contain_text("Weight 10 A long blade.")
    for words, sentence in (("again", "An épée longue, and épée again."), ("thrown", "thrown")):
        expect(search(page, words).first.locator(".excerpt")).to_contain_text(sentence)
        expect(page.locator(".excerpt").first).not_to_contain_text(re.compile("Weight|Damage"))
    search(page, "3d6+1").filter(has_text="Odds of 3d6+1").click()
    expect(page.locator("output[name=result]")).to_have_text("11.5")


def test_lists_calculators_and_sheets_forgive_slips_too(page, games):
    page.goto(f"{games.address}ash/lantern/weapon/?list.text=knfie")
    expect(page.locator(".list tbody th")).to_have_text(["Knife"])
    page.goto(f"{games.address}ash/lantern/mechanic/attack/")
    page.get_by_placeholder("Find…").fill("knfie")
    expect(page.locator("[name=weapon]")).to_have_value("knife")
    page.goto(f"{games.address}ash/lantern/sheet/character/")
    new(page)
    page.get_by_text("Add to Weapons").click()
    page.get_by_label("Find in Weapons").fill("knfie")
    expect(page.locator(".choices a")).to_have_text(["Knife"])


def test_a_tap_before_the_scripts_arrive_still_opens_the_search(phone, armoury):
    held = []
    phone.route("**/dialog.js", lambda route: held.append(route))
    with phone.expect_request("**/dialog.js"):
        phone.goto(f"{armoury}lantern/", wait_until="commit")
    phone.get_by_role("button", name="Search").tap()
    held[0].continue_()
    expect(phone.get_by_role("searchbox")).to_be_focused()


def slips(name, chance):
    """One of each sort that the name allows."""
    letters = [place for place, letter in enumerate(name) if letter in "".join(KEYBOARD)]
    if len(letters) < 3:
        return
    a, b, c, d = (chance.choice(letters) for _ in range(4))
    row = next(row for row in KEYBOARD if name[c] in row)
    at = row.index(name[c])
    neighbour = chance.choice(row[max(at - 1, 0) : at] + row[at + 1 : at + 2])
    swap, gap = min(d, len(name) - 2), chance.choice(letters[1:])
    yield name[:a] + name[a + 1 :]
    yield name[:b] + name[b] + name[b:]
    yield name[:c] + neighbour + name[c + 1 :]
    yield name[:swap] + name[swap + 1] + name[swap] + name[swap + 2 :]
    yield f"{name[:gap]} {name[gap:]}"
    if " " in name:
        yield name.replace(" ", "", 1)


def test_the_shipped_names_are_found_with_a_slip(page, site):
    chance, missed, tried = random.Random(1), [], 0
    with serving(site) as address:
        page.goto(address)
        for index in sorted(site.glob("*/search.index/names.json")):
            game = index.parts[-3]
            names = [name for _, _, names, *_ in json.loads(index.read_bytes()) for name in names]
            exact = page.evaluate(FIRST_THREE, [game, names])
            for name, found in zip(names, exact, strict=True):
                assert name.lower() in map(str.lower, found[0])
            cases = [(name, slip) for name in names for slip in slips(name.lower(), chance)]
            cases = chance.sample(cases, len(cases) // 4)
            results = page.evaluate(FIRST_THREE, [game, [slip for _, slip in cases]])
            tried += len(cases)
            missed += [
                (name, slip)
                for (name, slip), found in zip(cases, results, strict=True)
                if not any(name in names for names in found)
            ]
    assert tried > 1500
    assert len(missed) <= 0.03 * tried, missed


def test_search_puts_the_named_entry_first(page, games):
    page.goto(f"{games.address}ash/lantern/combat/")
    page.keyboard.press("/")
    for words, first in [
        ("epee longue", "Épée longue"),
        ("or", "Pièce d’or"),
        ("miner's maul", "Miner’s Maul"),
        ("piece d'or", "Pièce d’or"),
        ("2d6", "2d6"),
        ("crown", "Pièce d’or"),
        ("grappling", "Grappling"),
        ("etoile", "Pièce d’or"),
        ("carry items", "Strong Back"),
        ("l’Étoile", "Pièce d’or"),
    ]:
        expect(search(page, words).locator("strong").first).to_have_text(first)
    expect(search(page, "thrown")).to_contain_text(["Knife"])
    search(page, "qqq")
    expect(page.locator(".search .status")).to_contain_text("Nothing matches")
    assert all(a.startswith(f"{games.address}ash/") and s == 200 for a, s in page.responses.items())


def test_search_narrows_and_works_from_the_keyboard(page, games):
    page.goto(f"{games.address}ash/")
    page.keyboard.press("/")
    found = search(page, "spear")
    expect(found.first).to_contain_text("Spear Weapon · Lantern")
    page.get_by_label("Kind").select_option("Chapter")
    expect(found).to_have_count(2)
    page.get_by_label("Game", exact=True).select_option("Other")
    expect(found).to_have_text(["One Chapter · OtherA spear of another game."])
    page.get_by_role("searchbox").press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{games.address}ash/other/one/")
