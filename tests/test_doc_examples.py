"""Each block of code in the manual is run, in a game that has whatever it mentions.

The tutorial, the cookbook and the list of problems have tests of their own.
"""

import json
import re
import shlex
import shutil
from functools import partial
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import pytest
from openpyxl import Workbook
from PIL import Image
from ruamel.yaml import YAML

from builder import cli
from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from builder.load.reading.settings import GAME_KEYS
from builder.outputs.game_file import GameFile
from builder.slugs import path_part
from calculators.functions import arithmetic
from calculators.functions.all_functions import FUNCTIONS
from tests.authoring.test_manuscripts import word_file
from tests.support import ROOT, formula_odds, succeed

TESTED_ELSEWHERE = ("tutorial.md", "cookbook.md", "problems.md")
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SETTINGS = """
format: 1
title: Example
kinds:
  skill: {fields: {stat: {type: choice, of: [might]}}}
  calling: {}
  gift: {fields: {calling: {type: link, to: calling}, level: integer}}
  talent: {fields: {requires: {type: condition, optional: true}}}
  weapon: {fields: {class: text, damage: dice, cost: integer, skill: {type: text, default: a}}}
  character:
    sheet: [{fields: [might]}]
    fields:
      might: {type: integer, default: 1}
      health: {type: integer, default: 1}
      talents: {type: link, to: talent, many: true, optional: true}
      weapons: {type: link, to: weapon, many: true, optional: true}
  monster:
    fields:
      size: {type: text, default: Small}
      type: {type: text, default: humanoid}
      tribe: {type: text, default: goblin}
      portrait: {type: picture, optional: true}
      rank: {type: number, default: 0.25}
      xp: {type: integer, default: 1800}
      armor: &one {type: integer, default: 1}
      hit_points: *one
      might: *one
      grace: *one
      wits: *one
      speed: {type: group, fields: {walk: *one, fly: {type: integer, optional: true}}}
      skills:
        type: group
        many: true
        fields: {name: text, bonus: integer}
        default: [{name: Hide, bonus: 4}, {name: Climb, bonus: 2}]
      actions:
        type: group
        many: true
        optional: true
        fields: {name: text, text: markdown, usage: {type: group, fields: {times: *one}}}
"""
FILES = {
    "entries/talent.yml": "- {name: Strong Back}\n- {name: Crushing Blow}",
    "entries/weapon.yml": "- {name: Spear, class: Light, damage: d8, cost: 2}",
}


class Example(NamedTuple):
    page: str
    language: str
    text: str


EXAMPLES = [
    Example(page.name, language, dedent(text))
    for page in PAGES
    if page.name not in TESTED_ELSEWHERE
    for _, language, text in re.findall(r"(?ms)^( *```+)(\w+)\n(.*?)^\1$", page.read_text("utf-8"))
]


def example(page, language, holding=""):
    (found,) = (e.text for e in EXAMPLES if e[:2] == (page, language) and holding in e.text)
    return found


def parsed(text):
    return YAML(typ="base").load(text)


def merged(base, over):
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    return base | {key: merged(base.get(key), value) for key, value in over.items()}


def furnish(game, settings=None):
    """With the chapters and pictures that the settings name."""
    text = json.dumps(merged(parsed(SETTINGS), settings or {}), ensure_ascii=False)
    game.write("game.yml", text)
    for name, content in FILES.items():
        game.write(name, content)
    for name in chapters_in(settings or {}):
        game.write(f"chapters/{name}.md", f"# {name}\n\n## Combat\n\n## Weapons")
    for name in re.findall(r"[\w/]+\.(?:jpg|png)", text):
        Image.new("1", (1800, 2400)).save(game.write(name, "").folder / name)
    return game


def chapters_in(node):
    if isinstance(node, str):
        return [node]
    inner = node if isinstance(node, list) else map(node.get, ("front", "chapters", "chapter"))
    return [name for one in inner if one for name in chapters_in(one)]


def add_yaml(game, text):
    """Its first key says where it belongs."""
    data = parsed(text)
    match data:
        case [{"steps": _}, *_]:
            furnish(game).write("mechanics/example.yml", text)
        case {"repeat": _}:
            mechanic = {"name": "Example", "steps": {"length": "rounds"}} | data
            furnish(game).write("mechanics/example.yml", json.dumps(mechanic))
        case {"from_row": _}:
            inputs = {
                "stat": "integer",
                "weapon": {"type": "link", "to": "weapon", "default": "Spear"},
            }
            mechanic = {"name": "Example", "inputs": inputs, "steps": {"total": "stat"}} | data
            furnish(game).write("mechanics/example.yml", json.dumps(mechanic))
        case {"requires": _}:
            furnish(game).write("entries/talent/example.yml", f"name: Example\n{text}")
        case {"layout": _}:
            furnish(game, {"kinds": {"monster": data}})
        case {"character": _}:
            furnish(game, {"kinds": data})
        case {"skills": _}:
            furnish(game, {"kinds": {"character": {"fields": data}}})
        case _:
            assert set(data) <= set(GAME_KEYS), "say here where such an example belongs"
            furnish(game, data)


def is_content(example):
    return example.language in ("yaml", "markdown", "css") and "site_name" not in example.text


@pytest.mark.parametrize("block", list(filter(is_content, EXAMPLES)), ids=lambda one: one.page)
def test_content_passes_check(blank, block):
    if block.language == "yaml":
        add_yaml(blank, block.text)
    else:
        add_yaml(blank, example("rules.md", "yaml", "name: Attack"))
        blank.write("theme.css" if block.language == "css" else "chapters/a.md", block.text)
    assert blank.problems() == []


def test_the_other_blocks_are_those_that_are_run_below():
    others = {one[:2] for one in EXAMPLES if not is_content(one) and one.language != "sh"}
    diagrams = {("architecture.md", "text"), ("format.md", "text")}
    assert others - diagrams - {("README.md", "bat")} == {
        ("commands.md", "json"),
        ("contributing.md", "python"),
        ("editions.md", "text"),
        ("playing.md", "json"),
        ("theming.md", "yaml"),
    }


def test_phrases_a_saved_character_and_site_settings_come_out_as_shown(blank):
    phrases = example("stat-blocks.md", "yaml", "{size}")
    add_yaml(blank, phrases)
    blank.write("entries/monster.yml", "- {name: Snag}")
    blank.write("entries/character/zoe.yml", example("playing.md", "json"))
    blank.write("../../mkdocs.yml", example("theming.md", "yaml", "site_name"))
    for name in ("logo.png", "mine.css"):
        blank.write(f"../../templates/assets/{name}", "")
    blank.build()
    promised = re.findall(r"# (.*)", phrases)
    assert promised
    assert [words for words in promised if words not in blank.words("monster/snag")] == []
    assert blank.data()["entries"]["character"][0]["fields"]["talents"] == ["Crushing Blow"]
    home = (blank.site / "index.html").read_text("utf-8")
    assert all(words in home for words in ("Tales of Ash", "CC BY 4.0", "assets/mine.css"))
    assert "https://example.org/ash/lantern/" in (blank.site / "sitemap.xml").read_text("utf-8")


def spellings_in(page, heading=""):
    """The code in the first column of each table headed "Write", from that heading to the next."""
    text = (ROOT / "docs" / page).read_text("utf-8")
    text = text.partition(heading)[2].partition("\n## ")[0] if heading else text
    rows = re.search(r"(?m)^\| Write \|.*\n((?:\|.*\n)+)", text)[1]
    cells = re.findall(r"(?m)^\| (.*?) \| ", rows)
    spans = (span for cell in cells for span in re.findall(r"`` (.*?) ``|`(.*?)`", cell))
    return [(double or single).replace("\\|", "|") for double, single in spans]


def test_each_spelling_of_prose_is_understood(blank):
    spellings = [
        *spellings_in("format.md", "## Prose\n"),
        *spellings_in("prose.md"),
        *spellings_in("pictures.md", "## In prose\n"),
    ]
    furnish(blank).write("entries/weapon/more.yml", "{name: Shield, class: A, damage: 1, cost: 1}")
    blank.write("tables/t.yml", "- {name: Mishaps, rows: {1: Ouch}}")
    blank.write("chapters/combat.md", "# Combat\n\n## Grappling\n\nHold on.")
    blank.write("chapters/magic.md", "# Magic\n\n## Wards\n\nStand fast. ^rule")
    blank.write("chapters/magic/wards.md", "# Of wards")
    for name in ("map", "plate", "ruin", "coin"):
        Image.new("1", (1800, 2400)).save(blank.folder / f"chapters/{name}.png")
    # An icon would be fetched, and a block can have only one id.
    kept = [one for one in spellings if "icon:" not in one and one != "^rule"]
    blank.write("chapters/all/spellings.md", "\n\n".join(["# All", "## Grappling", *kept]))
    assert len(kept) > 35
    assert blank.problems() == []


def test_each_way_to_read_the_rules_is_understood(blank):
    armour = {"fields": {"reduction": {"type": "group", "fields": {"cut": "integer"}}}}
    skills = parsed(example("format.md", "yaml", "key: skill"))
    furnish(blank, {"kinds": {"move": {}, "armour": armour, "character": {"fields": skills}}})
    blank.write("entries/skill.yml", "- {name: Dodge, stat: might}")
    blank.write("tables/t.yml", "- {name: Falling, rows: {0+: Ouch}}")
    spellings = spellings_in("formulas.md", "## Reading the rules\n")
    inputs = {
        "weapon": {"type": "link", "to": "weapon", "default": "Spear"},
        "armour": {"type": "link", "to": "armour"},
        "damage_type": {"type": "choice", "of": "cut"},
        "feet": "integer",
    }
    of_characters = [one for one in spellings if one.startswith(("skills", "has"))]
    steps = {f"s{n}": one for n, one in enumerate(spellings) if one not in of_characters}
    blank.write("mechanics/a.yml", example("rules.md", "yaml", "name: Attack"))
    blank.write("mechanics/b.yml", json.dumps({"name": "All", "inputs": inputs, "steps": steps}))
    tests = [f"{one} != none" for one in of_characters]
    blank.write("entries/talent/b.yml", json.dumps({"name": "Able", "requires": tests}))
    assert len(steps) > 6
    assert blank.problems() == []


def test_errata_come_out_as_shown(lantern, tmp_path):
    old = shutil.copytree(lantern.root, tmp_path / "old")
    lantern.edit("entries/weapon.yml", "damage: d8", "damage: d10")
    lantern.edit("mechanics/mechanics.yml", "total >= difficulty", "total > difficulty")
    printed = lantern.run("diff", old).out.splitlines()
    assert set(example("editions.md", "text").splitlines()) <= set(printed)


def test_odds_come_out_as_shown(blank):
    (shown,) = json.loads(example("commands.md", "json")).values()
    blank.write("mechanics/m.yml", "- {name: Attack, steps: {hit: d20 >= 10}}")
    rounded = json.loads(json.dumps(blank.odds("attack")), parse_float=lambda n: round(float(n), 9))
    assert rounded == {"hit": shown}


def test_the_commands_that_import(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    word_file(Path("draft.docx"), "<w:p><w:r><w:t>Fight.</w:t></w:r></w:p>")
    new, *imports = map(shlex.split, example("importing.md", "sh", "vault/Spells").splitlines())
    succeed(*new[1:])
    monkeypatch.chdir("my-project")
    Path("brew.md").write_text("# Brew\n\nStir.")
    Path("vault/Spells").mkdir(parents=True)
    Path("vault/Spells/Spark.md").write_text("A crackle.")
    book = Workbook()
    for row in (["Name", "Damage"], ["Spear", "d8"]):
        book.active.append(row)
    book.save("weapons.xlsx")
    for _, *words in imports:
        succeed(*words)
    (game,) = load_project(Path(), Problems()).games
    assert [thing.name for thing in game.things] == ["Draft", "Brew", "Spear", "Spark"]


def test_every_command_in_the_manual_and_the_help_is_understood():
    manual = "\n".join(page.read_text("utf-8") for page in PAGES)
    lines = re.findall(
        r"(?m)(?:^|`)rulebinder ((?:new|serve|check|build|export)\b[^`\n#>]*)", manual
    )
    lines += re.findall(r"(?m)(?:^|`)rulebinder ((?:import|diff|odds|roll) [^`\n#>]+)", manual)
    for command in re.findall(r"(?m)^    (\w+) ", succeed("--help")):
        usage = succeed(command, "--help")
        lines += re.findall(r"(?m)^  rulebinder (.*?)(?: > .*)?$", usage)
        options = set(re.findall(r"(?m)^  (--[\w-]+)", usage))
        assert {option for option in options if option not in manual} == set()
    assert len(lines) > 30
    for line in set(map(str.strip, lines)) - {"new", "export"}:
        cli.parse_arguments(shlex.split(line))


def test_the_recipe_for_a_function(monkeypatch):
    recipe = "from __future__ import annotations\n" + example("contributing.md", "python", "CLAMP")
    exec(recipe, names := dict(vars(arithmetic)))
    monkeypatch.setitem(FUNCTIONS, "clamp", names["CLAMP"])
    assert formula_odds("clamp(d6, 2, 4)")["mean"] == pytest.approx(19 / 6)


def test_the_recipe_for_an_output(lantern):
    recipe = "from __future__ import annotations\n" + example("contributing.md", "python", "csv")
    names = {"GameFile": GameFile, "path_part": path_part, "partial": partial, "_": str}
    exec(recipe, names := names | {"_as_csv": lambda _, kind: kind.name.encode()})
    (game,) = load_project(lantern.root, Problems()).games
    assert {file.path: file.make() for file in names["files"](game)}[
        "downloads/skill.csv"
    ] == b"skill"
