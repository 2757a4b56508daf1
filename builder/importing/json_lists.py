"""Records from JSON."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from builder.diagnostics.problems import BuildError
from builder.importing.records import Cell, ImportedRow, has_name, letters_of


def from_json(text: str, file: Path) -> Iterator[ImportedRow]:
    def members(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if repeated := [
            key for key, count in Counter(key for key, _ in pairs).items() if count > 1
        ]:
            raise ValueError(f'one object has "{repeated[0]}" twice')
        return dict(pairs)

    try:
        parsed = json.loads(
            text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=members
        )
        items = _objects(_cell(parsed, {}))
    except (ValueError, RecursionError) as error:
        raise BuildError(f"{file.name} is not valid JSON: {error}.") from error
    if not items:
        hint = 'It should look like [{"name": ...}, ...].'
        raise BuildError(f"{file.name} does not hold one list of objects.", hint)
    return (ImportedRow(f"Record {number}", item) for number, item in enumerate(items, 1))


def _objects(data: Cell) -> list[dict[str, Cell]]:
    """A list of them, alone or under a key; or each under its name."""
    if isinstance(data, dict):
        lists = [value for value in data.values() if isinstance(value, list)]
        if len(lists) == 1:
            return _objects(lists[0])
        data = [
            value
            if not isinstance(value, dict) or has_name(list(value))
            else {"name": key, **value}
            for key, value in data.items()
        ]
    found = [item for item in data if isinstance(item, dict)]
    return found if len(found) == len(data) else []


def _cell(value: object, spellings: dict[str, str]) -> Cell:
    """Keys that differ only in case or spacing become one, unless an object has both."""
    if isinstance(value, dict):
        uses = Counter(map(letters_of, value))
        keys = [
            spellings.setdefault(letters_of(k), k) if uses[letters_of(k)] == 1 else k for k in value
        ]
        cells = zip(keys, (_cell(inner, spellings) for inner in value.values()), strict=True)
        return {key: cell for key, cell in cells if cell}
    if isinstance(value, list):
        return [cell for inner in value if (cell := _cell(inner, spellings))]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value or "").strip().encode(errors="replace").decode()
