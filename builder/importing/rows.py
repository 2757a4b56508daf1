"""Records from the rows of a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path

from builder.diagnostics.problems import BuildError
from builder.importing.records import Cell, ImportedRow, Numeral, has_name
from builder.importing.report import Report

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DATE = re.compile(rf"(\d\d?)-({'|'.join(_MONTHS)})|({'|'.join(_MONTHS)})-(\d\d?)", re.IGNORECASE)
_ERRORS = ("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!")
_DECIMAL_COMMA = re.compile(r"^([-+−]?\d+),(\d{1,2}|\d{4,})(?=$| ?[^\W\d]+\.?$)")
_GROUPED = re.compile(r"[-+−]?[1-9]\d{0,2}([.\s]\d{3})+,\d+")  # 1.250,25 has only one reading
_EXPONENT = re.compile(r"-?\d(\.\d+)?E[-+]\d\d")  # as Excel writes what is very large or small
_TWO_READINGS = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}( ?[^\W\d]+\.?)?")


def from_csv(text: str, file: Path, report: Report) -> list[ImportedRow]:
    tables = {mark: _split(text, mark, file, strict=False) for mark in ",\t;"}
    mark = max(tables, key=lambda m: (any(map(has_name, tables[m])), len(_header(tables[m])[1])))
    rows = _split(text, mark, file, strict=True)
    return list(from_rows(rows, report, decimal_commas=mark == ";"))


def _split(text: str, mark: str, file: Path, *, strict: bool) -> list[list[str]]:
    rows: list[list[str]] = []
    lines = io.StringIO(text, newline="")
    try:
        rows.extend(csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=strict))
    except csv.Error as error:
        message = f"Row {len(rows) + 1} of {file.name} is not valid CSV: {error}."
        raise BuildError(message, "Look for a quote that is never closed.") from error
    return rows


def _header(rows: Sequence[Sequence[str]]) -> tuple[int, Sequence[str]]:
    """The row with a Name in it, or else the first that is more than a title."""
    numbered = list(enumerate(rows[:50], 1))
    filled = [(number, row) for number, row in numbered if any(map(str.strip, row))]
    named = (one for one in filled if has_name(one[1]))
    wide = (one for one in filled if sum(bool(cell.strip()) for cell in one[1]) > 1)
    return next(named, None) or next(wide, None) or next(iter(filled), (0, ()))


def from_rows(
    rows: Sequence[Sequence[str]], report: Report, *, decimal_commas: bool
) -> Iterator[ImportedRow]:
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
    has_commas = {
        heading
        for row in rows[start:]
        for heading, cell in zip(headings, row, strict=False)
        if decimal_commas or _DECIMAL_COMMA.match(cell.strip())
    }
    for number, row in enumerate(rows[start:], start + 1):
        if not row:
            continue
        place = f"Row {number}"
        if any(map(str.strip, row[len(headings) :])):
            report.refuse(
                place, "", "It has more cells than there are headings. Is a comma unquoted?"
            )
        cells: dict[str, Cell] = {}
        for heading, written in zip(headings, row, strict=False):
            cell, is_typed = written.strip(), not isinstance(written, Numeral)
            # Commas in any column put a point in doubt. Elsewhere 1,2 may be only a list.
            is_unsure = heading in has_commas or (bool(has_commas) and "." in cell)
            if doubt := _doubt(cell, decimal_commas=is_typed and is_unsure):
                report.refuse(place, heading, doubt)
            if cell:
                cells[heading] = _with_plain_number(cell, decimal_commas=decimal_commas)
        first = next(iter(cells.values()), "")
        if (len(cells) == 1 and len(headings) > 3) or first in ("Total", "TOTAL"):
            report.say(f'{place}, "{first}", is taken as an entry. If it is none, delete that row.')
        if cells and list(row) != list(header):
            yield ImportedRow(place, cells)


def _with_plain_number(cell: str, *, decimal_commas: bool) -> str:
    if decimal_commas and _GROUPED.fullmatch(cell):
        return re.sub(r"[.\s]", "", cell).replace(",", ".")
    if _EXPONENT.fullmatch(cell):
        return f"{Decimal(cell):f}"
    return _DECIMAL_COMMA.sub(r"\1.\2", cell) if decimal_commas else cell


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
            f'Where commas mark decimals, "{cell}" could be thousands or a decimal. '
            "Write it without the mark, or as a fraction."
        )
    return ""
