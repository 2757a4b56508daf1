"""The site's menu. Entries are left out, because the menu is repeated on every page."""

from typing import NamedTuple

from builder.model.catalogues import catalogue_for
from builder.model.game import Game, Project, path_of
from builder.outputs.site.live_sheet import sheet_pages
from calculators.words import _, speaking

A_TO_Z = "a-z/"


class MenuItem(NamedTuple):
    """`place` is a page's folder, or the items of a section."""

    title: str
    place: "str | tuple[MenuItem, ...]"


def navigation(project: Project, *, with_pdfs: bool) -> tuple[MenuItem, ...]:
    menus = []
    for game in project.games:
        with speaking(catalogue_for(game.settings.language)):
            menus.append(_game_menu(game, with_pdfs=with_pdfs))
    if len(menus) > 1:
        menus = [
            [MenuItem(game.settings.title, tuple(menu))]
            for game, menu in zip(project.games, menus, strict=True)
        ]
    return (
        MenuItem(_("Home"), ""),
        *(item for menu in menus for item in menu),
        MenuItem(_("Dice roller"), dice_path(project)),
    )


def reference_pages(game: Game) -> list[tuple[str, str, int]]:
    """Each list's title, folder and length."""
    rules = game.rules
    pages = [
        (_("A to Z"), A_TO_Z, len(game.things)),
        (_("Calculators"), "mechanic/", len(rules.mechanics)),
        (_("Tables"), "table/", len(rules.tables)),
    ]
    kinds = [
        (kind.plural, path_of(kind), len(rules.links_of(kind.name)))
        for kind in rules.kinds.values()
    ]
    return [page for page in pages if page[2]] + kinds


def dice_path(project: Project) -> str:
    name = "dice"
    while name in (game.id.lower() for game in project.games):
        name += "-roller"
    return f"{name}/"


def _game_menu(game: Game, *, with_pdfs: bool) -> list[MenuItem]:
    chapters = [
        MenuItem(chapter.name, f"{game.id}/{path_of(chapter)}") for chapter in game.chapters
    ]
    reference = [
        MenuItem(title, f"{game.id}/{path}") for title, path, _size in reference_pages(game)
    ]
    menu = [
        MenuItem(_("Overview"), f"{game.id}/"),
        *[MenuItem(title, f"{game.id}/{path}") for title, path, _kind in sheet_pages(game)],
        *chapters,
    ]
    if reference:
        menu.append(MenuItem(_("Reference"), tuple(reference)))
    if with_pdfs:
        menu.append(MenuItem(_("Downloads"), f"{game.id}/downloads/"))
    return menu
