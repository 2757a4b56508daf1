"""Staging every page of the site, with its assets."""

import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from markupsafe import Markup

from builder.fonts import Fonts
from builder.html.calculator import free_calculator
from builder.html.entries import entry_list
from builder.html.medium import Block
from builder.html.templates import Templates
from builder.model import Game, Listed, Project, Settings, Texts, Thing, path_of
from builder.print.downloads import Download, downloads_of
from builder.site.characters import sheet_body, sheet_pages
from builder.site.navigation import Item, dice_path, navigation, reference_pages
from builder.site.page import Page
from builder.site.related import related
from calculators.model.rules import Kind, Mechanic, Rules, Table
from calculators.model.values import Link

_NO_GAME = Game("", Settings(""), Rules(), (), {}, Texts())
_FIRST_FORMULA = "2d6 + 1"


def stage_pages(
    project: Project, templates: Templates, staged: Path, *, with_pdfs: bool
) -> list[Item]:
    for name, path in {
        "assets/fonts/title.ttf": Fonts().title_face.path,
        **templates.assets(),
    }.items():
        (staged / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, staged / name)

    def page(game: Game, path: str) -> Page:
        return Page(staged, game, path, templates)

    _write_home(project, page, with_pdfs=with_pdfs)
    calculator = templates.render("things/calculator.html", **free_calculator(_FIRST_FORMULA))
    page(_NO_GAME, dice_path(project)).write(
        "Dice roller", [Block(templates.render("site/dice.html", calculator=calculator))]
    )
    for game in project.games:
        _GamePages(game, partial(page, game), with_pdfs=with_pdfs).write()
    return navigation(project, with_pdfs=with_pdfs)


def _write_home(project: Project, page: Callable[[Game, str], Page], *, with_pdfs: bool) -> None:
    def card(game: Game) -> dict[str, object]:
        here = page(game, "")
        return _overview(game, here, with_pdfs=with_pdfs) | {"address": here.in_game("")}

    home = page(project.home or _NO_GAME, "")
    welcome = home.renderer.chapter(project.home.chapters[0]) if project.home else ()
    cards = home.renderer.render("site/home.html", games=[card(game) for game in project.games])
    home.write(project.title, [*welcome, Block(cards)])


def _overview(game: Game, page: Page, *, with_pdfs: bool) -> dict[str, object]:
    downloads = downloads_of(game) if with_pdfs else ()
    return {
        "title": game.settings.title,
        "subtitle": game.settings.subtitle,
        "accent": game.look.accent,
        "description": page.renderer.prose(game.settings.description),
        "downloads": [
            (d.title, page.in_game(f"downloads/{d.file}"))
            for d in downloads
            if not isinstance(d.about, Link)
        ],
    }


class _GamePages:
    def __init__(self, game: Game, page: Callable[[str], Page], *, with_pdfs: bool) -> None:
        self._game = game
        self._page: Callable[[str], Page] = lambda path: page(f"{game.id}/{path}")
        self._with_pdfs = with_pdfs
        self._downloads = downloads_of(game) if with_pdfs else []
        self._about: dict[object, list[Download]] = {}
        for download in self._downloads:
            self._about.setdefault(download.about, []).append(download)
        self._home = (game.settings.title, "")

    def write(self) -> None:
        rules = self._game.rules
        self._overview()
        for chapter in self._game.chapters:
            page = self._page(path_of(chapter))
            page.write(chapter.name, page.renderer.chapter(chapter), [self._home])
        for kind in rules.kinds.values():
            self._kind(kind)
        for title, path, kind in sheet_pages(self._game):
            page = self._page(path)
            page.write(title, [Block(sheet_body(page.renderer, kind))], [self._home])
        self._shelf("Tables", "table/", list(rules.tables.values()))
        self._shelf("Calculators", "mechanic/", list(rules.mechanics.values()))
        if self._with_pdfs:
            self._download_page()

    def _overview(self) -> None:
        game, page = self._game, self._page("")
        body = page.renderer.render(
            "site/game.html",
            **_overview(game, page, with_pdfs=self._with_pdfs),
            chapters=[(chapter.name, page.in_game(path_of(chapter))) for chapter in game.chapters],
            lists=[
                (title, page.in_game(path), count) for title, path, count in reference_pages(game)
            ],
            sheets=[(title, page.in_game(path)) for title, path, _ in sheet_pages(game)],
            credits=page.renderer.prose(game.settings.credits),
        )
        page.write(game.settings.title, [Block(body)])

    def _kind(self, kind: Kind) -> None:
        page, links = self._page(path_of(kind)), self._game.rules.links_of(kind.name)
        grid = page.renderer.grid(entry_list(page.renderer, kind, [Listed(link) for link in links]))
        parts = [page.renderer.prose(kind.text), *self._download_links(page, kind), grid]
        page.write(kind.plural, map(Block, parts), [self._home])
        self._each(links, (kind.plural, path_of(kind)))

    def _each(self, things: Sequence[Thing], shelf: tuple[str, str]) -> None:
        for place, thing in enumerate(things):
            page = self._page(path_of(thing))
            before, after = things[max(0, place - 1) : place], things[place + 1 : place + 2]
            parts = [
                *self._download_links(page, thing),
                page.renderer.thing(thing, titled=False),
                related(page, thing, before, after),
            ]
            page.write(thing.name, map(Block, parts), [self._home, shelf])

    def _download_links(self, page: Page, about: Kind | Thing) -> Iterator[Markup]:
        if found := self._about.get(about):
            links = [(one.title, page.in_game(f"downloads/{one.file}")) for one in found]
            yield page.renderer.render("site/download-links.html", downloads=links)

    def _shelf(self, title: str, path: str, things: Sequence[Table | Mechanic]) -> None:
        self._each(things, (title, path))
        if things:
            page = self._page(path)
            cards = [
                (t.name, page.in_game(path_of(t)), _first_sentence(page.renderer.prose(t.text)))
                for t in things
            ]
            page.write(
                title, [Block(page.renderer.render("site/cards.html", cards=cards))], [self._home]
            )

    def _download_page(self) -> None:
        page = self._page("downloads/")
        cards = [
            (d.title, page.in_game(f"downloads/{d.file}"), d.description) for d in self._downloads
        ]
        cards.append(
            ("Game data", page.in_game("data.json"), "Every entry, table and mechanic, as JSON.")
        )
        page.write(
            "Downloads", [Block(page.renderer.render("site/cards.html", cards=cards))], [self._home]
        )


def _first_sentence(html: Markup) -> str:
    return re.split(r"(?<=[.!?])\s", html.striptags(), maxsplit=1)[0]
