"""The page on which a player keeps characters. Its script builds the form from this layout."""

import re
from collections.abc import Iterator, Mapping, Sequence

from markupsafe import Markup

from builder.model.game import Section, path_of
from builder.outputs.site.page import Page
from calculators.characters import SAVED_FORMAT, SAVED_KEY, requirements
from calculators.model.field_types import type_of
from calculators.model.fields import spell_value
from calculators.model.rules import Kind, Mechanic
from calculators.model.values import Condition, Field, Link, Prose, Record, Requirement, Value
from calculators.words import _

_OWN_FIELD = re.compile(r"\bthis\.(?!id\b)(\w+)")
# A text box cannot hold a link, so it gets the link's words.
_WIKI_LINK = re.compile(r"!?\[\[(?:[^\]|]*\||[a-z_]+:(?! ))?([^\]|]+)\]\]")


def sheet_body(kind: Kind, page: Page) -> Iterator[Markup]:
    links = page.game.rules.links_of(kind.name)
    yield page.render(
        "site/character.html",
        layout=_SheetLayout(page, kind).as_json(),
        ready_made=[page.renderer.values.link(link) for link in links],
    )


class _SheetLayout:
    def __init__(self, page: Page, kind: Kind) -> None:
        self._page = page
        self._rules = rules = page.game.rules
        self._kind = kind
        self._fields = {
            **kind.fields,
            "text": Field("markdown", "text", _("Description"), optional=True),
        }
        with_text = [
            name
            for one in page.game.sheets[kind.name]
            if "text" in one.columns
            for name in one.fields
        ]
        # The kinds whose entries are listed with their text.
        self._described = {
            described
            for field in kind.fields.values()
            if field.type == "link" and field.many and (field.formula or field.name in with_text)
            for described in field.kinds
        }
        self._mechanics = [m for m in rules.mechanics.values() if m.fills_from_sheet]

    def as_json(self) -> dict[str, object]:
        rules, kind = self._rules, self._kind
        sections = list(self._page.game.sheets[kind.name])
        placed = {name for section in sections for name in section.fields}
        others = [f.name for f in self._fields.values() if f.name not in placed and not f.formula]
        if others:
            sections.append(Section(_("More"), tuple(others)))
        return {
            "stamp": {"format": SAVED_FORMAT, "game": self._page.game.id, "kind": kind.name},
            "sections": list(map(self._section, sections)),
            "entries": {link.key: self._entry(link) for link in rules.links_of(*kind.linkable)},
            "calculators": [self._calculator(mechanic) for mechanic in self._mechanics],
            "requirements": [self._requirement(need, sections) for need in kind.requires],
            "readyMade": list(map(self._ready_made, rules.links_of(kind.name))),
        }

    def _requirement(self, need: Requirement, sections: Sequence[Section]) -> dict[str, object]:
        """It is shown in the section where the player can do something about it."""
        values = self._page.renderer.values
        numbers = {name: n for n, section in enumerate(sections) for name in section.fields}
        names = list(need.test.mentions if need.test else ())
        typed = (name for name in self._sources(names) if name in numbers)
        return {
            "text": values.condition(Condition((need,)), self._kind.fields).striptags(),
            "isTested": bool(need.test),
            "section": numbers.get(next(typed, ""), 0),
        }

    def _sources(self, names: Sequence[str]) -> Iterator[str]:
        """The fields that a player types, on which those names rest."""
        for field in (self._fields[name] for name in names if name in self._fields):
            yield from self._sources(field.formula.mentions) if field.formula else [field.name]

    def _section(self, section: Section) -> dict[str, object]:
        fields = [self._fields[name] for name in section.fields if name in self._fields]
        return {
            "title": section.title,
            "fields": [
                self._field(f) | {"all": section.all and bool(f.key and self._rules.keys_of(f))}
                for f in fields
            ],
            "tracks": section.tracks,
            "hasNotes": not section.fields and not section.tracks,
        }

    def _field(self, field: Field, keys: Sequence[Value] = ()) -> dict[str, object]:
        inner = [one for one in field.fields.values() if not (one.hidden and one.formula)]
        options = keys or self._rules.options_of(field)
        inner_keys = {field.key: self._rules.keys_of(field)} if field.key else {}
        return {
            "name": field.name,
            "label": field.label,
            "hint": field.hint,
            "type": "derived" if field.formula else field.type,
            "isBrief": type_of(field).size == "digits" and not field.many,
            "many": field.many,
            "key": field.key,
            "default": spell_value(field, field.unwritten("")) if field.type != "group" else [],
            "options": [
                (spell_value(field, one)[0], str(one), one.key if isinstance(one, Link) else "")
                for one in options
            ],
            "fields": [self._field(one, inner_keys.get(one.name, ())) for one in inner],
            "holds": field.type,
            "isCounted": field.is_counted,
            "isNeverNegative": field.min is not None and field.min >= 0,
            "resets": field.resets,
            "roll": field.roll.text if field.roll else "",
            "rolls": [
                self._calculator(mechanic)
                for mechanic in self._mechanics
                if self._fields.get(field.name) is field and field.name in mechanic.from_row
            ],
        }

    def _calculator(self, mechanic: Mechanic) -> dict[str, object]:
        address = self._page.in_game(path_of(mechanic))
        return {"id": mechanic.id, "name": mechanic.name, "address": address}

    def _entry(self, link: Link) -> dict[str, object]:
        values = self._page.renderer.values
        needs = [
            self._need(link, field, need)
            for field, need in requirements(self._rules, link, self._kind.name)
        ]
        text = values.get(link, "text") if link.kind in self._described else None
        return {
            "name": link.name,
            "address": self._page.in_game(path_of(link)),
            "needs": needs,
            "text": values.field(link, "text").striptags() if text else "",
        }

    def _need(self, link: Link, field: Field, need: Requirement) -> str:
        """One sentence may serve a whole kind, so it is followed by this entry's own values."""
        values = self._page.renderer.values
        words = values.value(Condition((need,)), field).striptags()
        read = _OWN_FIELD.findall(need.test.text) if need.test and need.text else []
        own = [
            values.field(link, name).striptags()
            for name in dict.fromkeys(read)
            if values.get(link, name)
        ]
        return _("{need} ({values})", need=words, values=", ".join(own)) if own else words

    def _ready_made(self, link: Link) -> dict[str, object]:
        entry = self._rules.entries[link]
        cells = {**entry.written, **({"text": entry.text} if entry.text else {})}
        overrides = sorted(self._page.game.texts.overrides.get(link, ()))
        return {
            "name": link.name,
            **self._typed(self._fields, cells),
            SAVED_KEY: {"overrides": overrides},
        }

    def _typed(self, fields: Mapping[str, Field], cells: Mapping[str, Value]) -> dict[str, object]:
        """As a player would have typed them."""

        def spelt(field: Field, value: Value) -> object:
            match value:
                case Record():
                    return self._typed(field.fields, dict(value.cells))
                case Prose():
                    return _WIKI_LINK.sub(
                        r"\1", self._page.game.texts.documents[value].source.value
                    )
                case (*_,):
                    return [spelt(field, item) for item in value]
            return "".join(spell_value(field, value))

        return {name: spelt(fields[name], value) for name, value in cells.items()}
