"""One worksheet of an Excel file, as the text that its cells show."""

import warnings
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from builder.diagnostics.problems import BuildError
from builder.importing.archives import check_archive, unreadable
from builder.importing.number_formats import formatted_number, formatted_text
from builder.importing.records import Numeral
from builder.importing.report import Report
from calculators.names import listed, suggest

_MOST_CELLS = 5_000_000


def read_workbook(file: Path, sheet: str | None, report: Report) -> list[list[str]]:
    check_archive(file, "Excel")
    try:
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (load_workbook(file, data_only=shown) for shown in (True, False))
    except OSError:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in its parser
        raise unreadable(file, "Excel") from error
    names = [found.title for found in values.worksheets]
    if sheet is None and len(names) > 1:
        raise BuildError(
            f"{file.name} has several worksheets.", f"Choose {listed(names)} with --sheet."
        )
    if sheet is not None and sheet not in names:
        raise BuildError(f'{file.name} has no worksheet "{sheet}".', suggest(sheet, names))
    cells, written = values[sheet or names[0]], formulas[sheet or names[0]]
    for cell in _stored(written):
        result = cells[cell.coordinate]
        if result.data_type == "e" or (
            cell.data_type == "f" and result.data_type == "n" and result.value is None
        ):
            reason = (
                "Its formula has no result. Open the file in a spreadsheet, correct it and save."
            )
            report.refuse(f"Cell {cell.coordinate}", "", reason)
    return _rows(cells)


def _stored(sheet: Any) -> list[Any]:  # noqa: ANN401  (openpyxl has no annotations)
    """Only the cells in the file. Each public way makes every cell up to the furthest one."""
    return list(sheet._cells.values())


def _rows(sheet: Any) -> list[list[str]]:  # noqa: ANN401
    filled = [cell for cell in _stored(sheet) if cell.value is not None]
    numbers = {cell.row for cell in filled}
    furthest = max(filled, key=lambda cell: cell.column, default=None)
    width = furthest.column if furthest else 0
    if furthest and width * len(numbers) > _MOST_CELLS:
        message = f"This worksheet spans more than {_MOST_CELLS:,} cells."
        raise BuildError(message, f"Is something stray in {furthest.coordinate}?")
    rows = {number: [""] * width for number in numbers}
    for cell in filled:
        rows[cell.row][cell.column - 1] = _shown(cell)
    for area in sheet.merged_cells.ranges:  # a value merged down a column belongs to every row
        if area.min_row in rows and area.min_col <= width:
            for number in numbers.intersection(range(area.min_row, area.max_row + 1)):
                rows[number][area.min_col - 1] = rows[area.min_row][area.min_col - 1]
    blank: list[str] = []
    return [rows.get(number, blank) for number in range(1, max(numbers, default=0) + 1)]


def _shown(cell: Any) -> str:  # noqa: ANN401
    code = cell.number_format
    match cell.value:
        case bool(flag):
            return "yes" if flag else "no"
        case datetime() as date if date.time() != time():
            return f"{date:%Y-%m-%d} {_clock(date - datetime.combine(date, time()), code)}"
        case datetime() as date:
            return f"{date:%Y-%m-%d}" if "y" in code.lower() else f"{date.day}-{date:%b}"
        case time() as clock:
            return _clock(datetime.combine(datetime.min, clock) - datetime.min, code)
        case timedelta() as span:
            return _clock(span, code)
        case int() | float():
            return Numeral(formatted_number(cell.value, code))
    return formatted_text(unescape(str(cell.value)), code).replace("\r\n", "\n").replace("\r", "\n")


def _clock(span: timedelta, code: str) -> str:
    """With its seconds if it has any, or if its format shows them."""
    minutes, seconds = divmod(round(abs(span.total_seconds()), 3), 60)
    sign = "-" if span < timedelta() else ""
    shown = f"{sign}{minutes // 60:.0f}:{minutes % 60:02.0f}"
    if not seconds and "s" not in code.lower():
        return shown
    return f"{shown}:{seconds:06.3f}".rstrip("0").removesuffix(".")
