"""The page on which a player keeps characters, for each kind that has a sheet."""

from typing import NamedTuple

from markupsafe import Markup

from builder.html.renderer import Renderer
from builder.model import Game, path_of
from calculators.model.rules import Kind


class SheetPage(NamedTuple):
    """`path` is the page's folder, within its game's."""

    title: str
    path: str
    kind: Kind


def sheet_pages(game: Game) -> list[SheetPage]:
    kinds = [game.rules.kinds[name] for name in game.rules.sheet_kinds]
    return [SheetPage(f"{kind.label} sheet", f"sheet/{path_of(kind)}", kind) for kind in kinds]


def sheet_body(renderer: Renderer, kind: Kind) -> Markup:
    links = renderer.game.rules.links_of(kind.name)
    return renderer.render(
        "site/character.html",
        kind=kind.name,
        ready_made=[renderer.values.link(link) for link in links],
    )
