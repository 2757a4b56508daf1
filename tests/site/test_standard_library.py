"""The smaller standard library that a site is published with."""

import re

from builder.outputs.site import pyodide
from builder.outputs.site.standard_library import LEFT_OUT, trimmed
from tests.support import ROOT


def test_it_is_much_smaller():
    whole = pyodide.runtime() / pyodide.LIBRARY
    assert trimmed(whole).stat().st_size < 0.65 * whole.stat().st_size


def test_the_engine_imports_nothing_that_is_left_out():
    code = "\n".join(path.read_text("utf-8") for path in (ROOT / "calculators").rglob("*.py"))
    imported = set(re.findall(r"^ *(?:from|import) ([\w.]+)", code, re.MULTILINE))
    assert "fractions" in imported
    assert [name for name in imported if LEFT_OUT.match(name.replace(".", "/") + ".py")] == []
