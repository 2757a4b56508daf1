"""Calculators as a player uses them: one game, and one tab."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import Game, serving

MECHANICS = """
- name: Swing
  inputs:
    weapon: {type: link, to: weapon, default: Axe}
    edge: {type: choice, of: [cut, crush], default: cut}
    armour: {type: link, to: armour, default: Mail}
    might: {type: integer, default: 2, min: 0, max: 9}
    target: {type: integer, default: 8}
    luck: {type: modifier, default: 0, group: Situation}
    dark: {type: boolean, default: false, group: Situation}
  requires:
    - {test: "weapon[edge] != none", text: an edge that the weapon has}
    - might >= weapon.heft
    - {test: not armour.extra, text: a whole suit}
  steps:
    total: {formula: 2d6 + might + luck - 2 * dark, text: "**Roll two dice.** Add your Might."}
    hit: {formula: total >= target, text: "**Reach the target** to hit."}
    damage: {formula: "roll(weapon[edge]) if hit else 0", text: "**Roll damage.**"}
    balance: 2 - weapon.heft
    price: weapon.cost
  show: [hit, damage, balance, price]
- name: Dress
  inputs:
    worn: {type: link, to: armour, many: true, default: []}
    armour: {type: link, to: armour, default: Mail}
    swimming: {type: boolean, default: false}
  requires:
    - {test: not any(piece.extra for piece in worn), text: whole suits}
    - {test: not swimming or armour.extra, text: light armour to swim in}
  steps: {total: d6 + len(worn)}
- name: Heap
  inputs: {size: {type: integer, default: 1, max: 999}}
  steps: {bonus: d4, pile: (size)d9999, total: pile + bonus}
- {name: Digits, steps: {luck: d%, omen: d66}, show: [luck, omen]}
- name: Stats
  steps: {a: 3d6, b: 3d6, c: 3d6, evens: 2 * d4, luck: d100}
  show: [a, b, c, evens, luck]
"""
GAME = """
format: 1
title: Test
units: {money: {sp: 1, gp: 10}}
kinds:
  weapon:
    fields:
      cut: {type: dice, optional: true}
      crush: {type: dice, optional: true}
      heft: integer
      reach: {type: integer, default: 1}
      weight: {type: integer, default: 3}
      cost: {type: amount, units: money}
  armour:
    fields: {extra: {type: boolean, default: false}}
"""
WEAPONS = """
- {name: Axe, cut: d8, heft: 2, cost: 2 gp}
- {name: War Hammer, aliases: [Martel], crush: d12, heft: 4, cost: 4 gp}
- {name: Banner, heft: 1, cost: 1 gp}
"""


@pytest.fixture(scope="module")
def visit(browser, tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("calculators"), example=None)
    knives = "".join(f"- {{name: Knife {n}, cut: d4, heft: 0, cost: 5 sp}}\n" for n in range(9))
    game.write("game.yml", GAME).write("mechanics/all.yml", MECHANICS)
    game.write("entries/weapon.yml", WEAPONS + knives)
    game.write("entries/armour.yml", "- {name: Mail}\n- {name: Greaves, extra: true}")
    game.write(
        "tables/all.yml", "- {name: Hits, roll: d2 + 4, partial: true, rows: {1: Arm, 9: Leg}}"
    )
    game.write("chapters/one.md", "# One\n\nSee [[Swing]].").build()
    size, errors = {"width": 360, "height": 600}, []
    with serving(game.site) as address, browser.new_context(viewport=size) as context:
        context.on("weberror", lambda failure: errors.append(failure.error))
        page = context.new_page()

        def go(path="mechanic/swing/"):
            page.goto(f"{address}lantern/{path}")
            return page

        yield go
    assert errors == []


def test_real_dice_are_asked_for_in_turn_and_told_in_words(visit):
    page = visit()
    page.focus("[data-dice]")
    expect(page.locator("[data-next]")).to_have_text("Next, throw 2d6 for Total.")
    page.fill("[data-dice]", "4 5")
    expect(page.locator("[data-next]")).to_have_text("Next, throw 1d8 for Damage.")
    page.fill("[data-dice]", "4 5 7")
    page.keyboard.press("Enter")
    expect(page.locator(".story p")).to_have_text(
        [
            "Roll two dice. Total: 11, from 2d6 (9) + Might (2).",
            "Reach the target to hit. Hit: yes, as Total (11) is at least Target (8).",
            "Roll damage. Damage: 7, from d8.",
        ]
    )
    expect(page.locator(".verdict > span")).to_have_text(
        ["Hit", "11 against 8", "Damage: 7", "Balance: 0", "Price: 2 gp"]
    )
    expect(page.locator(".throws .face")).to_have_text(["4", "5", "7"])
    expect(page.locator(".throws .came-to")).to_have_text("+2 = 11")
    expect(page.locator(".throws circle")).to_have_count(9)
    expect(page.locator("[data-next]")).to_be_empty()
    expect(page.locator(".working")).to_be_hidden()
    words = " ".join(page.locator(".story, .working").all_text_contents())
    assert not re.search(r"[\[\]=*→]|roll\(", words)


def test_groups_are_folded_and_the_answer_stays_in_view(visit):
    page = visit()
    expect(page.locator("[name=luck]")).to_be_hidden()
    expect(page.locator("output[name=hit]")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-control=weapon] [data-facts]")).to_have_text(
        "Cut d8 · Heft 2 · Cost 2 gp"
    )
    page.click(".input-group summary")
    page.check("[name=dark]")
    expect(page.locator("[data-summary]")).to_have_text("Dark")
    expect(page.locator("output[name=hit]")).to_have_text("41.7%")
    page.click("[data-throw]")
    expect(page.locator(".verdict")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-throw]")).to_be_in_viewport(ratio=1)


def test_no_link_or_option_leads_to_a_refusal(visit):
    assert visit("armour/greaves/").locator('a[href*="swing/?"]').count() == 0
    page = visit("weapon/war-hammer/")
    page.click('a[href*="swing/?"]')
    expect(page.locator("[data-status]")).to_have_text("Changed to suit: Edge: crush, Might: 4.")
    expect(page.locator("output[name=hit]")).to_have_text("91.7%")
    expect(page.locator("option:disabled")).to_have_text(["Banner", "cut", "Greaves"])
    page.fill("[name=might]", "1")
    expect(page.locator("[data-problem]")).to_contain_text("Might is at least Weapon’s heft")
    expect(page.locator("[data-problem] pre")).to_have_count(0)


def test_no_tick_box_leads_to_a_refusal(visit):
    page = visit("mechanic/dress/")
    expect(page.locator(".control label:has(input:disabled)")).to_have_text(["Greaves", "Swimming"])
    page.select_option("[name=armour]", "greaves")
    page.check("[name=swimming]")
    expect(page.locator("option:disabled")).to_have_text(["Mail"])
    page.check("[name=worn][value=mail]")
    expect(page.locator("output[name=total]")).to_have_text("4.5")


def test_a_refusal_for_size_names_its_step(visit):
    problem = visit("mechanic/heap/?size=999").locator("[data-problem]")
    expect(problem).to_contain_text('too large to work out exactly. This is in the step "Pile"')


def test_percentile_and_d66_dice_are_typed_as_they_lie(visit):
    page = visit("mechanic/digits/")
    page.fill("[data-dice]", "00 5 3 4")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict strong")).to_have_text(["5", "34"])


def test_the_finder_knows_aliases_and_says_when_nothing_matches(visit):
    page = visit()
    finder, weapon = page.get_by_placeholder("Find…"), page.locator("[name=weapon]")
    finder.press_sequentially("kzzqx")
    expect(page.locator("[data-unfound]")).to_have_text("No match for “kzzqx”.")
    expect(weapon).to_have_value("axe")
    finder.fill("martel")
    expect(weapon).to_have_value("war-hammer")
    expect(page.locator("[data-unfound]")).to_be_empty()


def test_pins_have_names_and_a_bad_one_blames_no_input(visit):
    page = visit("mechanic/swing/?pin.weapon=knife-1")
    expect(page.locator(".comparison thead")).to_contain_text("Pinned Knife 1Now Axe")
    page.get_by_label("Name this pin").fill("Spare")
    page.reload()
    expect(page.locator(".comparison thead")).to_contain_text("Pinned Spare")
    visit("mechanic/swing/?pin.might=99")
    expect(page.locator("[data-status]")).to_contain_text("The pinned result is left out.")
    expect(page.locator("[data-control=might] [data-flag]")).to_be_empty()
    expect(page.locator("output[name=hit]")).to_have_text("72.2%")


def test_a_plot_across_entries_suits_each_and_draws_every_bar(visit):
    page = visit("mechanic/swing/?plot.of=weapon&plot.of=balance")
    rows = page.locator(".sweep tbody tr")
    expect(rows).to_have_count(12)
    expect(rows.last).to_contain_text("BannerSkipped")
    expect(rows.nth(10)).to_contain_text("War Hammer Edge: crush, Might: 4−2")
    expect(rows.nth(10).locator("rect")).to_have_attribute("width", "50")
    expect(page.locator(".sweep mark")).to_have_text("Axe")
    page.select_option("[data-sweep-step]", "price")
    expect(rows.first).to_contain_text("4 gp")
    expect(rows.nth(1).locator("rect")).to_have_attribute("width", "50")


def test_a_numeric_plot_has_a_range_and_outlives_a_bad_value(visit):
    page = visit("mechanic/swing/?plot.of=target&plot.of=hit")
    expect(page.locator("[data-sweep-to]")).to_have_attribute("placeholder", "18")
    expect(page.locator(".sweep g.marked")).to_have_text("72.2%")
    page.fill("[data-sweep-from]", "5")
    page.fill("[data-sweep-to]", "9")
    expect(page.locator(".sweep rect")).to_have_count(5)
    page.click("[data-pin]")
    page.fill("[name=might]", "5")
    expect(page.locator(".sweep rect.pinned")).to_have_count(5)
    page.click("[data-pin]")
    page.fill("[name=target]", "")
    expect(page.locator("[data-control=target]")).to_contain_text("Target needs a value")
    expect(page.locator(".sweep rect")).to_have_count(5)


def test_charts_are_even_keep_impossible_values_and_are_not_repeated(visit):
    page = visit("mechanic/stats/")
    expect(page.locator("figcaption strong")).to_have_text(["A, B, C", "Evens", "Luck"])
    evens, luck = (
        page.locator(".chart").nth(n).locator("title").all_text_contents() for n in (1, 2)
    )
    assert [title.split(":")[0] for title in evens] == list("2345678")
    assert luck == [f"{low}–{low + 4}: 5.0%" for low in range(1, 100, 5)]


def test_a_roll_into_a_gap_marks_that_row(visit):
    page = visit("table/hits/")
    page.click("[data-roll-table]")
    expect(page.locator("tr.rolled")).to_contain_text("5–6")
    expect(page.locator(".tray")).to_contain_text("Hits has no row for")
