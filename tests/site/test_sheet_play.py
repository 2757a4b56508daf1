"""Making a character by the rules, and playing it from a phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.playbooks import playbook_game
from tests.site.sheets import STAMP, export, field, load, new, press, use_tool
from tests.support import NASTY, serving


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    game = playbook_game(tmp_path_factory.mktemp("play")).build()
    with serving(game.root) as served:
        yield f"{served}site/lantern/sheet/character/"


@pytest.fixture
def sheet(phone, address):
    phone.goto(address)
    return phone


@pytest.mark.slow
def test_a_character_is_made_step_by_step_within_its_budget(sheet):
    use_tool(sheet, "New")
    budget, checklist = sheet.locator(".budget"), sheet.locator(".checklist")
    expect(budget).to_contain_text("Share four points.2 left of 4")
    for _tap in range(3):
        press(sheet, "Raise Might")
    expect(budget).to_contain_text("1 too many, of 4")
    expect(field(sheet, "Load")).to_have_text("8")
    expect(sheet.get_by_text("Load must be at most 6, not 8.")).to_be_visible()
    press(sheet, "Undo")
    field(sheet, "Calling").select_option(label="Miner")
    press(sheet, "Roll Luck")
    expect(field(sheet, "Luck")).not_to_have_value("")
    assert 4 <= int(field(sheet, "Luck").input_value()) <= 7
    expect(checklist).to_have_text("Still to settle:Talents")
    press(sheet, "Talents")
    expect(sheet.get_by_text("Choose 1 more.")).to_be_visible()
    expect(sheet.get_by_text("See in the dark.")).to_be_visible()
    sheet.get_by_text("Add to Talents").click()
    press(sheet, "Add Strong Back")
    expect(checklist).to_have_text("Ready to play")
    press(sheet, "Add Crushing Blow")
    expect(sheet.get_by_text("Talents can hold at most 1, not 2.")).to_be_visible()
    press(sheet, "Sheet")
    press(sheet, "Raise Level")
    expect(sheet.locator(".notice")).to_contain_text("Gained Nose.")
    expect(sheet.locator(".pick", has_text="Smell gold.").first).to_contain_text("Just gained")
    expect(checklist).to_have_text("Ready to play")
    assert sheet.evaluate("document.documentElement.scrollWidth") == 360


def test_a_fight_a_rest_and_an_undo(sheet):
    sheet.get_by_label("Start from").select_option(index=1)
    press(sheet, "Play")
    health = field(sheet, "Health")
    expect(health).to_have_attribute("placeholder", "12")
    expect(sheet.locator(".track input")).to_have_count(4)
    press(sheet, "Change Health by an amount")
    field(sheet, "Amount to change Health by").fill("5")
    press(sheet, "Lose Health")
    press(sheet, "Lower Health")
    expect(health).to_have_value("6")
    press(sheet, "Lower 2: Left")
    expect(field(sheet, "2: Left")).to_have_value("1")

    sheet.get_by_role("button", name="Attack").first.click()
    lead, foe = sheet.locator(".tray .lead"), sheet.locator(".tray .asked input").first
    expect(foe).to_have_value("")
    expect(sheet.locator(".tray")).not_to_contain_text("Defense (")
    rolled = lead.inner_text()
    foe.fill("99")
    expect(sheet.locator(".tray")).to_contain_text("Defense (99)")
    expect(sheet.locator(".log li")).to_have_count(1)
    assert rolled.split()[-1].isdigit()
    assert lead.inner_text() == rolled
    press(sheet, "Close")

    press(sheet, "Sleep")
    expect(sheet.locator(".offer")).to_contain_text("Health6 → 12")
    press(sheet, "Lower Health")
    expect(sheet.locator(".offer")).to_be_hidden()
    press(sheet, "Undo")
    press(sheet, "Close")
    press(sheet, "Sleep")
    press(sheet, "Write on the sheet")
    expect(health).to_have_value("")
    press(sheet, "Undo")

    press(sheet, "Rest")
    expect(health).to_have_value("")
    expect(field(sheet, "2: Left")).to_have_value("")
    press(sheet, "Undo")
    expect(health).to_have_value("6")
    expect(field(sheet, "2: Left")).to_have_value("1")
    press(sheet, "Redo")
    health.fill("999")
    expect(sheet.get_by_text("Health must be at most 12, not 999.")).to_be_visible()
    before = export(sheet)
    use_tool(sheet, "Delete")
    press(sheet, "Undo this")
    assert export(sheet) == before


def test_undo_keeps_what_another_tab_changed(sheet):
    new(sheet)
    field(sheet, "Might").fill("2")
    other = sheet.context.new_page()
    other.goto(sheet.url)
    field(other, "Grace").fill("0")
    expect(field(sheet, "Grace")).to_have_value("0")
    expect(sheet.locator(".notice")).to_have_text("Unnamed was changed in another tab.")
    press(sheet, "Undo")
    expect(field(other, "Might")).to_have_value("")
    expect(field(other, "Grace")).to_have_value("0")
    use_tool(other, "Delete")
    expect(sheet.locator(".notice")).to_contain_text("Unnamed was deleted in another tab.")
    press(sheet, "Undo this")
    assert json.loads(export(sheet))["grace"] == "0"


def test_a_link_holds_a_character_and_a_damaged_one_says_so(sheet):
    load(sheet, {"name": NASTY, "might": "2", "live-sheet": STAMP})
    expect(sheet.locator(".backup")).to_contain_text("never exported")
    sent = export(sheet)
    expect(sheet.locator(".backup")).to_be_hidden()
    use_tool(sheet, "Share")
    link = field(sheet, "Link to this character").input_value()
    press(sheet, "Close")
    field(sheet, "Name").fill("Changed")
    expect(sheet.locator(".backup")).to_contain_text("last exported")
    sheet.goto(link[:-9])
    expect(sheet.get_by_role("alert")).to_contain_text("damaged")
    sheet.goto(link)
    expect(field(sheet, "Your characters").locator("option")).to_have_text(["Changed", NASTY])
    assert export(sheet) == sent
    assert sheet.evaluate("window.hit") is None


@pytest.mark.slow
def test_a_renamed_entry_is_found_by_its_alias(sheet):
    load(sheet, {"name": "Old", "calling": "kings-digger", "live-sheet": STAMP})
    expect(field(sheet, "Calling")).to_have_value("miner")
    assert json.loads(export(sheet))["calling"] == "miner"


def test_entries_written_by_hand_are_imported(sheet):
    written = """\ufeff# My two\r
- &first\r
  name: No\r
  calling: King's Digger\r
  might: 03\r
  luck: 4\r
  talents: Strong Back\r
  slots: {2: 1}\r
  text: Carries a [[Knife|blade]].\r
  mood: grim\r
- {<<: *first, name: Twin}\r
"""
    load(sheet, written)
    expect(field(sheet, "Your characters").locator("option")).to_have_text(["No", "Twin"])
    expect(field(sheet, "Calling")).to_have_value("miner")
    expect(field(sheet, "Hit points")).to_have_text("12")
    expect(sheet.locator(".unmatched")).to_contain_text("mood: grim")
    saved = json.loads(export(sheet))
    assert (saved["talents"], saved["text"]) == (["strong-back"], "Carries a blade.")
    assert saved["slots"] == [{"circle": "2", "left": "1"}]
    load(sheet, "name: Bad\nmight: [1")
    expect(sheet.get_by_role("alert")).to_contain_text("line 2 cannot be read")
