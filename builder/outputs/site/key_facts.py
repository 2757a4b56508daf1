"""The few values that say most about an entry, for a search result or a row on a phone."""

from collections.abc import Iterable

from builder.outputs.site.page import Page
from builder.render.values import is_empty
from calculators.model.field_types import type_of
from calculators.model.values import Field, Link, items_in, show

_MOST_FACTS = 5
_LONGEST_FACT = 24  # letters


def is_number(field: Field) -> bool:
    """Dice and amounts count."""
    return type_of(field).filter == "range"


def by_importance(fields: Iterable[Field]) -> list[Field]:
    """Dice, amounts, other numbers, then words. Prose, groups and prerequisites are left out."""
    short = [field for field in fields if type_of(field).filter and not field.hidden]
    return sorted(short, key=lambda f: (f.type != "dice", f.type != "amount", not is_number(f)))


def key_facts(page: Page, link: Link) -> list[tuple[str, str]]:
    """Labels and values, in the order of the kind's list."""
    kind = page.game.rules.kinds[link.kind]
    names = [name for name in kind.columns or kind.fields if name in kind.fields]
    facts = {}
    for field in by_importance(kind.fields[name] for name in names):
        words = value_words(page, link, field)
        if 0 < len(words) <= _LONGEST_FACT and field.type != "boolean":
            facts[field.name] = field.label, words
        if len(facts) == _MOST_FACTS:
            break
    return [facts[name] for name in names if name in facts]


def value_words(page: Page, link: Link, field: Field) -> str:
    """A value as plain text. It is empty if the entry has none."""
    value = page.renderer.values.get(link, field.name)
    if is_empty(value):
        return ""
    if type_of(field).filter:  # these need no rendering, which is far slower
        return ", ".join(show(item, field) for item in items_in(value))
    return page.renderer.values.value(value, field, link).words
