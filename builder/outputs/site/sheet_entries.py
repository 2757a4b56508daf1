"""What the live sheet tells a player about each entry that a character can hold."""

import re

from builder.model.game import path_of
from builder.outputs.site.key_facts import value_words
from builder.outputs.site.page import Page
from builder.render.pictures import emblem_html
from calculators.characters import is_barred, requirements
from calculators.model.field_types import type_of
from calculators.model.rules import Kind
from calculators.model.values import Condition, Field, Link, Requirement
from calculators.words import _

_OWN_FIELD = re.compile(r"\bthis\.(?!id\b)(\w+)")


def sheet_entries(page: Page, kind: Kind) -> dict[str, object]:
    """The `entries` by key, their `emblems` by number, since many share one, and their kinds'.

    Those that the character itself holds, rather than a row, have their text, to choose by.
    """
    rules = page.game.rules
    held = {name for field in kind.fields.values() for name in field.kinds}
    entries: dict[str, dict[str, object]] = {}
    emblems = {"": 0}
    for link in rules.links_of(*kind.linkable):
        emblem = emblem_html(page.game.texts.entry_emblems.get(link), page)
        entries[link.key] = {
            "name": link.name,
            "address": page.in_game(path_of(link)),
            "emblem": emblems.setdefault(emblem, len(emblems)),
            "facts": _facts(page, link),
            "text": text_of(page, link) if link.kind in held else "",
            "needs": [_need(page, link, *need) for need in requirements(rules, link, kind.name)],
            "isBarred": is_barred(rules, link, kind.name),
        }
    of_kinds = {name: emblem_html(page.game.emblems.get(name), page) for name in kind.linkable}
    return {"entries": entries, "emblems": list(emblems), "kindEmblems": of_kinds}


def text_of(page: Page, link: Link) -> str:
    values = page.renderer.values
    return values.field(link, "text").striptags() if values.get(link, "text") else ""


def _facts(page: Page, link: Link) -> list[tuple[str, str]]:
    """The labels and values of the short columns in its kind's list."""
    kind = page.game.rules.kinds[link.kind]
    columns = [kind.fields[name] for name in kind.columns if name in kind.fields]
    short = (f for f in columns if type_of(f).size != "block" or (f.fields and not f.many))
    facts = ((field.label, value_words(page, link, field)) for field in short)
    return [(label, words) for label, words in facts if words]


def _need(page: Page, link: Link, field: Field, need: Requirement) -> str:
    """One sentence may serve a whole kind, so it is followed by this entry's own values."""
    values = page.renderer.values
    words = values.value(Condition((need,)), field).striptags()
    read = _OWN_FIELD.findall(need.test.text) if need.test and need.text else []
    own = [
        values.field(link, name).striptags()
        for name in dict.fromkeys(read)
        if values.get(link, name)
    ]
    return _("{need} ({values})", need=words, values=", ".join(own)) if own else words
