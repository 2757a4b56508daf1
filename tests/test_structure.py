"""Imports run one way: each part may use only those before it."""

import ast
import sys

import pytest

from tests.support import ROOT

ORDER = {
    "calculators": "limits words errors names numerals pool language model odds evaluation "
    "checking questions characters views browser",
    "builder": "diagnostics slugs prose model load render outputs importing preview commands cli "
    "__main__",
}


def imports(package):
    """Each file, with the dotted parts of each name that it imports."""
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = [node.module] if isinstance(node, ast.ImportFrom) else []
                names = (".".join([*start, alias.name]) for alias in node.names)
                yield from ((path.relative_to(ROOT), name.split(".")) for name in names)


@pytest.mark.parametrize("package", ORDER)
def test_no_part_imports_a_later_one(package):
    place = ORDER[package].split().index
    own = [(path, name[1]) for path, name in imports(package) if name[0] == package]
    assert [(p, used) for p, used in own if place(used) > place(p.with_suffix("").parts[1])] == []


def test_the_engine_imports_only_the_standard_library():
    used = {name[0] for _, name in imports("calculators")}
    assert used - sys.stdlib_module_names == {"calculators"}


def test_one_file_knows_of_mkdocs():
    assert {path.name for path, name in imports("builder") if name[0] == "mkdocs"} == {"mkdocs.py"}
