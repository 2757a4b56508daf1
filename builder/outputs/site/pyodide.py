"""Fetching the pinned Pyodide once, so that a site needs no other host."""

import hashlib
import os
import shutil
import subprocess
import tarfile
from collections.abc import Callable, Iterator
from functools import partial
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from platformdirs import user_cache_path

from builder.diagnostics.problems import BuildError, tell

VERSION = "314.0.8"
HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_MIRROR = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
_PATIENCE = 120  # seconds


def runtime() -> Path:
    """A folder that holds the files, each with the right hash."""
    cache = user_cache_path("rulebinder") / f"pyodide-{VERSION}"
    if not _wrong_files(cache):
        return cache
    tell(f"Fetching Pyodide {VERSION} (13 MB), once, into {cache}")
    cache.mkdir(parents=True, exist_ok=True)
    reasons = []
    for source, fetch in _sources():
        with TemporaryDirectory(dir=cache) as scratch:
            try:
                fetch(Path(scratch))
            except (
                OSError,
                HTTPException,
                ValueError,
                KeyError,
                subprocess.SubprocessError,
                tarfile.TarError,
            ) as error:
                reasons.append(f"{source}: {error}")
                continue
            if wrong := _wrong_files(Path(scratch)):
                reasons.append(f"{source}: {wrong[0]} does not have the expected hash")
                continue
            for name in HASHES:
                (Path(scratch) / name).replace(cache / name)
            return cache
    hint = (
        f"On a machine that is online, get the npm package pyodide@{VERSION}, and copy "
        f"{', '.join(HASHES)} from it into {cache}"
    )
    raise BuildError(
        f"Pyodide, which runs the calculators, could not be fetched ({'; '.join(reasons)}).", hint
    )


def _sources() -> Iterator[tuple[str, Callable[[Path], None]]]:
    if npm := shutil.which("npm"):
        yield "npm", partial(_pack, npm)
    mirror = os.environ.get("RULEBINDER_PYODIDE_URL", _MIRROR)
    yield mirror, partial(_download, mirror)


def _pack(npm: str, into: Path) -> None:
    command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--fetch-retries=0"]
    subprocess.run(command, cwd=into, check=True, capture_output=True, timeout=_PATIENCE)  # noqa: S603
    with tarfile.open(into / f"pyodide-{VERSION}.tgz") as package:
        for name in HASHES:
            if member := package.extractfile(f"package/{name}"):
                (into / name).write_bytes(member.read())


def _download(mirror: str, into: Path) -> None:
    for name in HASHES:
        with urlopen(f"{mirror.rstrip('/')}/{name}", timeout=_PATIENCE) as response:  # noqa: S310
            (into / name).write_bytes(response.read())


def _wrong_files(folder: Path) -> list[str]:
    return [
        name
        for name, expected in HASHES.items()
        if not (folder / name).is_file()
        or hashlib.sha256((folder / name).read_bytes()).hexdigest() != expected
    ]
