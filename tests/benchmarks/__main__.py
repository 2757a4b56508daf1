"""Measure Rulebinder beside other ways of doing the same work, and print a Markdown table."""

import compileall
import importlib
import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.rows import HEADING
from tests.support import ROOT

# Each bench_NAME.py has a `rows(folder)`, which works in an empty folder and yields each Row.
GROUPS = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*"))


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(GROUPS)}")
    names = parser.parse_args().names or GROUPS
    if unknown := [name for name in names if name not in GROUPS]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(GROUPS)}")
    # As pip does on installing. Under PYTHONDONTWRITEBYTECODE, every run would compile it afresh.
    for package in ("builder", "calculators"):
        compileall.compile_dir(ROOT / package, quiet=1)
    rows = []
    for name in names:
        start = time.perf_counter()
        with TemporaryDirectory() as folder:
            for row in importlib.import_module(f"tests.benchmarks.bench_{name}").rows(Path(folder)):
                print(row, file=sys.stderr)
                rows.append(row)
        print(f"{name} took {time.perf_counter() - start:.0f} s", file=sys.stderr)
    print(HEADING, *rows, sep="\n")


main()
