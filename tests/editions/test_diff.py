"""`rulebinder diff`."""

import json
import shutil
import subprocess

import pytest

from tests.editions.test_secrets import veiled


@pytest.fixture
def old(lantern, tmp_path):
    return shutil.copytree(lantern.root, tmp_path / "old")


def changes(game, old, *options):
    result = game.run("diff", old, "--json", *options)
    assert result.status == 0, result.err
    found = json.loads(result.out)
    return {(c["name"], c["change"], c["field"]): (c["before"], c["after"]) for c in found}


def git(folder, *words):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    return subprocess.check_output(["git", *identity, *words], cwd=folder, text=True)


def test_nothing_changed(lantern, old):
    assert changes(lantern, old) == {}
    assert "Nothing has changed." in lantern.run("diff", old).out


def test_values_and_what_follows_from_them(lantern, old):
    lantern.edit("entries/character.yml", "might: 3", "might: 4")
    lantern.add("entries/weapon.yml", "- {name: Pike, skill: Brawn, damage: d10, cost: 3 gp}")
    (pike, might, *_) = json.loads(lantern.run("diff", old, "--json").out)
    assert pike == {
        "game": "lantern",
        "kind": "weapon",
        "id": "pike",
        "name": "Pike",
        "change": "added",
        "field": None,
        "before": None,
        "after": None,
    }
    assert (might["field"], might["before"], might["after"]) == ("might", 3, 4)
    assert "Hit points, as a result: 12 → **14**" in lantern.run("diff", old).out


def test_how_the_odds_moved(lantern, old):
    lantern.edit("mechanics/mechanics.yml", "total >= difficulty", "total > difficulty")
    assert changes(lantern, old)["Check", "odds", "success"] == pytest.approx((21 / 36, 15 / 36))
    errata = lantern.run("diff", old).out
    assert "58.3% → **41.7%**" in errata
    assert ">=" not in errata


def test_reworded_prose_shows_among_its_neighbours(lantern, old):
    for root, word in ((old, "left"), (lantern.root, "*right*_hand")):
        with (root / "content/lantern/chapters/basics.md").open("a") as chapter:
            chapter.write(f"\nPlay always passes from one player to the {word} neighbour.\n")
    assert "to the ~~left~~ **right\\_hand** neighbour." in lantern.run("diff", old).out


def test_errata_are_instructions_under_their_headings(blank, tmp_path):
    chapter = "# Rules\n\n## Rest\n\n{} Keep watch. {}\n\n## Travel\n\nWalk. {}"
    blank.add("game.yml", "version: 1.0").write(
        "chapters/a.md",
        chapter.format(
            "Sleep for 8 hours.",
            "Whoever lies awake all night in the rain gets nothing at all from a rest.",
            "",
        ),
    )
    old = shutil.copytree(blank.root, tmp_path / "old")
    blank.edit("game.yml", "1.0", "1.1").write(
        "chapters/a.md",
        chapter.format("Sleep for 6 hours.", "Rain halves it.", "See [[#Rest]], or `dice: 2d6`."),
    )
    assert blank.run("diff", old).out.splitlines() == [
        "# Changes to Test",
        "",
        "From version 1.0 to version 1.1.",
        "",
        "## Chapters",
        "",
        "- **Rules.**",
        "  - Rest: Sleep for ~~8~~ **6** hours.",
        "  - Rest: Replace “Whoever lies awake all night … at all from a rest.” "
        "with “Rain halves it.”",
        "  - Travel: Add “See Rest, or 2d6.”",
    ]


def test_errata_give_new_entries_changed_rows_and_rules_for_characters(blank, tmp_path):
    blank.add(
        "game.yml",
        """
        kinds:
          hero:
            requires: might <= 3
            sheet: [{fields: [might]}]
            fields:
              might: {type: integer, default: 1}
              weight: {type: integer, default: 1, hidden: true}
              gear: {type: group, many: true, optional: true, fields: {item: text, uses: integer}}
        """,
    ).write(
        "entries/hero.yml", "- {name: Ash, gear: [{item: Rope, uses: 1}, {item: Oil, uses: 2}]}"
    )
    old = shutil.copytree(blank.root, tmp_path / "old")
    blank.edit("game.yml", "<= 3", "<= 4").edit("entries/hero.yml", "2}]", "3}], weight: 5")
    blank.add("entries/hero.yml", "- {name: Elm, might: 2, text: Tall.}")
    assert blank.run("diff", old).out.splitlines()[4:] == [
        "- **In general.** Requires: Might 3 or less → **Might 4 or less**",
        "- **Ash.** Gear: Item: Oil, Uses: ~~2~~ **3**",
        "- **Elm.** New. Might: 2. Tall.",
    ]
    assert changes(blank, old)["Ash", "changed", "weight"] == (1, 5)


def test_a_repeat_is_compared_too(blank, tmp_path):
    repeat = "{start: {left: 3}, steps: {left: left - 1}, until: left <= 0}"
    blank.write("mechanics/m.yml", f"- {{name: Siege, repeat: {repeat}, steps: {{days: rounds}}}}")
    old = shutil.copytree(blank.root, tmp_path / "old")
    assert changes(blank.edit("mechanics/m.yml", "left: 3", "left: 5"), old) == {
        ("Siege", "changed", "repeat.start.left"): ("3", "5"),
        ("Siege", "odds", "days"): (3, 5),
    }


def test_a_renamed_entry_warns_of_its_id_and_changes_no_link_to_it(lantern, old):
    lantern.edit("entries/weapon.yml", "name: Spear", "name: Lance\n  aliases: [Spear]")
    assert changes(lantern, old) == {("Lance", "renamed", "name"): ("Spear", "Lance")}
    warning = lantern.run("diff", old).err
    assert all(words in warning for words in ("weapon/spear/", "saved characters", '"id: spear"'))
    lantern.edit("entries/weapon.yml", "name: Lance", "name: Lance\n  id: spear")
    assert lantern.run("diff", old).err == ""


def test_a_reworded_heading_warns_until_it_has_its_old_address(blank, tmp_path):
    blank.write("chapters/a.md", "# Rules\n\n## Getting hurt\n\nOuch.\n\n## Rest\n\nSleep.")
    old = shutil.copytree(blank.root, tmp_path / "old")
    _, errata, warning = blank.edit("chapters/a.md", "Getting hurt", "Wounds").run("diff", old)
    assert "- **Rules.** Heading: ~~Getting hurt~~ **Wounds**" in errata.splitlines()
    assert 'lantern/a/#getting-hurt. Add <a id="getting-hurt"></a> to "Wounds".' in warning
    blank.edit("chapters/a.md", "Wounds", 'Wounds <a id="getting-hurt"></a>')
    assert blank.run("diff", old).err == ""


def test_fields_and_choices_that_saved_characters_lose(blank, tmp_path):
    fields = "{luck: integer, folk: {type: choice, of: [elf, dwarf]}}"
    blank.add("game.yml", f"kinds: {{hero: {{sheet: [{{fields: [folk]}}], fields: {fields}}}}}")
    old = shutil.copytree(blank.root, tmp_path / "old")
    blank.edit("game.yml", "luck", "fate").edit("game.yml", "elf, dwarf", "Elf, gnome")
    assert blank.run("diff", old).err.splitlines() == [
        'warning: Saved characters can no longer use what they hold in "luck" of hero.',
        'warning: Saved characters can no longer use the choice "dwarf" in "folk" of hero.',
    ]


def test_saved_characters_keep_a_value_that_a_formula_only_suggests(blank, tmp_path):
    suggested = "{type: integer, optional: true, formula: '1'}"
    fields = f"{{luck: integer, grit: {suggested}}}"
    blank.add("game.yml", f"kinds: {{hero: {{sheet: [{{fields: [luck]}}], fields: {fields}}}}}")
    old = shutil.copytree(blank.root, tmp_path / "old")
    blank.edit("game.yml", "optional: true, ", "")
    blank.edit("game.yml", "luck: integer", f"luck: {suggested}")
    assert blank.run("diff", old).err.splitlines() == [
        'warning: Saved characters can no longer use what they hold in "grit" of hero.'
    ]


def test_errata_in_the_games_language(lantern, old):
    lantern.edit("game.yml", "language: en", "language: de")
    lantern.edit("entries/weapon.yml", "damage: d8", "damage: 2W6")
    errata = lantern.run("diff", old).out
    assert all(words in errata for words in ("# Änderungen", "W8 → **2W6**"))
    assert changes(lantern, old)["Spear", "changed", "damage"] == ("d8", "2d6")


def test_a_thing_with_the_same_facts_was_renamed_and_another_is_gone(blank, tmp_path):
    blank.write("tables/t.yml", "- {name: Omens, rows: {1: Crow}}\n- {name: Ills, rows: {1: Flu}}")
    old = shutil.copytree(blank.root, tmp_path / "old")
    blank.write("tables/t.yml", "- {name: Signs, rows: {1: Crow}}")
    assert set(changes(blank, old)) == {("Signs", "renamed", "name"), ("Ills", "removed", None)}


def test_a_revision_is_read_without_touching_the_working_tree(lantern):
    repository = lantern.root.parent
    git(repository, "init")
    git(repository, "add", ".")
    git(repository, "commit", "-m", "First")
    lantern.edit("entries/weapon.yml", "damage: d8", "damage: d10")
    status = git(repository, "status", "--porcelain")
    assert changes(lantern, "HEAD")["Spear", "changed", "damage"] == ("d8", "d10")
    assert git(repository, "status", "--porcelain") == status
    refusal = lantern.run("diff", "v9")
    assert (refusal.status, "nor a revision" in refusal.err) == (1, True)


def test_an_old_version_with_errors_says_so(lantern, old):
    (old / "content/lantern/chapters/basics.md").write_text("[[Nothing]]")
    refusal = lantern.run("diff", old)
    assert (refusal.status, refusal.out) == (1, "")
    assert all(words in refusal.err for words in ("basics.md:1", "The old version"))


def test_errata_keep_secrets(tmp_path):
    old, new = veiled(tmp_path / "old"), veiled(tmp_path / "new")
    new.edit("entries/beast.yml", "zqvalue", "other").edit("chapters/open.md", "zqcallout", "other")
    assert changes(new, old.root) == {}
    assert set(changes(new, old.root, "--edition", "gm")) == {
        ("Wolf", "changed", "zqfield"),
        ("Open", "changed", "text"),
    }
