"""`rulebinder serve`, in a process of its own."""

import re
import signal
import socket
from urllib.error import URLError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.previews import previewing


@pytest.fixture
def preview(lantern):
    with previewing(lantern.root) as address:
        yield address


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_it_cleanly_even_in_the_background(lantern, stop):
    with previewing(lantern.root, stop, ignoring=signal.SIGINT) as address:
        assert b"Lantern" in urlopen(address, timeout=60).read()
    with pytest.raises(URLError):
        urlopen(address, timeout=60)


def follow(page, address):
    """Opens the page, and leaves a mark that a reload would wipe."""
    with page.expect_request(re.compile("state.json")):
        page.goto(address)
    page.evaluate("window.unreloaded = true")


def test_the_page_follows_saves_and_survives_mistakes(lantern, preview, page):
    article, problems = page.locator("article"), page.locator("pre[role=alert]")
    page.goto(f"{preview}lantern/basics/")
    page.evaluate("scrollTo(0, 600)")
    lantern.add("chapters/basics.md", "Fresh words.")
    expect(article).to_contain_text("Fresh words.")
    page.wait_for_function("Math.abs(scrollY - 600) < 5")

    settings = lantern.read("game.yml")
    lantern.write("game.yml", settings[: settings.index("sp: 10")])
    expect(problems).to_contain_text("content/lantern/game.yml:9")
    (lantern.folder / "game.yml").rename(lantern.folder / "game.bak")
    expect(problems).to_contain_text("has no game.yml")
    page.reload()
    expect(article).to_contain_text("Fresh words.")

    lantern.write("game.yml", settings.replace("title: Lantern", "title: Lamp"))
    expect(page.locator(".trail")).to_contain_text("Lamp")
    expect(problems).to_be_hidden()
    assert (
        page.request.get(f"{preview}lantern/downloads/character-sheet.pdf")
        .body()
        .startswith(b"%PDF")
    )
    assert page.request.get(preview, headers={"Host": "example.org"}).status == 403
    assert not lantern.site.exists()


def test_a_save_changes_the_page_in_place_until_python_has_read_the_rules(lantern, preview, page):
    article = page.locator("article")
    follow(page, f"{preview}lantern/basics/")
    lantern.add("chapters/basics.md", "\nFresh words.\n\n![[Fall]]")
    expect(article).to_contain_text("Fresh words.")
    expect(article.locator(".calculator").last).to_contain_class("started")
    lantern.edit("chapters/basics.md", "Fresh words.\n\n", "")
    expect(article).not_to_contain_text("Fresh words.")
    assert page.evaluate("window.unreloaded")
    patched = article.inner_text()
    follow(page, page.url)
    assert article.inner_text() == patched

    article.locator(".calculator input").first.focus()
    lantern.add("chapters/basics.md", "\nLater words.")
    expect(article).to_contain_text("Later words.")
    assert not page.evaluate("window.unreloaded")


def test_new_files_and_styles_are_noticed(lantern, preview, page):
    page.goto(f"{preview}lantern/a-z/")
    lantern.write("chapters/more/extra.md", "# Zebras")
    expect(page.locator("article")).to_contain_text("Zebras")
    styles = lantern.root / "templates/assets/css/paper.css"
    styles.parent.mkdir(parents=True)
    styles.write_text("h1 { letter-spacing: 7px !important }")
    expect(page.locator("h1")).to_have_css("letter-spacing", "7px")


@pytest.mark.parametrize(
    ("name", "text"),
    [("mkdocs.yml", "extra_javascript: [assets/mine.js]"), ("templates/assets/js/main.js", "")],
)
def test_a_project_with_scripts_of_its_own_is_reloaded(lantern, request, page, name, text):
    lantern.write("../../templates/assets/mine.js", "").write(f"../../{name}", text)
    follow(page, f"{request.getfixturevalue('preview')}lantern/basics/")
    lantern.add("chapters/basics.md", "\nFresh words.")
    expect(page.locator("article")).to_contain_text("Fresh words.")
    assert not page.evaluate("window.unreloaded")


def test_a_busy_port_is_explained(lantern):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = lantern.run("serve", "--port", taken.getsockname()[1])
    assert result.status == 1
    assert "choose another with --port" in result.err
