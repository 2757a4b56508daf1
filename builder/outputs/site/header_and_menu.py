"""All that is round a page's body and differs by game: its head, header and menu."""

from functools import cached_property
from posixpath import dirname
from urllib.parse import quote

from markupsafe import Markup, escape

from builder.model.game import Game
from builder.outputs.site import app
from builder.outputs.site.menu import MenuSection, game_menu, site_menu
from builder.outputs.site.page import Outline, Page
from builder.outputs.site.plan import SitePlan
from builder.outputs.site.styles import STYLE_SHEET
from builder.outputs.site.views import PageLink
from builder.render.pictures import emblem_html
from builder.render.typography import typeset

_MENU_HEADING_LEVEL = 2


class Surroundings:
    """For one game's pages, or for those outside the games."""

    def __init__(self, plan: SitePlan, game: Game) -> None:
        self._plan = plan
        self._id = game.id
        self._game = plan.dressed_as(game)
        self._by_folder: dict[str, dict[str, str]] = {}

    def gaps(self, outline: Outline) -> dict[str, str]:
        """By their names in the frame. The pages of one list all have the same."""
        here = f"{dirname(outline.folder[:-1])}/" if outline.shares_frame else outline.folder
        key = f"{here}*" if outline.shares_frame else here
        if key not in self._by_folder:
            with self._plan.speaking_for(self._game):
                self._by_folder[key] = self._render(outline, here)
        return self._by_folder[key]

    def _render(self, outline: Outline, here: str) -> dict[str, str]:
        page, game = Page(self._game, outline.folder, self._plan), self._game
        all_games = page.address("") if self._id and self._plan.has_several_games else ""
        headings = [
            PageLink(heading.title, f"#{quote(heading.id)}")
            for heading in outline.headings
            if heading.level == _MENU_HEADING_LEVEL
        ]
        menu = page.render(
            "site/menu.html",
            sections=self._menu,
            here=here,
            is_within=outline.shares_frame,
            headings=headings,
            address=page.address,
            all_games=all_games,
        )
        styles = page.address(f"{self._id or 'assets'}/{STYLE_SHEET}")
        return {
            "head": self._head(page),
            "styles": f"{styles}?{self._styles_version}",
            "game": escape(typeset(game.settings.title, game)),
            "overview": page.in_game(""),
            "emblem": emblem_html(game.look.emblem, page),
            "tools": page.render("site/header-tools.html", all_games=all_games, headings=headings),
            "menu": menu,
        }

    def _head(self, page: Page) -> Markup:
        game = self._game
        catalogue = game.settings.catalogue
        is_app = self._id and not self._plan.is_embedded
        return page.render(
            "site/head.html",
            accent=game.look.accent,
            header_colour=game.look.theme.light.fill,
            manifest=page.in_game(app.MANIFEST) if is_app else "",
            app_icon=page.in_game(app.ICONS[min(app.ICONS)]) if is_app else "",
            has_emblem=game.look.emblem is not None,
            catalogue=catalogue._asdict() if catalogue.messages else None,
        )

    @cached_property
    def _menu(self) -> list[MenuSection]:
        project, game = self._plan.project, self._game
        if not game.id:
            return site_menu(project)
        return game_menu(project, game, with_downloads=game.id in self._plan.downloads)

    @cached_property
    def _styles_version(self) -> str:
        return self._plan.styles[self._id].version
