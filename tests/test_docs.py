"""The manual's examples are true, and its list of problems is whole."""

import ast
import re
from pathlib import Path

import pytest
from PIL import Image

from calculators.model.field_types import FIELD_TYPES
from tests.support import ROOT, run, succeed

FORMULAS = (ROOT / "docs/formulas.md").read_text(encoding="utf-8")
PROBLEMS = (ROOT / "docs/problems.md").read_text(encoding="utf-8")
EXAMPLE = (
    r"### (\S+)\n\n(.*?)\n\nWrong, in `(\S+)`:\n\n```\w+\n(.*?)```\n\nRight:\n\n```\w+\n(.*?)```"
)
EXAMPLES = re.findall(EXAMPLE, PROBLEMS, re.DOTALL)
GAME = """
format: 1
title: Example
units: {coin: {sp: 1, gp: 10}}
kinds:
  weapon:
    fields:
      damage: {type: dice, default: d6}
      cost: {type: amount, units: coin, optional: true}
      grip: {type: choice, of: [one-handed, two-handed], optional: true}
      requires: {type: condition, optional: true}
  hero:
    fields:
      might: {type: integer, max: 5}
      weapon: {type: link, to: weapon, optional: true}
    requires: might >= 0
    sheet: [{fields: [might]}]
"""


def rows_with(heading):
    found = []
    for table in re.findall(r"(?:^\|.*\n)+", FORMULAS, re.MULTILINE):
        headings, _, *rows = (
            [cell.strip(" `") for cell in line.split("|")[1:-1]] for line in table.splitlines()
        )
        found += [dict(zip(headings, row, strict=True)) for row in rows if heading in headings]
    assert found
    return found


@pytest.mark.parametrize("row", rows_with("Gives"), ids=lambda row: row["Write"])
def test_formulas_give_what_the_manual_says(row):
    assert succeed("odds", row["Write"]).split()[1] == row["Gives"]


@pytest.mark.parametrize("row", rows_with("Refused"), ids=lambda row: row["Refused"])
def test_refused_spellings_suggest_the_clear_ones(row):
    refusal = run("odds", row["Refused"])
    assert refusal.status == 1
    for clear in (row["Write"], row["Or"]):
        assert clear in refusal.err
        succeed("odds", clear)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example[0])
def test_each_problem_has_a_wrong_and_a_right_example(blank, example):
    code, meaning, file, wrong, right = example
    blank.write("game.yml", GAME).write("chapters/rules.md", "# Rules")
    Image.new("1", (1000, 500)).save(blank.folder / "chapters/map.png")
    if file != "game.yml":
        blank.write("entries/weapon/base.yml", "- {name: Spear, requires: might >= 2}")
        blank.write("tables/base.yml", "- {name: Falling, rows: {0-9: Bruised, 10-19: Hurt}}")
    problem = blank.write(file, wrong).problem()
    assert (problem["code"], problem["severity"] == "warning") == (
        code,
        meaning.startswith("A warning"),
    )
    assert blank.write(file, right).problems() == []


def test_problems_with_whole_files(lantern, monkeypatch):
    assert lantern.write("notes/a.yml", "").codes() == ["unread-file"]
    assert "missing-game" in lantern.write("../new/chapters/a.md", "").codes()

    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "read_text", refuse)
    assert "unreadable-file" in lantern.codes()


def test_every_code_is_listed():
    def first_argument(node):
        return (
            node.args[0].value
            if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant)
            else ""
        )

    raisers = re.compile(
        r"RuleError|YamlError|not_found|report|.*(problems\.(error|warn)|__init__)"
    )
    used = {
        first_argument(node)
        for path in [*ROOT.glob("builder/**/*.py"), *ROOT.glob("calculators/**/*.py")]
        for node in ast.walk(ast.parse(path.read_bytes()))
        if first_argument(node) and raisers.fullmatch(ast.unparse(node.func))
    }
    listed = {code for code, *_ in EXAMPLES} | set(
        re.findall(r"^\| `(\S+)`", PROBLEMS, re.MULTILINE)
    )
    assert listed == used | {"disputed-dice", "secret-in-public"}  # given as later arguments


def test_every_field_type_is_in_the_manual():
    manual = (ROOT / "docs/format.md").read_text(encoding="utf-8")
    table = manual.partition("| Type |")[2].partition("\n\n")[0]
    cells = " ".join(line.split("|")[1] for line in table.splitlines()[1:])
    assert set(re.findall(r"`(\w+)`", cells)) == set(FIELD_TYPES)


def test_links_between_documents_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        prose = re.sub(
            r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL
        )
        for address, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / (address or page.name)
            assert target.exists()
            assert not heading or f"#-{heading}\n" in target.read_text("utf-8").lower().replace(
                " ", "-"
            )


@pytest.mark.parametrize("page", ["architecture.md", "contributing.md"])
def test_the_files_that_contributors_are_told_of_exist(page):
    folders = ("builder", "calculators", "templates", "tests")
    paths = [f"/{p.relative_to(ROOT).as_posix()}" for f in folders for p in (ROOT / f).rglob("*")]
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    named = re.findall(r"`(\w+(?:/\w+)+|[\w/]+\.(?:py|js))/?`", text)
    missing = {name for name in named if not any(path.endswith(f"/{name}") for path in paths)}
    assert named
    assert missing <= {"build/gallery", "builder/outputs/spreadsheets.py"}  # yet to be made
