"""The header, page contents and footer around each page.

MkDocs takes several milliseconds over each page. The pages of one list differ only in title,
address and body, so it renders one frame for them all, with gaps that are filled here.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from html import escape
from pathlib import Path
from posixpath import split
from urllib.parse import quote

from builder.outputs.site import mkdocs
from builder.outputs.site.navigation import NOT_FOUND, dice_path, reading_order
from builder.outputs.site.page import Outline
from builder.outputs.site.plan import NO_GAME, SitePlan
from calculators.words import _

_GAP = "rulebinder-gap-"
_TITLE, _NAME = f"{_GAP}title", f"{_GAP}name"
_START, _END = "<!--rulebinder-start-->", "<!--rulebinder-end-->"
# MkDocs makes the style sheet's gap relative, as if it were a file.
_GAPS = re.compile(
    rf"(?:(?:\.\./)+(?={mkdocs.STYLES_GAP}))?{_GAP}"
    "(title|name|head|body|styles|game|overview|emblem|tools|menu)"
)
_MARKDOWN_SIGNS = re.compile(r"[\\`*_{}\[\]!~^]|(?<!&)#")
_UNUSED = re.compile(r"\.map$|/lunr/|/workers/search\.|^sitemap\.xml\.gz$|^404\.html$")


class Frames:
    """`files` holds whatever else MkDocs made, such as Material's styles."""

    def __init__(self, plan: SitePlan, outlines: Sequence[Outline]) -> None:
        sharing = {_folder(outline): outline for outline in outlines}
        with plan.speaking_for(NO_GAME):
            request = mkdocs.Request(
                root=plan.project.root,
                title=plan.project.title,
                defaults=plan.templates,
                navigation=tuple(_navigation(plan)),
                pages=tuple((folder, _markdown(plan, one)) for folder, one in sharing.items()),
                has_folder_addresses=not plan.is_embedded,
            )
        files, self._pieces = _rendered(request)
        self.files = dict(files)
        if "sitemap.xml" in self.files:
            self.files["sitemap.xml"] = _full_sitemap(self.files["sitemap.xml"], outlines)

    def around(self, outline: Outline, surroundings: Mapping[str, str], body: str) -> bytes:
        gaps = {
            **surroundings,
            "body": body,
            "title": escape(outline.title),
            "name": _name(outline),
        }
        pieces = self._pieces[_folder(outline)].copy()
        pieces[1::2] = [gaps[name] for name in pieces[1::2]]
        return "".join(pieces).encode()


@lru_cache(maxsize=1)
def _rendered(request: mkdocs.Request) -> tuple[Mapping[str, bytes], Mapping[str, list[str]]]:
    """The other files, and each frame in pieces. The preview asks for the same after most edits."""
    made = mkdocs.render(request)
    pieces = {folder: _cut(made.pop(f"{folder}index.html")) for folder, _markdown in request.pages}
    return {name: content for name, content in made.items() if not _UNUSED.search(name)}, pieces


def _navigation(plan: SitePlan) -> Iterator[mkdocs.NavItem]:
    yield mkdocs.NavItem(_("Home"), "")
    for game in plan.project.games:
        with plan.speaking_for(game):
            pages = reading_order(game, with_downloads=game.id in plan.downloads)
            items = tuple(mkdocs.NavItem(title, f"{game.id}/{path}") for title, path in pages)
        yield mkdocs.NavItem(game.settings.title, items)
    yield mkdocs.NavItem(_("Dice roller"), dice_path(plan.project))


def _folder(outline: Outline) -> str:
    return f"{split(outline.folder[:-1])[0]}/{_NAME}/" if outline.shares_frame else outline.folder


def _name(outline: Outline) -> str:
    return quote(Path(outline.folder).name)


def _markdown(plan: SitePlan, outline: Outline) -> str:
    """Only the headings, from which MkDocs makes the page's contents."""

    def words(title: str) -> str:
        return _MARKDOWN_SIGNS.sub(lambda sign: f"&#{ord(sign[0])};", escape(title))

    headings = [f"{'#' * h.level} {words(h.title)} {{#{h.id}}}" for h in outline.headings]
    with plan.speaking_for(outline.game):
        front = {
            "title": _TITLE,
            "hide": list(_hidden_parts(outline)),
            "named_for_game": bool(outline.game.id) and plan.names_games_in_header,
            "language": plan.language_of(outline.game),
            "words": {
                "Switch to dark mode": _("Switch to dark mode"),
                "Switch to light mode": _("Switch to light mode"),
            },
        }
    top = f"---\n{json.dumps(front)}\n---"
    return "\n\n".join([top, _START, f"# {_TITLE} {{#_top}}", *headings, _END])


def _hidden_parts(outline: Outline) -> Iterator[str]:
    if len(outline.headings) < 2:
        yield "toc"
    if not outline.path:  # before a game's home comes the last page of another game
        yield "footer"


def _cut(frame: bytes) -> list[str]:
    """Text and the names of gaps in turn."""
    before, _start, rest = re.sub(r"\n\s+", "\n", frame.decode()).partition(_START)
    before = before.replace("</title>", f"</title>{_GAP}head", 1)
    return _GAPS.split(f"{before}{_GAP}body\n{rest.partition(_END)[2]}")


def _full_sitemap(sitemap: bytes, outlines: Iterable[Outline]) -> bytes:
    names = defaultdict(list)
    for outline in (outline for outline in outlines if outline.shares_frame):
        names[quote(_folder(outline))].append(_name(outline))

    def each(url: re.Match[str]) -> str:
        if f"/{NOT_FOUND}" in url[0]:
            return ""
        folder = max((folder for folder in names if f"/{folder}" in url[0]), key=len, default="")
        return "".join(url[0].replace(_NAME, name) for name in names[folder]) if folder else url[0]

    return re.sub(r"<url>.*?</url>", each, sitemap.decode(), flags=re.DOTALL).encode()
