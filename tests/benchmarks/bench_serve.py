"""From saving a file to seeing the new page in Chromium, against a cold `build --no-pdf`."""

import re
import shutil
import subprocess
import sys
import time
from statistics import median

from tests.benchmarks.browsing import chromium
from tests.benchmarks.measure import rulebinder
from tests.benchmarks.rows import at_most
from tests.support import ROOT


def rows(folder):
    game = shutil.copytree(ROOT / "content/zenenthia", folder / "content/zenenthia")
    cold = median(rulebinder("build", "--no-pdf", "--project", folder).wall for _ in range(3))
    command = [sys.executable, "-m", "builder", "serve", "--port", "0", "--project", folder]
    with (
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server,
        chromium() as browser,
    ):
        try:
            address = next(
                found[0] for line in server.stderr if (found := re.search(r"http\S+", line))
            )
            page = browser.new_page()
            page.goto(f"{address}zenenthia/combat/")
            warm = median(_save(page, game / "chapters/combat.md", f"Word{n}") for n in range(7))
        finally:
            server.terminate()
    yield at_most(
        "`serve` of Zenenthia, from a save to the page",
        "A cold `build --no-pdf`",
        warm,
        cold,
        times=0.1,
    )


def _save(page, chapter, word):
    time.sleep(1)
    text, start = chapter.read_text(encoding="utf-8"), time.perf_counter()
    with page.expect_event("domcontentloaded"):
        chapter.write_text(f"{text}\n{word}\n", encoding="utf-8")
    taken = time.perf_counter() - start
    assert word in page.locator("article").inner_text()
    return taken
