"""The page on which a player keeps characters. Its script builds the form from this layout."""

import re
from collections.abc import Iterator, Mapping, Sequence

from markupsafe import Markup

from builder.model.game import Section, path_of
from builder.outputs.site.page import Page
from builder.outputs.site.sheet_entries import sheet_entries, text_of
from builder.render.pictures import emblem_html
from calculators.characters import ROW_TEST, SAVED_FORMAT, SAVED_KEY
from calculators.model.field_types import type_of
from calculators.model.fields import spell_value
from calculators.model.rules import Kind, Mechanic
from calculators.model.values import Condition, Field, Link, Prose, Record, Requirement, Value, show
from calculators.words import _

# A line that the designer's editor wrapped would end short in a text box.
_WRAPPED_LINE = re.compile(r"^((?!#).*\S)\n(?=[^\W\d]|\[)", re.MULTILINE)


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
        self._maximums = {
            field.max_formula.text
            for field in kind.fields.values()
            if field.resets and field.max_formula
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
            **sheet_entries(self._page, kind),
            "emblem": emblem_html(self._page.game.emblems.get(kind.name), self._page),
            "subtitle": [
                name for part in kind.layout if part.style == "subtitle" for name in part.fields
            ],
            "calculators": [self._calculator(mechanic) for mechanic in self._mechanics],
            "requirements": [self._requirement(need, sections) for need in kind.requires],
            "readyMade": list(map(self._ready_made, rules.links_of(kind.name))),
            "pitches": [text_of(self._page, link) for link in rules.links_of(kind.name)],
        }

    def _requirement(self, need: Requirement, sections: Sequence[Section]) -> dict[str, object]:
        """It is shown where the player can do something about it.

        That is the section of the first field that it rests on and, for a budget, of each list
        that spends from it.
        """
        values = self._page.renderer.values
        numbers = {name: n for n, section in enumerate(sections) for name in section.fields}
        mentions = need.test.mentions if need.test else ()
        typed = [name for name in self._sources(mentions) if name in numbers]
        lists = [name for name in typed if self._fields[name].many]
        return {
            "text": values.condition(Condition((need,)), self._kind.fields).striptags(),
            "isTested": bool(need.test),
            "section": numbers[typed[0]] if typed else 0,
            "spentIn": [numbers[name] for name in lists],
        }

    def _sources(self, names: Sequence[str]) -> Iterator[str]:
        """The fields that a player types, on which those names rest."""
        for field in (self._fields[name] for name in names if name in self._fields):
            if field.formula and field.is_fixed:
                yield from self._sources(field.formula.mentions)
            else:
                yield field.name

    def _section(self, section: Section) -> dict[str, object]:
        fields = [self._fields[name] for name in section.fields if name in self._fields]
        return {
            "title": section.title,
            "fields": [self._outer_field(field, section) for field in fields],
            "tracks": [
                {"label": label, "length": length, "isForPaper": self._is_for_paper(label)}
                for label, length in section.tracks
            ],
            "hasNotes": not section.fields and not section.tracks,
        }

    def _is_for_paper(self, track: str) -> bool:
        """Whether a resource counts the same thing, and can take the place of its boxes."""
        return track in self._kind.tracks and self._kind.tracks[track].text in self._maximums

    def _outer_field(self, field: Field, section: Section) -> dict[str, object]:
        rolls = [
            self._calculator(mechanic) | {"hasTest": ROW_TEST in mechanic.from_row[field.name]}
            for mechanic in self._mechanics
            if field.name in mechanic.from_row
        ]
        return self._field(field) | {
            "all": section.all and bool(field.key and self._rules.keys_of(field)),
            "columns": section.columns,
            "rolls": rolls,
            "isKeyFigure": field.name in self._kind.columns and field.name not in self._maximums,
        }

    def _field(self, field: Field, keys: Sequence[Value] = ()) -> dict[str, object]:
        inner = [one for one in field.fields.values() if not (one.hidden and one.is_fixed)]
        options = keys or self._rules.options_of(field)
        inner_keys = {field.key: self._rules.keys_of(field)} if field.key else {}
        return {
            "name": field.name,
            "label": field.label,
            "hint": field.hint,
            "type": "derived" if field.is_fixed else field.type,
            "holds": field.type,
            "isSuggested": bool(field.formula) and not field.is_fixed,
            "isBrief": type_of(field).size == "digits" and not field.many,
            "isMinor": field.hidden and not field.resets,
            "many": field.many,
            "key": field.key,
            "firstColumn": next((name for name in field.fields if name != field.key), ""),
            "default": spell_value(field, field.unwritten("")) if field.type != "group" else [],
            "options": [
                (spell_value(field, one)[0], str(one), one.key if isinstance(one, Link) else "")
                for one in options
            ],
            "fields": [self._field(one, inner_keys.get(one.name, ())) for one in inner],
            "isCounted": field.is_counted,
            "isNeverNegative": field.min is not None and field.min >= 0,
            "omit": "" if field.omit is None else show(field.omit, field),
            "resets": field.resets,
            "roll": field.roll.text if field.roll else "",
            "rolls": [],
        }

    def _calculator(self, mechanic: Mechanic) -> dict[str, object]:
        address = self._page.in_game(path_of(mechanic))
        return {"id": mechanic.id, "name": mechanic.name, "address": address}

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
                    source = self._page.game.texts.documents[value].source.value
                    return _WRAPPED_LINE.sub(r"\1 ", source)
                case (*_,):
                    return [spelt(field, item) for item in value]
            return "".join(spell_value(field, value))

        return {name: spelt(fields[name], value) for name, value in cells.items()}
