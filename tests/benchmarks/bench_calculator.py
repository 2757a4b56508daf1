"""A calculator's first recomputed answer, against Pyodide starting with nothing to do."""

import shutil
from statistics import median

from builder.outputs.site import pyodide
from tests.benchmarks.browsing import chromium
from tests.benchmarks.measure import rulebinder
from tests.benchmarks.rows import Row, at_most, duration
from tests.support import ROOT, serving

_FRAMES = 2 / 60  # seconds
_BARE_WORKER = """import { loadPyodide } from "./assets/pyodide/pyodide.js";
import createPyodideModule from "./assets/pyodide/pyodide.asm.js";
const stdLibURL = "/whole-library.zip";
postMessage((await loadPyodide({ createPyodideModule, stdLibURL })).runPython("1"));"""
_BARE = """() => new Promise((resolve) => {
    const start = performance.now();
    new Worker("/bare.js", {type: "module"}).onmessage = () => resolve(performance.now() - start);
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
    (folder / "site/bare.js").write_text(_BARE_WORKER, encoding="utf-8")
    shutil.copy(pyodide.runtime() / pyodide.LIBRARY, folder / "site/whole-library.zip")
    bare, first, later = ([], []), ([], []), []
    with serving(folder / "site") as address, chromium() as browser:
        for script, visits in [(_BARE, bare), (_ANSWER, first)] * 5:
            with browser.new_context() as context:
                page = context.new_page()
                for times in visits:
                    page.goto(f"{address}zenenthia/mechanic/attack/", wait_until="networkidle")
                    times.append(page.evaluate(script, 9) / 1000)
                    if visits is first:
                        later += [page.evaluate(script, n) / 1000 for n in range(10, 15)]
    # Each is set against bare Pyodide on the same visit, which gains from the browser's caches too.
    for visit, ours, theirs, times in zip(
        ("first", "later"), first, bare, (1.15, 0.45), strict=True
    ):
        yield at_most(
            f"A calculator's first answer, on a {visit} visit",
            "Bare Pyodide starting",
            median(ours),
            median(theirs),
            times=times,
        )
    yield Row(
        "Its later answers",
        "",
        duration(median(later)),
        "",
        "",
        "two frames, 33 ms",
        median(later) <= _FRAMES,
    )
