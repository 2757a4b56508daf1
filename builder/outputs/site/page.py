"""One page of the site: what it holds, and where its links lead."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from builder.model.game import Chapter, Game, Target, Thing, path_of
from builder.model.pictures import Illustration
from builder.outputs.site.engine_archive import ARCHIVE
from builder.outputs.site.plan import SitePlan
from builder.outputs.site.views import PageLink
from builder.prose.document import Heading
from builder.render.line_capacity import SCREEN
from builder.render.picture_copies import site_copy
from builder.render.pictures import emblem_html, opener_html
from builder.render.renderer import Renderer
from builder.render.typography import typeset
from calculators.model.rules import Kind
from calculators.model.values import Link

_LINK = Markup('<a data-preview href="%s">%s</a>')  # `format` is slow for so many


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
    subject: Thing | Kind | None = None

    @property
    def folder(self) -> str:
        return f"{self.game.id}/{self.path}".lstrip("/")


class Page:
    """The site's medium. Every address is relative, so the site works under any path."""

    interactive = True
    room = SCREEN

    def __init__(self, game: Game, folder: str, plan: SitePlan) -> None:
        self.plan = plan
        self.game = game
        self.ink = game.look.accent
        self.renderer = Renderer(game, self, plan.templates)
        self.render = plan.templates.for_game(game).render
        self._folder = folder

    def about(self, game: Game) -> "Page":
        """The same page, for the part of it that tells of another game."""
        return Page(game, self._folder, self.plan)

    def address(self, path: str) -> str:
        """Of a path from the site's root."""
        return "../" * self._folder.count("/") + self.plan.href(path) or "./"

    def in_game(self, path: str) -> str:
        return self.address(f"{self.game.id}/{path}" if self.game.id else "")

    def link(self, target: Target, label: str, *, is_repeat: bool = False) -> Markup:  # noqa: ARG002
        fragment = f"#{quote(target.heading.id)}" if target.heading else ""
        return _LINK % (self.in_game(path_of(target.thing)) + fragment, label)

    def web_note(self, address: str, label: str) -> str:  # noqa: ARG002
        return ""

    def anchor(self, thing: Thing | Heading) -> str:
        return thing.id if isinstance(thing, Heading) else ""

    def picture(self, picture: Illustration) -> str:
        return self.address(self.plan.copies[site_copy(picture)])

    def body(self, outline: Outline) -> Markup:
        game, subject = self.game, outline.subject
        crumbs = [PageLink(typeset(title, game), self.in_game(to)) for title, to in outline.trail]
        with self.plan.speaking_for(game):
            return self.render(
                "site/body.html",
                title=typeset(outline.title, game),
                crumbs=crumbs,
                is_chapter=isinstance(subject, Chapter),
                opener=opener_html(self.renderer, subject) if isinstance(subject, Chapter) else "",
                tagline=typeset(subject.tagline, game) if isinstance(subject, Chapter) else "",
                emblem=emblem_html(self._emblem_of(subject), self),
                parts=list(outline.body(self)),
                game=game.id,
                engine=self.address(f"{game.id or 'assets'}/{ARCHIVE}"),
                language=self.plan.language_of(game),
            )

    def _emblem_of(self, subject: Thing | Kind | None) -> Illustration | None:
        if isinstance(subject, Chapter):
            return subject.emblem
        if isinstance(subject, Link):
            return self.game.emblem_of(subject)
        return self.game.emblems.get(subject.name) if isinstance(subject, Kind) else None
