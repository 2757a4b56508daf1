"""A workbook's value never changes silently."""

import re
from datetime import datetime, time

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from builder.importing.number_formats import formatted_number


def bring(game, rows, change=lambda _: None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(game.root / "in.xlsx")
    return game.run("import", game.root / "in.xlsx", "--game", "lantern", "--kind", "gear")


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (15, '0"%"', "15%"),
        (15, r"0\%", "15%"),
        (0.075, "0.0%", "7.5%"),
        (12500, '0,"k"', "12.5k"),
        (12500, "#,##0,", "12500"),
        (3, '0" gp; each"', "3 gp; each"),
        (0, '0;-0;"-"', "0"),
        (0, "+0;-0;0", "0"),
        (-3, '"$"#,##0.00_);[Red]("$"#,##0.00)', "-$3"),
        (5, "[$€-407] 0.00", "€ 5"),
        (1, '[=1]0" foot";0" feet"', "1 foot"),
        (2, '[=1]0" foot";0" feet"', "2 feet"),
        (26, '0"d"0', "2d6"),
        (1.5, "# ?/?", "1 1/2"),
        (0.25, "# ??/16", "1/4"),
        (1e16, "0.00E+00", "10000000000000000"),
        (0.1 + 0.2, 'General" lb"', "0.3 lb"),
        (0.5, "#.##", "0.5"),
        (7, "@", "7"),
    ],
)
def test_number_formats(value, code, shown):
    assert formatted_number(value, code) == shown


def test_times_and_line_ends_are_kept(blank):
    rows = [["Name", "When", "Lasts", "Text"]]
    rows += [["Omen", datetime(2026, 1, 3, 14, 30), time(0, 1, 10), "One._x000D_\nTwo."]]
    assert bring(blank, rows).status == 0
    written = blank.read("entries/gear.yml")
    assert all(part in written for part in ("2026-01-03 14:30", "0:01:10", "One.\n\n    Two."))


def test_far_cells_that_are_only_formatted_cost_nothing(blank):
    def format_corner(sheet):
        sheet["XFD1048576"].font = Font(bold=True)

    assert "2 added" in bring(blank, [["Name"], ["Rope"], ["Lamp"]], format_corner).out


def test_text_that_could_be_thousands_is_refused_but_a_number_is_not(blank):
    rows = [["Name", "Weight", "Count"], ["Rope", "1,5", 1]]
    assert 'Row 3, column "Count"' in bring(blank, [*rows, ["Cart", 2, "1.200"]]).err
    assert bring(blank, [*rows, ["Cart", 2, 1.125]]).status == 0


def test_thousands_and_exponents_as_a_spreadsheet_saves_them(blank):
    rows = "Name;Weight\nCart;1.250,25\nShip;12\xa0500,5\nPin;5E-03"
    (blank.root / "in.csv").write_text(rows, encoding="utf-8")
    blank.run("import", blank.root / "in.csv", "--game", "lantern", "--kind", "gear")
    weights = re.findall(r"weight: (.*)", blank.read("entries/gear.yml"))
    assert weights == ["1250.25", "12500.5", "0.005"]
    assert "weight: number" in blank.read("game.yml")


def test_the_cell_that_keeps_a_column_from_its_type_is_named(blank):
    dice = ["1d6", "2d4", "3d6", "1d8", "1d6x10"]
    said = bring(blank, [["Name", "Number"], *([f"N{n}", one] for n, one in enumerate(dice))]).out
    assert 'Row 6, column "Number": "1d6x10" is not plain dice' in said


def test_comments_above_the_start_of_a_file_are_kept(blank):
    blank.write("game.yml", "# Mine\n---\nformat: 1\ntitle: Test\n")
    assert bring(blank, [["Name"], ["Rope"]]).status == 0
    assert blank.read("game.yml").startswith("# Mine\n---\nformat: 1\n")
