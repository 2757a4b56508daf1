"""Which field each heading fills, and what the kind in `game.yml` must gain to hold the rest."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from builder.diagnostics.problems import BuildError
from builder.importing import editing
from builder.importing.inference import DASHES, Guesser, headings_of, split_list
from builder.importing.records import Cell, same_words
from builder.importing.report import Report
from builder.load.reading.kinds import RESERVED_FIELDS
from builder.model.game import Game
from calculators.model.values import Field
from calculators.names import fold, label_for, nearest, suggest

Row = Mapping[str, Cell]
_NAME = Field("text", "name", "Name")
_ONLY = Field("text", "only", "Only", many=True, optional=True)
_OWN: dict[Field, tuple[str, ...]] = {
    _NAME: ("name", "title"),
    Field("markdown", "text", "Text", optional=True): ("text", "description", "desc"),
    Field("text", "aliases", "Aliases", many=True, optional=True): ("aliases",),
}


class Columns:
    """`by_heading` holds each column's field. A group's members are by heading too."""

    def __init__(
        self, game: Game, kind: str, rows: Sequence[Row], names: str | None, report: Report
    ) -> None:
        self._report = report
        self._guesser = Guesser(game.units, report)
        self._has_entries = bool(game.rules.links_of(kind))
        # Each is the keys that lead to a place in the kind's fields, and what goes there.
        self._additions: list[tuple[tuple[str, ...], object]] = []
        self._own = _OWN | ({_ONLY: ("only",)} if game.editions else {})
        fields = game.rules.kinds[kind].fields if kind in game.rules.kinds else {}
        own = self._own_columns(headings_of(rows), fields, names)
        others = [{h: cell for h, cell in row.items() if h not in own} for row in rows]
        self.by_heading = own | self._matched(others, fields, ())

    @property
    def adds_anything(self) -> bool:
        return bool(self._additions)

    def add_to(self, definitions: Any) -> None:  # noqa: ANN401  (YAML as it was loaded)
        for (*way, last), addition in self._additions:
            place = definitions
            for key in way:
                place = place[key]
            place[last] = addition

    def _own_columns(
        self, headings: Sequence[str], fields: Mapping[str, Field], names: str | None
    ) -> dict[str, Field]:
        own = {h: _NAME for h in headings if names and same_words(h, names)}
        if names and not own:
            raise BuildError(f'There is no column "{names}".', suggest(names, headings))
        taken = {*own, *_known(headings, fields)}
        for field, spellings in self._own.items():
            free = [h for h in headings if h not in taken and h not in own]
            found = [h for word in spellings for h in free if same_words(h, word)]
            if field is _NAME and not (found or own) and free:
                found = free
                self._report.say(f'Names come from "{free[0]}". To choose a column, use --name.')
            own |= {} if field in own.values() else dict.fromkeys(found[:1], field)
        return own

    def _matched(
        self, rows: Sequence[Row], fields: Mapping[str, Field], way: tuple[str, ...]
    ) -> dict[str, Field]:
        known = {
            heading: self._widened(field, [row[heading] for row in rows if heading in row], way)
            for heading, field in _known(headings_of(rows), fields).items()
        }
        unknown = [{h: cell for h, cell in row.items() if h not in known} for row in rows]
        guessed = self._guesser.fields(unknown, (*(("self",) if way else RESERVED_FIELDS), *fields))
        for heading, field in guessed.items():
            sort = "a list of " * field.many + field.type
            self._report.say(f'"{heading}" is a new field, {field.name}: {sort}.')
            # The entries that are already there do not have it.
            added = replace(field, optional=field.optional or self._has_entries)
            self._additions.append(((*way, field.name), _definition(added)))
        return known | guessed

    def _widened(self, field: Field, cells: Sequence[Cell], way: tuple[str, ...]) -> Field:
        items = [item for cell in cells for item in (cell if isinstance(cell, list) else [cell])]
        if field.type == "group":
            rows = [item for item in items if isinstance(item, dict)]
            members = self._matched(rows, field.fields, (*way, field.name, "fields"))
            return replace(field, fields=members)
        if field.options and (new := list(_new_choices(field, items))):
            self._report.say(f"{field.name} gains the choices {', '.join(new)}.")
            field = replace(field, options=(*field.options, *new))
            self._additions.append(((*way, field.name, "of"), editing.on_one_line(field.options)))
        return field


def _known(headings: Sequence[str], fields: Mapping[str, Field]) -> dict[str, Field]:
    """A field is found by its name or label, and takes one column only."""
    found: dict[str, Field] = {}
    for heading in headings:
        free = [field for field in fields.values() if field not in found.values()]
        named = [field for field in free if same_words(heading, field.name)]
        labelled = [field for field in free if same_words(heading, field.label)]
        if named or labelled:
            found[heading] = [*named, *labelled][0]
    return found


def _new_choices(field: Field, cells: Sequence[Cell]) -> Iterator[str]:
    """One that is nearly a known word is left to fail as a slip."""
    texts = [cell for cell in cells if isinstance(cell, str)]
    words = {fold(w): w for text in texts for w in (split_list(text) if field.many else [text])}
    known = {*map(fold, field.options), *DASHES}
    for key, word in words.items():
        if key not in known and nearest(word, field.options) is None:
            yield word


def _definition(field: Field) -> object:
    options: dict[str, object] = {"type": field.type}
    if field.label != label_for(field.name):
        options["label"] = field.label
    if field.options:
        options["of"] = list(field.options)
    if field.units:
        options["units"] = field.units.name
    options |= {flag: "true" for flag in ("many", "optional") if getattr(field, flag)}
    if field.fields:
        return options | {"fields": {one.name: _definition(one) for one in field.fields.values()}}
    return editing.on_one_line(options) if len(options) > 1 else field.type
