"""Search, lists and previews."""

import pytest
from playwright.sync_api import expect

from tests.support import serving


def search(page, words):
    page.get_by_role("searchbox", name="Search the rules").fill(words)
    return page.locator(".found a")


def names(page):
    return page.locator(".list tbody th")


def test_search_puts_the_named_entry_first(page, games):
    page.goto(f"{games.address}ash/lantern/combat/")
    page.keyboard.press("/")
    for words, first in [
        ("epee longue", "Épée longue"),
        ("or", "Pièce d’or"),
        ("miner’s maul", "Miner's Maul"),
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
    expect(found).to_have_text(["One Chapter · OtherOne. A spear of another game. Chapter."])
    page.get_by_role("searchbox").press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{games.address}ash/other/one/")


def test_lists_sort_by_worth_on_a_phone(phone, games):
    phone.goto(f"{games.address}ash/lantern/weapon/")
    phone.get_by_role("button", name="Cost").tap()
    costs = phone.locator("tbody td:nth-child(5)").all_inner_texts()
    assert costs[:4] + costs[-2:] == ["9 sp", "1 gp", "2 gp", "2 gp", "10 gp", "10–12 gp"]
    phone.goto(f"{games.address}ash/lantern/talent/")
    phone.get_by_role("button", name="Weight").tap()
    assert phone.locator("tbody td:nth-child(2)").all_inner_texts()[:4] == ["1/4", "1/2", "2", "10"]


def test_a_list_filters_compares_and_keeps_its_state_in_the_address(page, games):
    page.goto(f"{games.address}ash/lantern/weapon/")
    page.get_by_text("Filters").click()
    page.get_by_label("Cost from").select_option("2 gp")
    page.get_by_label("Cost to").select_option("3 gp")
    for _ in range(2):
        page.get_by_role("button", name="Damage", exact=True).click()
    page.get_by_label("Compare Spear").check()
    page.get_by_label("Compare Épée 3").check()
    page.reload()
    expect(names(page)).to_have_text(["Spear", "Épée 3", "Épée 2"])
    page.get_by_role("button", name="Compare 2").click()
    expect(page.locator(".compared .differs")).to_contain_text(["Damaged8d3", "Cost2 gp3 gp"])
    page.keyboard.press("Escape")
    page.get_by_label("thrown").check()
    expect(names(page)).to_have_text(["Spear"])
    page.get_by_role("button", name="Show all").click()
    page.get_by_label("Find in this list").fill("epee 10")
    expect(names(page)).to_have_text(["Épée 10"])


def test_a_long_list_comes_in_parts_and_prints_whole(page, blank):
    blank.add("game.yml", "kinds: {rune: {fields: {rank: integer}}}")
    rows = (f"- {{name: R{n}, rank: {n}, text: word{n}.}}" for n in range(450))
    blank.write("entries/rune.yml", "\n".join(rows)).build()
    with serving(blank.site) as address:
        page.goto(f"{address}lantern/rune/?list.sort=Rank&list.sort=down&rank.from=nonsense")
        expect(names(page)).to_have_count(200)
        expect(names(page).first).to_have_text("R449")
        page.get_by_label("Find in this list").fill("word7.")
        expect(names(page)).to_have_text(["R7"])
        page.get_by_role("button", name="Show all").click()
        page.pdf()
        expect(names(page)).to_have_count(450)


@pytest.mark.parametrize("way", ["hover", "focus", "tap"])
def test_a_preview_opens_and_its_table_rolls(new_page, games, way):
    page = new_page(phone=way == "tap")
    page.goto(f"{games.address}ash/lantern/talent/2d6/")
    getattr(page.get_by_role("link", name="Mishaps"), way)()
    preview = page.get_by_role("dialog", name="Mishaps")
    expect(preview.locator("table")).to_be_visible()
    if way == "tap":
        preview.get_by_role("button", name="Roll 2d6").tap()
        expect(preview.locator("tr.rolled")).to_have_count(1)
    preview.get_by_text("Open page").click()
    expect(page.locator("h1")).to_have_text("Mishaps")
