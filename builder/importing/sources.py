"""Reading a CSV, TSV, XLSX or JSON file as records, or a document as a manuscript."""

import re
from math import inf
from pathlib import Path
from urllib.parse import quote, unquote

from charset_normalizer import from_bytes

from builder.diagnostics.problems import BuildError
from builder.importing.homebrewery import is_homebrewery, read_homebrewery
from builder.importing.json_lists import from_json
from builder.importing.records import PICTURE_ADDRESS, ImportedRow, Manuscript
from builder.importing.report import Report
from builder.importing.rows import from_csv, from_rows
from builder.importing.word import read_word
from builder.importing.workbook import read_workbook
from builder.prose.document import PICTURE_SUFFIXES
from calculators.names import label_for

# The first that fits is taken. Judging by how the text looks garbles short files.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_LISTS = (".csv", ".tsv", ".json", ".xlsx", ".xlsm")


def read_manuscript(file: Path, report: Report, encoding: str | None = None) -> Manuscript:
    suffix = file.suffix.lower()
    if file.is_dir() or suffix in _LISTS:
        hint = 'Give it to "import" with their kind, as in --kind spell.'
        raise BuildError(f"{file.name} is a list of entries, and not a manuscript.", hint)
    if suffix == ".docx":
        found = read_word(file, report)
    elif suffix in (".md", ".markdown", ".txt"):
        text = re.sub(r"\r\n?", "\n", _decoded(file, encoding, report))
        # Its own name will be gone, so a link that uses it becomes a link within the text.
        text = re.sub(rf"\]\(\.?/?{re.escape(quote(file.stem))}(?:\.md|/)?#", "](#", text)
        found = read_homebrewery(text, report) if is_homebrewery(text) else Manuscript("", text, {})
        found = found._replace(pictures=_pictures_beside(file, found.text))
    else:
        raise BuildError(f"{file.name} cannot be imported.", "Save it as DOCX or Markdown.")
    return found._replace(title=found.title or label_for(file.stem))


def _pictures_beside(file: Path, text: str) -> dict[str, bytes]:
    """Those that it names within its own folder, which keep their paths from it."""
    folder = file.parent.resolve()
    names = (unquote(picture["address"]) for picture in PICTURE_ADDRESS.finditer(text))
    paths = ((folder / name).resolve() for name in names if len(name) < 200 and "\0" not in name)
    return {
        f"chapters/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in paths
        if path.suffix.lower() in PICTURE_SUFFIXES
        and path.is_relative_to(folder)
        and path.is_file()
    }


def read_records(
    file: Path, report: Report, encoding: str | None, sheet: str | None
) -> list[ImportedRow]:
    suffix = file.suffix.lower()
    if suffix in (".xlsx", ".xlsm"):
        return list(from_rows(read_workbook(file, sheet, report), report, decimal_commas=False))
    if suffix not in (".csv", ".tsv", ".txt", ".json"):
        hint = "Save it as CSV, TSV, XLSX or JSON. For a manuscript, leave out --kind."
        raise BuildError(f"{file.name} cannot be imported.", hint)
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
