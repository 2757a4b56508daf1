"""The site in Chromium, served under a sub-path, with real Pyodide."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support import NASTY, serving, succeed


def output(page, name):
    return page.locator(f'output[name="{name}"]')


def test_check_recomputes_with_no_stray_request(page, games):
    page.goto(f"{games.address}ash/lantern/mechanic/check/", wait_until="networkidle")
    form = page.locator('form[data-calculator="check"]')
    expect(output(form, "success")).to_have_text("58.3%")
    assert not any("pyodide" in address for address in page.responses)
    form.get_by_label("Difficulty").fill("12")
    expect(page.locator("[data-status]")).to_contain_text("Starting")
    expect(output(form, "success")).to_have_text("8.3%")
    assert any(address.endswith("pyodide.asm.wasm") for address in page.responses)
    assert {
        a: s
        for a, s in page.responses.items()
        if s not in (200, 304) or not a.startswith(f"{games.address}ash/")
    } == {}

    page.reload()
    expect(form.get_by_label("Difficulty")).to_have_value("12")


@pytest.mark.slow
def test_typing_before_the_scripts_arrive_is_not_lost(page, games):
    held = []
    page.route("**/calculator.js", lambda route: held.append(route))
    with page.expect_request("**/calculator.js"):
        page.goto(f"{games.address}ash/lantern/mechanic/check/", wait_until="commit")
    page.fill("[name=difficulty]", "12")
    expect(page.get_by_text("This calculator cannot run")).to_be_visible()
    held[0].continue_()
    expect(output(page, "success")).to_have_text("8.3%")


def test_a_bad_value_is_flagged_and_clears_the_result(page, games):
    page.goto(f"{games.address}ash/lantern/mechanic/check/")
    page.fill("[name=stat]", "9")
    expect(page.locator("[data-control=stat]")).to_contain_text("must be at most 5")
    expect(output(page, "success")).to_have_text("—")
    expect(page.locator(".chart")).to_have_count(0)
    page.fill("[name=stat]", "4")
    for _ in range(3):
        page.click("[data-control=stat] [data-step='1']")
    expect(page.locator("[name=stat]")).to_have_value("5")
    expect(output(page, "success")).to_have_text("97.2%")


def test_page_and_command_line_agree(page, games):
    page.goto(f"{games.address}ash/dice/")
    for formula in ("4d6kh3", "5d10!!kh3 + 2dF", "8d10cs>=7", "(d4)d6ro1"):
        headline, figures, _, *rows = succeed("odds", formula).splitlines()
        page.fill("[name=formula]", formula)
        expect(page.locator("figcaption")).to_contain_text(figures)
        expect(page.get_by_role("img", name=figures)).to_be_visible()
        assert output(page, "result").inner_text() == headline.split()[1]
        shown = [
            row.all_text_contents()
            for row in (r.locator("th, td") for r in page.locator(".figures tbody tr").all())
        ]
        assert len(rows) > 30 or shown == [row.split()[:4] for row in rows]
    page.fill("[name=formula]", "4d6ro1!kh3 - 1")
    page.fill("[data-dice]", "1 6 3 2 5 4")
    page.get_by_role("button", name="Roll", exact=True).click()
    total = succeed("roll", "4d6ro1!kh3 - 1", "--dice", "1 6 3 2 5 4").split()[-1]
    expect(page.locator(".verdict strong")).to_have_text(total)
    expect(page.locator(".face.dropped")).to_have_count(2)
    page.fill("[name=formula]", "8d10>=7")
    expect(page.locator("[data-problem]")).to_contain_text("8d10cs>=7")
    expect(page.locator("[data-working]")).to_be_empty()


@pytest.mark.slow
def test_find_pin_and_sweep(page, games):
    page.goto(f"{games.address}ash/lantern/combat/")
    page.get_by_text("Pin to compare").click()
    page.get_by_placeholder("Find…").fill("epee 4")
    expect(page.locator("[data-control=weapon] [data-facts]")).to_contain_text("Damage d4")
    mean = games.lantern.odds("attack", "weapon=Épée 4")["damage"]["mean"]
    expect(page.locator(".comparison")).to_contain_text(f"Damage2.75{mean:.2f}")
    page.select_option("[data-sweep-step]", "damage")
    page.select_option("[data-sweep-input]", "weapon")
    page.reload()
    expect(page.locator(".sweep tbody tr")).to_have_count(13)
    expect(page.locator(".sweep tbody tr").first).to_contain_text("Épée 10")
    expect(page.locator(".comparison")).to_contain_text("WeaponSpearÉpée 4")


@pytest.mark.slow
def test_a_sheet_fills_inputs_and_requirements_skip_points(page, games):
    page.goto(f"{games.address}forge/lantern/mechanic/strike/")
    page.check("[name=wild]")
    expect(page.locator("[name=skill]")).to_have_value("2")
    page.fill("[name=skill]", "1")
    expect(page.locator("[data-problem]")).to_contain_text("skill 2 for a wild swing")
    page.select_option("[data-character]", label="Smith")
    expect(page.locator("[name=skill]")).to_have_value("5")
    expect(output(page, "hit")).to_have_text("75.0%")
    page.select_option("[data-sweep-input]", "skill")
    expect(page.locator(".sweep .skipped")).to_have_count(2)
    expect(page.locator(".sweep rect")).to_have_count(8)
    page.select_option("[name=weapon]", label="Club")
    expect(page.locator(".result").last).to_contain_text("Club has no Parry")
    expect(page.locator("[name=skill]")).to_have_value("3")
    page.fill("[name=skill]", "8")
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator(".story")).to_contain_text("+ Skill (8)")


@pytest.mark.slow
def test_a_list_input(page, games):
    page.goto(f"{games.address}forge/lantern/mechanic/workshop/")
    expect(output(page, "damage")).to_have_text("3d6+3")
    for mod in ("Heavy", "Keen"):
        page.get_by_label(mod).uncheck()
    page.reload()
    expect(output(page, "damage")).to_have_text("2d6+1")


def test_dice_and_tables_roll_on_a_click(page, games):
    page.goto(f"{games.address}ash/lantern/basics/")
    page.get_by_role("button", name="Roll 2d6").click()
    row = page.locator("tr.rolled")
    expect(row).to_have_count(1)
    low, high = map(int, row.locator("th").inner_text().split("–"))
    assert low <= sum(map(int, page.locator(".tray .throws .face").all_text_contents())) <= high
    page.get_by_role("button", name="3d6").click()
    expect(page.locator(".tray .throws .face")).to_have_count(3)


@pytest.mark.slow
def test_a_newer_input_replaces_a_long_calculation(page, games):
    page.goto(f"{games.address}ash/lantern/mechanic/slow/?n=2")
    expect(output(page, "total")).to_have_text("8.4")
    with page.expect_event("worker", timeout=60_000):
        page.select_option("[data-sweep-input]", "n")
        page.select_option("[data-sweep-input]", "")
        page.fill("[name=n]", "5")
    expect(output(page, "total")).to_have_text("21")


@pytest.mark.parametrize(
    "lost",
    ["assets/pyodide/pyodide.asm.wasm", "assets/pyodide/python_stdlib.zip", "lantern/engine.zip"],
)
def test_a_failure_to_load_says_why(page, games, tmp_path, lost):
    shutil.copytree(games.folder / "ash", tmp_path / "site")
    (tmp_path / "site" / lost).unlink()
    with serving(tmp_path) as address:
        page.goto(f"{address}site/lantern/mechanic/check/?stat=2")
        expect(page.locator("[data-status]")).to_contain_text(f"{lost} gave error 404")
        expect(output(page, "success")).to_have_text("—")


def test_text_stays_text_in_pages_charts_and_search(page, games):
    for path in (
        "",
        "lantern/combat/",
        "lantern/weapon/nasty/",
        "lantern/mechanic/attack/?weapon=nasty&plot.of=weapon&plot.of=hit",
    ):
        page.goto(f"{games.address}nasty/{path}")
        expect(
            page.locator(".sweep" if "?" in path else "h1, h2").filter(has_text=NASTY).first
        ).to_be_visible()
        assert page.locator('img[src="x"], [href^="javascript:alert"]').count() == 0
    page.goto(f"{games.address}nasty/lantern/weapon/?list.compare=nasty&list.compare=spear")
    page.locator("tbody").get_by_role("link", name=NASTY).hover()
    expect(page.locator(".preview-title")).to_contain_text(NASTY)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Compare 2").click()
    expect(page.locator(".compared thead")).to_contain_text(NASTY)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("zebra")
    expect(page.locator(".found strong").first).to_have_text(NASTY)
    expect(page.locator(".found .excerpt").first).to_contain_text(
        "zebra <script>window.hit=1</script>"
    )
    assert page.evaluate("window.hit") is None
