"""A second `build` after a one-word edit, against a cold one."""

import re
import shutil
from statistics import median

from tests.benchmarks.games import write_game
from tests.benchmarks.measure import rulebinder
from tests.benchmarks.rows import at_most
from tests.support import ROOT

_EDITS = 7
_PARAGRAPH = re.compile(r"(?<=\n\n)(?=[A-Z])")


def rows(folder):
    zenenthia = shutil.copytree(ROOT / "content/zenenthia", folder / "real/content/zenenthia")
    yield _row("Zenenthia", zenenthia)
    yield _row("600 entries", write_game(folder / "made", 600))


def _row(name, game):
    """An edit that moves a word to another page also changes the index, so there are several."""
    build = "build", "--project", game.parents[1]
    cold, warm = rulebinder(*build).wall, []
    for chapter in sorted(game.glob("chapters/*.md"))[:_EDITS]:
        text, added = _PARAGRAPH.subn("Whichever ", chapter.read_text(encoding="utf-8"), count=1)
        assert added
        chapter.write_text(text, encoding="utf-8")
        warm.append(rulebinder(*build).wall)
    work = f"`build` of {name} after a one-word edit"
    return at_most(work, "A cold build", median(warm), cold, times=0.25)
