import pytest

from tests.support import Game, chances


@pytest.fixture(scope="module")
def forge(tmp_path_factory):
    return Game(tmp_path_factory.mktemp("forge"), example="forge").build()


def test_computed_fields_read_rows_lists_and_amounts(forge):
    smith = forge.data()["entries"]["hero"][0]["fields"]
    assert smith["skills"] == [{"skill": "Axes", "level": 2, "total": 5}]
    assert (smith["spent"], smith["armed"]) == ("14–16 gp", True)
    assert "Spent 14–16 gp" in forge.words("hero/smith")
    assert "Armed" not in forge.words("hero/smith") + forge.words("hero")


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ('entry("Smith").skills["Dodge"].total', 1),
        ('"Axes" in entry("Smith").skills', True),
        ('entry("Club").parry', None),
        ('entry("Club").parry or 0', 0),
        ('entry("Axe").cost.high', "12 gp"),
        ('entry("Club").cost < "1 gp"', True),
        ('entry("Axe").damage + "d6" - 1', "3d6"),
        ('explode(entry("Axe").damage)', "2d6!+1"),
        ('mean(entry("Club").damage)', 2.75),
    ],
)
def test_values(forge, formula, value):
    assert chances(forge.odds(formula)["result"]) == {value: 1}


def test_a_choice_picks_a_field(forge):
    assert forge.odds("strike", "weapon=Club")["damage"]["mean"] == pytest.approx(1.75 / 2)


def test_dice_and_amounts_add_up(forge):
    odds = forge.odds("workshop", "mods=Heavy", "mods=Heavy")
    assert [list(chances(step)) for step in odds.values()] == [["4d6+1"], ["124–128 gp"]]


def test_a_missing_value_is_named(forge):
    assert (
        "Guard: — Club has no Parry"
        in forge.run("odds", "--game", "lantern", "strike", "weapon=Club").out
    )


def test_unmet_requirements_are_a_message(forge):
    result = forge.run("roll", "--game", "lantern", "strike", "wild=yes")
    assert result.status == 1
    assert "Strike requires: skill 2 for a wild swing." in result.err


def test_chained_tables_are_followed(forge):
    assert forge.odds("slip")["falls"]["mean"] == pytest.approx(1 / 12)
    assert forge.roll("Fumbles", "--dice", "4 1").splitlines() == [
        "Fumbles: d4 → [4] → 4",
        "Result: It gets worse.",
        "Disasters: d6 → [1] → 1",
        "Result: Your weapon breaks.",
    ]


def test_a_row_rolls_its_dice(forge):
    assert forge.roll("Fumbles", "--dice", "1 3").endswith("rounds.\nd4: d4 → [3] → 3\n")
    assert forge.roll("Disasters", "--dice", "5 7").endswith("You fall.\nHarm: d8 → [7] → 7\n")


def test_a_roll_into_a_gap_says_so(forge):
    assert "Disasters has no row for 3" in forge.roll("Disasters", "--dice", "3")


def test_a_partial_table_shows_its_gaps(forge):
    assert "breaks. 33.3% 3–4 Not given — 33.3% 5–6" in forge.words("table/disasters")


def test_conditions_print_in_words_with_links(forge):
    assert "Might 3+, (Axes 2+ or Club); A forge, and Keen eyes" in forge.words("mod/heavy")
    assert 'href="../../../lantern/weapon/club/"' in forge.html("mod/heavy")


def test_rules_print_in_words(forge):
    assert "Damage = Base’s damage + the total damage of Mods" in forge.words("mechanic/workshop")


def test_a_list_nests_under_a_link(forge):
    assert "Dodge grace Melee might Axes might" in forge.words("skills")
