"""Putting records into a game's files: its kind in `game.yml`, and its entries."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from builder.importing import editing
from builder.importing.cells import CellWriter
from builder.importing.columns import Columns
from builder.importing.records import ImportedRow
from builder.importing.report import Report
from builder.load.files.game_files import GameFiles
from builder.model.game import Game
from builder.slugs import slug
from calculators.errors import RuleError
from calculators.model.values import Field
from calculators.names import listed, tidy


class Batch(NamedTuple):
    """`names` is the heading of the column of names, if the designer chose one.

    `is_prose` is for notes, whose text is Markdown and may have `pictures`.
    """

    kind: str
    records: Sequence[ImportedRow]
    names: str | None = None
    is_prose: bool = False
    pictures: Mapping[str, bytes] = {}


class _Written(NamedTuple):
    path: Path
    item: Any


class Merger:
    def __init__(self, game: Game, game_files: GameFiles, batch: Batch, report: Report) -> None:
        self._game = game
        self._game_files = game_files
        self._batch = batch
        self._report = report
        self._writer = CellWriter(game, report)
        kind = game.rules.kinds.get(batch.kind)
        self._required = [s.name for s in kind.fields.values() if s.required] if kind else []

    def merge(self, settings: Path) -> None:
        kind, records, names, *_ = self._batch
        for record in records:
            texts = (pair for pair in record.cells.items() if isinstance(pair[1], str))
            self._report.places |= {(heading, str(text)): record.place for heading, text in texts}
        columns = Columns(self._game, kind, [r.cells for r in records], names, self._report)
        entries = [(record.place, self._entry(record, columns.by_heading)) for record in records]
        self._report.stop_if_refused()
        if columns.adds_anything or kind not in self._game.rules.kinds:
            place = data = editing.load(settings)
            for key in ("kinds", kind, "fields"):
                place[key] = place.get(key) or {}
                place = place[key]
            columns.add_to(place)
            editing.save(settings, data)
        self._write_entries(entries, settings.parent / "entries" / f"{kind}.yml")

    def _entry(self, record: ImportedRow, columns: Mapping[str, Field]) -> dict[str, object]:
        entry = dict[str, object](name=None)
        for heading, cell in record.cells.items():
            field = columns[heading]
            if field.formula:
                self._report.say(f'"{heading}" is left out, since a formula computes it.')
                continue
            try:
                entry[field.name] = self._writer.value(field, cell)
            except RuleError as error:
                self._report.refuse(record.place, heading, error.with_hint())
        if not entry["name"]:
            self._report.refuse(record.place, "", "It has no name.")
        ordered = sorted(entry.items(), key=lambda pair: pair[0] == "text")
        return {key: value for key, value in ordered if value is not None}

    def _write_entries(self, entries: Sequence[tuple[str, dict[str, object]]], usual: Path) -> None:
        paths = self._game_files.entries.get(self._batch.kind) or [usual]
        home = paths[0] if len(paths) == 1 else usual.with_suffix("") / "imported.yml"
        loaded = {path: editing.load(path) or [] for path in (*paths, home)}
        files = {path: data if isinstance(data, list) else [data] for path, data in loaded.items()}
        unclaimed = _by_name(files)
        names = [tidy(str(entry["name"])) for _, entry in entries]
        coming, held = Counter(names), Counter({n: len(found) for n, found in unclaimed.items()})
        changed, counts, lacking = set(), Counter[str](), defaultdict(list)
        for name, (place, entry) in zip(names, entries, strict=True):
            if found := self._claim(
                unclaimed[name], entry, place, in_order=coming[name] >= held[name]
            ):
                is_changed = _update(found.item, {k: v for k, v in entry.items() if k != "name"})
                changed |= {found.path} if is_changed else set()
                counts["updated" if is_changed else "unchanged"] += 1
                continue
            held[name] += 1
            coming[name] = max(coming[name], held[name])
            files[home].append(self._told_apart(entry, held[name]))
            changed.add(home)
            counts["added"] += 1
            for field in (field for field in self._required if field not in entry):
                lacking[field].append(place)
        for field, places in lacking.items():
            reason = f'A new entry needs "{field}". Fill it in, or give the field "optional: true".'
            self._report.refuse(
                listed(places[:5] + ["others"] * (len(places) > 5), "and"), "", reason
            )
        self._report.stop_if_refused()
        for path in changed:
            editing.save(path, files[path])
        self._report.say(f"Entries: {', '.join(f'{n} {what}' for what, n in counts.items())}.")

    def _claim(
        self, namesakes: list[_Written], entry: Mapping[str, object], place: str, *, in_order: bool
    ) -> _Written | None:
        """Where the file has only some of a name's entries, each goes to the one most like it."""
        likeness = [sum(one.item.get(k) == v for k, v in entry.items()) for one in namesakes]
        if in_order or not namesakes:
            return namesakes.pop(0) if namesakes else None
        if likeness.count(max(likeness)) > 1:
            reason = f'Several entries are called "{entry["name"]}". Import them all, in order.'
            self._report.refuse(place, "", reason)
        return namesakes.pop(likeness.index(max(likeness)))

    def _told_apart(self, entry: dict[str, object], number: int) -> dict[str, object]:
        if number == 1:
            return entry
        name, own_id = entry["name"], f"{slug(str(entry['name']))}--{number}"
        self._report.say(f'"{name}" is repeated, so one has the id {own_id}.')
        return {"name": name, "id": own_id} | entry


def _by_name(files: Mapping[Path, Sequence[Any]]) -> dict[str, list[_Written]]:
    """An alias counts where no entry has it as its name."""
    found = defaultdict(list)
    written = [_Written(path, item) for path, items in files.items() for item in items if item]
    for one in written:
        found[tidy(one.item["name"])].append(one)
    for one in written:
        aliases = one.item.get("aliases") or ()
        for alias in [aliases] if isinstance(aliases, str) else aliases:
            found.setdefault(tidy(alias), [one])
    return found


def _update(old: Any, new: Mapping[str, object]) -> bool:  # noqa: ANN401  (YAML as it was loaded)
    """Groups and rows are changed in place, which keeps whatever the designer added to them."""
    changes = []
    for key, value in new.items():
        before = old.get(key)
        if isinstance(before, dict) and isinstance(value, dict):
            changes.append(_update(before, value))
        elif _are_rows(before) and _are_rows(value):
            changes.append(_update_rows(before, value))
        elif before != value:
            old[key] = value
            changes.append(True)
    return any(changes)


def _are_rows(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) and row for row in value)


def _update_rows(old: Any, new: Any) -> bool:  # noqa: ANN401
    """Rows are matched by their first cell, or else by their place."""
    free, rows, changes = list(old), [], []
    for row in new:
        key, value = next(iter(row.items()))
        same = [number for number, other in enumerate(free) if other.get(key) == value]
        if same or (
            free and len(old) == len(new) and free[0].get(key) not in [r.get(key) for r in new]
        ):
            rows.append(free.pop(same[0] if same else 0))
            changes.append(_update(rows[-1], row))
        else:
            rows.append(row)
    is_reordered = list(map(id, rows)) != list(map(id, old))
    if is_reordered:
        old.clear()
        old.extend(rows)
    return is_reordered or any(changes)
