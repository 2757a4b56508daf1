"""`rulebinder serve`, in a process of its own."""

import re
import signal
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect


@pytest.fixture
def preview(lantern):
    command = [sys.executable, "-m", "builder", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=lantern.root, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield next(
                found[0] for line in server.stderr if (found := re.search(r"http://\S+", line))
            )
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.stderr.read()
    assert server.returncode == 0


def test_the_page_follows_saves_and_survives_slips(lantern, preview, page):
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


def test_a_busy_port_is_explained(lantern):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = lantern.run("serve", "--port", taken.getsockname()[1])
    assert result.status == 1
    assert "choose another with --port" in result.err
