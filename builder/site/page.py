"""One page of the site: where its links lead, and how it is handed to MkDocs."""

import hashlib
import json
import re
import shutil
from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from builder.html.medium import Block
from builder.html.renderer import Renderer
from builder.html.templates import Templates
from builder.model import Game, Target, Thing, path_of
from builder.prose.document import Heading
from builder.site.engine import ARCHIVE

_MARKDOWN_SIGNS = re.compile(r"[\\`*_{}\[\]!~^]|(?<!&)#")


class Page:
    """The site's medium. Every address is relative, so the site works under any path."""

    interactive = True

    def __init__(self, staged: Path, game: Game, path: str, templates: Templates) -> None:
        self._staged = staged
        self._game = game
        self.ink = game.look.accent
        self._path = path
        self._root = "../" * path.count("/")
        self.renderer = Renderer(game, self, templates)

    def address(self, path: str) -> str:
        """Of a path from the site's root."""
        return self._root + quote(path) or "./"

    def in_game(self, path: str) -> str:
        return self.address(f"{self._game.id}/{path}" if self._game.id else "")

    def link(self, target: Target, label: str) -> Markup:
        fragment = f"#{quote(target.heading.id)}" if target.heading else ""
        return Markup('<a href="{}{}">{}</a>').format(
            self.in_game(path_of(target.thing)), fragment, label
        )

    def web_note(self, address: str, label: str) -> str:  # noqa: ARG002
        return ""

    def anchor(self, thing: Thing | Heading) -> str:
        return thing.id if isinstance(thing, Heading) else ""

    def picture(self, path: Path) -> str:
        digest = hashlib.sha256(path.read_bytes()).hexdigest()[:16]
        name = f"assets/pictures/{digest}{path.suffix.lower()}"
        (self._staged / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, self._staged / name)
        return self.address(name)

    def write(
        self, title: str, blocks: Iterable[Block], trail: Sequence[tuple[str, str]] = ()
    ) -> None:
        """Headings stay Markdown, for the page's contents. All else passes through as HTML."""
        crumbs = [(label, self.in_game(path)) for label, path in trail]
        opening = [Block(self.renderer.render("site/trail.html", crumbs=crumbs))] * bool(crumbs)
        parts = list(self._markdown([*opening, Block(Markup.escape(title), 1, "_top"), *blocks]))
        hidden = [] if sum(part.startswith("##") for part in parts) > 1 else ["toc"]
        # Material prints the title as it is, so it is escaped here.
        front = json.dumps({"title": escape(title), "hide": hidden}, ensure_ascii=False)
        file = self._staged / self._path / "index.md"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("\n\n".join([f"---\n{front}\n---", *parts, ""]), encoding="utf-8")

    def _markdown(self, blocks: Iterable[Block]) -> Iterable[str]:
        engine = self.address(f"{self._game.id or 'assets'}/{ARCHIVE}")
        settings = self._game.settings
        for level, group in groupby(blocks, lambda block: block.level):
            if level:
                for block in group:
                    words = _MARKDOWN_SIGNS.sub(
                        lambda sign: f"&#{ord(sign[0])};", " ".join(block.html.split())
                    )
                    yield f"{'#' * level} {words} {{#{block.id}}}"
            else:
                body = Markup("\n").join(group)
                yield self.renderer.render(
                    "site/body.html",
                    body=body,
                    engine=engine,
                    language=settings.language,
                    accent=self._game.look.accent,
                )
