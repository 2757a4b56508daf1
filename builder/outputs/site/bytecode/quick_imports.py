"""Pyodide imports this before the engine, and we never do. It halves the time that imports take."""

import gc
import sys
import zipimport
from functools import lru_cache
from types import CodeType, SimpleNamespace

# Nearly all that is made at first is kept, so looking for garbage often would be wasted.
gc.set_threshold(500_000)

# pickle only hands on to this, after defining a slower copy of it.
sys.modules["pickle"] = __import__("_pickle")

# zipimport unpacks each module twice in a row: to learn its file's name, and to run it.
zipimport._get_module_code = lru_cache(1)(zipimport._get_module_code)  # type: ignore[attr-defined]

# dataclasses imports inspect, which is large, only to make up docstrings.
sys.modules["inspect"] = SimpleNamespace(signature=lambda *_class, **_options: "")  # type: ignore[assignment]
dataclasses = __import__("dataclasses")
del sys.modules["inspect"]

# It also writes each class's methods as text, and compiles that. The build fills this beforehand.
methods: dict[str, CodeType] = {}


def _define_methods(source: str, scope: dict[str, object], found: dict[str, object]) -> None:
    if source not in methods:
        methods[source] = compile(source, "<dataclass>", "exec")
    exec(methods[source], scope, found)  # noqa: S102


dataclasses.exec = _define_methods  # type: ignore[attr-defined]
