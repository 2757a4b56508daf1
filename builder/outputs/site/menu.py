"""The menu beside each page. Entries are left out, because it is repeated on every page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from builder.model.game import Game, Project, path_of
from builder.outputs.site.navigation import (
    A_TO_Z,
    CALCULATORS,
    DOWNLOADS,
    TABLES,
    dice_path,
    list_pages,
    main_kinds,
    sheet_pages,
)
from builder.render.secrets import listed_name
from builder.render.typography import typeset
from calculators.words import _

_TOOL_ICONS = {CALCULATORS: "calculator-variant", TABLES: "table-large"}


class MenuItem(NamedTuple):
    """A page, with its `folder` in the site, or else `items` that fold away under a title.

    `number` is a part's. `list_number` is a list's place in `list_pages`, by which the game's
    style sheet gives its size.
    """

    title: str
    folder: str = ""
    icon: str = ""
    items: Sequence["MenuItem"] = ()
    number: int = 0
    list_number: int | None = None

    def holds(self, folder: str) -> bool:
        return any(item.folder == folder for item in self.items)


class MenuSection(NamedTuple):
    title: str
    items: Sequence[MenuItem]


def site_menu(project: Project) -> list[MenuSection]:
    """For the pages outside the games, where there are several."""
    games = [MenuItem(typeset(game.settings.title, game), f"{game.id}/") for game in project.games]
    return [
        MenuSection("", [MenuItem(_("Home"), "", "home"), _dice_roller(project)]),
        MenuSection(_("Games"), games),
    ]


def game_menu(project: Project, game: Game, *, with_downloads: bool) -> list[MenuSection]:
    root = f"{game.id}/"
    lists = {
        page.path: MenuItem(page.title, root + page.path, list_number=number)
        for number, page in enumerate(list_pages(game))
    }
    top = [MenuItem(_("Overview"), root, "book-open-page-variant")]
    if project.home and len(project.games) == 1:
        top.insert(0, MenuItem(_("Home"), "", "home"))
    tools = [MenuItem(page.title, root + page.path, "feather") for page in sheet_pages(game)]
    tools += [
        lists.pop(path)._replace(icon=icon) for path, icon in _TOOL_ICONS.items() if path in lists
    ]
    compendium = [lists.pop(path_of(kind)) for kind in main_kinds(game)]
    a_to_z = [lists.pop(A_TO_Z)._replace(list_number=None)] if A_TO_Z in lists else []
    if lists:
        compendium.append(MenuItem(_("More lists"), items=list(lists.values())))
    downloads = [MenuItem(_("Downloads"), root + DOWNLOADS, "download")] if with_downloads else []
    sections = [
        MenuSection("", top),
        MenuSection(_("At the table"), [*tools, _dice_roller(project)]),
        MenuSection(_("The rules"), list(_chapters(game))),
        MenuSection(_("Compendium"), compendium + a_to_z),
        MenuSection(_("To keep"), downloads),
    ]
    return [section for section in sections if section.items]


def _dice_roller(project: Project) -> MenuItem:
    return MenuItem(_("Dice roller"), dice_path(project), "dice-multiple")


def _chapters(game: Game) -> Iterator[MenuItem]:
    for part in game.parts:
        items = [
            MenuItem(typeset(listed_name(game, one), game), f"{game.id}/{path_of(one)}")
            for one in part.chapters
        ]
        if part.title:
            yield MenuItem(typeset(part.title, game), items=items, number=part.number)
        else:
            yield from items
