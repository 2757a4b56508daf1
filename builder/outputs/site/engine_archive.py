"""The files of `calculators/` and one game's rules, as one archive, so that they always match."""

from importlib.resources import files
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from calculators.browser import PACKED_RULES, pack
from calculators.model.rules import Rules
from calculators.words import Catalogue

ARCHIVE = "engine.zip"
_FIRST = "sitecustomize.py"
# A service worker only serves the workers that start from an address within its own folder.
WORKER = b'import "../assets/js/worker.js";\n'


def archive(rules: Rules, catalogue: Catalogue) -> bytes:
    package = Path(str(files("calculators")))
    members = {
        p.relative_to(package.parent).as_posix(): p.read_bytes()
        for p in sorted(package.rglob("*.py"))
    }
    members[_FIRST] = Path(__file__).with_name(_FIRST).read_bytes()
    members[PACKED_RULES] = pack(rules, catalogue)
    with ZipFile(packed := BytesIO(), "w") as zipped:
        for name, content in members.items():
            zipped.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()
