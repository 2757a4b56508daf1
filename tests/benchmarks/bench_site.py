"""The site, against the same pages in default MkDocs Material, and against itself at ten times."""

import json
import re
import sys

from tests.benchmarks.games import write_game
from tests.benchmarks.measure import measure, rulebinder
from tests.benchmarks.rows import at_most, faster, memory


def rows(folder):
    small, large = (_build(folder / str(size), size) for size in (1000, 10_000))
    _write_plain(folder / "1000/site", folder / "plain")
    plain = measure(sys.executable, "-m", "mkdocs", "build", cwd=folder / "plain")
    yield faster("Site of 1,000 entries", "Default Material", small.wall, plain.wall, times=3)
    yield at_most("Site of 10,000 entries", "Our 1,000", large.wall, small.wall, times=11)
    yield memory("Site of 10,000 entries", large.peak, gigabytes=1)


def _build(root, entries):
    write_game(root, entries)
    return rulebinder("build", "--no-pdf", "--project", root)


def _write_plain(site, project):
    """The bodies go in as finished HTML, which spares MkDocs the Markdown."""
    for page in site.rglob("index.html"):
        article = re.search(r"<article.*?>(.*)</article>", page.read_text("utf-8"), re.DOTALL)[1]
        title = re.search(r"<h1.*?>(.*?)</h1>", article)[1]
        file = (
            project
            / "docs"
            / f"{page.parent.relative_to(site).as_posix()}.md".replace("..", "index.")
        )
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"# {title}\n\n{article.strip()}\n", encoding="utf-8")
    settings = {"site_name": "Plain", "theme": "material"}
    (project / "mkdocs.yml").write_text(json.dumps(settings), encoding="utf-8")
