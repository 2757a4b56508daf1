"""A game kept in the browser."""

import json
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.site.hosts import hosting
from tests.support import serving

TRY_UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    if (worker?.state === "installing") {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state ?? "redundant";
}"""


def keep(page, address):
    page.goto(f"{address}site/lantern/")
    page.get_by_role("button", name="Keep offline").click()
    expect(page.get_by_text("works here with no connection")).to_be_visible()


def test_everything_works_with_the_server_gone(page, lantern):
    lantern.add("entries/talent.yml", "- {name: Огонь, text: Flame.}")
    lantern.write("../other/game.yml", "format: 1\ntitle: Other")
    with serving(lantern.build().root) as address:
        keep(page, address)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{address}site/lantern/combat")
    page.keyboard.press("/")
    page.keyboard.type("flame")
    page.locator(".found a").click()
    expect(page.locator("h1")).to_have_text("Огонь")
    page.goto(f"{address}site/lantern/mechanic/check/?difficulty=12")
    expect(page.locator("output[name=success]")).to_have_text("8.3%")
    page.goto(f"{address}site/lantern/sheet/character/")
    page.get_by_role("button", name="New").click()
    expect(page.get_by_label("Hit points")).to_have_text("8")

    page.goto(f"{address}site/dice/?formula=3d6")
    expect(page.locator("output[name=result]")).to_have_text("10.5")
    page.goto(f"{address}site/")
    page.keyboard.press("/")
    page.keyboard.type("flame")
    expect(page.locator(".found strong")).to_have_text(["Огонь"])
    expect(page.locator(".search .status")).to_contain_text("these were not searched: Other.")
    page.goto(f"{address}site/other/")
    expect(page.get_by_text("games that you have not kept, need a connection")).to_be_visible()


def test_a_download_goes_on_from_another_page_and_an_update_fetches_only_changes(page, lantern):
    with hosting(lantern.build().root) as host:
        host.refuses = lambda path: path.endswith(".wasm")
        page.goto(f"{host.address}site/lantern/")
        page.get_by_role("button", name="Keep offline").click()
        expect(page.get_by_text("The download did not finish")).to_be_visible()
        host.asked, host.refuses = [], lambda _path: False
        page.goto(f"{host.address}site/lantern/combat/")
        page.evaluate("navigator.serviceWorker.ready")
        assert "/site/assets/pyodide/pyodide.asm.wasm" in host.asked
        assert "/site/lantern/weapon/knife/" not in host.asked

        # The browser looks for updates by itself too, and may find this one before the reload.
        host.asked = []
        lantern.add("entries/talent.yml", "- name: New").build()
        page.reload()
        expect(page.get_by_role("button", name="Switch to it")).to_be_visible()
        assert "/site/lantern/talent/new/" in host.asked
        assert [path for path in host.asked if "/weapon/" in path or "pyodide" in path] == []


def test_a_game_installs_as_an_app_with_its_emblem(page, lantern):
    Image.new("RGB", (600, 600), "lime").save(emblem := BytesIO(), "PNG")
    lantern.write("emblem.png", emblem.getvalue()).add("game.yml", "emblem: emblem.png").build()
    with serving(lantern.site) as address:
        page.goto(f"{address}lantern/combat/")
        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], f"{address}lantern/")
    assert (manifest["name"], manifest["display"]) == ("Lantern", "standalone")
    for icon, size in zip(manifest["icons"], (192, 512), strict=True):
        picture = Image.open(lantern.site / "lantern" / icon["src"]).convert("RGB")
        red, green, _ = picture.getpixel((size // 2, size // 2))
        assert (picture.size, red < 20, green > 235) == ((size, size), True, True)


@pytest.mark.slow
def test_a_new_edition_replaces_the_old_whole_or_not_at_all(page, lantern):
    knife = page.locator(".entry")
    with serving(lantern.build().root) as address:
        keep(page, address)
        lantern.edit("entries/weapon.yml", "d4", "d12").add(
            "entries/talent.yml", "- name: New"
        ).build()
        archive = lantern.site / "lantern/engine.zip"
        whole = archive.read_bytes()
        archive.write_bytes(b"half uploaded")
        page.goto(f"{address}site/lantern/weapon/knife/")
        assert page.evaluate(TRY_UPDATE) == "redundant"
        page.goto(f"{address}site/lantern/talent/new/")
        expect(page.get_by_text("not in the edition that you keep")).to_be_visible()

        archive.write_bytes(whole)
        page.goto(f"{address}site/lantern/weapon/knife/")
        # An attempt that began while the file was still damaged may fail first.
        assert "installed" in (page.evaluate(TRY_UPDATE) for _ in range(3))
        switch = page.get_by_role("button", name="Switch to it")
        expect(switch).to_be_visible()
        expect(knife).to_contain_text("d4")
        switch.click()
        expect(knife).to_contain_text("d12")
    page.goto(f"{address}site/lantern/mechanic/attack/?weapon=knife")
    expect(page.locator("[data-control=weapon] [data-facts]")).to_contain_text("Damage d12")
    assert sum("/lantern/ " in name for name in page.evaluate("caches.keys()")) == 1
