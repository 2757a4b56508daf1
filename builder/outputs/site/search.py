"""One game's search index: Pagefind's for the text, and a list of names that rank above it."""

import json
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from markupsafe import Markup
from pagefind_bin import get_executable

from builder.diagnostics.problems import BuildError
from builder.model.game import Game
from builder.outputs.site.page import Outline

FOLDER = "search.index/"  # no chapter or kind can have a dot in its address
# What a chapter embeds is found on its own page.
_UNSEARCHED = "nav, .calculator, .list, .trees, .downloads, .titled, .aliases, .formulas"
_UNUSED = re.compile(r"-ui\.|highlight|worker")
_MOST_FRAGMENTS = 200  # each is a file to fetch for offline use
# The category is a word on the page too, since Pagefind fails on a site that has no words at all.
_PAGE = Markup(
    '<html><body data-pagefind-meta="number:{number}">'
    '{body}<p data-pagefind-filter="category">{category}</p></body></html>'
)


def index(game: Game, pages: Sequence[tuple[Outline, str]]) -> dict[str, bytes]:
    """A result gives its page's number in `names.json`."""
    names = [
        (
            page.path,
            page.category,
            [page.title, *page.aliases],
            [(h.id, h.title) for h in page.headings],
        )
        for page, _ in pages
    ]
    files = {"names.json": json.dumps(names, ensure_ascii=False).encode()}
    files |= _pagefind(pages, game.settings.language) if pages else {}
    return {f"{game.id}/{FOLDER}{name}": content for name, content in files.items()}


def _pagefind(pages: Sequence[tuple[Outline, str]], language: str) -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        for number, (page, body) in enumerate(pages):
            html = _PAGE.format(number=number, category=page.category, body=_searchable(body))
            Path(scratch, f"{number}.html").write_text(html, encoding="utf-8")
        options = {
            "site": ".",
            "force-language": language,
            "exclude-selectors": _UNSEARCHED,
            "max-fragments": _MOST_FRAGMENTS,
        }
        command = [get_executable(), *(f"--{name}={value}" for name, value in options.items())]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)  # noqa: S603
        if done.returncode:
            raise BuildError(f"The search index could not be made: {done.stderr.strip()}")
        folder = Path(scratch, "pagefind")
        made = sorted(path for path in folder.rglob("*.*") if not _UNUSED.search(path.name))
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in made}


def _searchable(html: str) -> Markup:
    """Pagefind splits words at a straight apostrophe only, and skips the text of buttons."""
    plain = re.sub(r'<button type="button" class="dice"[^>]*>([^<]*)</button>', r"\1", html)
    return Markup(plain.replace("’", "'"))  # noqa: S704
