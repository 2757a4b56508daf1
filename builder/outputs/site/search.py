"""One game's search index: Pagefind's for the text, and a list of names that rank above it."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from html import unescape
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from typing import TypeAlias

from markupsafe import Markup
from pagefind_bin import get_executable

from builder.diagnostics.problems import BuildError
from builder.load.files.npm import NpmPackage
from builder.model.game import Thing
from builder.outputs.site.key_facts import key_facts
from builder.outputs.site.page import Outline, Page
from builder.render.typography import as_typed, typeset
from calculators.model.values import Link

# Waits for some files, and gives them by name.
PendingFiles: TypeAlias = Callable[[], dict[str, bytes]]

FOLDER = "search.index/"  # no chapter or kind can have a dot in its address
# What a chapter embeds is found on its own page.
_UNSEARCHED = "nav, .calculator, .list, .trees, .downloads, .titled, .aliases, .formulas"
# Pagefind puts no full stop after these, so an excerpt would run on from them.
_UNSTOPPED_ENDS = ("</th>", "</span> </p>")
_UNUSED = re.compile(r"-ui\.|highlight|worker")
_MOST_FRAGMENTS = 200  # each is a file to fetch for offline use
_MOST_FRAGMENTS_EMBEDDED = 20  # itch.io counts files
_MARKUP = re.compile(r"<script.*?</script>|<[^>]*>", re.DOTALL)
_WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f])+")  # an accent may be a character of its own
UFUZZY = NpmPackage(
    name="@leeoniya/ufuzzy",
    version="1.0.19",
    hashes={
        "dist/uFuzzy.mjs": "974c01859c55217ec8aa408579f4e8d14db6fe7e51800dbea0640b207c102134",
        "LICENSE": "b43d07fcc08f2b2831cdf80bbff2102288222e8b5750b8f92b361dd6bf10dd17",
    },
    title="uFuzzy, which the search uses",
    megabytes=1,
    mirror_variable="RULEBINDER_UFUZZY_URL",
)
# The category is a word on the page too, since Pagefind fails on a site that has no words at all.
_PAGE = Markup(
    '<html><body data-pagefind-meta="number:{number}">'
    '{body}<p data-pagefind-filter="category">{category}</p></body></html>'
)


def matcher_files() -> dict[str, Path]:
    """The library that forgives slips. Like Pyodide's, its `.mjs` is renamed."""
    folder = UFUZZY.folder()
    return {
        "assets/ufuzzy/uFuzzy.js": folder / "dist/uFuzzy.mjs",
        "assets/ufuzzy/LICENSE.txt": folder / "LICENSE",
    }


@contextmanager
def indexing(medium: Page, pages: Sequence[tuple[Outline, str]]) -> Iterator[PendingFiles]:
    """Of pages and their bodies. Pagefind works while the caller does."""
    game = medium.game
    fragments = _MOST_FRAGMENTS_EMBEDDED if medium.plan.is_embedded else _MOST_FRAGMENTS
    text_index = _pagefind(pages, game.settings.language, fragments) if pages else nullcontext(dict)
    with text_index as pending:
        files = {"names.json": _names(medium, [page for page, _ in pages])}
        if pages:
            files["words.txt"] = _vocabulary(body for _, body in pages).encode()
        yield lambda: {
            f"{game.id}/{FOLDER}{name}": one for name, one in (files | pending()).items()
        }


def _names(medium: Page, pages: Sequence[Outline]) -> bytes:
    """A result in the text gives its page's number in this list."""
    game, plan = medium.game, medium.plan
    with plan.speaking_for(game):
        names = [
            (
                plan.href(page.path),
                page.category,
                [typeset(name, game) for name in (page.title, *page.aliases)],
                [(heading.id, heading.title) for heading in page.headings],
                _facts(medium, page.subject) if isinstance(page.subject, Thing) else [],
            )
            for page in pages
        ]
    return json.dumps(names, ensure_ascii=False, separators=(",", ":")).encode()


def _facts(medium: Page, thing: Thing) -> list[tuple[str, str]]:
    facts = key_facts(medium, thing) if isinstance(thing, Link) else []
    secret = medium.renderer.secret_mark(thing)
    return [("", secret.words), *facts] if secret else facts


def _vocabulary(bodies: Iterable[str]) -> str:
    """Each word once, for the page to mend a slip by."""
    runs: set[str] = set()
    for body in bodies:
        runs.update(_MARKUP.sub(" ", body).split())
    return " ".join(sorted(set(_WORD.findall(unescape(" ".join(runs)).lower()))))


@contextmanager
def _pagefind(
    pages: Sequence[tuple[Outline, str]], language: str, fragments: int
) -> Iterator[PendingFiles]:
    with TemporaryDirectory() as scratch:
        for number, (page, body) in enumerate(pages):
            html = _PAGE.format(number=number, category=page.category, body=_searchable(body))
            Path(scratch, f"{number}.html").write_text(html, encoding="utf-8")
        options = {
            "site": ".",
            "force-language": language,
            "exclude-selectors": _UNSEARCHED,
            "max-fragments": fragments,
        }
        command = [get_executable(), *(f"--{name}={value}" for name, value in options.items())]
        with Popen(command, cwd=scratch, stdout=DEVNULL, stderr=PIPE, text=True) as process:  # noqa: S603
            try:
                yield partial(_made_by, process, Path(scratch, "pagefind"))
            finally:
                process.kill()  # in case the build has failed meanwhile


def _made_by(process: Popen[str], folder: Path) -> dict[str, bytes]:
    errors = process.communicate()[1]
    if process.returncode:
        raise BuildError(f"The search index could not be made: {errors.strip()}")
    made = sorted(path for path in folder.rglob("*.*") if not _UNUSED.search(path.name))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in made}


def _searchable(html: str) -> Markup:
    """Pagefind splits words at a straight apostrophe only, and skips the text of buttons."""
    plain = re.sub(r'<button type="button" class="dice"[^>]*>([^<]*)</button>', r"\1", html)
    for end in _UNSTOPPED_ENDS:
        plain = plain.replace(end, f".{end}")
    return Markup(as_typed(plain))  # noqa: S704
