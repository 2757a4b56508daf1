"""The foot of an entry's, table's or mechanic's page: where else a reader might go."""

from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import urlencode

from markupsafe import Markup

from builder.model.game import Thing, path_of
from builder.outputs.site.page import Page
from builder.outputs.site.views import LinkGroup, PageLink
from builder.render.secrets import listed_name, marked
from calculators.choices import Choices
from calculators.model.fields import spell_value
from calculators.model.values import Link
from calculators.words import _


def related(page: Page, thing: Thing, before: Sequence[Thing], after: Sequence[Thing]) -> Markup:
    """`before` and `after` each hold the neighbour in its list, if it has one."""

    def neighbours(things: Iterable[Thing]) -> list[PageLink]:
        return [PageLink(listed_name(page.game, one), page.in_game(path_of(one))) for one in things]

    def link(source: Thing) -> Markup:
        return marked(page.renderer.values.link(source), page.renderer.secret_mark(source))

    relations = page.game.texts.relations.get(thing, {})
    groups = [LinkGroup(title, list(map(link, found))) for title, found in relations.items()]
    links = list(_calculators(page, thing)) if isinstance(thing, Link) else []
    calculators = LinkGroup(_("Calculate with it"), links)
    return page.render(
        "site/related.html",
        groups=[calculators, *groups] if links else groups,
        calculators=calculators,
        before=neighbours(before),
        after=neighbours(after),
    )


def _calculators(page: Page, link: Link) -> Iterator[Markup]:
    for mechanic in page.game.rules.mechanics.values():
        for field in [field for field in mechanic.inputs.values() if link.kind in field.kinds][:1]:
            chosen = {**mechanic.defaults, field.name: (link,) if field.many else link}
            choices = Choices(page.game.rules, mechanic)
            if not mechanic.required and choices.suited(chosen, [field.name]) is None:
                continue  # the calculator would open on a refusal
            query = urlencode({field.name: spell_value(field, link)[0]})
            address = f"{page.in_game(path_of(mechanic))}?{query}"
            yield Markup('<a href="{}">{}</a>').format(address, listed_name(page.game, mechanic))
