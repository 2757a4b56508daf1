"""Pyodide with no browser and no Node, in the V8 that the mini-racer library holds."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import cast

from py_mini_racer import JSPromise, MiniRacer

# The little that Pyodide asks of a worker. With no randomness, it always makes the same bytecode.
_WORKER = """
var WorkerGlobalScope = Object, self = globalThis;
var crypto = { getRandomValues: (bytes) => bytes }, performance = { now: Date.now };
"""
_START = """
startPython(_createPyodideModule, new WebAssembly.Module(wasm), library)
  .then((started) => void (globalThis.python = started))
"""


class EmbeddedPython:
    """The methods are those of `python.js`."""

    def __init__(self, v8: MiniRacer, runtime: Path, library: Path) -> None:
        self._v8 = v8
        v8.eval(_WORKER)
        for module in (
            runtime / "pyodide.asm.mjs",
            files("rulebinder_templates") / "assets/js/python.js",
        ):
            v8.eval(_as_script(module.read_text(encoding="utf-8")))
        self._hand_over("wasm", (runtime / "pyodide.asm.wasm").read_bytes())
        self._hand_over("library", library.read_bytes())
        cast("JSPromise", v8.eval(_START)).get()

    def write(self, path: str, content: bytes) -> None:
        self._hand_over("content", content)
        self._v8.call("((path) => python.write(path, content) ?? null)", path)

    def run(self, code: str) -> None:
        self._v8.call("((code) => python.run(code) ?? null)", code)

    def evaluate(self, expression: str, text: str = "") -> str:
        return str(self._v8.call("python.evaluate", expression, text))

    def _hand_over(self, name: str, content: bytes) -> None:
        buffer = self._v8.eval(f"globalThis.{name} = new ArrayBuffer({len(content)})")
        cast("memoryview", buffer)[:] = content


@contextmanager
def embedded_python(runtime: Path, library: Path) -> Iterator[EmbeddedPython]:
    with MiniRacer() as v8:
        yield EmbeddedPython(v8, runtime, library)


def _as_script(module: str) -> str:
    """mini-racer runs scripts, and not modules."""
    for old, new in ("import.meta.url", '""'), ("export default ", ""), ("\nexport ", "\n"):
        module = module.replace(old, new)
    return module
