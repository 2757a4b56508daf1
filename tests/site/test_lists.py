"""Lists: sorting, filtering and comparing, on a desktop and a phone."""

import pytest
from playwright.sync_api import expect

from tests.support import Game, launch_chromium, serving

# The words in a list that the browser has put on two lines.
BROKEN_WORDS = """() => {
    const texts = document.createTreeWalker(document.querySelector(".list"), NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + word.length);
            if (range.getClientRects().length > 1) broken.push(word);
        }
    }
    return broken;
}"""
SCROLLS_SIDEWAYS = """() => [document.documentElement, document.querySelector(".list .grid-frame")]
    .some((box) => box.scrollWidth > box.clientWidth)"""

ROW_TOP = """document.querySelector("tbody [href$='/r20/']")?.getBoundingClientRect().top"""


def names(page):
    return page.locator(".list tbody th")


def test_lists_sort_by_worth_on_a_phone(phone, games):
    phone.goto(f"{games.address}ash/lantern/weapon/")
    phone.get_by_label("Sort by").select_option(label="Cost ↑")
    costs = [" ".join(c.split()) for c in phone.locator("tbody td:nth-child(5)").all_inner_texts()]
    assert costs[:4] + costs[-2:] == ["9 sp", "1 gp", "2 gp", "2 gp", "10 gp", "10–12 gp"]
    expect(phone.locator("tbody td:nth-child(5)").first).to_be_in_viewport(ratio=1)
    phone.goto(f"{games.address}ash/lantern/talent/")
    phone.get_by_label("Sort by").select_option(label="Weight ↑")
    expect(names(phone).first).to_have_text("Fortune")
    assert names(phone).all_inner_texts()[1:4] == [
        "Épée longue et lourde",
        "Pièce d’or",
        "Épée longue",
    ]


def test_the_shipped_lists_fit_a_phone(new_page, site):
    phone = new_page(phone=True)
    phone.set_viewport_size({"width": 390, "height": 844})
    with serving(site) as address:
        for path in ("zenenthia/weapon", "zenenthia/class", "altanya/weapon", "d10-system/armour"):
            phone.goto(f"{address}{path}/")
            expect(phone.locator(".list.started")).to_be_visible()
            phone.evaluate("document.fonts.ready")
            assert (phone.evaluate(SCROLLS_SIDEWAYS), phone.evaluate(BROKEN_WORDS)) == (False, [])
            assert phone.locator(".list-tools").bounding_box()["height"] < 220


def test_a_phone_shows_dice_in_columns_and_a_chosen_chip_in_view(phone, site):
    with serving(site) as address:
        phone.goto(f"{address}zenenthia/weapon/?group=Exotic ranged")
        expect(phone.locator(".chip:has(:checked)")).to_be_in_viewport(ratio=1)
        phone.get_by_role("button", name="Clear filters").click()
        expect(phone.locator("thead .key-column")).to_have_text(["Pierce", "Slash", "Bludgeon"])
        expect(phone.locator("tbody tr").nth(4)).to_be_in_viewport()


def test_a_list_filters_compares_and_keeps_its_state_in_the_address(page, games):
    page.goto(f"{games.address}ash/lantern/weapon/")
    page.locator("[data-opens=cost]").click()
    page.get_by_label("Cost, at least").fill("2")
    page.get_by_label("Cost, at most").fill("3")
    for _ in range(2):
        page.locator("thead").get_by_role("button", name="Damage", exact=True).click()
    page.get_by_label("Compare Épée 3").check()
    page.get_by_label("Compare Spear").check()
    page.reload()
    expect(names(page)).to_have_text(["Spear", "Épée 3", "Épée 2"])
    page.get_by_role("button", name="Compare 2").click()
    expect(page.locator(".compared .differs")).to_contain_text(["Damaged8d3", "Cost2 gp3 gp"])
    page.keyboard.press("Escape")
    page.get_by_label("thrown").check()
    expect(names(page)).to_have_text(["Spear"])
    page.get_by_role("button", name="Clear Cost: 2 gp to 3 gp").click()
    expect(names(page)).to_have_text(["Spear", "Knife"])
    page.get_by_role("button", name="Clear filters").click()
    page.get_by_label("Find in this list").fill("epee 10")
    expect(names(page)).to_have_text(["Épée 10"])


@pytest.fixture(scope="module")
def runes(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("runes"), example=None)
    game.add(
        "game.yml",
        """
        kinds:
          rune: {fields: {rank: integer}}
          skill:
            fields:
              edge: {type: integer, optional: true}
              cost: integer
              parent: {type: link, to: skill, optional: true}
        """,
    )
    rows = (f"- {{name: R{n}, rank: {n}, text: word{n}.}}" for n in range(250))
    game.write("entries/rune.yml", "\n".join(rows)).write(
        "entries/skill.yml",
        """
        - {name: Arms, cost: 2}
        - {name: Bows, cost: 2, parent: Arms, edge: 1}
        - {name: Clubs, cost: 1, parent: Arms}
        - {name: Dance, cost: 1}
        """,
    ).write("chapters/all.md", "# All\n\n```list\nkind: skill\nunder: parent\ncolumns: [cost]\n```")
    with serving(game.build().site) as address:
        yield f"{address}lantern/"


def test_a_shared_address_gives_the_same_order_for_ties_and_comparisons(new_page, runes):
    page, friend = new_page(), new_page()
    page.goto(f"{runes}skill/")
    for heading in ("Skill", "Skill", "Cost"):
        page.locator("thead").get_by_role("button", name=heading).click()
    for name in ("Bows", "Clubs"):
        page.get_by_label(f"Compare {name}").check()
    friend.goto(page.url)
    for one in (page, friend):
        expect(names(one)).to_have_text(["Clubs", "Dance", "Arms", "Bows"])
        one.get_by_role("button", name="Compare 2").click()
        expect(one.locator(".compared thead th")).to_have_text(["Clubs", "Bows"])
        expect(one.locator(".compared tbody th")).to_have_text(["Edge", "Cost", "Parent"])


def test_a_nested_list_sorts_under_each_parent_and_stays_so_after_back(page, runes):
    page.goto(f"{runes}all/")
    page.get_by_role("button", name="Cost").click()
    expect(page.locator("tbody th")).to_have_text(["Dance", "Arms", "Clubs", "Bows"])
    page.goto(runes)
    page.go_back()
    expect(page.locator("tbody th")).to_have_text(["Dance", "Arms", "Clubs", "Bows"])


@pytest.fixture
def page_with_cache(playwright):
    """Playwright turns off the cache of whole pages that browsers have."""
    with launch_chromium(playwright, ignore_default_args=["--disable-back-forward-cache"]) as one:
        yield one.new_page()


@pytest.mark.parametrize("is_cached", [False, True])
def test_back_returns_to_the_same_row_of_a_long_list(request, runes, is_cached):
    page = request.getfixturevalue("page_with_cache" if is_cached else "page")
    page.goto(f"{runes}rune/?list.sort=Rank&list.sort=down")
    page.get_by_role("button", name="Show more").click()
    row = page.get_by_role("link", name="R20", exact=True)
    row.scroll_into_view_if_needed()
    top = page.evaluate(f"window.isSamePage = true, {ROW_TOP}")
    row.click()
    expect(page.locator("h1")).to_have_text("R20")
    page.go_back(wait_until="commit")
    page.wait_for_function(f"Math.abs({ROW_TOP} - {top}) <= 2")
    assert page.evaluate("'isSamePage' in window") == is_cached


def test_a_long_list_comes_in_parts_and_prints_whole(page, runes):
    page.goto(f"{runes}rune/?list.sort=Rank&list.sort=down&rank.from=nonsense")
    expect(names(page)).to_have_count(200)
    expect(names(page).first).to_have_text("R249")
    page.get_by_label("Find in this list").fill("word7.")
    expect(names(page)).to_have_text(["R7"])
    page.get_by_role("button", name="Clear filters").click()
    page.pdf()
    expect(names(page)).to_have_count(250)
