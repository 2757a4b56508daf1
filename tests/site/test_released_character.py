"""A character that the first release stored in a browser."""

import json
import shutil

from playwright.sync_api import expect

from tests.support import ROOT, serving, succeed

RELEASED = ROOT / "tests" / "released"


def test_it_opens_whole(page, tmp_path):
    root = shutil.copytree(RELEASED / "project", tmp_path / "project")
    succeed("build", "--project", root, "--game", "forge", "--no-pdf")
    stored = (RELEASED / "character.json").read_text(encoding="utf-8")
    with serving(root / "site") as address:
        page.goto(f"{address}forge/sheet/hero/")
        key = "rulebinder character /forge/ mjl0abcd"
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, stored])
        page.reload()
        expect(page.get_by_label("Axes: Total", exact=True)).to_have_text("5")
        with page.expect_download() as download:
            page.get_by_role("button", name="Export", exact=True).click()
        assert json.loads(download.value.path().read_bytes()) == json.loads(stored)
