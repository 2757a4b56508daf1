"""The site on hosts that are unlike a plain web server."""

import re
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.site.hosts import NoFolders, WithErrorPage, hosting

FOLDER_LINK = re.compile(r'''(?:href=|"address": )"(?!http)(?:[^"?#]*/|[./]+)(?:[?#][^"]*)?"''')


def test_a_wrong_address_offers_near_names_and_the_search(page, games, tmp_path):
    (tmp_path / "site").symlink_to(games.folder / "ash")
    with hosting(tmp_path, WithErrorPage) as host:
        for path in ("lantern/weapon/spaer/", "old/deep/spaer.html"):
            page.goto(f"{host.address}site/{path}", wait_until="commit")
            expect(page.locator("[data-near] strong").first).to_have_text("Spear")
            expect(page.locator("[data-address]")).to_have_text(path.removeprefix("lantern/"))
        page.get_by_role("button", name="Search the rules").click()
        expect(page.get_by_role("searchbox")).to_have_value("spaer")
        page.keyboard.press("Enter")
        expect(page).to_have_url(f"{host.address}site/lantern/weapon/spear/")


def test_the_itch_export_needs_no_folder_addresses_and_no_unusual_types(page, lantern, tmp_path):
    (lantern.root / "mkdocs.yml").write_text("site_name: All my games")
    result = lantern.run(
        "export", "itch", "--game", "lantern", "--no-pdf", "--out", tmp_path / "out"
    )
    assert result.status == 0, result.err
    with ZipFile(tmp_path / "out/site.zip") as archive:
        archive.extractall(tmp_path / "www/html/123")
    pages = (tmp_path / "www").rglob("*.html")
    assert [one for one in pages if FOLDER_LINK.search(one.read_text("utf-8"))] == []
    with hosting(tmp_path / "www", NoFolders) as host:
        page.goto(f"{host.address}html/123/index.html")
        page.get_by_role("link", name="Read the rules").click()
        page.locator(".menu").get_by_role("link", name="Weapons").click()
        expect(page.locator(".md-header__topic a")).to_have_text("Lantern")
        page.locator(".list.started").get_by_role("link", name="Spear").hover()
        expect(page.locator(".preview")).to_contain_text("d8")
        page.keyboard.press("/")
        page.keyboard.type("chekc")
        page.locator(".found a", has_text="Calculator").first.click()
        page.fill("[name=difficulty]", "12")
        expect(page.locator("output[name=success]")).to_have_text("8.3%")
    assert {address for address, status in page.responses.items() if (status or 0) >= 400} == set()


def test_a_game_too_large_for_itch_is_told_what_to_do(blank, tmp_path):
    blank.add("game.yml", "kinds: {rune: {fields: {}}}")
    blank.write("entries/rune.yml", "\n".join(f"- name: R{n}" for n in range(950)))
    result = blank.run("export", "itch", "--game", "lantern", "--no-pdf", "--out", tmp_path / "out")
    assert result.status == 1
    assert "itch.io takes at most 1,000" in result.err
    assert "rulebinder build" in result.err
    assert not (tmp_path / "out/site.zip").exists()
