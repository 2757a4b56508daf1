"""Every page of the site, in outline."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from markupsafe import Markup

from builder.model.alphabet import by_letter
from builder.model.game import Chapter, Game, Thing, path_of
from builder.outputs.game_file import GameFile
from builder.outputs.site.home import game_home, site_home
from builder.outputs.site.lists import filtered_list
from builder.outputs.site.live_sheet import sheet_body
from builder.outputs.site.navigation import (
    A_TO_Z,
    CALCULATORS,
    DOWNLOADS,
    NOT_FOUND,
    TABLES,
    dice_path,
    sheet_pages,
)
from builder.outputs.site.page import Outline, Page
from builder.outputs.site.plan import NO_GAME, SitePlan
from builder.outputs.site.prerequisite_trees import entry_tree, family_trees
from builder.outputs.site.related import related
from builder.outputs.site.views import NotedLink, PageLink
from builder.prose.document import Heading
from builder.render.calculator import free_calculator
from builder.render.secrets import listed_name
from calculators.model.rules import Kind, Mechanic, Table
from calculators.model.values import Link
from calculators.words import _

_FIRST_FORMULA = "2d6 + 1"


def outlines(plan: SitePlan) -> list[Outline]:
    project = plan.project
    with plan.speaking_for(NO_GAME):
        pages = [
            Outline(project.home or NO_GAME, "", project.title, site_home),
            Outline(NO_GAME, dice_path(project), _("Dice roller"), _dice_roller),
        ]
    for game in (NO_GAME, *project.games):
        with plan.speaking_for(game):
            if game.id:
                pages += _GamePages(game, plan.downloads.get(game.id, ())).outlines()
            if not plan.is_embedded:
                pages.append(Outline(game, NOT_FOUND, _("No such page"), _not_found))
    return pages


def _not_found(page: Page) -> Iterator[Markup]:
    yield page.render("site/not-found.html", home=page.in_game(""))


def _dice_roller(page: Page) -> Iterator[Markup]:
    calculator = page.render("things/calculator.html", **free_calculator(_FIRST_FORMULA))
    yield page.render("site/dice.html", calculator=calculator)


class _GamePages:
    def __init__(self, game: Game, downloads: Sequence[GameFile]) -> None:
        self.game = game
        self._downloads = downloads
        self._about: dict[object, list[GameFile]] = defaultdict(list)
        for download in downloads:
            self._about[download.about].append(download)
        self._home = (game.settings.title, "")

    def outlines(self) -> Iterator[Outline]:
        game, rules = self.game, self.game.rules
        page = partial(Outline, game, trail=[self._home])
        yield Outline(game, "", game.settings.title, game_home)
        yield page(A_TO_Z, _("A to Z"), self._a_to_z)
        yield from map(self._chapter, game.chapters)
        for kind in rules.kinds.values():
            yield page(
                path_of(kind),
                kind.plural,
                partial(self._list, kind),
                category=_("List"),
                subject=kind,
            )
            yield from self._thing_pages(kind.plural, path_of(kind), rules.links_of(kind.name))
        for title, path, kind in sheet_pages(game):
            yield page(path, title, partial(sheet_body, kind))
        for title, path, things in (
            (_("Tables"), TABLES, list[Table | Mechanic](rules.tables.values())),
            (_("Calculators"), CALCULATORS, list(rules.mechanics.values())),
        ):
            if things:
                yield page(path, title, partial(_summaries, things))
                yield from self._thing_pages(title, path, things)
        if self._downloads:
            yield page(DOWNLOADS, _("Downloads"), self._download_page)

    def _chapter(self, chapter: Chapter) -> Outline:
        document = self.game.texts.documents[chapter.text]
        outermost = (document.mark_of(token) for token in document.tokens if not token.level)
        return Outline(
            self.game,
            path_of(chapter),
            chapter.name,
            lambda page: page.renderer.chapter(chapter),
            [self._home],
            [mark for mark in outermost if isinstance(mark, Heading) and mark.level],
            self.game.category_of(chapter),
            subject=chapter,
        )

    def _a_to_z(self, page: Page) -> Iterator[Markup]:
        lines = (
            NotedLink(
                listed_name(self.game, thing, name),
                page.in_game(path_of(thing)),
                self.game.category_of(thing),
            )
            for thing in self.game.things
            for name in (thing.name, *(() if isinstance(thing, Chapter) else thing.aliases))
        )
        yield page.render("site/a-z.html", letters=by_letter(lines, lambda line: line.title))

    def _list(self, kind: Kind, page: Page) -> Iterator[Markup]:
        trees = family_trees(page, kind)
        yield page.renderer.prose(kind.text)
        yield filtered_list(page, kind, has_trees=bool(trees))
        yield self._download_links(page, kind)
        yield trees

    def _thing_pages(self, title: str, path: str, things: Sequence[Thing]) -> Iterator[Outline]:
        def body(place: int, page: Page) -> Iterator[Markup]:
            thing = things[place]
            yield self._download_links(page, thing)
            yield page.renderer.thing(thing, titled=False)
            if isinstance(thing, Link):
                yield entry_tree(page, thing)
            yield related(
                page, thing, things[max(0, place - 1) : place], things[place + 1 : place + 2]
            )

        for place, thing in enumerate(things):
            yield Outline(
                self.game,
                path_of(thing),
                thing.name,
                partial(body, place),
                [self._home, (title, path)],
                category=self.game.category_of(thing),
                aliases=thing.aliases,
                shares_frame=True,
                subject=thing,
            )

    def _download_links(self, page: Page, about: Kind | Thing) -> Markup:
        links = _links(page, self._about.get(about, ()))
        return page.render("site/download-links.html", downloads=links) if links else Markup()

    def _download_page(self, page: Page) -> Iterator[Markup]:
        cards = [NotedLink(d.title, page.in_game(d.path), d.description) for d in self._downloads]
        yield page.render("site/cards.html", cards=cards)


def _links(page: Page, downloads: Sequence[GameFile]) -> list[PageLink]:
    return [PageLink(download.title, page.in_game(download.path)) for download in downloads]


def _summaries(things: Sequence[Table | Mechanic], page: Page) -> Iterator[Markup]:
    def first_sentence(html: Markup) -> str:
        return re.split(r"(?<=[.!?])\s", html.striptags(), maxsplit=1)[0]

    cards = [
        NotedLink(
            listed_name(page.game, thing),
            page.in_game(path_of(thing)),
            first_sentence(page.renderer.prose(thing.text)),
        )
        for thing in things
    ]
    yield page.render("site/cards.html", cards=cards)
