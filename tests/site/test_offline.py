"""A game kept in the browser."""

from playwright.sync_api import expect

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


def test_a_new_edition_replaces_the_old_whole_or_not_at_all(page, lantern):
    knife = page.locator(".facts")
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
        expect(page.locator("p")).to_contain_text("not in the edition that you keep")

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
    assert page.evaluate("async () => (await caches.keys()).length") == 1
