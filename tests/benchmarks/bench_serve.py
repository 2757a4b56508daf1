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

_PAUSE = 4  # seconds between saves
_EDITS = {
    "a chapter": ("chapters/combat.md", "combat/", "A fight runs"),
    "an entry": ("entries/feat/general.yml", "feat/quick-draw/", "You may draw"),
}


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
            saves = {}
            for what, (name, path, words) in _EDITS.items():
                page.goto(f"{address}zenenthia/{path}")
                saves[what] = median(_save(page, game / name, words, f"Word{n}") for n in range(7))
        finally:
            server.terminate()
    for what, taken in saves.items():
        work = f"`serve` of Zenenthia, from saving {what} to its page"
        yield at_most(work, "A cold `build --no-pdf`", taken, cold, times=0.1)


def _save(page, file, words, added):
    time.sleep(_PAUSE)
    text = file.read_text(encoding="utf-8")
    assert words in text
    start = time.perf_counter()
    file.write_text(text.replace(words, f"{words} {added}", 1), encoding="utf-8")
    page.wait_for_function("(word) => document.body?.textContent.includes(word)", arg=added)
    return time.perf_counter() - start
