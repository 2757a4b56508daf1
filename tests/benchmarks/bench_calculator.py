"""A calculator's first recomputed answer, against Pyodide starting with nothing to do."""

import gzip
import shutil
from statistics import median

from builder.outputs.site import pyodide
from tests.benchmarks.browsing import chromium
from tests.benchmarks.measure import rulebinder
from tests.benchmarks.rows import Row, at_most, duration, smaller
from tests.support import ROOT, serving

_PAGE = "zenenthia/mechanic/attack/"
_FRAMES = 2 / 60  # seconds
_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
_BARE = """() => new Promise((resolve) => {
    const start = performance.now();
    const worker = new Worker("/bare/worker.js", {type: "module"});
    worker.onmessage = () => resolve(performance.now() - start);
})"""
_ANSWER = """(value) => new Promise((resolve) => {
    const [start, input] = [performance.now(), document.querySelector("[name=defense]")];
    const done = () => resolve(performance.now() - start);
    new MutationObserver(done).observe(document.querySelector("output"), {childList: true});
    input.value = value;
    input.dispatchEvent(new Event("input", {bubbles: true}));
})"""


def rows(folder):
    shutil.copytree(ROOT / "content/zenenthia", folder / "content/zenenthia")
    rulebinder("build", "--no-pdf", "--project", folder)
    yield from measured(folder / "site", repeats=7)


def measured(site, repeats):
    """No worker has started when the clock does. In use, one starts when an input is focused."""
    shutil.copytree(pyodide.runtime(), site / "bare", dirs_exist_ok=True)
    (site / "bare/worker.js").write_text(_BARE_WORKER, encoding="utf-8")
    bare, first, later = ([], []), ([], []), []
    with serving(site) as address, chromium() as browser:
        sizes = [_download(browser, address, site, script) for script in (_ANSWER, _BARE)]
        for script, visits in [(_BARE, bare), (_ANSWER, first)] * repeats:
            with browser.new_context() as context:
                page = context.new_page()
                for times in visits:
                    page.goto(address + _PAGE, wait_until="networkidle")
                    times.append(page.evaluate(script, 9) / 1000)
                    if visits is first:
                        later += [page.evaluate(script, n) / 1000 for n in range(10, 15)]
    # Each is set against bare Pyodide on the same visit, which gains from the browser's caches too.
    for visit, ours, theirs in zip(("first", "later"), first, bare, strict=True):
        yield at_most(
            f"A calculator's first answer, on a {visit} visit",
            "Bare Pyodide starting",
            median(ours),
            median(theirs),
            times=0.45,
        )
    yield smaller("Its download, gzipped", "Bare Pyodide", *sizes)
    yield Row(
        "Its later answers",
        "",
        duration(median(later)),
        "",
        "",
        "two frames, 33 ms",
        median(later) <= _FRAMES,
    )


def _download(browser, address, site, script):
    """The bytes that the script fetches, once the page itself has loaded."""
    with browser.new_context() as context:
        page, paths = context.new_page(), set()
        page.goto(address + _PAGE, wait_until="networkidle")
        context.on("request", lambda request: paths.add(request.url.removeprefix(address)))
        page.evaluate(script, 9)
    assert any(path.endswith(".wasm") for path in paths)
    return sum(len(gzip.compress((site / path).read_bytes(), 6)) for path in paths)
