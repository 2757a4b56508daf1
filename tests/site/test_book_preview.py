"""The handbook's pages in `rulebinder serve`."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.pdfs import pages
from tests.previews import previewing

SLOW = {"timeout": 90_000}


@pytest.fixture
def game(blank):
    blank.add("game.yml", "paper: a5").write("chapters/a.md", "# Arrival\n\nSee [[Battle]].")
    return blank.write("chapters/b.md", "# Battle\n\n" + "Swords ring out. " * 300)


@pytest.mark.slow
def test_the_pages_follow_the_chapter_that_is_saved(game, page):
    images, problems = page.locator("main img"), page.locator("pre[role=alert]")
    page.set_viewport_size({"width": 1200, "height": 900})
    with previewing(game.root) as address:
        page.goto(f"{address}lantern/b/")
        page.get_by_role("link", name="Book pages").click()
        expect(images.first).to_have_attribute("alt", re.compile("Swords ring"), **SLOW)
        expect(page.get_by_role("status")).to_have_text("Pages 4 to 5")
        left, right = (image.bounding_box() for image in images.all())
        assert left["y"] == right["y"]
        assert right["x"] == pytest.approx(left["x"] + left["width"], abs=2)
        first = images.first.get_attribute("src")

        page.evaluate("window.unreloaded = true")
        game.add("chapters/b.md", "\nThe dust settles.")
        expect(images.last).to_have_attribute("alt", re.compile("The dust settles"), **SLOW)
        assert images.first.get_attribute("src") == first
        drawn = Image.open(io.BytesIO(page.request.get(f"{address}.preview/{first}").body()))
        assert drawn.convert("L").getextrema()[0] < 80

        game.add("chapters/a.md", "\n[[Nowhere]]")
        expect(problems).to_contain_text("Nowhere", **SLOW)
        expect(images).to_have_count(2)
        game.edit("chapters/a.md", "[[Nowhere]]", "A long road. " * 350)
        expect(page.get_by_role("combobox")).to_have_value("lantern/a", **SLOW)
        expect(problems).to_be_hidden()
        assert images.first.bounding_box()["x"] == right["x"]
        shown = [" ".join(image.get_attribute("alt").split()) for image in images.all()]
        assert page.evaluate("window.unreloaded")

        page.get_by_role("combobox").select_option(label="Battle")
        expect(page.get_by_role("status")).to_have_text("Pages 5 to 6", **SLOW)
    book = pages(game.build(pdf=True).site / "lantern/downloads/handbook.pdf")
    assert "Battle (p. 5)" in shown[0]
    assert [text.count("road") for text in shown] == [text.count("road") for text in book[2:4]]
    assert "Swords ring" in book[4]
