"""One worksheet of an Excel file, as the text that its cells show."""

import re
import warnings
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any

from openpyxl import load_workbook

from builder.diagnostics.problems import BuildError
from builder.importing.report import Report
from calculators.names import listed, suggest

_NUMBER_FORMAT = re.compile(r'((?:"[^"]*"|[^"#0])*)([#0][#0,.]*|General)((?:"[^"]*"|[^"#0?])*)')
_UNSEEN = re.compile(r"[_*].|\[(?:\$([^\]-]*))?[^\]]*\]")  # padding, colours and locales


def read_workbook(file: Path, sheet: str | None, report: Report) -> list[list[str]]:
    try:
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (load_workbook(file, data_only=shown) for shown in (True, False))
    except OSError:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in its parser
        raise BuildError(
            f"{file.name} is not a readable Excel file.", "Save it again as XLSX."
        ) from error
    names = [found.title for found in values.worksheets]
    if sheet is None and len(names) > 1:
        raise BuildError(
            f"{file.name} has several worksheets.", f"Choose {listed(names)} with --sheet."
        )
    if sheet is not None and sheet not in names:
        raise BuildError(f'{file.name} has no worksheet "{sheet}".', suggest(sheet, names))
    cells, written = values[sheet or names[0]], formulas[sheet or names[0]]
    rows = [[_shown(cell) for cell in row] for row in cells.iter_rows()]
    for cell in (cell for row in written.iter_rows() for cell in row):
        result = cells[cell.coordinate]
        if result.data_type == "e" or (
            cell.data_type == "f" and result.data_type == "n" and result.value is None
        ):
            reason = (
                "Its formula has no result. Open the file in a spreadsheet, correct it and save."
            )
            report.refuse(f"Cell {cell.coordinate}", "", reason)
    for area in cells.merged_cells.ranges:  # a value merged down a column belongs to every row
        for row in rows[area.min_row : area.max_row]:
            row[area.min_col - 1] = rows[area.min_row - 1][area.min_col - 1]
    return rows


def _shown(cell: Any) -> str:  # noqa: ANN401  (openpyxl has several unrelated classes of cell)
    match cell.value:
        case None:
            return ""
        case bool(flag):
            return "yes" if flag else "no"
        case datetime() as date:
            return (
                f"{date:%Y-%m-%d}" if "y" in cell.number_format.lower() else f"{date.day}-{date:%b}"
            )
        case time() as clock:
            return f"{clock.hour}:{clock:%M}" + f":{clock:%S}" * ("s" in cell.number_format)
        case timedelta() as span:
            minutes, seconds = divmod(round(span.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * (
                "s" in cell.number_format
            )
        case int() | float():
            return _formatted(cell.value, cell.number_format)
    return str(cell.value)


def _formatted(number: float, formats: str) -> str:
    """With its format's unit, sign and leading zeros, but never rounded."""
    positive, *others = formats.split(";")
    section = others[0] if number < 0 and others else positive
    parts = _NUMBER_FORMAT.fullmatch(_UNSEEN.sub(r"\1", section))
    if parts is None:
        return f"{number:.15g}"
    before, after = (re.sub(r'["\\]', "", part) for part in (parts[1], parts[3]))
    if "%" in after:
        return f"{number * 100:.12g}%"
    width = len(parts[2]) if set(parts[2]) == {"0"} else 0
    sign = "-" * (number < 0)
    return f"{sign}{before.strip('(-')}{abs(number):0{width}.15g}{after.removesuffix(')')}".strip()
