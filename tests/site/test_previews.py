"""Reading a linked rule in place."""

import pytest
from playwright.sync_api import expect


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


@pytest.mark.parametrize("way", ["hover", "tap"])
def test_a_preview_opened_from_a_preview_steps_back(new_page, games, way):
    page = new_page(phone=way == "tap")
    page.goto(f"{games.address}ash/lantern/talent/")
    getattr(page.locator("tbody").get_by_role("link", name="2d6"), way)()
    first = page.get_by_role("dialog", name="2d6")
    getattr(first.get_by_role("link", name="Mishaps"), "tap" if way == "tap" else "click")()
    second = page.get_by_role("dialog", name="Mishaps")
    expect(second.locator("table")).to_be_visible()
    second.get_by_role("button", name="Back to 2d6").click()
    expect(first).to_contain_text("Roll on Mishaps")
    expect(second).to_have_count(0)
