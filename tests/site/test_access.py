"""The shipped games on a small phone, to axe-core, and without JavaScript."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import serving

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], "resultTypes": ["violations"]}
TYPES = [
    "",
    "dice/",
    "caleran/a-z/",
    "altanya/",
    "d10-system/downloads/",
    "d10-system/table/",
    "d10-system/table/lifting/",
    "d20-combat/mechanic/attack/",
    "zenenthia/grappling/",
    "zenenthia/feat/fast-grappler/",
]
# Each page's own markup is put in turn into one that is open, which is far quicker than loading it.
TOO_WIDE = """async (addresses) => {
    const wide = [];
    for (const address of addresses) {
        const html = await (await fetch(address)).text();
        const other = new DOMParser().parseFromString(html, "text/html");
        document.querySelector("article").replaceWith(other.querySelector("article"));
        if (document.documentElement.scrollWidth > 360) wide.push(address);
    }
    return wide;
}"""


@pytest.fixture(scope="module")
def address(site):
    with serving(site) as served:
        yield served


def faults(page):
    found = Axe().run(page, options=WCAG).response["violations"]
    wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return [(page.url, v["id"], v["nodes"][0]["html"]) for v in found] + [(page.url, "wide")] * wide


@pytest.mark.parametrize(
    ("scheme", "phone"), [("light", True), pytest.param("dark", False, marks=pytest.mark.slow)]
)
def test_no_type_of_page_has_a_fault(new_page, address, scheme, phone):
    page, found = new_page(phone=phone, color_scheme=scheme, reduced_motion="reduce"), []
    for path in TYPES:
        assert page.goto(address + path).ok
        found += faults(page)
    page.goto(f"{address}zenenthia/shield/?list.compare=x")
    page.locator("[data-opens]:visible").last.click()
    for box in page.locator(".choose input").all()[:2]:
        box.check()
    page.locator("tbody a").first.hover()
    expect(page.locator(".preview")).to_be_visible()
    found += faults(page)
    page.get_by_role("button", name="Compare 2").press("Enter")
    expect(page.locator(".compared table")).to_be_visible()
    found += faults(page)
    page.goto(f"{address}zenenthia/sheet/character/")
    page.get_by_label("Start from").select_option(index=1)
    page.get_by_role("button", name="Strike").first.click()
    page.get_by_label("Defense", exact=True).fill("9")
    expect(page.locator(".tray .verdict")).to_be_visible()
    found += faults(page)
    page.get_by_role("button", name="Sheet", exact=True).click()
    page.get_by_label("Level", exact=True).fill("0")
    page.get_by_text("Add to Feats").click()
    page.get_by_role("button", name="Add Rage").click()
    expect(page.get_by_label("Allow anyway")).to_be_visible()
    found += faults(page)
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("parry")
    expect(page.locator(".found mark").first).to_be_visible()
    assert found + faults(page) == []


@pytest.mark.slow
def test_no_page_scrolls_sideways(phone, site, address):
    phone.goto(f"{address}zenenthia/")
    pages = [address + path.relative_to(site).as_posix() for path in site.rglob("index.html")]
    assert len(pages) > 1000
    assert phone.evaluate(TOO_WIDE, pages) == []


def test_rules_tables_and_odds_need_no_javascript(new_page, games):
    page = new_page(java_script_enabled=False)
    for path, words in [
        ("combat/", "A Spear deals"),
        ("weapon/", "Épée 10"),
        ("table/mishaps/", "Chance"),
        ("mechanic/check/", "58.3%"),
        ("talent/crushing-blow/", "Once in a fight"),
        ("sheet/character/", "Zoë the Miner"),
    ]:
        page.goto(f"{games.address}ash/lantern/{path}")
        expect(page.locator("article").get_by_text(words).first).to_be_visible()
