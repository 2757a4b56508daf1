"""The foot of an entry's, table's or mechanic's page: where else a reader might go."""

from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import urlencode

from markupsafe import Markup

from builder.model import Thing, path_of
from builder.site.page import Page
from calculators.model.fields import spell_value
from calculators.model.values import Link


def related(page: Page, thing: Thing, before: Sequence[Thing], after: Sequence[Thing]) -> Markup:
    """`before` and `after` each hold the neighbour in its list, if it has one."""

    def links(things: Iterable[Thing]) -> list[tuple[str, str]]:
        return [(one.name, page.in_game(path_of(one))) for one in things]

    relations = page.renderer.game.texts.relations.get(thing, {})
    groups = [(heading, links(things)) for heading, things in relations.items()]
    calculators = list(_calculators(page, thing)) if isinstance(thing, Link) else []
    return page.renderer.render(
        "site/related.html",
        groups=[("Calculate with it", calculators)] * bool(calculators) + groups,
        before=links(before),
        after=links(after),
    )


def _calculators(page: Page, link: Link) -> Iterator[tuple[str, str]]:
    for mechanic in page.renderer.game.rules.mechanics.values():
        for shape in [shape for shape in mechanic.inputs.values() if link.kind in shape.kinds][:1]:
            query = urlencode({shape.name: spell_value(shape, link)[0]})
            yield mechanic.name, f"{page.in_game(path_of(mechanic))}?{query}"
