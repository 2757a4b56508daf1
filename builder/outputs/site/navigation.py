"""The site's menu. Entries are left out, because the menu is repeated on every page."""

from typing import NamedTuple

from builder.model.game import Game, Project, path_of
from builder.outputs.site.live_sheet import sheet_pages

A_TO_Z = "a-z/"


class Item(NamedTuple):
    """`place` is a page's folder, or the items of a section."""

    title: str
    place: "str | tuple[Item, ...]"


def navigation(project: Project, *, with_pdfs: bool) -> tuple[Item, ...]:
    menus = [_game_menu(game, with_pdfs=with_pdfs) for game in project.games]
    if len(menus) > 1:
        menus = [
            [Item(game.settings.title, tuple(menu))]
            for game, menu in zip(project.games, menus, strict=True)
        ]
    return (
        Item("Home", ""),
        *(item for menu in menus for item in menu),
        Item("Dice roller", dice_path(project)),
    )


def reference_pages(game: Game) -> list[tuple[str, str, int]]:
    """Each list's title, folder and length."""
    rules = game.rules
    pages = [
        ("A to Z", A_TO_Z, len(game.things)),
        ("Calculators", "mechanic/", len(rules.mechanics)),
        ("Tables", "table/", len(rules.tables)),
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


def _game_menu(game: Game, *, with_pdfs: bool) -> list[Item]:
    chapters = [Item(chapter.name, f"{game.id}/{path_of(chapter)}") for chapter in game.chapters]
    reference = [Item(title, f"{game.id}/{path}") for title, path, _ in reference_pages(game)]
    return [
        Item("Overview", f"{game.id}/"),
        *[Item(title, f"{game.id}/{path}") for title, path, _ in sheet_pages(game)],
        *chapters,
        *[Item("Reference", tuple(reference))] * bool(reference),
        *[Item("Downloads", f"{game.id}/downloads/")] * with_pdfs,
    ]
