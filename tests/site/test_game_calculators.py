"""The shipped games' calculators and dice keep to their rules."""

import pytest
from playwright.sync_api import expect

from tests.support import serving


@pytest.fixture(scope="module")
def visit(browser, site):
    with serving(site) as address, browser.new_context() as context:
        page = context.new_page()

        def go(path):
            page.goto(f"{address}zenenthia/{path}")
            return page

        yield go


def test_whole_attack_offers_only_what_the_rules_allow(visit):
    page = visit("weapon/war-hammer/")
    page.click('a[href*="whole-attack/?"]')
    expect(page.locator("[name=damage_type]")).not_to_have_value("Slashing")
    expect(page.locator("[data-problem]")).to_be_empty()
    expect(page.locator("[name=armour] [value=half-plate]")).to_be_disabled()
    page.select_option("[name=weapon]", "short-bow")
    expect(page.locator("[name=use]")).to_have_value("Ranged")
    expect(page.locator("[name=use] option:enabled")).to_have_text(["Ranged"])


def test_a_problem_in_one_input_does_not_stop_the_others_from_suiting(visit):
    page = visit("mechanic/whole-attack/?weapon=maul&strength=5")
    expect(page.locator("[data-problem]")).to_contain_text("minimum Strength")
    expect(page.locator("[name=damage_type]")).to_have_value("Bludgeoning")


def test_a_plot_of_whole_attack_has_every_weapon(visit):
    page = visit("mechanic/whole-attack/?plot.of=weapon&plot.of=hit")
    expect(page.locator(".sweep tbody tr")).to_have_count(77)
    expect(page.locator(".sweep .skipped")).to_have_count(0)


@pytest.mark.parametrize(("path", "dice"), [("weapon/dagger/", "d4!"), ("table/falls/", "18d6!")])
def test_tapped_damage_dice_explode(visit, path, dice):
    page = visit(path)
    page.locator(f'[data-roll$="{dice}"]').first.click()
    expect(page.locator(".tray .purpose")).to_contain_text(dice)
