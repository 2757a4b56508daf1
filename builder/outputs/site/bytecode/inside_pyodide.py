"""The compiler's part that runs in Pyodide. It imports nothing that the engine does not."""

import marshal
import sys
import zipimport
from types import CodeType
from typing import Any

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # in a header: there is no source to compare with
_compiled: dict[str, CodeType] = {}


def _compile(path: str, source: bytes | str) -> CodeType:
    if path not in _compiled:
        _compiled[path] = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return _compiled[path]


def bytecode_of(names: list[str]) -> dict[str, str]:
    """For these modules and all that they import: by its source's path, each .pyc file in hex."""
    zipimport._compile_source = _compile  # type: ignore[attr-defined]
    for name, module in list(sys.modules.items()):  # those that are imported already
        if isinstance(module.__loader__, zipimport.zipimporter):
            module.__loader__.get_code(name)
    quick_imports: Any = __import__("quick_imports")
    for name in names:
        __import__(name)

    # The methods of every dataclass are now compiled, so that module is made again, with them.
    path, methods = quick_imports.__file__, marshal.dumps(quick_imports.methods)
    source = quick_imports.__loader__.get_source("quick_imports")
    del _compiled[path]
    _compile(path, f"{source}\nimport marshal\nmethods |= marshal.loads({methods!r})")

    header = sys.modules["_frozen_importlib_external"].MAGIC_NUMBER + _UNCHECKED
    return {path: (header + marshal.dumps(code)).hex() for path, code in _compiled.items()}
