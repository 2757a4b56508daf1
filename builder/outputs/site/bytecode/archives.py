"""The compiled archives, which are made when first needed."""

import hashlib
import subprocess
import sys
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from filelock import FileLock
from platformdirs import user_cache_path

from builder.diagnostics.problems import BuildError, tell

_HERE = Path(__file__).parent


class Archives(NamedTuple):
    """`engine` holds `calculators/`, and `library` as much of the standard library as it uses."""

    engine: Path
    library: Path

    @classmethod
    def inside(cls, folder: Path) -> "Archives":
        return cls(folder / "engine.zip", folder / "library.zip")


def engine_sources() -> dict[str, bytes]:
    package = Path(str(files("calculators")))
    paths = sorted(package.rglob("*.py"))
    return {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in paths}


@cache
def compiled(runtime: Path) -> Archives:
    """`runtime` is the folder of Pyodide's files, whose name holds its version."""
    compiler = [path.read_bytes() for path in sorted(_HERE.glob("*.py"))]
    mark = hashlib.sha256(repr((runtime.name, engine_sources(), compiler)).encode()).hexdigest()
    folder = user_cache_path("rulebinder") / "bytecode" / mark[:16]
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            tell("Compiling the calculators, once")
            _compile(runtime, folder)
    return Archives.inside(folder)


def _compile(runtime: Path, folder: Path) -> None:
    """In a process of its own, since V8's threads never end, and the build may yet fork."""
    with TemporaryDirectory(dir=folder.parent) as scratch:
        (made := Path(scratch, "made")).mkdir()
        command = [sys.executable, "-m", f"{__package__}.compiler", str(runtime), str(made)]
        # The folder that holds `builder` is the first on that process's path.
        done = subprocess.run(command, cwd=_HERE.parents[3], capture_output=True, check=False)  # noqa: S603
        if done.returncode:
            reason = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            hint = "Install Rulebinder again, with its library mini-racer."
            raise BuildError(f"The calculators could not be compiled. {reason}", hint)
        made.rename(folder)
