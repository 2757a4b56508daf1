"""Fetching npm packages where there is no npm, from a local stand-in for the mirror."""

import shutil
from pathlib import Path

import pytest

from builder.load.files import npm
from builder.outputs.site import pyodide, search, yaml_reader
from tests.support import serving


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    folder = tmp_path / "mirror"
    shutil.copytree(pyodide.runtime(), folder, dirs_exist_ok=True)
    shutil.copytree(search.UFUZZY.folder(), tmp_path / "ufuzzy")
    shutil.copytree(yaml_reader.JS_YAML.folder(), tmp_path / "js-yaml")
    monkeypatch.setattr(npm, "user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(tmp_path) as address:
        monkeypatch.setenv("RULEBINDER_PYODIDE_URL", f"{address}mirror")
        monkeypatch.setenv("RULEBINDER_UFUZZY_URL", f"{address}ufuzzy")
        monkeypatch.setenv("RULEBINDER_JS_YAML_URL", f"{address}js-yaml")
        yield folder


def test_it_is_fetched_once(lantern, mirror):
    expected = (mirror / "pyodide.asm.wasm").read_bytes()
    lantern.build()
    (mirror / "pyodide.asm.wasm").unlink()
    assert (lantern.build().site / "assets/pyodide/pyodide.asm.wasm").read_bytes() == expected


def test_a_changed_file_is_refused(lantern, mirror):
    (mirror / "pyodide.mjs").write_text("tampered")
    result = lantern.run("build", "--no-pdf")
    assert result.status == 1
    assert "pyodide.mjs does not have the expected hash" in result.err
    assert not lantern.site.exists()


def test_the_files_can_be_supplied_as_the_message_says(lantern, mirror, tmp_path):
    saved = mirror.rename(tmp_path / "saved")
    folder = Path(lantern.run("build", "--no-pdf").err.rpartition(" into ")[2].strip())
    shutil.copytree(saved, folder, dirs_exist_ok=True)
    assert (lantern.build().site / "assets/pyodide/pyodide.asm.js").is_file()
