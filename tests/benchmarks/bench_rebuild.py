"""A second `build` after a one-word edit, against a cold one."""

import shutil

from tests.benchmarks.games import write_game
from tests.benchmarks.measure import rulebinder
from tests.benchmarks.rows import at_most
from tests.support import ROOT


def rows(folder):
    zenenthia = folder / "real/content/zenenthia"
    shutil.copytree(ROOT / "content/zenenthia", zenenthia)
    yield _row("Zenenthia", zenenthia / "chapters/combat.md")
    yield _row("600 entries", write_game(folder / "made", 600) / "chapters/part-2.md")


def _row(name, chapter):
    build = "build", "--project", chapter.parents[3]
    cold = rulebinder(*build)
    text = chapter.read_text(encoding="utf-8")
    assert " the " in text
    chapter.write_text(text.replace(" the ", " whichever ", 1), encoding="utf-8")
    warm = rulebinder(*build)
    work = f"`build` of {name} after a one-word edit"
    return at_most(work, "A cold build", warm.wall, cold.wall, times=0.25)
