"""A program that writes the archives. It takes Pyodide's folder, and the folder to write in."""

import sys
from ast import literal_eval
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from builder.outputs.site.bytecode.archives import Archives, engine_sources
from builder.outputs.site.bytecode.embedded import embedded_python

# What the engine, or the library on its behalf, imports only when a function is called.
IMPORTED_LATE = ("_pylong", "copy", "difflib", "heapq", "linecache", "random", "warnings")
_ENGINE = "/engine.zip"
_FIRST = "quick_imports.py"
_HERE = Path(__file__).parent


def write_archives(runtime: Path, archives: Archives) -> None:
    sources = engine_sources()
    names = [
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in sources
    ]
    with embedded_python(runtime, runtime / "python_stdlib.zip") as python:
        python.write(_ENGINE, _zipped(sources | {_FIRST: (_HERE / _FIRST).read_bytes()}))
        python.run((_HERE / "inside_pyodide.py").read_text(encoding="utf-8"))
        python.run(f"sys.path.append({_ENGINE!r})")
        found = python.evaluate(f"repr(bytecode_of({[*names, *IMPORTED_LATE]}))")
    engine, library = dict[str, bytes](), dict[str, bytes]()
    for path, digits in sorted(literal_eval(found).items()):
        members = engine if path.startswith(_ENGINE) else library
        members[f"{path.partition('.zip/')[2]}c"] = bytes.fromhex(digits)
    archives.engine.write_bytes(_zipped(engine))
    archives.library.write_bytes(_zipped(library))


def _zipped(members: Mapping[str, bytes]) -> bytes:
    with ZipFile(packed := BytesIO(), "w") as zipped:
        for name, content in members.items():
            zipped.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()


if __name__ == "__main__":
    write_archives(Path(sys.argv[1]), Archives.inside(Path(sys.argv[2])))
