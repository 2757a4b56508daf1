"""Word and Excel files are ZIP archives, which can unpack to far more than memory holds."""

from pathlib import Path
from zipfile import BadZipFile, ZipFile

from builder.diagnostics.problems import BuildError

_MB = 1000**2
_MOST_PARTS = 5_000
_LARGEST = 500 * _MB
_MOST_TEXT = 40 * _MB  # parsed XML takes some thirty times its size


def check_archive(file: Path, program: str) -> None:
    """Goes by the sizes that the archive declares, since no part is ever read past its own."""
    try:
        with ZipFile(file) as archive:
            parts = archive.infolist()
    except BadZipFile as error:
        raise unreadable(file, program) from error
    text = sum(part.file_size for part in parts if part.filename.endswith((".xml", ".rels")))
    size = sum(part.file_size for part in parts)
    if len(parts) > _MOST_PARTS or size > _LARGEST or text > _MOST_TEXT:
        hint = (
            f"It may hold {_MOST_PARTS:,} parts and unpack to {_LARGEST // _MB} MB, "
            f"of which {_MOST_TEXT // _MB} MB is text. Split it into several files."
        )
        raise BuildError(f"{file.name} is too large to import.", hint)


def unreadable(file: Path, program: str) -> BuildError:
    hint = f"Save it again as {file.suffix[1:].upper()}, with no password."
    return BuildError(f"{file.name} is not a readable {program} file.", hint)
