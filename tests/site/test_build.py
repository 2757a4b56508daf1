"""Where the build writes, what it keeps, and what a project can override."""

import errno
import os
import subprocess
import sys

import pytest

from builder.outputs import data


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_errors_write_nothing(lantern):
    before = snapshot(lantern.edit("entries/weapon.yml", "d8", "d").root)
    assert lantern.run("build").status == 1
    assert snapshot(lantern.root) == before


@pytest.mark.parametrize(
    ("failure", "status"), [(OSError(errno.ENOSPC, "No space left"), 1), (KeyboardInterrupt(), 130)]
)
def test_a_failed_build_leaves_the_old_site_whole(lantern, monkeypatch, failure, status):
    def fail(*_):
        raise failure

    lantern.build().edit("game.yml", "title: Lantern", "title: Lamp")
    before = snapshot(lantern.root)
    monkeypatch.setattr(data, "as_json", fail)
    assert lantern.run("build", "--no-pdf").status == status
    assert snapshot(lantern.root) == before


def test_a_rebuild_drops_old_pages(lantern):
    lantern.add("entries/talent.yml", "- name: Brief").build().edit(
        "entries/talent.yml", "Brief", "Short"
    ).build()
    assert {path.name for path in (lantern.site / "lantern/talent").iterdir()} & {
        "brief",
        "short",
    } == {"short"}


@pytest.mark.parametrize(
    "out", [".", "..", "content", "content/new", "mine", "mine/notes.txt", "site"]
)
def test_other_peoples_files_are_never_replaced(lantern, out):
    for folder in (lantern.root / "mine", lantern.build().site):
        folder.mkdir(exist_ok=True)
        (folder / "notes.txt").write_text("precious")
    before = snapshot(lantern.root)
    result = lantern.run("build", "--no-pdf", "--out", lantern.root / out)
    assert result.status == 1
    assert "Nothing was changed" in result.err
    assert snapshot(lantern.root) == before


def test_one_game_can_be_built_alone(lantern):
    lantern.write("../other/game.yml", "title: [")
    assert (lantern.build("--game", "lantern").site / "lantern").is_dir()
    assert 'Did you mean "lantern"?' in lantern.run("build", "--game", "lantren").err


def test_a_palette_map_colours_both_schemes(lantern):
    page = (lantern.build().site / "index.html").read_text(encoding="utf-8")
    for scheme in ("default", "slate"):
        assert f'data-md-color-scheme="{scheme}" data-md-color-primary="deep-orange"' in page


def test_a_project_adds_styles_and_overrides_templates(lantern):
    lantern.write("../../mkdocs.yml", "theme: material\nextra_css: [assets/mine.css]")
    lantern.write("../../templates/assets/mine.css", "p {}").write(
        "../../templates/things/entry.html", "<p>Mine {{ text }}</p>"
    )
    page = (lantern.build().site / "index.html").read_text(encoding="utf-8")
    assert page.index("assets/css/theme.css") < page.index("assets/mine.css")
    assert "Mine Carry two more items." in lantern.words("talent/strong-back")


@pytest.mark.parametrize(
    "template",
    ["{{ text.__class__.__mro__ }}", "{% include '../../secret' %}", "{% if %}", "{{ 1 / 0 }}"],
)
def test_overrides_run_in_a_sandbox(lantern, template):
    lantern.write("../../../secret", "secret").write("../../templates/things/entry.html", template)
    result = lantern.run("build", "--no-pdf")
    assert result.status == 1
    assert "error: templates/things/entry.html:1" in result.err


@pytest.mark.parametrize(
    "settings", ["theme: [", "- a list", "theme: {name: nonesuch}", "theme: 3", "extra_css: 3"]
)
def test_bad_site_settings_are_explained(lantern, settings):
    result = lantern.write("../../mkdocs.yml", settings).run("build", "--no-pdf")
    assert result.status == 1
    assert "error: mkdocs.yml" in result.err


def test_without_pango_the_build_says_how_to_get_it(lantern, tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('advice')\nraise OSError('cannot load library')")

    def build(*options):
        command = [sys.executable, "-m", "builder", "build", *options]
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.run(
            command, cwd=lantern.root, env=environment, capture_output=True, text=True, check=False
        )

    refused = build()
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "libpango" in refused.stderr
    assert build("--no-pdf").returncode == 0


@pytest.mark.parametrize("language", ["pt-BR", "ja", "tlh"])
def test_a_game_in_any_language_or_with_no_words_builds(blank, language):
    blank.add("game.yml", f"language: {language}").write("chapters/a.md", "# ???")
    assert (blank.build().site / "lantern/search.index/pagefind.js").is_file()


def test_a_site_that_another_program_holds_open_is_left_whole(lantern, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    before = snapshot(lantern.build().site)
    monkeypatch.setattr(type(lantern.site), "rename", refuse)
    result = lantern.run("build", "--no-pdf")
    assert result.status == 1
    assert "Close whatever has it open" in result.err
    assert snapshot(lantern.site) == before
