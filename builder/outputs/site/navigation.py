"""Which pages a game has, and the order in which "Previous" and "Next" go through them."""

from collections.abc import Iterator
from typing import NamedTuple

from builder.model.game import Game, Project, path_of
from calculators.model.rules import Kind
from calculators.words import _

A_TO_Z, CALCULATORS, TABLES, DOWNLOADS = "a-z/", "mechanic/", "table/", "downloads/"
NOT_FOUND = "not.found/"  # no chapter or kind can have a dot in its address
_MOST_MAIN_KINDS = 8
_MOST_FIELDS_COUNTED = 5  # or a short list with many fields would outweigh a long one


class ListPage(NamedTuple):
    """`path` is the page's folder, within its game's."""

    title: str
    path: str
    size: int


class SheetPage(NamedTuple):
    title: str
    path: str
    kind: Kind


def sheet_pages(game: Game) -> list[SheetPage]:
    kinds = [game.rules.kinds[name] for name in game.rules.sheet_kinds]
    return [
        SheetPage(_("{kind} sheet", kind=kind.label), f"sheet/{path_of(kind)}", kind)
        for kind in kinds
    ]


def list_pages(game: Game) -> list[ListPage]:
    rules = game.rules
    pages = [
        ListPage(_("A to Z"), A_TO_Z, len(game.things)),
        ListPage(_("Calculators"), CALCULATORS, len(rules.mechanics)),
        ListPage(_("Tables"), TABLES, len(rules.tables)),
    ]
    kinds = [kind_page(game, kind) for kind in rules.kinds.values()]
    return [page for page in pages if page.size] + kinds


def kind_page(game: Game, kind: Kind) -> ListPage:
    return ListPage(kind.plural, path_of(kind), len(game.rules.links_of(kind.name)))


def main_kinds(game: Game) -> list[Kind]:
    """Those that the menu and the home page put forward: any with an emblem, then those with
    the most to look up.

    They stay in the game's order, so that a new entry seldom changes the menu on every page.
    """

    def prominence(kind: Kind) -> tuple[bool, int]:
        fields = min(1 + len(kind.fields), _MOST_FIELDS_COUNTED)
        return kind.name in game.emblems, fields * len(game.rules.links_of(kind.name))

    kinds = game.rules.kinds.values()
    main = {kind.name for kind in sorted(kinds, key=prominence, reverse=True)[:_MOST_MAIN_KINDS]}
    return [kind for kind in kinds if kind.name in main]


def dice_path(project: Project) -> str:
    name = "dice"
    while name in (game.id.lower() for game in project.games):
        name += "-roller"
    return f"{name}/"


def reading_order(game: Game, *, with_downloads: bool) -> Iterator[tuple[str, str]]:
    """Each page's title and path. Entries are left out, since they have neighbours of their own."""
    yield game.settings.title, ""
    yield from ((chapter.name, path_of(chapter)) for chapter in game.chapters)
    yield from ((page.title, page.path) for page in sheet_pages(game))
    yield from ((page.title, page.path) for page in list_pages(game))
    if with_downloads:
        yield _("Downloads"), DOWNLOADS
