"""No script adds English to a page in another language.

Each test works every control that it finds, so a new one is covered without being named here.
"""

import pytest
from playwright.sync_api import expect

from tests.pseudo_language import greek_game, latin_words, respelled
from tests.support import serving

pytestmark = pytest.mark.slow

# Keeps all that the page ever shows or says aloud, however briefly.
LISTEN = """
window.said = new Set();
const SPOKEN = ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "data-label"];
function hear(node) {
  if (node.parentElement?.closest("script, style, code, kbd")) return;
  if (node.nodeType === Node.TEXT_NODE) said.add(node.data);
  for (const name of SPOKEN) said.add(node.getAttribute?.(name) ?? "");
  node.childNodes.forEach(hear);
}
const watched = { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN };
new MutationObserver((changes) => {
  for (const one of changes)
    (one.type === "childList" ? one.addedNodes : [one.target]).forEach(hear);
}).observe(document, watched);
window.print = () => {};
"""
# Works one control that it has not met, the newest first. It is false once there is none.
WORK_ONE = """(skipped) => {
  const labelOf = (one) => one.ariaLabel ?? (one.closest("label")?.firstChild ?? one).textContent;
  const nameOf = (one) => `${one.tagName} ${one.name} ${labelOf(one)}`;
  const all = document.querySelectorAll(":is(article, dialog) :is(button, summary, select, input)");
  const control = [...all].findLast((one) => one.checkVisibility() && !one.disabled
    && !worked.has(nameOf(one)) && !skipped.includes(one.textContent));
  if (!control) return false;
  worked.add(nameOf(control));
  if (control.matches("button, summary, [type=checkbox], [type=radio]")) {
    control.click();
    return true;
  }
  if (control.options) control.selectedIndex = control.length - 1;
  else if (!control.readOnly) control.value = window.typed;
  for (const type of ["input", "change"])
    control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    game = greek_game(tmp_path_factory.mktemp("greek")).build()
    with serving(game.site) as served:
        yield served


@pytest.fixture(scope="module")
def tab(browser):
    """One tab serves every test, so that Python is compiled only once."""
    page = browser.new_page()
    page.add_init_script(LISTEN)
    yield page
    page.close()


def press(page, english):
    page.get_by_role("button", name=respelled(english), exact=True).first.click()


def work_everything(page, typed, skipped=()):
    page.evaluate("(typed) => Object.assign(window, { typed, worked: new Set() })", typed)
    while page.evaluate(WORK_ONE, list(map(respelled, skipped))):
        page.wait_for_timeout(150)
        expect(page.locator("[aria-busy=true]")).to_have_count(0)


def assert_no_english(page, *heard):
    """`heard` shows that the scripts did get to speak."""
    said = page.evaluate("[...said]")
    assert [words for words in said if latin_words(words)] == []
    assert [words for words in heard if respelled(words) not in " ".join(said)] == []


def test_search_previews_and_dice(tab, address):
    tab.goto(f"{address}lantern/α/")
    tab.locator("article a[data-preview]").first.hover()
    expect(tab.get_by_text("Μακρύ.")).to_be_visible()
    tab.locator("button.dice").click()
    expect(tab.locator(".tray strong")).to_be_visible()
    tab.keyboard.press("/")
    for typed, found in (("Λόγχη", "Δόρυ"), ("Τρέξε", "Αρχή"), ("2δ6", "2δ6")):
        tab.locator("dialog input").fill(typed)
        expect(tab.locator(".found")).to_contain_text(found)
    assert tab.locator(".found a").first.get_attribute("href").endswith("formula=2d6")
    tab.locator("dialog input").fill("ωωωωωω")
    expect(tab.locator(".found a")).to_have_count(0)
    assert_no_english(tab, "Also called ", "Odds of ")


def test_a_list(tab, address):
    tab.goto(f"{address}lantern/όπλο/")
    work_everything(tab, "")
    work_everything(tab, "ωωω")
    assert_no_english(tab, "Compare")


@pytest.mark.parametrize(
    ("path", "entries", "heard"),
    [
        ("lantern/mechanic/ρίψη", ("2", "99", "ω", ""), "must be at most"),
        ("dice", ("2δ6", "δ6 +", "ω", "δ0", "1/0", "ω(1)", ""), "Check the spelling."),
    ],
    ids=["mechanic", "roller"],
)
def test_a_calculator(tab, address, path, entries, heard):
    tab.goto(f"{address}{path}/")
    press(tab, "Roll")
    expect(tab.locator("[data-working]")).not_to_be_empty()
    for typed in entries:
        work_everything(tab, typed)
    assert_no_english(tab, heard)


def test_a_table(tab, address):
    tab.goto(f"{address}lantern/table/τύχη/")
    tab.locator("[data-roll-table]").click()
    expect(tab.locator(".tray")).to_contain_text("Τύχη")
    assert_no_english(tab, "Close")


def test_the_live_sheet(tab, address):
    tab.goto(f"{address}lantern/sheet/ήρως/")
    press(tab, "New")
    views = ("Sheet", "Step by step", "Play")
    for view, typed in zip(views, ("9", "ω", "2"), strict=True):
        press(tab, view)
        work_everything(tab, typed, skipped=(*views, "New", "Delete", "↶", "Undo", "Share"))
    tab.locator("[type=file]").set_input_files({"name": "χ", "mimeType": "", "buffer": b"["})
    expect(tab.locator(".problem").first).to_contain_text(respelled("was not imported"))
    press(tab, "Delete")
    press(tab, "New")
    press(tab, "Share")
    expect(tab.locator("dialog[open]")).to_be_visible()
    assert_no_english(tab, "must be at most", "Deleted ")


def test_keeping_a_game_offline(tab, address):
    tab.goto(f"{address}lantern/")
    press(tab, "Keep offline")
    expect(tab.get_by_text(respelled("works here with no connection"))).to_be_visible()
    assert_no_english(tab, "Stop downloading")
