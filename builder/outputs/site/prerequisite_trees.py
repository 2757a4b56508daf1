"""Prerequisites, drawn as linked trees."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import accumulate, islice
from textwrap import wrap
from typing import NamedTuple

from markupsafe import Markup

from builder.model.game import Texts, path_of
from builder.outputs.site.graph_layout import lay_out
from builder.outputs.site.page import Page
from builder.render.secrets import listed_name
from calculators.model.rules import Kind
from calculators.model.values import Link

_MOST_NEEDED = 12  # on an entry's page
_MOST_UNLOCKED = 24
_LARGEST_FAMILY = 150  # beyond this, a drawing is unreadable; each entry's own tree still helps
_WRAPS_AT = 16  # letters
# In pixels.
_LETTER, _LINE, _PADDING, _ROW_GAP, _COLUMN_GAP = 7.2, 15, 7, 8, 38


class TreeBox(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    lines: Sequence[str]
    address: str


class TreeEdge(NamedTuple):
    """`curve` is an SVG path. An edge that is not required is one of several that count."""

    curve: str
    is_required: bool


class TreeDrawing(NamedTuple):
    title: str
    width: int
    height: int
    boxes: Sequence[TreeBox]
    edges: Sequence[TreeEdge]

    @property
    def has_choices(self) -> bool:
        return not all(edge.is_required for edge in self.edges)


def entry_tree(page: Page, link: Link) -> Markup:
    """What it needs, nearest first, and what it unlocks."""
    texts = page.game.texts
    needed = islice(_reach(link, lambda one: texts.needs.get(one, ())), _MOST_NEEDED + 1)
    family = list(dict.fromkeys([*needed, *texts.unlocks.get(link, [])[:_MOST_UNLOCKED]]))
    if len(family) < 2:
        return Markup()
    return page.render("site/trees.html", trees=[_tree(page, family, link)], alone=True)


def family_trees(page: Page, kind: Kind) -> Markup:
    texts, seen, families = page.game.texts, set[Link](), []
    for link in page.game.rules.links_of(kind.name):
        if link not in seen and link in texts.needs:
            family = list(
                _reach(link, lambda o: [*texts.needs.get(o, ()), *texts.unlocks.get(o, ())])
            )
            seen.update(family)
            families.append(family)
    families.sort(key=len, reverse=True)
    trees = [_tree(page, family) for family in families if 1 < len(family) <= _LARGEST_FAMILY]
    return page.render("site/trees.html", trees=trees, alone=False) if trees else Markup()


def _reach(start: Link, neighbours: Callable[[Link], Iterable[Link]]) -> Iterator[Link]:
    queue, seen = [start], {start}
    for link in queue:
        yield link
        queue += (
            fresh := [other for other in dict.fromkeys(neighbours(link)) if other not in seen]
        )
        seen.update(fresh)


def _edges(texts: Texts, family: Sequence[Link]) -> dict[tuple[Hashable, Hashable], bool]:
    """Without those that follow from the others."""
    members = set(family)

    def musts(link: Link) -> list[Link]:
        return [one for one, must in texts.needs.get(link, {}).items() if must and one in members]

    edges: dict[tuple[Hashable, Hashable], bool] = {}
    for link in family:
        implied = {far for near in musts(link) for far in islice(_reach(near, musts), 1, None)}
        for needed, must in texts.needs.get(link, {}).items():
            if needed in members and needed not in implied:
                edges[needed, link] = must
    return edges


def _tree(page: Page, family: Sequence[Link], here: Link | None = None) -> TreeDrawing:
    lines: dict[Hashable, list[str]] = {
        link: wrap(listed_name(page.game, link), _WRAPS_AT, max_lines=4, placeholder="…")
        for link in family
    }
    heights = {link: len(words) * _LINE + 2 * _PADDING + _ROW_GAP for link, words in lines.items()}
    edges = _edges(page.game.texts, family)
    columns, middles, routes = lay_out(heights, edges)
    widths = [
        round(max((len(line) for n in column for line in lines.get(n, ())), default=0) * _LETTER)
        + 2 * _PADDING
        for column in columns
    ]
    lefts = list(accumulate((width + _COLUMN_GAP for width in widths), initial=1))
    sides = {
        n: (lefts[c], lefts[c] + widths[c]) for c, column in enumerate(columns) for n in column
    }

    def box(link: Link) -> TreeBox:
        (left, right), height = sides[link], heights[link] - _ROW_GAP
        address = "" if link == here else page.in_game(path_of(link))
        return TreeBox(
            left, round(middles[link] - height / 2), right - left, height, lines[link], address
        )

    def curve(route: Sequence[Hashable]) -> str:
        path, y = [f"M{sides[route[0]][1]} {middles[route[0]]:.0f}"], middles[route[0]]
        for node in route[1:]:
            left, right = sides[node]
            turn, end = left - _COLUMN_GAP // 2, middles[node]
            path.append(f"C{turn} {y:.0f} {turn} {end:.0f} {left} {end:.0f}")
            if node != route[-1]:
                path.append(f"H{right}")
            y = end
        return "".join(path)

    roots = sorted(family, key=lambda link: -len(page.game.texts.unlocks.get(link, ())))
    return TreeDrawing(
        title=(here or roots[0]).name,
        width=lefts[-1] - _COLUMN_GAP + 1,
        height=round(max(y + heights.get(node, _ROW_GAP) / 2 for node, y in middles.items())),
        boxes=[box(link) for column in columns for link in column if isinstance(link, Link)],
        edges=[TreeEdge(curve(route), edges[edge]) for edge, route in routes.items()],
    )
