"""The page on which a player keeps characters. Its script builds the form from this layout."""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from builder.model.game import Section, path_of
from builder.outputs.site.page import Page
from calculators.characters import SAVED_FORMAT, SAVED_KEY, requirements
from calculators.model.field_types import type_of
from calculators.model.fields import spell_value
from calculators.model.rules import Kind, Mechanic
from calculators.model.values import Condition, Field, Link, Prose, Record, Value
from calculators.words import _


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
            "readyMade": list(map(self._ready_made, rules.links_of(kind.name))),
        }

    def _section(self, section: Section) -> dict[str, object]:
        fields = [self._fields[name] for name in section.fields if name in self._fields]
        return {
            "title": section.title,
            "fields": [self._field(f) | {"all": section.all and bool(f.key)} for f in fields],
            "tracks": section.tracks,
            "hasNotes": not section.fields and not section.tracks,
        }

    def _field(self, field: Field) -> dict[str, object]:
        inner = [one for one in field.fields.values() if not (one.hidden and one.formula)]
        options = self._rules.options_of(field)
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
            "fields": list(map(self._field, inner)),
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
            values.value(Condition((need,)), field).striptags()
            for field, need in requirements(self._rules, link, self._kind.name)
        ]
        return {"address": self._page.in_game(path_of(link)), "needs": needs}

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
                    return self._page.game.texts.documents[value].source.value
                case (*_,):
                    return [spelt(field, item) for item in value]
            return "".join(spell_value(field, value))

        return {name: spelt(fields[name], value) for name, value in cells.items()}
