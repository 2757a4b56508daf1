"""The pinned Pyodide, which is copied into a site so that it needs no other host."""

from pathlib import Path

from builder.load.files.npm import NpmPackage
from builder.outputs.site.bytecode.archives import compiled

VERSION = "314.0.8"
LIBRARY = "python_stdlib.zip"
HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    LIBRARY: "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_PACKAGE = NpmPackage(
    name="pyodide",
    version=VERSION,
    hashes=HASHES,
    title="Pyodide, which runs the calculators",
    megabytes=13,
    mirror_variable="RULEBINDER_PYODIDE_URL",
)


def runtime() -> Path:
    """A folder that holds the files, each with the right hash."""
    return _PACKAGE.folder()


def site_files(folder: Path) -> dict[str, Path]:
    """A browser runs a module only if it is served as JavaScript, and few hosts know `.mjs`."""
    return {
        "assets/pyodide/pyodide.asm.js": folder / "pyodide.asm.mjs",
        "assets/pyodide/pyodide.asm.wasm": folder / "pyodide.asm.wasm",
        f"assets/pyodide/{LIBRARY}": compiled(folder).library,
    }
