"""Records from CSV, TSV, XLSX or JSON, with every value as text."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from charset_normalizer import from_bytes

from builder.importing.report import Report
from builder.importing.workbook import read_workbook
from builder.problems import BuildError
from calculators.names import fold

Cell: TypeAlias = str | list["Cell"] | dict[str, "Cell"]
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251", "cp932"]
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DATE = re.compile(rf"(\d\d?)-({'|'.join(_MONTHS)})|({'|'.join(_MONTHS)})-(\d\d?)", re.IGNORECASE)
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
    try:
        tables = {
            mark: list(
                csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True)
            )
            for mark in ",\t;"
        }
        mark = max(
            tables,
            key=lambda mark: (any(map(_has_name, tables[mark])), len(_header(tables[mark])[1])),
        )
        list(
            csv.reader(
                io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True, strict=True
            )
        )
    except csv.Error as error:
        raise BuildError(
            f"{file.name} is not valid CSV: {error}.", "Look for a quote that is never closed."
        ) from error
    return list(_from_rows(tables[mark], report, decimal_commas=mark == ";"))


def _decoded(file: Path, encoding: str | None, report: Report) -> str:
    data = file.read_bytes()
    hint = "Name its encoding with --encoding, such as --encoding cp1250."
    try:
        if encoding is None and (best := from_bytes(data, cp_isolation=_ENCODINGS).best()):
            encoding = best.encoding
        text = data.decode(encoding or "utf-8")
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
        if cells and list(row) != list(header):
            yield Record(place, cells)


def _doubt(cell: str, *, decimal_commas: bool) -> str:
    if date := _DATE.fullmatch(cell):
        day, month = int(date[1] or date[4]), _MONTHS.index((date[2] or date[3]).lower()) + 1
        return (
            f'"{cell}" looks like a range that the spreadsheet turned into a date. '
            f"Format the column as text, and type {month}-{day} or {day}-{month}."
        )
    if decimal_commas and _TWO_READINGS.fullmatch(cell):
        return (
            f'In a file with semicolons, "{cell}" could be thousands or a decimal. '
            "Write it without the mark, or as a fraction."
        )
    return ""


def _from_json(text: str, file: Path) -> Iterator[Record]:
    try:
        data = _cell(json.loads(text, parse_int=str, parse_float=str, parse_constant=str))
    except (ValueError, RecursionError) as error:
        raise BuildError(f"{file.name} is not valid JSON: {error}.") from error
    lists = [
        value
        for value in (data.values() if isinstance(data, dict) else [data])
        if isinstance(value, list)
    ]
    if len(lists) != 1 or not all(isinstance(item, dict) for item in lists[0]):
        raise BuildError(
            f"{file.name} does not hold one list of objects.",
            'It should look like [{"name": ...}, ...].',
        )
    for number, item in enumerate(lists[0], 1):
        if isinstance(item, dict):
            yield Record(f"Record {number}", item)


def _cell(value: object) -> Cell:
    if isinstance(value, dict):
        return {key: cell for key, inner in value.items() if (cell := _cell(inner))}
    if isinstance(value, list):
        return [cell for inner in value if (cell := _cell(inner))]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value or "").strip().encode(errors="replace").decode()
