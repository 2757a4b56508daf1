"""The compiled `calculators/` and one game's rules, in one archive, so that they always match."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from builder.outputs.site import pyodide
from builder.outputs.site.bytecode.archives import compiled
from builder.outputs.site.packing import pack
from calculators.browser import PACKED_RULES
from calculators.model.rules import Rules
from calculators.words import Catalogue

ARCHIVE = "engine.zip"
# A service worker only serves the workers that start from an address within its own folder.
WORKER = b'import "../assets/js/worker.js";\n'


def archive(rules: Rules, catalogue: Catalogue) -> bytes:
    packed = BytesIO(compiled(pyodide.runtime()).engine.read_bytes())
    with ZipFile(packed, "a") as zipped:
        zipped.writestr(ZipInfo(PACKED_RULES), pack(rules, catalogue), ZIP_DEFLATED)
    return packed.getvalue()
