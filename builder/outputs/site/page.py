"""One page of the site: what it holds, and where its links lead."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from builder.model.catalogues import catalogue_for
from builder.model.game import Game, Target, Thing, path_of
from builder.model.pictures import Illustration
from builder.outputs.site.engine_archive import ARCHIVE
from builder.outputs.site.views import PageLink
from builder.prose.document import Heading
from builder.render.picture_copies import site_copy
from builder.render.renderer import Renderer
from builder.render.room import SCREEN
from builder.render.templates import Templates
from builder.render.typography import typeset
from calculators.words import speaking


class Outline(NamedTuple):
    """A page that is not yet rendered. `path` and `trail` hold folders within the game's.

    `category` is what the search calls it. A page with none is not searched.
    `shares_frame` is for the pages of a list's entries, which are not in the menu.
    """

    game: Game
    path: str
    title: str
    body: Callable[["Page"], Iterable[Markup]]
    trail: Sequence[tuple[str, str]] = ()
    headings: Sequence[Heading] = ()
    category: str = ""
    aliases: Sequence[str] = ()
    shares_frame: bool = False

    @property
    def folder(self) -> str:
        return f"{self.game.id}/{self.path}".lstrip("/")


class Page:
    """The site's medium. Every address is relative, so the site works under any path."""

    interactive = True
    room = SCREEN

    def __init__(
        self, game: Game, folder: str, templates: Templates, copies: Mapping[Path, str]
    ) -> None:
        self.game = game
        self.ink = game.look.accent
        self.renderer = Renderer(game, self, templates)
        self.render = templates.for_game(game).render
        self._folder = folder
        self._templates = templates
        self._copies = copies

    def about(self, game: Game) -> "Page":
        """The same page, for the part of it that tells of another game."""
        return Page(game, self._folder, self._templates, self._copies)

    def address(self, path: str) -> str:
        """Of a path from the site's root."""
        return "../" * self._folder.count("/") + quote(path) or "./"

    def in_game(self, path: str) -> str:
        return self.address(f"{self.game.id}/{path}" if self.game.id else "")

    def link(self, target: Target, label: str, *, is_repeat: bool = False) -> Markup:  # noqa: ARG002
        fragment = f"#{quote(target.heading.id)}" if target.heading else ""
        return Markup('<a data-preview href="{}{}">{}</a>').format(
            self.in_game(path_of(target.thing)), fragment, label
        )

    def web_note(self, address: str, label: str) -> str:  # noqa: ARG002
        return ""

    def anchor(self, thing: Thing | Heading) -> str:
        return thing.id if isinstance(thing, Heading) else ""

    def picture(self, picture: Illustration) -> str:
        return self.file(site_copy(picture))

    def file(self, path: Path) -> str:
        return self.address(self._copies[path])

    def head(self) -> Markup:
        font = self.file(self.game.look.fonts.title_face.path)
        catalogue = catalogue_for(self.game.settings.language)
        return self.render(
            "site/head.html",
            accent=self.game.look.accent,
            title_font=font,
            catalogue=catalogue._asdict() if catalogue.messages else None,
        )

    def body(self, outline: Outline) -> Markup:
        with speaking(catalogue_for(self.game.settings.language)):
            return self.render(
                "site/body.html",
                title=typeset(outline.title, self.game),
                crumbs=[
                    PageLink(typeset(label, self.game), self.in_game(path))
                    for label, path in outline.trail
                ],
                parts=list(outline.body(self)),
                game=self.game.id,
                engine=self.address(f"{self.game.id or 'assets'}/{ARCHIVE}"),
                language=self.game.settings.language,
            )
