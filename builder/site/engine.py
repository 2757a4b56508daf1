"""The files of `calculators/` and one game's rules, as one archive, so that they always match."""

from importlib.resources import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from calculators.browser import PACKED_RULES, pack
from calculators.model.rules import Rules

ARCHIVE = "engine.zip"
# A service worker only serves the workers that start from an address within its own folder.
_WORKER = 'import "../assets/js/worker.js";\n'


def write(rules: Rules, folder: Path) -> None:
    package = Path(str(files("calculators")))
    members = {
        p.relative_to(package.parent).as_posix(): p.read_bytes()
        for p in sorted(package.rglob("*.py"))
    }
    members[PACKED_RULES] = pack(rules)
    (folder / "worker.js").write_text(_WORKER, encoding="utf-8")
    with ZipFile(folder / ARCHIVE, "w") as archive:
        for name, content in members.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
