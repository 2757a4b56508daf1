"""The site in each theme: its home pages, its menu, its fonts and its contrast."""

import shutil

import pytest
from playwright.sync_api import expect

from builder.model.themes import theme_named, theme_names
from tests.site.test_access import faults
from tests.support import LANTERN, serving, succeed

CALLOUTS = "".join(
    f"\n> [!{kind}] A title\n> Roll `dice: d6` and see [[Mishaps]].\n"
    for kind in ("note", "example", "read", "tip", "warning", "quote")
)
CHAPTERS = """
chapters:
  - {part: Playing, chapters: [{chapter: basics, emblem: "icon:lantern"},
                              {chapter: combat, tagline: Keep the lamp lit}]}
  - {part: People, chapters: [delvers]}
emblem: icon:lantern
"""
OTHER_PAGES = ("", "delvers/", "weapon/", "weapon/spear/", "mechanic/attack/", "not.found/")
# One run of axe-core over several pages' bodies is far quicker than a run for each.
ADD_PAGES = """async (addresses) => {
    const { rulesAt } = await import("/assets/js/pages.js");
    const first = document.querySelector("article");
    for (const address of addresses) {
        const article = first.parentElement.appendChild(first.cloneNode());
        article.append(await rulesAt(new URL(address)));
    }
    document.dispatchEvent(new Event("rules-changed"));
}"""
TEXT_HOLDERS = "body :not(script, style, code, pre, svg *)"


@pytest.fixture(scope="module")
def themed(tmp_path_factory):
    """One game for each theme, named after it."""
    root = tmp_path_factory.mktemp("themed")
    for theme in theme_names():
        game = shutil.copytree(LANTERN / "content/lantern", root / "content" / theme)
        lines = (game / "game.yml").read_text("utf-8").splitlines()
        settings = [line for line in lines if not line.startswith(("chapters:", "accent:"))]
        (game / "game.yml").write_text("\n".join([*settings, CHAPTERS, f"theme: {theme}"]), "utf-8")
        with (game / "chapters/basics.md").open("a", encoding="utf-8") as chapter:
            chapter.write(CALLOUTS)
    succeed("build", "--project", root, "--no-pdf")
    with serving(root / "site") as address:
        yield address


def rgb(colour):
    return "rgb({}, {}, {})".format(*bytes.fromhex(colour[1:]))


def fonts_used(page):
    page.evaluate("document.fonts.ready")
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    nodes = session.send("DOM.querySelectorAll", {"nodeId": root, "selector": TEXT_HOLDERS})
    return {
        (font["familyName"], font["isCustomFont"])
        for node in nodes["nodeIds"]
        for font in session.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
    }


@pytest.mark.parametrize("theme", theme_names())
def test_a_theme_sets_every_font_and_both_schemes(new_page, themed, theme):
    page, wanted = new_page(color_scheme="dark"), theme_named(theme)
    page.goto(f"{themed}{theme}/basics/")
    expect(page.locator("body")).to_have_css("background-color", rgb(wanted.dark.paper))
    page.get_by_title("Switch to light mode").click()
    expect(page.locator("body")).to_have_css("background-color", rgb(wanted.light.paper))
    used = fonts_used(page)
    assert [name for name, is_ours in used if not is_ours] == []
    for family in (wanted.fonts.title, wanted.fonts.body, wanted.fonts.label):
        assert any(name.startswith(family) for name, _ in used), used
    looks = page.locator(".sidebar").evaluate_all(
        "boxes => boxes.map((box) => ['border', 'borderLeft', 'borderTop', 'background', 'font']"
        ".map((name) => getComputedStyle(box)[name]).join()"
        " + getComputedStyle(box.firstElementChild, '::before').content)"
    )
    assert len(set(looks[-5:])) == 5


def test_home_pages_show_covers_and_parts_group_the_menu(page, themed):
    page.goto(themed)
    expect(page.locator(".game-card .book .emblem")).to_have_count(len(theme_names()))
    page.locator(".game-card a[href='tome/'] .book").click()
    expect(page.locator(".md-header .emblem")).to_be_visible()
    expect(page.locator(".part-list h3")).to_have_text(["Part 1 Playing", "Part 2 People"])
    expect(page.locator(".md-footer__link:visible")).to_have_count(0)
    menu = page.get_by_role("navigation", name="Menu")
    expect(menu.get_by_role("link", name="Combat")).to_be_hidden()
    page.locator(".part-list").get_by_role("link", name="Combat").click()
    expect(page.locator("h1 + .tagline")).to_have_text("Keep the lamp lit")
    expect(menu.locator("[open] [aria-current=page]")).to_have_text("Combat")
    expect(menu.get_by_role("link", name="Weapons 3")).to_be_visible()


def test_a_phone_has_the_tools_and_a_chapters_sections_in_reach(phone, themed):
    phone.goto(f"{themed}grim/")
    expect(phone.locator(".starts").get_by_role("link", name="Character sheet")).to_be_in_viewport()
    phone.goto(f"{themed}grim/combat/")
    for title in ("Weapons", "Grappling"):
        phone.locator(".sections").get_by_role("link", name=title).tap()
        heading = phone.get_by_role("heading", name=title)
        expect(heading).to_be_in_viewport()
        heading.tap(trial=True)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("theme", theme_names())
def test_axe_finds_no_fault(new_page, themed, theme, scheme):
    page = new_page(phone=scheme == "light", color_scheme=scheme, reduced_motion="reduce")
    page.goto(f"{themed}{theme}/basics/")
    page.evaluate(ADD_PAGES, [f"{themed}{theme}/{path}" for path in OTHER_PAGES])
    page.get_by_label("thrown").check()
    expect(page.locator("h1")).to_have_count(1 + len(OTHER_PAGES))
    assert faults(page) == []
