"""The menus, header and footer around each page.

MkDocs takes several milliseconds over each page. The pages of one list differ only in title,
address and body, so it renders one frame for them all, with gaps that are filled here.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from html import escape
from pathlib import Path
from posixpath import split
from urllib.parse import quote

from builder.model.game import Project
from builder.outputs.site import mkdocs
from builder.outputs.site.navigation import MenuItem
from builder.outputs.site.page import Outline
from builder.render.templates import Templates

_TITLE, _NAME, _HEAD = "rulebinder-gap-title", "rulebinder-gap-name", "</title>"
_START, _END = "<!--rulebinder-gap-start-->", "<!--rulebinder-gap-end-->"
_GAPS = re.compile(f"({_START}|{_TITLE}|{_NAME}|{_HEAD})")
_MARKDOWN_SIGNS = re.compile(r"[\\`*_{}\[\]!~^]|(?<!&)#")
_UNUSED = re.compile(r"\.map$|/lunr/|/workers/search\.|^sitemap\.xml\.gz$")


class Frames:
    """`files` holds whatever else MkDocs made, such as Material's styles."""

    def __init__(
        self,
        project: Project,
        templates: Templates,
        navigation: tuple[MenuItem, ...],
        outlines: Sequence[Outline],
    ) -> None:
        sharing = {_folder(outline): outline for outline in outlines}
        pages = {folder: _markdown(outline) for folder, outline in sharing.items()}
        files, self._pieces = _rendered(
            project.root, project.title, templates, navigation, tuple(pages.items())
        )
        self.files = dict(files)
        if "sitemap.xml" in self.files:
            self.files["sitemap.xml"] = _full_sitemap(self.files["sitemap.xml"], outlines)

    def around(self, outline: Outline, head: str, body: str) -> bytes:
        gaps = {
            _START: body,
            _TITLE: escape(outline.title),
            _NAME: _name(outline),
            _HEAD: f"{_HEAD}{head}",
        }
        pieces = self._pieces[_folder(outline)]
        return "".join(gaps.pop(p, p) if p == _HEAD else gaps.get(p, p) for p in pieces).encode()


@lru_cache(maxsize=1)
def _rendered(
    root: Path,
    title: str,
    templates: Templates,
    navigation: tuple[MenuItem, ...],
    pages: tuple[tuple[str, str], ...],
) -> tuple[Mapping[str, bytes], Mapping[str, list[str]]]:
    """The other files, and each frame in pieces. The preview asks for the same after most edits."""
    made = mkdocs.render(root, title, templates, navigation, pages)
    pieces = {folder: _cut(made.pop(f"{folder}index.html")) for folder, _ in pages}
    return {name: content for name, content in made.items() if not _UNUSED.search(name)}, pieces


def _folder(outline: Outline) -> str:
    return f"{split(outline.folder[:-1])[0]}/{_NAME}/" if outline.shares_frame else outline.folder


def _name(outline: Outline) -> str:
    return quote(Path(outline.folder).name)


def _markdown(outline: Outline) -> str:
    """Only the headings, from which MkDocs makes the page's contents."""

    def words(title: str) -> str:
        return _MARKDOWN_SIGNS.sub(lambda sign: f"&#{ord(sign[0])};", escape(title))

    headings = [f"{'#' * h.level} {words(h.title)} {{#{h.id}}}" for h in outline.headings]
    front = json.dumps({"title": _TITLE, "hide": [] if len(headings) > 1 else ["toc"]})
    return "\n\n".join([f"---\n{front}\n---", _START, f"# {_TITLE} {{#_top}}", *headings, _END])


def _cut(frame: bytes) -> list[str]:
    """Text and gaps in turn."""
    before, _, rest = re.sub(r"\n\s+", "\n", frame.decode()).partition(_START)
    return _GAPS.split(before + _START + rest.partition(_END)[2])


def _full_sitemap(sitemap: bytes, outlines: Iterable[Outline]) -> bytes:
    names = defaultdict(list)
    for outline in (outline for outline in outlines if outline.shares_frame):
        names[quote(_folder(outline))].append(_name(outline))

    def each(url: re.Match[str]) -> str:
        folder = max((folder for folder in names if f"/{folder}" in url[0]), key=len, default="")
        return "".join(url[0].replace(_NAME, name) for name in names[folder]) if folder else url[0]

    return re.sub(r"<url>.*?</url>", each, sitemap.decode(), flags=re.DOTALL).encode()
