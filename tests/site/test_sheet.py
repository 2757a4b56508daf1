"""The live character sheet."""

import json

import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.site.sheets import STAMP, export, field, load, new, press, use_tool
from tests.support import NASTY, Game, serving


@pytest.fixture
def sheet(page, games):
    page.goto(f"{games.address}ash/lantern/sheet/character/")
    return page


def test_from_a_new_character_to_a_valid_entry(sheet, lantern, tmp_path):
    new(sheet)
    field(sheet, "Name").fill("Åsa: #1 \u2028\x85")
    field(sheet, "Might").fill("9")
    expect(sheet.get_by_text("Might must be at most 5")).to_be_visible()
    expect(field(sheet, "Hit points")).to_have_text("—")
    field(sheet, "Might").fill("2")
    expect(field(sheet, "Hit points")).to_have_text("10")

    sheet.get_by_text("Add to Talents").click()
    expect(sheet.locator(".choices > div").first).to_contain_text("Can take now (5)Strong Back")
    press(sheet, "Add Crushing Blow")
    expect(sheet.locator(".flag", has_text="Needs Might 3+, Strong Back.")).to_be_visible()
    assert lantern.write("entries/character/new.yml", export(sheet)).codes() == [
        "unmet-prerequisite"
    ]
    sheet.get_by_label("Allow anyway").check()

    sheet.get_by_text("Add to Weapons").click()
    press(sheet, "Add Knife")
    press(sheet, "Attack")
    sheet.locator(".tray .asked input").first.fill("8")
    expect(sheet.locator(".tray")).to_contain_text("Defense (8)")
    saved = export(sheet)
    assert lantern.write("entries/character/new.yml", saved).problems() == []
    assert lantern.build().data()["entries"]["character"][0]["fields"]["hit_points"] == 10
    sheet.emulate_media(media="print", color_scheme="dark")
    sheet.evaluate("document.body.dataset.mdColorScheme = 'slate'")
    expect(sheet.locator(".box .label").first).to_have_css("color", "rgb(0, 0, 0)")
    sheet.emulate_media(media="null")
    sheet.pdf(path=tmp_path / "sheet.pdf")
    printed = " ".join(" ".join(pdfs.pages(tmp_path / "sheet.pdf")).split())
    assert all(words in printed for words in ("Åsa", "Hit points 10", "Crushing Blow", "Knife"))
    assert "Export" not in printed

    use_tool(sheet, "Delete")
    load(sheet, saved)
    expect(sheet.get_by_label("Allow anyway")).to_be_checked()
    assert export(sheet) == saved


def test_a_character_as_format_1_stored_it_opens_whole(sheet):
    stamp = STAMP | {"overrides": ["talent:crushing-blow"]}
    stored = {"name": "Åsa", "might": "2", "talents": ["crushing-blow"], "live-sheet": stamp}
    key = "rulebinder character /games/ash/lantern/ mjl0abcd"
    sheet.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(stored)])
    sheet.reload()
    expect(field(sheet, "Might")).to_have_value("2")
    assert json.loads(export(sheet)) == stored


@pytest.mark.slow
def test_keyed_rows_follow_and_fill_a_calculator(page, games):
    page.goto(f"{games.address}forge/lantern/sheet/hero/")
    page.get_by_label("Start from").select_option(label="Smith")
    press(page, "Sheet")
    expect(field(page, "Axes: Total")).to_have_text("5")
    field(page, "Axes: Level").fill("")
    expect(field(page, "Axes: Total")).to_have_text("3")
    field(page, "Axes: Level").fill("4")
    press(page, "Remove Gear 2")
    expect(field(page, "Axes: Total")).to_have_text("7")
    saved = json.loads(export(page))
    assert saved["gear"] == [{"item": "weapon:axe"}]

    load(page, saved | {"skills": [{"skill": "hatchets", "level": "4"}]})
    flag = page.locator(".flag", has_text="The rules have changed since it was chosen.")
    expect(flag).not_to_contain_text("It may now be")
    field(page, "Skills 1: Skill").select_option(label="Axes")
    expect(field(page, "Axes: Level")).to_have_value("4")
    page.get_by_text("Calculate with this sheet").click()
    page.get_by_role("link", name="Strike").click()
    expect(page.locator("[name=skill]")).to_have_value("7")


@pytest.mark.slow
def test_two_tabs_share_characters_and_lose_nothing(sheet):
    for name in ("One", "Two"):
        new(sheet)
        field(sheet, "Name").fill(name)
    other = sheet.context.new_page()
    other.goto(sheet.url)
    field(other, "Grace").fill("4")
    expect(field(sheet, "Grace")).to_have_value("4")
    field(sheet, "Might").fill("3")
    expect(field(other, "Might")).to_have_value("3")
    sheet.reload()
    expect(field(sheet, "Your characters").locator("option")).to_have_text(["One", "Two"])
    expect(field(sheet, "Defense")).to_have_text("11")


@pytest.mark.slow
def test_a_new_edition_keeps_and_flags_what_no_longer_fits(page, tmp_path):
    game = Game(tmp_path).build()
    with serving(tmp_path) as address:
        page.goto(f"{address}site/lantern/sheet/character/")
        old = {"name": "Old", "might": "5", "grace": "2", "talents": ["crushing-blow"]}
        load(page, old | {"weapons": ["knife"], "live-sheet": STAMP})
        expect(field(page, "Hit points")).to_have_text("16")
        before = export(page)
        game.write("entries/character.yml", "").write("chapters/delvers.md", "# Delvers")
        game.edit("entries/talent.yml", "Crushing Blow", "Crushing Blow\n  id: mighty")
        game.edit(
            "game.yml",
            "max: 5}\n      grace: {type: integer,",
            "max: 4}\n      wit: {type: integer,",
        )
        game.edit("game.yml", "7 + grace", "7 + wit").edit(
            "game.yml", "might, grace, hit", "might, wit, hit"
        )
        game.edit("game.yml", "to: weapon, many: true", "to: weapon")
        game.edit(
            "mechanics/mechanics.yml",
            "  from_row:\n    weapons: {weapon: row, stat: sheet.might}\n",
            "",
        )
        game.build()
        page.reload()
        for words in ("at most 4", 'No talent is called "crushing-blow"', "grace: 2", '["knife"]'):
            expect(page.locator(".live-sheet > div").last).to_contain_text(words)
        field(page, "Wit").fill("3")
        assert json.loads(export(page)) == json.loads(before) | {"wit": "3"}


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (
            "for (let n = 1e7; n >= 1; n /= 2) try { localStorage[n] = 'x'.repeat(n) } catch {}",
            "full",
        ),
        ("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})", "blocks"),
    ],
)
def test_trouble_with_storage_is_told(sheet, script, words):
    sheet.evaluate(f"() => {{ {script} }}")
    new(sheet)
    field(sheet, "Name").fill("Kept")
    expect(sheet.get_by_role("alert")).to_contain_text(words)
    assert json.loads(export(sheet))["name"] == "Kept"


def test_imports_are_only_ever_text(sheet):
    for content, reason in [
        ("name: [", "not a character"),
        ("null", "not a character"),
        ({"live-sheet": {"format": 2}}, "newer version"),
    ]:
        load(sheet, content, NASTY)
        expect(sheet.get_by_role("alert")).to_contain_text(reason)
    odd = dict.fromkeys(("name", "might", "text", NASTY, "__proto__", "hit_points"), NASTY)
    odd |= {"talents": [NASTY], "weapons": [None, {}], "grace": None}
    load(sheet, odd | {"live-sheet": STAMP | {"overrides": 3, "notes": NASTY}})
    expect(sheet.locator(".flag").filter(has_text=f'No talent is called "{NASTY}"')).to_be_visible()
    expect(field(sheet, "Your characters")).to_have_text(NASTY)
    field(sheet, "Name").fill(NASTY + "!")
    assert json.loads(export(sheet)).items() >= (odd | {"name": NASTY + "!"}).items()
    assert sheet.evaluate("window.hit") is None
    assert sheet.locator('img[src="x"]').count() == 0


def test_a_ready_mades_text_is_unwrapped_but_keeps_its_headings(blank):
    blank.add("game.yml", "kinds: {hero: {fields: {luck: integer}, sheet: [{fields: [luck]}]}}")
    text = "## Youth\nBorn at\nsea.\n\n- Lost\n- Found"
    blank.write("entries/hero.yml", json.dumps([{"name": "Ida", "luck": 1, "text": text}]))
    page = (blank.build().site / "lantern/sheet/hero/index.html").read_text(encoding="utf-8")
    assert json.dumps("## Youth\nBorn at sea.\n\n- Lost\n- Found") in page
