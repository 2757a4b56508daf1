"""A keystroke's results in the search dialog, among 10,000 entries against 1,000."""

import json
from statistics import median

from tests.benchmarks.browsing import chromium
from tests.benchmarks.games import write_game
from tests.benchmarks.measure import rulebinder
from tests.benchmarks.rows import Row, duration
from tests.support import serving

_TWO_FRAMES = 2 / 60  # seconds
# From the key to the names being in the page, laid out.
_KEYSTROKE = """(text) => new Promise((resolve) => {
    const [input, found] = [".search input", ".found"].map((one) => document.querySelector(one));
    const start = performance.now();
    input.value = text;
    input.dispatchEvent(new Event("input", {bubbles: true}));
    setTimeout(() => resolve(found.offsetHeight >= 0 && (performance.now() - start) / 1000));
})"""


def rows(folder):
    with chromium() as browser:
        small, large = (_keystroke(browser, folder / str(size), size) for size in (1000, 10_000))
    yield Row(
        "A keystroke's results among 10,000 entries",
        "Our 1,000",
        duration(large),
        duration(small),
        f"{duration(large - small)} more",
        "under two frames more",
        large - small < _TWO_FRAMES,
    )


def _keystroke(browser, root, entries):
    """Types some names letter by letter, each with a slip. Gives the median of their slowest."""
    write_game(root, entries)
    rulebinder("build", "--no-pdf", "--project", root)
    [index] = root.glob("site/*/search.index/names.json")
    pages = json.loads(index.read_bytes())
    names = [names[0] for _, _, names, _, facts in pages if facts][:: entries // 9]
    with serving(root / "site") as address:
        page = browser.new_page()
        page.goto(address)
        page.keyboard.press("/")
        page.wait_for_selector(".found[aria-busy=false]", state="attached")
        slowest = []
        for name in names:
            typed = name[:3] + name[4:]
            starts = (typed[: length + 1] for length in range(len(typed)))
            slowest.append(max(page.evaluate(_KEYSTROKE, start) for start in starts))
            assert name in page.locator(".found strong").all_inner_texts(), name
            page.wait_for_selector(".found[aria-busy=false]")
    return median(slowest)
