"""Python runs this in the browser as it starts, before Pyodide's own modules. We never import it.

Most of the start goes on compiling modules out of archives. Only this Python can make bytecode for
itself, so it is compiled once, here, and `worker.js` keeps it for later visits. Each module is kept
with the checksum of its source, so games and editions share what has not changed.
"""

import gc
import marshal
import sys
import zipimport

_KEPT = "/compiled.marshal"  # written by worker.js
_compile = zipimport._get_module_code  # type: ignore[attr-defined]
_has_news = False

# For each module's path: its source's checksum, and what zipimport made of it.
_compiled: dict[str, tuple[int, bytes]]
try:
    with open(_KEPT, "rb") as kept:  # noqa: PTH123  (pathlib would have to be compiled first)
        _version, _compiled = marshal.loads(kept.read())  # noqa: S302
except (EOFError, ValueError):  # empty, on a first visit
    _version = ""
if _version != sys.version:  # another Python's bytecode would crash this one
    _compiled = {}


def _module_code(importer: zipimport.zipimporter, name: str) -> object:
    global _has_news
    stem, members = importer.prefix + name.rpartition(".")[2], importer._get_files()  # type: ignore[attr-defined]
    member = members.get(f"{stem}/__init__.py") or members.get(f"{stem}.py")
    if member is None:
        return _compile(importer, name)
    path, checksum = member[0], member[-1]
    if path not in _compiled or _compiled[path][0] != checksum:
        _compiled[path], _has_news = (checksum, marshal.dumps(_compile(importer, name))), True
    return marshal.loads(_compiled[path][1])  # noqa: S302


def save_compiled() -> bool:
    """Writes the file afresh if anything was compiled since the last time, and says whether."""
    global _has_news
    had_news, _has_news = _has_news, False
    if had_news:
        with open(_KEPT, "wb") as file:  # noqa: PTH123
            marshal.dump((sys.version, _compiled), file)
    return had_news


zipimport._get_module_code = _module_code  # type: ignore[attr-defined]
gc.set_threshold(100_000)  # nearly all that is made at first is kept
