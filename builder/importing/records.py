"""Records from CSV, TSV, XLSX or JSON, with every value as text."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path
from typing import NamedTuple, TypeAlias

from charset_normalizer import from_bytes

from builder.importing.report import Report
from builder.importing.workbook import read_workbook
from builder.problems import BuildError
from calculators.names import fold

Cell: TypeAlias = str | list["Cell"] | dict[str, "Cell"]
# The first that fits is taken. Judging by how the text looks garbles short files.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DATE = re.compile(rf"(\d\d?)-({'|'.join(_MONTHS)})|({'|'.join(_MONTHS)})-(\d\d?)", re.IGNORECASE)
_ERRORS = ("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!")
_DECIMAL_COMMA = re.compile(r"^([-+−]?\d+),(\d{1,2}|\d{4,})(?=$| ?[^\W\d]+\.?$)")
_TWO_READINGS = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}( ?[^\W\d]+\.?)?")


class Record(NamedTuple):
    """Blank cells are left out. `place` is its row or its position, for messages."""

    place: str
    cells: dict[str, Cell]


def read_records(
    file: Path, report: Report, encoding: str | None, sheet: str | None
) -> list[Record]:
    suffix = file.suffix.lower()
    if suffix in (".xlsx", ".xlsm"):
        return list(_from_rows(read_workbook(file, sheet, report), report, decimal_commas=False))
    if suffix not in (".csv", ".tsv", ".txt", ".json"):
        raise BuildError(f"{file.name} cannot be imported.", "Save it as CSV, TSV, XLSX or JSON.")
    text = _decoded(file, encoding, report)
    if suffix == ".json":
        return list(_from_json(text, file))
    tables = {mark: _split(text, mark, file, strict=False) for mark in ",\t;"}
    mark = max(tables, key=lambda m: (any(map(_has_name, tables[m])), len(_header(tables[m])[1])))
    rows = _split(text, mark, file, strict=True)
    return list(_from_rows(rows, report, decimal_commas=mark == ";"))


def same_words(one: str, other: str) -> bool:
    return _letters(one) == _letters(other)


def _letters(heading: str) -> str:
    return re.sub(r"[\s_.:-]", "", fold(heading)) or heading


def _split(text: str, mark: str, file: Path, *, strict: bool) -> list[list[str]]:
    rows: list[list[str]] = []
    lines = io.StringIO(text, newline="")
    try:
        rows.extend(csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=strict))
    except csv.Error as error:
        message = f"Row {len(rows) + 1} of {file.name} is not valid CSV: {error}."
        raise BuildError(message, "Look for a quote that is never closed.") from error
    return rows


def _decoded(file: Path, encoding: str | None, report: Report) -> str:
    data = file.read_bytes()
    hint = "Name its encoding with --encoding, such as --encoding cp1250."
    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    encoding = encoding or min((m.encoding for m in fitting), key=_ENCODINGS.index, default="utf_8")
    try:
        text = data.decode(encoding)
    except (LookupError, UnicodeError) as error:
        raise BuildError(f"{file.name} cannot be read as text: {error}.", hint) from error
    report.say(f"Read {file.name} as {encoding}. If its accents look wrong, use --encoding.")
    return text.removeprefix("\ufeff")


def _has_name(row: Sequence[str]) -> bool:
    return "name" in map(fold, row)


def _header(rows: Sequence[Sequence[str]]) -> tuple[int, Sequence[str]]:
    """The row with a Name in it, or else the first that is more than a title."""
    numbered = list(enumerate(rows[:50], 1))
    filled = [(number, row) for number, row in numbered if any(map(str.strip, row))]
    named = (one for one in filled if _has_name(one[1]))
    wide = (one for one in filled if sum(bool(cell.strip()) for cell in one[1]) > 1)
    return next(named, None) or next(wide, None) or next(iter(filled), (0, ()))


def _from_rows(
    rows: Sequence[Sequence[str]], report: Report, *, decimal_commas: bool
) -> Iterator[Record]:
    start, header = _header(rows)
    if start > 1:
        report.say(f"The headings are in row {start}; what is above them is left out.")
    headings: list[str] = []
    for number, words in enumerate(header, 1):
        heading = " ".join(words.split()) or f"Column {number}"
        headings.append(f"{heading} {number}" if heading in headings else heading)
    for column, words in enumerate(header):
        if words.strip() and not any(
            "".join(row[column : column + 1]).strip() for row in rows[start:]
        ):
            report.say(f'"{headings[column]}" is left out, since it is empty.')
    for number, row in enumerate(rows[start:], start + 1):
        place = f"Row {number}"
        if any(map(str.strip, row[len(headings) :])):
            report.refuse(
                place, "", "It has more cells than there are headings. Is a comma unquoted?"
            )
        written = {heading: cell.strip() for heading, cell in zip(headings, row, strict=False)}
        cells: dict[str, Cell] = {}
        for heading, cell in written.items():
            if doubt := _doubt(cell, decimal_commas=decimal_commas):
                report.refuse(place, heading, doubt)
            if cell:
                cells[heading] = _DECIMAL_COMMA.sub(r"\1.\2", cell) if decimal_commas else cell
        first = next(iter(cells.values()), "")
        if (len(cells) == 1 and len(headings) > 3) or first in ("Total", "TOTAL"):
            report.say(f'{place}, "{first}", is taken as an entry. If it is none, delete that row.')
        if cells and list(row) != list(header):
            yield Record(place, cells)


def _doubt(cell: str, *, decimal_commas: bool) -> str:
    if date := _DATE.fullmatch(cell):
        day, month = int(date[1] or date[4]), _MONTHS.index((date[2] or date[3]).lower()) + 1
        return (
            f'"{cell}" looks like a range that the spreadsheet turned into a date. '
            f"Format the column as text, and type {month}-{day} or {day}-{month}."
        )
    if cell in _ERRORS:
        return f"It holds the spreadsheet's error {cell}. Correct its formula, and save again."
    if decimal_commas and _TWO_READINGS.fullmatch(cell):
        return (
            f'In a file with semicolons, "{cell}" could be thousands or a decimal. '
            "Write it without the mark, or as a fraction."
        )
    return ""


def _from_json(text: str, file: Path) -> Iterator[Record]:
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
    return (Record(f"Record {number}", item) for number, item in enumerate(items, 1))


def _objects(data: Cell) -> list[dict[str, Cell]]:
    """A list of them, alone or under a key; or each under its name."""
    if isinstance(data, dict):
        lists = [value for value in data.values() if isinstance(value, list)]
        if len(lists) == 1:
            return _objects(lists[0])
        data = [
            value
            if not isinstance(value, dict) or _has_name(list(value))
            else {"name": key, **value}
            for key, value in data.items()
        ]
    found = [item for item in data if isinstance(item, dict)]
    return found if len(found) == len(data) else []


def _cell(value: object, spellings: dict[str, str]) -> Cell:
    """Keys that differ only in case or spacing become one, unless an object has both."""
    if isinstance(value, dict):
        uses = Counter(map(_letters, value))
        keys = [
            spellings.setdefault(_letters(k), k) if uses[_letters(k)] == 1 else k for k in value
        ]
        cells = zip(keys, (_cell(inner, spellings) for inner in value.values()), strict=True)
        return {key: cell for key, cell in cells if cell}
    if isinstance(value, list):
        return [cell for inner in value if (cell := _cell(inner, spellings))]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value or "").strip().encode(errors="replace").decode()
