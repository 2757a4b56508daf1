"""`data.json`: a game's rules, with every computed field worked out, for other programs."""

import json
from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from builder.load.reading.settings import FORMAT
from builder.model.game import Game
from builder.outputs.game_file import GameFile
from calculators.evaluation.solver import Solver
from calculators.model.rules import Mechanic, Repeat, Table
from calculators.model.values import Absent, Field, KeyedRows, Link, Prose, Record, Value
from calculators.words import ENGLISH, _, speaking


def files(game: Game) -> list[GameFile]:
    description = _("Every entry, table and mechanic, as JSON.")
    return [GameFile("data.json", _("Game data"), description, partial(as_json, game))]


def as_json(game: Game) -> bytes:
    with speaking(ENGLISH):  # programs read `1.5` and `2d6`, whatever the language
        return json.dumps(_Exporter(game).game(), ensure_ascii=False, indent=1).encode()


def json_value(game: Game, value: Value) -> object:
    with speaking(ENGLISH):
        return _Exporter(game).value(value)


class _Exporter:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._rules = game.rules

    def game(self) -> dict[str, object]:
        rules = self._rules
        return {
            "format": FORMAT,
            "title": self._game.settings.title,
            "entries": {
                kind: [self._entry(link) for link in rules.links_of(kind)] for kind in rules.kinds
            },
            "tables": [self._table(table) for table in rules.tables.values()],
            "mechanics": [self._mechanic(mechanic) for mechanic in rules.mechanics.values()],
        }

    def _head(self, thing: Link | Table | Mechanic, text: Prose | None) -> dict[str, object]:
        return {
            "id": thing.id,
            "name": thing.name,
            "aliases": thing.aliases,
            "text": self.value(text or ""),
        }

    def _entry(self, link: Link) -> dict[str, object]:
        fields = self._fields(link, self._rules.fields_of(link))
        return self._head(link, self._rules.entries[link].text) | {"fields": fields}

    def _table(self, table: Table) -> dict[str, object]:
        rows = [
            {
                "key": row.key.label,
                "low": self.value(row.key.low),
                "high": self.value(row.key.high),
                "text": self.value(row.text or ""),
                "then": row.then or None,
                "columns": self._fields(row.record, table.columns),
            }
            for row in table.rows
        ]
        return self._head(table, table.text) | {
            "roll": table.roll and table.roll.text,
            "rows": rows,
        }

    def _mechanic(self, mechanic: Mechanic) -> dict[str, object]:
        return self._head(mechanic, mechanic.text) | {
            "inputs": {
                n: {"type": s.type, "default": self.value(s.default)}
                for n, s in mechanic.inputs.items()
            },
            "steps": {name: step.formula.text for name, step in mechanic.steps.items()},
            **({"repeat": _repeat(mechanic.repeat)} if mechanic.repeat else {}),
            "show": mechanic.show,
        }

    def _fields(self, owner: Link | Record, fields: Mapping[str, Field]) -> dict[str, object]:
        return {name: self.value(Solver(self._rules).records.field(owner, name)) for name in fields}

    def value(self, value: Value | None) -> object:
        match value:
            case None | Absent():
                return None
            case int():
                return value
            case Fraction():
                return float(value)
            case Prose():
                return self._game.texts.documents[value].source.value
            case Record():
                return self._fields(value, value.field.fields)
            case KeyedRows(written=items) | ((*_,) as items):
                return [self.value(item) for item in items]
        return str(value)


def _repeat(repeat: Repeat) -> dict[str, object]:
    return {
        "start": {name: step.formula.text for name, step in repeat.start.items()},
        "steps": {name: step.formula.text for name, step in repeat.steps.items()},
        "until": repeat.until.formula.text,
    }
