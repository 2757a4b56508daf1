"""Reading a CSV, TSV, XLSX or JSON file as records."""

from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from builder.diagnostics.problems import BuildError
from builder.importing.json_lists import from_json
from builder.importing.records import ImportedRow
from builder.importing.report import Report
from builder.importing.rows import from_csv, from_rows
from builder.importing.workbook import read_workbook

# The first that fits is taken. Judging by how the text looks garbles short files.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_records(
    file: Path, report: Report, encoding: str | None, sheet: str | None
) -> list[ImportedRow]:
    suffix = file.suffix.lower()
    if suffix in (".xlsx", ".xlsm"):
        return list(from_rows(read_workbook(file, sheet, report), report, decimal_commas=False))
    if suffix not in (".csv", ".tsv", ".txt", ".json"):
        raise BuildError(f"{file.name} cannot be imported.", "Save it as CSV, TSV, XLSX or JSON.")
    text = _decoded(file, encoding, report)
    if suffix == ".json":
        return list(from_json(text, file))
    return from_csv(text, file, report)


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
