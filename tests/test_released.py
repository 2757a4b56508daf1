"""What users made with the first release goes on working. `released/` holds it, frozen."""

import json
import re
import shutil

import pytest

from tests import pdfs
from tests.support import ROOT, broken_links, chances, succeed

RELEASED = ROOT / "tests" / "released"
GAMES = ("lantern", "forge", "names")


def expected(game):
    return json.loads((RELEASED / "expected" / f"{game}.json").read_bytes())


def differences(old, new, path=""):
    """A later release may add members to an object, and nothing else."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from differences(value, new.get(key, "(missing)"), f"{path}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{path}/{place}")
    elif old != new:
        yield path, old, new


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = shutil.copytree(RELEASED / "project", tmp_path_factory.mktemp("released") / "project")
    succeed("build", "--project", root, "--no-pdf")
    return root


@pytest.fixture(scope="module")
def overridden(tmp_path_factory):
    root = shutil.copytree(RELEASED / "project", tmp_path_factory.mktemp("released") / "project")
    shutil.copytree(RELEASED / "overrides", root, dirs_exist_ok=True)
    succeed("build", "--project", root, "--game", "lantern")
    return root / "site" / "lantern"


def test_the_project_has_no_problems_and_no_broken_links(project):
    assert succeed("check", "--project", project, "--json") == "[]\n"
    assert broken_links(project / "site") == []


@pytest.mark.parametrize("game", GAMES)
def test_the_data_is_as_it_was(project, game):
    data = json.loads((project / "site" / game / "data.json").read_bytes())
    assert list(differences(expected(game)["data"], data)) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_odds_are_as_they_were(project, game):
    for mechanic, steps in expected(game)["odds"].items():
        now = json.loads(succeed("odds", "--project", project, "--game", game, mechanic, "--json"))
        for step, odds in steps.items():
            assert chances(now[step]) == pytest.approx(chances(odds), abs=1e-9), (mechanic, step)


def test_an_exported_character_is_still_a_valid_entry(project, tmp_path):
    copy = shutil.copytree(project / "content", tmp_path / "content")
    (copy / "forge/entries/hero").mkdir()
    shutil.copy(RELEASED / "character.json", copy / "forge/entries/hero/saved.yml")
    saved = json.loads((RELEASED / "character.json").read_bytes())
    assert succeed("check", "--project", tmp_path, "--json") == "[]\n"
    total = f'entry("{saved["name"]}").skills["Axes"].total'
    assert succeed("odds", "--project", tmp_path, "--game", "forge", total).split()[1] == "5"


def test_characters_of_the_shipped_games_are_still_valid_entries(tmp_path):
    content = shutil.copytree(ROOT / "content", tmp_path / "content")
    for file in (RELEASED / "characters").iterdir():
        renamed = re.sub(r"(?m)^- name: ", "- name: Saved ", file.read_text(encoding="utf-8"))
        (folder := content / file.stem / "entries/character").mkdir(exist_ok=True)
        (folder / "saved.yml").write_text(re.sub(r"(?m)^  (id|aliases):.*\n", "", renamed), "utf-8")
    problems = json.loads(succeed("check", "--project", tmp_path, "--json"))
    assert [problem for problem in problems if problem["severity"] == "error"] == []


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("", ["Own home template", "The rules", "Look it up", "Combat", "handbook.pdf"]),
        ("weapon/spear", ["Own entry template", "<dt>Damage</dt>", "d8"]),
        ("table/mishaps", ["Own table template", "<table", "data-roll-table"]),
        ("mechanic/check", ["Own mechanic template", "<li><strong>Dice", "data-calculator"]),
    ],
)
def test_copied_templates_still_make_the_site(overridden, page, words):
    html = (overridden / page / "index.html").read_text(encoding="utf-8")
    assert [missing for missing in words if missing not in html] == []


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("handbook", ["Own entry template", "Own table template", "Own mechanic template"]),
        ("handbook", ["own book styles", "own block styles", "Maul (p."]),
        ("character-sheet", ["Own sheet template", "own sheet styles", "Might"]),
    ],
)
def test_copied_templates_still_make_the_pdfs(overridden, file, words):
    text = " ".join(pdfs.pages(overridden / "downloads" / f"{file}.pdf")).casefold()
    assert [missing for missing in words if missing.casefold() not in text] == []


def test_the_shipped_games_keep_their_addresses(site):
    addresses = (RELEASED / "expected/addresses.txt").read_text(encoding="utf-8").splitlines()
    assert [address for address in addresses if not (site / address).is_file()] == []


def names_in(data):
    """What a program can look up in a game's `data.json`, by the thing that holds it."""
    found = {kind: sorted(rows[0]["fields"]) for kind, rows in data["entries"].items() if rows}
    found |= {f"table/{one['id']}": sorted(one["rows"][0]["columns"]) for one in data["tables"]}
    mechanics = {f"mechanic/{one['id']}": one for one in data["mechanics"]}
    return found | {name: [*one["inputs"], *one["steps"]] for name, one in mechanics.items()}


def test_the_shipped_games_data_keeps_every_name(site):
    for game, released in expected("shipped-names").items():
        now = names_in(json.loads((site / game / "data.json").read_bytes()))
        for owner, names in released.items():
            assert set(names.split()) <= set(now[owner]), (game, owner)
