"""The files of `calculators/` and one game's rules, as one archive, so that they always match."""

from importlib.resources import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from calculators.browser import PACKED_RULES, pack
from calculators.model.rules import Rules

ARCHIVE = "engine.zip"


def write(rules: Rules, folder: Path) -> None:
    package = Path(str(files("calculators")))
    members = {
        p.relative_to(package.parent).as_posix(): p.read_bytes()
        for p in sorted(package.rglob("*.py"))
    }
    members[PACKED_RULES] = pack(rules)
    with ZipFile(folder / ARCHIVE, "w") as archive:
        for name, content in members.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
