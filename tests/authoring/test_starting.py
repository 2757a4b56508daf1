"""`new`, the tutorial, editors' schemas, and colour."""

import io
import json
import re
import shlex
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from builder.cli import main
from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from builder.outputs.schemas.json_schemas import schemas_of
from tests import pdfs
from tests.support import LANTERN, ROOT, broken_links, run, succeed


def test_the_tutorial_works_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tutorial, printed = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8"), ""
    for lead, _, language, block in re.findall(
        r"([^\n]*)\n\n(```+)(\w+)\n(.*?)\n\2(?=\n)", tutorial, re.DOTALL
    ):
        if language == "sh":
            for program, *words in map(shlex.split, block.splitlines()):
                printed += (
                    succeed(*words) if program == "rulebinder" else monkeypatch.chdir(*words) or ""
                )
            continue
        file = Path(re.search(r"`(.*?)`", lead)[1])
        old = "" if lead.startswith("Save") else file.read_text(encoding="utf-8")
        new = (
            re.sub(rf"(?m)^{block.partition(':')[0]}:.*", block, old)
            if "change the line" in lead
            else f"{old}{block}\n"
        )
        file.write_text(new, encoding="utf-8")
    assert "Chapters: Setting Out, The Road." in printed
    monkeypatch.chdir(tmp_path / "my-project")
    assert "Hit: 72.2%" in printed
    assert "your name" in " ".join(pdfs.pages("export/my-game/lulu/cover.pdf")).lower()
    assert broken_links(Path("site")) == []
    assert "deals 21 damage on average" in " ".join(
        pdfs.pages("site/my-game/downloads/handbook.pdf")
    )
    listed = json.loads(Path(".vscode/settings.json").read_bytes())["yaml.schemas"]
    (schema,) = (
        file for file, globs in listed.items() if "/content/my-game/entries/spell.yml" in globs
    )
    assert "level" in Path(schema).read_text(encoding="utf-8")


def test_new_never_overwrites(tmp_path):
    (tmp_path / ".gitignore").write_text("mine")
    assert run("new", tmp_path).status == 1
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        (".gitignore", "mine")
    ]


def complaints(game, name, text):
    return list(
        Draft7Validator(schemas_of(game)[name]).iter_errors(YAML(typ="safe", pure=True).load(text))
    )


@pytest.mark.parametrize(
    "root", [ROOT, LANTERN, LANTERN.with_name("forge"), ROOT / "templates/starter"]
)
def test_schemas_accept_real_games(root):
    for game in load_project(root, Problems()).games:
        folder = root / "content" / game.folder
        for path in folder.rglob("*.yml"):
            parts = path.relative_to(folder).with_suffix("").parts
            name = "/".join(parts[: 2 if parts[0] == "entries" else 1])
            assert complaints(game, name, path.read_text(encoding="utf-8")) == [], path


@pytest.mark.parametrize(
    "line",
    [
        "skill: BRAWN",
        "skill: skill:sleight",
        "skill: Brâwn",
        "skill: Brwan",
        "tags: Light",
        "tags: [lihgt]",
        "damge: d6",
    ],
)
def test_schemas_agree_with_check(lantern, line):
    game = load_project(lantern.root, Problems()).games[0]
    entry = f"- <<: {{name: Pike, skill: Brawn, damage: 3, cost: 1 gp}}\n  {line}\n"
    assert bool(complaints(game, "entries/weapon", entry)) == bool(
        lantern.add("entries/weapon.yml", entry).problems()
    )


@pytest.mark.parametrize(
    ("terminal", "no_color", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour_follows_the_terminal(lantern, monkeypatch, terminal, no_color, coloured):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stdout", stream)
    main(["check", "--project", str(lantern.write("tables/x.yml", "[").root)])
    assert ("\x1b[31merror" in stream.getvalue()) == coloured


def test_help_and_version():
    assert re.fullmatch(r"rulebinder \d+\.\d+\.\d+\n", succeed("--version"))
    assert "rulebinder import weapons.csv" in succeed("import", "--help")
    assert run("odds").status == 2
