"""Imports run one way: each part may use only those before it."""

import ast
import re
import sys
import tomllib
from collections import Counter
from importlib.metadata import requires

import pytest

from builder.outputs.pdf.workers import LIBRARIES
from tests.support import ROOT

ORDER = {
    "calculators": "limits words notation errors names numerals handful language model wording "
    "odds evaluation checking functions allowances questions characters choices sweeps views "
    "messages calculator sheet_changes sheet_rolls sheet_answers browser",
    "builder": "diagnostics slugs prose model load render outputs changes "
    "importing preview commands cli __main__",
}
# The one way back: a formula calls functions, whose arguments are formulas again.
FUNCTION_TABLE = [["calculators", "functions", name] for name in ("all_functions", "function")]
OUTPUTS = ROOT / "builder" / "outputs"
BACKEND = OUTPUTS / "pdf" / "backend"
# In builder/outputs, these put the outputs together. Every other module or folder is an output.
NOT_OUTPUTS = {"__init__", "all_outputs", "build", "export", "game_file", "replace_folder"}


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
    own = [
        (path, name[1])
        for path, name in imports(package)
        if name[0] == package and name[:3] not in FUNCTION_TABLE
    ]
    assert [(p, used) for p, used in own if place(used) > place(p.with_suffix("").parts[1])] == []


def test_the_engine_imports_only_the_standard_library():
    used = {name[0] for _, name in imports("calculators")}
    assert used - sys.stdlib_module_names == {"calculators"}


def test_no_two_classes_share_a_name():
    paths = [*ROOT.glob("builder/**/*.py"), *ROOT.glob("calculators/**/*.py")]
    names = Counter(
        name for path in paths for name in re.findall(r"(?m)^class (\w+)", path.read_text("utf-8"))
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_one_file_knows_of_mkdocs():
    assert {path.name for path, name in imports("builder") if name[0] == "mkdocs"} == {"mkdocs.py"}


def imports_between_outputs():
    """The importing and the imported module or folder of builder/outputs."""
    return {
        (path.with_suffix("").parts[2], name[2])
        for path, name in imports("builder/outputs")
        if name[:2] == ["builder", "outputs"]
    }


def test_outputs_do_not_import_each_other():
    by_outputs = [pair for pair in imports_between_outputs() if pair[0] not in NOT_OUTPUTS]
    assert [
        (output, used) for output, used in by_outputs if used not in (output, "game_file")
    ] == []


def test_every_output_is_in_the_list():
    found = {path.relative_to(OUTPUTS).with_suffix("").parts[0] for path in OUTPUTS.rglob("*.py")}
    listed = {used for module, used in imports_between_outputs() if module == "all_outputs"}
    assert found - NOT_OUTPUTS - listed == {"site", "schemas"}, "add it to all_outputs.py"


def test_only_the_backend_knows_weasyprints_insides():
    knowing = {
        ROOT / path for path, name in imports("builder") if name[0] in ("weasyprint", "pydyf")
    }
    insides = re.compile(r"_page_box|write_pdf|element_tag|weasy\.load\(\)\.")
    sources = (ROOT / "builder").rglob("*.py")
    knowing |= {path for path in sources if insides.search(path.read_text("utf-8"))}
    assert {path.parent for path in knowing} == {BACKEND}


def test_weasyprints_libraries_are_pinned_and_in_the_cache_key():
    needed = [need for need in requires("weasyprint") if "extra ==" not in need]
    names = {re.match(r"[\w-]+", need)[0].lower() for need in needed}
    assert names - set(LIBRARIES) == {"cffi"}  # which only calls Pango
    ours = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert set(LIBRARIES) <= {need.partition("~=")[0] for need in ours if "~=" in need}


def test_all_that_runs_in_the_workers_is_in_the_cache_key():
    """The key holds the source of outputs/pdf. Jobs are in the backend, which uses little else."""
    inside = [name for path, name in imports("builder") if (ROOT / path).is_relative_to(BACKEND)]
    ours = {".".join(name[:4]) for name in inside if name[0] in ("builder", "calculators")}
    assert ours == {"builder.outputs.pdf.backend", "builder.diagnostics.problems.BuildError"}
    takes_lay_out = [
        path
        for path in (ROOT / "builder").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.arg) and node.arg == "lay_out"
    ]
    assert takes_lay_out
    assert [path for path in takes_lay_out if not path.is_relative_to(OUTPUTS / "pdf")] == []
