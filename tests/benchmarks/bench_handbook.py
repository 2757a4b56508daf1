"""A handbook of about 100 pages, against two other ways to page it, and one of about 1,000."""

import subprocess
import sys
import tarfile

from pypdf import PdfReader

from builder.model.themes import DEFAULT_THEME, theme_names
from tests.benchmarks.games import write_game
from tests.benchmarks.measure import measure
from tests.benchmarks.rows import at_most, faster, memory

_PAGED = "pagedjs@0.4.3"
_ENTRIES = 640  # for about 100 pages


def rows(folder):
    small, large = folder / "small", folder / "large"
    write_game(small, _ENTRIES)
    write_game(large, 10 * _ENTRIES)
    subprocess.run(["npm", "pack", _PAGED], cwd=small, check=True, capture_output=True)
    with tarfile.open(next(small.glob("*.tgz"))) as package:
        package.extract("package/dist/paged.polyfill.js", small, filter="data")

    ours, work = _print("ours", small)
    for way, name, times in (("one_call", "One WeasyPrint call", 4), ("paged", "Paged.js", 2)):
        theirs, pages = _print(way, small)
        yield faster(f"Handbook of {work}", f"{name}, {pages}", ours.wall, theirs.wall, times=times)
    yield from _themed(small, ours, work)
    long, pages = _print("ours", large)
    yield at_most(f"Handbook of {pages}", f"Our {work}", long.wall, ours.wall, times=11)
    yield memory(f"Handbook of {pages}", long.peak, gigabytes=2)


def _themed(root, classic, work):
    settings = next(root.glob("content/*/game.yml"))
    plain = settings.read_text("utf-8")
    for theme in (name for name in theme_names() if name != DEFAULT_THEME):
        settings.write_text(f"{plain}theme: {theme}\n", "utf-8")
        cost, pages = _print("ours", root)
        yield at_most(
            f"Handbook in {theme}, {pages}", f"Classic, {work}", cost.cpu, classic.cpu, times=1.3
        )


def _print(way, root):
    cost = measure(sys.executable, "-m", "tests.benchmarks.handbooks", way, root)
    return cost, f"{len(PdfReader(root / f'{way}.pdf').pages):,} pages"
