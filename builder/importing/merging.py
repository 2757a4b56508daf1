"""Putting records into a game's files: its kind in `game.yml`, and its entries."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from builder.files.layout import Layout
from builder.importing import editing
from builder.importing.cells import CellWriter, definition, field_for, same_words
from builder.importing.inference import DASHES, Guesser, split_list
from builder.importing.records import Record
from builder.importing.report import Report
from builder.model import Game
from builder.reading.kinds import RESERVED_FIELDS
from builder.slugs import slug
from calculators.errors import RuleError
from calculators.model.values import Field
from calculators.names import fold, suggest, tidy

_OWN = {
    "name": (Field("text", "name", "Name"), ("name", "title")),
    "text": (Field("markdown", "text", "Text"), ("text", "description", "desc")),
    "aliases": (Field("text", "aliases", "Aliases", many=True), ("aliases",)),
}


class Merger:
    def __init__(self, game: Game, layout: Layout, kind: str, report: Report) -> None:
        self._game = game
        self._layout = layout
        self._kind = kind
        self._report = report
        self._fields = game.rules.kinds[kind].fields if kind in game.rules.kinds else {}

    def merge(self, records: Sequence[Record], settings: Path) -> None:
        columns = self._known_columns(records)
        unknown = [{h: cell for h, cell in r.cells.items() if h not in columns} for r in records]
        guessed = Guesser(self._game.units, self._report).fields(
            unknown, (*RESERVED_FIELDS, *self._fields)
        )
        if self._game.rules.links_of(self._kind):  # the entries already there do not have them
            guessed = {heading: replace(shape, optional=True) for heading, shape in guessed.items()}
        for heading, shape in guessed.items():
            sort = "a list of " * shape.many + shape.type
            self._report.say(f'"{heading}" is a new field, {shape.name}: {sort}.')
        choices = self._new_choices(records, columns)
        columns |= {
            h: replace(columns[h], options=(*columns[h].options, *new))
            for h, new in choices.items()
        }
        entries = [self._entry(record, columns | guessed) for record in records]
        self._report.stop_if_refused()
        if guessed or choices or self._kind not in self._game.rules.kinds:
            self._define(settings, guessed, {columns[h].name: columns[h].options for h in choices})
        self._write_entries(entries, settings.parent / "entries" / f"{self._kind}.yml")

    def _known_columns(self, records: Sequence[Record]) -> dict[str, Field]:
        headings = list(dict.fromkeys(heading for record in records for heading in record.cells))
        columns: dict[str, Field] = {}
        for heading in headings:
            if (shape := field_for(heading, self._fields)) and shape not in columns.values():
                columns[heading] = shape
        free = [heading for heading in headings if heading not in columns]
        for key, (shape, spellings) in _OWN.items():
            found = [h for word in spellings for h in free if same_words(h, word)]
            if key == "name" and not found and free:
                found = free
                self._report.say(f'No column is called Name, so names come from "{free[0]}".')
            columns |= dict.fromkeys(found[:1], shape)
        return columns

    def _new_choices(
        self, records: Sequence[Record], columns: Mapping[str, Field]
    ) -> dict[str, list[str]]:
        """Words that a choice lacks. One that is nearly a known word is left to fail as a slip."""
        found = {}
        for heading, shape in columns.items():
            cells = [
                cell for record in records if isinstance(cell := record.cells.get(heading), str)
            ]
            words = {
                fold(w): w for cell in cells for w in (split_list(cell) if shape.many else [cell])
            }
            known = {*map(fold, shape.options), *DASHES}
            new = (
                [
                    w
                    for key, w in words.items()
                    if key not in known and not suggest(w, shape.options).startswith("Did")
                ]
                if shape.options
                else []
            )
            if new:
                found[heading] = new
                self._report.say(f"{shape.name} gains the choices {', '.join(new)}.")
        return found

    def _entry(self, record: Record, columns: Mapping[str, Field]) -> dict[str, object]:
        writer, entry = self._writer, dict[str, object](name=None)
        for heading, cell in record.cells.items():
            shape = columns[heading]
            if shape.formula:
                self._report.say(f'"{heading}" is left out, since a formula computes it.')
                continue
            try:
                entry[shape.name] = writer.value(shape, cell)
            except RuleError as error:
                self._report.refuse(record.place, heading, f"{error} {error.hint}".strip())
        if not entry["name"]:
            self._report.refuse(record.place, "", "It has no name.")
        ordered = sorted(entry.items(), key=lambda pair: pair[0] == "text")
        return {key: value for key, value in ordered if value is not None}

    @cached_property
    def _writer(self) -> CellWriter:
        return CellWriter(self._game)

    def _define(
        self, settings: Path, guessed: Mapping[str, Field], options: Mapping[str, Sequence[str]]
    ) -> None:
        place = data = editing.load(settings)
        for key in ("kinds", self._kind, "fields"):
            place[key] = place.get(key) or {}
            place = place[key]
        place.update({shape.name: definition(shape) for shape in guessed.values()})
        for name, words in options.items():
            place[name]["of"] = editing.on_one_line(list(words))
        editing.save(settings, data)

    def _write_entries(self, entries: Sequence[dict[str, object]], usual: Path) -> None:
        """Entries are matched by name, and repeats of a name in order. Other keys are kept."""
        paths = self._layout.entries.get(self._kind) or [usual]
        home = paths[0] if len(paths) == 1 else usual.with_suffix("") / "imported.yml"
        loaded = {path: editing.load(path) or [] for path in (*paths, home)}
        files = {path: data if isinstance(data, list) else [data] for path, data in loaded.items()}
        existing: dict[str, list[tuple[Path, Any]]] = defaultdict(list)
        for path, items in files.items():
            for item in filter(None, items):
                existing[tidy(item["name"])].append((path, item))
        seen, changed, counts = Counter[str](), set(), Counter[str]()
        for entry in entries:
            name = tidy(str(entry["name"]))
            seen[name] += 1
            if seen[name] <= len(existing[name]):
                path, item = existing[name][seen[name] - 1]
                updates = {
                    key: value
                    for key, value in entry.items()
                    if key != "name" and item.get(key) != value
                }
                item.update(updates)
                changed |= {path} if updates else set()
                counts["updated" if updates else "unchanged"] += 1
                continue
            if seen[name] > 1:
                entry = {"name": entry["name"], "id": f"{slug(name)}--{seen[name]}"} | entry  # noqa: PLW2901
                self._report.say(f'"{entry["name"]}" is repeated, so one has the id {entry["id"]}.')
            files[home].append(entry)
            changed.add(home)
            counts["added"] += 1
        for path in changed:
            editing.save(path, files[path])
        self._report.say(
            f"Entries: {', '.join(f'{count} {what}' for what, count in counts.items())}."
        )
