"""From saving a chapter to seeing its book pages in Chromium, against a cold build of the book."""

import re
import shutil
import sys
import time
from statistics import median

from tests.benchmarks.browsing import chromium
from tests.benchmarks.measure import measure
from tests.benchmarks.rows import at_most
from tests.previews import previewing
from tests.support import ROOT

_SAVES = 7
_PAUSE = 4  # seconds between saves
_PARAGRAPH = re.compile(r"(?<=\n\n)(?=[A-Z][a-z]+ )")
_SHOWS = "(word) => [...document.images].some((image) => image.alt.includes(word))"


def rows(folder):
    game = shutil.copytree(ROOT / "content/zenenthia", folder / "content/zenenthia")
    cold = measure(sys.executable, "-m", "tests.benchmarks.handbooks", "ours", folder).wall
    with previewing(folder) as address, chromium() as browser:
        page = browser.new_page()
        page.goto(f"{address}.preview/book.html")
        page.wait_for_selector("main img", timeout=600_000)
        chapters = sorted(game.glob("chapters/*.md"))[:_SAVES]
        taken = median(_save(page, chapter, f"Word{n}") for n, chapter in enumerate(chapters))
    work = "`serve` of Zenenthia, from saving a chapter to its book pages"
    yield at_most(work, "A cold build of the book", taken, cold, times=0.15)


def _save(page, file, word):
    time.sleep(_PAUSE)
    # At the end of its first sentence, since a theme may set the opening words in capitals.
    text = file.read_text(encoding="utf-8")
    end = text.index(".", _PARAGRAPH.search(text).end())
    start = time.perf_counter()
    file.write_text(f"{text[:end]} {word}{text[end:]}", encoding="utf-8")
    page.wait_for_function(_SHOWS, arg=word, timeout=120_000)
    return time.perf_counter() - start
