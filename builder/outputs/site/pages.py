"""Every page of the site, in outline."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from markupsafe import Markup

from builder.model.alphabet import by_letter
from builder.model.catalogues import catalogue_for
from builder.model.game import Chapter, Game, Project, Settings, Texts, Thing, path_of
from builder.outputs.game_file import GameFile
from builder.outputs.site.lists import filtered_list
from builder.outputs.site.live_sheet import sheet_body, sheet_pages
from builder.outputs.site.navigation import A_TO_Z, dice_path, reference_pages
from builder.outputs.site.page import Outline, Page
from builder.outputs.site.prerequisite_trees import entry_tree, family_trees
from builder.outputs.site.related import related
from builder.outputs.site.views import GameSummary, ListLink, NotedLink, PageLink
from builder.prose.document import Heading
from builder.render.calculator import free_calculator
from builder.render.pictures import credits_html
from calculators.model.rules import Kind, Mechanic, Rules, Table
from calculators.model.values import Link
from calculators.words import _, speaking

NO_GAME = Game("", Settings(""), Rules(), (), {}, Texts())
_FIRST_FORMULA = "2d6 + 1"


def outlines(project: Project, downloads: Mapping[str, Sequence[GameFile]]) -> Iterator[Outline]:
    games = [_GamePages(game, downloads.get(game.id, ())) for game in project.games]
    yield Outline(project.home or NO_GAME, "", project.title, partial(_home, games))
    yield Outline(NO_GAME, dice_path(project), _("Dice roller"), _dice_roller)
    for game in games:
        with speaking(catalogue_for(game.game.settings.language)):
            pages = list(game.outlines())
        yield from pages


def _home(games: Sequence["_GamePages"], page: Page) -> Iterator[Markup]:
    for chapter in page.game.chapters:
        yield from page.renderer.chapter(chapter)
    yield page.render("site/home.html", games=[one.summary(page.about(one.game)) for one in games])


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
        yield Outline(game, "", game.settings.title, self._overview)
        yield page(A_TO_Z, _("A to Z"), self._a_to_z)
        yield from map(self._chapter, game.chapters)
        for kind in rules.kinds.values():
            yield page(path_of(kind), kind.plural, partial(self._list, kind), category=_("List"))
            yield from self._thing_pages(kind.plural, path_of(kind), rules.links_of(kind.name))
        for title, path, kind in sheet_pages(game):
            yield page(path, title, partial(sheet_body, kind))
        for title, path, things in (
            (_("Tables"), "table/", list[Table | Mechanic](rules.tables.values())),
            (_("Calculators"), "mechanic/", list(rules.mechanics.values())),
        ):
            if things:
                yield page(path, title, partial(_summaries, things))
                yield from self._thing_pages(title, path, things)
        if self._downloads:
            yield page("downloads/", _("Downloads"), self._download_page)

    def summary(self, page: Page) -> GameSummary:
        settings = self.game.settings
        return GameSummary(
            title=settings.title,
            subtitle=settings.subtitle,
            address=page.in_game(""),
            accent=self.game.look.accent,
            description=page.renderer.prose(settings.description),
            downloads=_links(page, [d for d in self._downloads if d.is_featured]),
        )

    def _overview(self, page: Page) -> Iterator[Markup]:
        game = self.game
        yield page.render(
            "site/game.html",
            **self.summary(page)._asdict(),
            chapters=[
                PageLink(chapter.name, page.in_game(path_of(chapter))) for chapter in game.chapters
            ],
            lists=[
                ListLink(title, page.in_game(path), n) for title, path, n in reference_pages(game)
            ],
            sheets=[
                PageLink(title, page.in_game(path)) for title, path, _kind in sheet_pages(game)
            ],
            credits=credits_html(page.renderer),
        )

    def _chapter(self, chapter: Chapter) -> Outline:
        document = self.game.texts.documents[chapter.text]
        outermost = (document.mark_of(token) for token in document.tokens if not token.level)
        return Outline(
            self.game,
            path_of(chapter),
            chapter.name,
            lambda page: page.renderer.chapter(chapter),
            [self._home],
            [mark for mark in outermost if isinstance(mark, Heading)],
            self.game.category_of(chapter),
        )

    def _a_to_z(self, page: Page) -> Iterator[Markup]:
        lines = (
            NotedLink(name, page.in_game(path_of(thing)), self.game.category_of(thing))
            for thing in self.game.things
            for name in (thing.name, *(() if isinstance(thing, Chapter) else thing.aliases))
        )
        yield page.render("site/a-z.html", letters=by_letter(lines, lambda line: line.title))

    def _list(self, kind: Kind, page: Page) -> Iterator[Markup]:
        trees = family_trees(page, kind)
        yield page.renderer.prose(kind.text)
        yield self._download_links(page, kind)
        yield filtered_list(page, kind, has_trees=bool(trees))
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
            thing.name,
            page.in_game(path_of(thing)),
            first_sentence(page.renderer.prose(thing.text)),
        )
        for thing in things
    ]
    yield page.render("site/cards.html", cards=cards)
