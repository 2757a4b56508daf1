"""The engine as a site publishes it: Pyodide's bytecode, with little of the standard library."""

import json
import re
from zipfile import ZipFile

import pytest

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from builder.outputs.site import engine_archive, pyodide
from builder.outputs.site.bytecode.archives import compiled, engine_sources
from builder.outputs.site.bytecode.compiler import IMPORTED_LATE
from builder.outputs.site.bytecode.embedded import embedded_python
from calculators.browser import PageEngine
from calculators.words import ENGLISH
from tests.cookbook import cookbook_game


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    root = cookbook_game(tmp_path_factory.mktemp("cookbook")).root
    return load_project(root, Problems()).games[0].rules


@pytest.fixture(scope="module")
def python(rules):
    runtime = pyodide.runtime()
    with embedded_python(runtime, compiled(runtime).library) as python:
        python.write("/engine.zip", engine_archive.archive(rules, ENGLISH))
        python.run("import sys; sys.path.append('/engine.zip'); import quick_imports")
        python.run("methods = set(quick_imports.methods)")
        python.run("from calculators.browser import open_game; game = open_game('/engine.zip')")
        yield python


def test_nothing_is_left_to_compile(python):
    for archive in compiled(pyodide.runtime()):
        assert {name.rpartition(".")[2] for name in ZipFile(archive).namelist()} == {"pyc"}
    assert (
        python.evaluate("str(len(methods) > 20 and methods == set(quick_imports.methods))")
        == "True"
    )


def test_it_is_less_than_half_of_the_whole_standard_library():
    runtime = pyodide.runtime()
    ours = sum(archive.stat().st_size for archive in compiled(runtime))
    assert ours < (runtime / pyodide.LIBRARY).stat().st_size / 2


def test_it_answers_as_the_build_does(python, rules):
    questions = [{"ask": "odds", "mechanic": name, "inputs": {}} for name in rules.mechanics]
    questions += [
        {"ask": "odds", "inputs": {"formula": [formula]}}
        for formula in ("mean(4d6kh3) + ½", "flor(d6)", "d6 + Épée", "1000d10000")
    ]
    questions.append({"ask": "roll", "mechanic": "sets", "inputs": {}, "dice": "3 3 7 1"})
    for text in map(json.dumps, questions):
        assert python.evaluate("game.answer(text)", text) == PageEngine(rules).answer(text)


def test_what_is_imported_late_is_there(python):
    code = b"\n".join(engine_sources().values()).decode()
    late = set(re.findall(r"(?m)^ +(?:from|import) (?!calculators)([\w.]+)(?: import|$)", code))
    assert "difflib" in late
    python.run(f"import {', '.join({*late, *IMPORTED_LATE})}")
    with pytest.raises(Exception, match="No module named 'asyncio'"):
        python.run("import asyncio")
