import json
import re
from datetime import datetime, time, timedelta

import pytest
from openpyxl import Workbook

ROWS = [
    [
        "Name",
        "Level",
        "Bonus",
        "Weight",
        "Damage",
        "Cost",
        "Rare",
        "School",
        "Tags",
        "Code",
        "Range",
        "Description",
    ],
    [
        "Épée d’été",
        "1",
        "+1",
        "1.5",
        "d6",
        "9 sp",
        "Y",
        "Fire",
        "fast, loud",
        "007",
        "20/60",
        "Très chère: *à* voir.",
    ],
    ["Brûlure", "1,200", "-1", "1/4", "2d6+1", "1 gp", "N", "Fire", "loud", "12", "30/120", ""],
    ["Glaçon", "3", "0", "2", "3", "10-12 gp", "n", "Ice", "fast", "13", "", ""],
    ["Frost", "4", "0", "2", "d4", "2 cp", "n", "Ice", "", "", "", ""],
]


def as_csv(rows=ROWS, mark=","):
    return "".join(
        mark.join(f'"{cell}"' if mark in cell else cell for cell in row) + "\n" for row in rows
    )


def bring(game, content, *options, name="in.csv", kind="spell"):
    if content is not None:
        (game.root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return game.run("import", game.root / name, "--game", "lantern", "--kind", kind, *options)


def snapshot(game):
    return {path: path.read_bytes() for path in game.folder.rglob("*") if path.is_file()}


def test_fields_are_inferred_and_the_rest_of_the_file_is_kept(lantern):
    before = lantern.edit("game.yml", "units:", "# Money\nunits:").read("game.yml")
    assert bring(lantern, as_csv()).status == 0
    assert lantern.read("game.yml") == before + (
        "  spell:\n"
        "    fields:\n"
        "      level: integer\n"
        "      bonus: modifier\n"
        "      weight: number\n"
        "      damage: dice\n"
        "      cost: {type: amount, units: coin}\n"
        "      rare: boolean\n"
        "      school: {type: choice, of: [Fire, Ice]}\n"
        "      tags: {type: choice, of: [fast, loud], many: true, optional: true}\n"
        "      code: {type: text, optional: true}\n"
        "      range: {type: text, optional: true}\n"
    )
    assert lantern.read("entries/spell.yml").startswith(
        "- name: Épée d’été\n  level: 1\n  bonus: +1\n"
    )
    assert "\n\n- name: Brûlure\n" in lantern.read("entries/spell.yml")
    assert "Code 007 Range 20/60 Très chère: à voir." in lantern.build().words("spell/epee-dete")


def workbook(rows):
    def write(path):
        book = Workbook()
        book.active.title = "Notes"
        sheet = book.create_sheet("Spells")
        for row in rows:
            sheet.append([float(cell) if cell in ("1.5", "2", "3") else cell for cell in row])
        book.save(path)

    return write


PLAIN = [[cell.replace("1,200", "1200") for cell in row] for row in ROWS]
VARIANTS = {
    "semicolons": as_csv(PLAIN, ";").replace("1.5", "1,5"),
    "tabs": as_csv(PLAIN, "\t"),
    "title and empty rows": "My spells\n\n" + as_csv(PLAIN).replace("\n", "\n,,\n"),
    "short rows": "\n".join(line.rstrip(",") for line in as_csv(PLAIN).splitlines()),
    "padded heading": as_csv(PLAIN).replace("Name", "NAME "),
    "Excel on Windows": as_csv(PLAIN).replace("\n", "\r\n").encode("cp1252"),
    "byte-order mark": as_csv(PLAIN).encode("utf-8-sig"),
    "Unicode text": as_csv(PLAIN, "\t").encode("utf-16"),
    "workbook": workbook(PLAIN),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_files_as_people_save_them_give_the_same_entries(lantern, variant):
    settings = lantern.read("game.yml")
    bring(lantern, as_csv(PLAIN))
    clean = snapshot(lantern)
    (lantern.write("game.yml", settings).folder / "entries/spell.yml").unlink()
    if variant == "workbook":
        VARIANTS[variant](lantern.root / "in.xlsx")
        assert "Notes or Spells" in bring(lantern, None, name="in.xlsx").err
        bring(lantern, None, "--sheet", "Spells", name="in.xlsx")
    else:
        bring(lantern, VARIANTS[variant])
    assert snapshot(lantern) == clean


def test_the_encoding_is_named_and_can_be_overridden(lantern):
    assert "as cp1252" in bring(lantern, VARIANTS["Excel on Windows"], "--dry-run").out
    assert not (lantern.folder / "entries/spell.yml").exists()
    bring(lantern, "Name\nŁódź\n".encode("cp1250"), "--encoding", "cp1250")
    assert lantern.read("entries/spell.yml") == "- name: Łódź\n"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("Name,Reach\nPike,3-Jan\n", ['Row 2, column "Reach"', "1-3 or 3-1"]),
        ("Name;Cost\nPike;1.200 gp\n", ["thousands or a decimal"]),
        ("Name,Damage\nPike,d6,more\n", ["Row 2: It has more cells"]),
        ('Name,Damage\n"Pike,d6\nPole,d8\n', ["Row 2", "never closed"]),
        (
            "Name,Damage\nKnife,big\n,d6\nSpear,d8+\n",
            ['Row 2, column "Damage"', "Row 3: It has no name", "Row 4"],
        ),
        ("Name,Tags\nKnife,lihgt\n", ['Did you mean "light"?']),
        ("Name,Damage\nPike,d6\n", ['needs "skill"']),
        ("Name,Reach\nKnife,#REF!\n", ['Row 2, column "Reach"', "error #REF!"]),
        ("", ["no entries"]),
    ],
)
def test_a_failed_import_names_the_cause_and_changes_nothing(lantern, content, said):
    before = snapshot(lantern)
    result = bring(lantern, content, kind="weapon")
    assert result.status == 1
    assert all(words in result.err for words in said), result.err
    assert snapshot(lantern) == before


def test_dates_and_uncomputed_formulas_in_a_workbook(lantern):
    book = Workbook()
    for row in (["Name", "Reach", "Cost"], ["Pike", datetime(2026, 1, 3), "=1+1"]):
        book.active.append(row)
    book.active["B2"].number_format = "d-mmm"
    book.save(lantern.root / "in.xlsx")
    said = bring(lantern, None, name="in.xlsx").err
    assert "1-3 or 3-1" in said
    assert "Cell C2" in said


def test_importing_again_updates_and_keeps_the_authors_additions(lantern):
    before = lantern.edit("entries/weapon.yml", "- name: Spear", "# Long\n- name: Spear").read(
        "entries/weapon.yml"
    )
    sheet = 'NAME,damage ,Tags,Damage per attack\nspear,d10,,9\nKnife,d4,"light, rusty",9\n'
    assert "2 updated" in bring(lantern, sheet, kind="Weapon").out
    assert lantern.read("entries/weapon.yml") == before.replace("d8", "d10").replace(
        "light, thrown", "light, rusty"
    )
    assert "2 unchanged" in bring(lantern, sheet, kind="weapon").out


def test_links_keep_their_targets(lantern):
    assert (
        '"Spear" is now written "weapon:Spear"'
        in bring(lantern, "Name,Level\nSpear,1\nCheck,2\n").out
    )
    assert '[[weapon:Spear]] deals `= entry("weapon:Spear").damage`' in lantern.read(
        "chapters/combat.md"
    )
    assert lantern.problems() == []


def test_units_that_do_not_fit_are_explained(lantern):
    assert "units: {weight: {lb: ?, oz: ?}}" in bring(lantern, "Name,Weight\nA,2 lb\nB,3 oz\n").out
    assert "weight: text" in lantern.read("game.yml")


def test_ragged_json_keeps_every_value(lantern):
    long = (
        "A paragraph that goes on for long enough to be wrapped - " * 4
        + "1. and [[Nowhere]] at 2*3*4."
    )
    records = [
        {"name": "Imp", "id": 7, "in": "x1", "stats": {"hp": 4, "d6": "x2"}, "desc": [long, "x3"]},
        {
            "name": "Imp",
            "stats": {"hp": 9},
            "actions": [{"name": "x4", "hit": "+2"}, {"name": "x4"}],
            "odd": ["x5", {"k": "x6"}],
        },
        {"name": "Ox", "odd": "x7", "flies": False, "none": None, "langs": ["x8", "x9"]},
    ]
    for _ in range(2):
        result = bring(lantern, json.dumps({"count": 3, "results": records}), name="in.json")
        assert result.status == 0, result.err
    assert "3 unchanged" in result.out
    ids = [entry["id"] for entry in lantern.build().data()["entries"]["spell"]]
    pages = " ".join(lantern.words(f"spell/{id_}") for id_ in ids)
    assert all(f"x{n}" in pages for n in range(1, 10))
    assert all(words in pages for words in ("Id 7", "Hp 9", "x4 +2, x4", long.replace("-", "–")))
    assert "flies: no" in lantern.read("entries/spell.yml")  # pages leave out what is false


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["Épée", "Cañón", "1½"])
def test_short_files_keep_their_accents(blank, name, encoding):
    bring(blank, f"Name\n{name}\n".encode(encoding))
    assert blank.read("entries/spell.yml") == f"- name: {name}\n"


def test_importing_again_keeps_what_was_added_within_groups(blank):
    imp = {"name": "Imp", "stats": {"hp": 4}, "actions": [{"name": "Bite", "hit": 1}]}
    bring(blank, json.dumps([imp]), name="in.json")
    blank.edit("game.yml", "hp: integer", "hp: integer\n          mine: text")
    blank.edit("game.yml", "hit: integer", "hit: integer\n          mine: text")
    blank.edit("entries/spell.yml", "hp: 4", "hp: 4  # low\n    # inner\n    mine: a")
    before = blank.edit("entries/spell.yml", "hit: 1", "hit: 1\n      mine: b").read(
        "entries/spell.yml"
    )
    imp = {"NAME": "Imp", "stats": {"hp": 5, "mp": 2}, "Actions": [{"name": "Bite", "hit": 3}]}
    assert bring(blank, json.dumps([imp]), name="in.json").status == 0
    wanted = before.replace("4", "5").replace("1", "3").replace("mine: a", "mine: a\n    mp: 2")
    assert blank.read("entries/spell.yml") == wanted


def test_a_row_finds_its_entry_by_alias_or_by_likeness(blank):
    bring(blank, "Name,Aliases,Level,Cost\nBolt,Zap,1,5\nWard,,1,5\nWard,,2,5\n")
    assert "2 updated" in bring(blank, "Name,Level,Cost\nZap,1,6\nWard,2,7\n", kind="Spells").out
    spells = blank.build().data()["entries"]["spell"]
    assert [(one["name"], one["fields"]["cost"]) for one in spells] == [
        ("Bolt", 6),
        ("Ward", 5),
        ("Ward", 7),
    ]
    assert "Several entries" in bring(blank, "Name,Cost\nWard,9\n").err


def test_json_by_name_with_keys_in_any_case(blank):
    spells = json.dumps({"Bolt": {"Level": 1}, "Ward": {"level": 2, "hp": 1, "HP": 2}})
    bring(blank, spells, name="in.json")
    assert "2 unchanged" in bring(blank, spells, name="in.json").out
    assert "level: integer" in blank.read("game.yml")
    assert '"a" twice' in bring(blank, '[{"name": "X", "a": 1, "a": 2}]', name="in.json").err


def test_a_workbooks_number_formats_are_read(blank):
    book = Workbook()
    cells = [(1200, '#,##0" gp"'), (7, "000"), (2, "+0;-0"), (-2, "0;[Red](0)"), (0.25, "0%")]
    cells += [(1.25, "0.0"), (time(10, 30), "h:mm"), (timedelta(hours=30), "[h]:mm")]
    book.active.append(["Name", "Value"])
    for number, (value, style) in enumerate(cells):
        book.active.append([f"N{number}", value])
        book.active.cell(number + 2, 2).number_format = style
    book.save(blank.root / "in.xlsx")
    bring(blank, None, name="in.xlsx")
    shown = [one["fields"]["value"] for one in blank.build().data()["entries"]["spell"]]
    assert shown == ["1200 gp", "007", "+2", "-2", "25%", "1.25", "10:30", "30:00"]


def test_the_report_tells_of_doubtful_rows_and_columns(blank):
    sheet = "Code,Spell,Unused,Cost,Rare,Text\nFIRE\n1,Bolt,,,y,See [[Nowhere]]\n2,Ward,,3,n,\n"
    said = bring(blank, sheet, "--dry-run").out
    assert all(
        words in said for words in ('Row 2, "FIRE"', '"Unused" is left', "[[Nowhere]] stays")
    )
    bring(blank, sheet.replace("FIRE\n", ""), "--name", "spell")
    assert blank.read("entries/spell.yml").startswith("- name: Bolt")
    assert re.findall(r"(?m)^      (\w+):", blank.read("game.yml")) == ["code", "cost", "rare"]
