"""Files as people really type and save them."""

import subprocess
import sys

import pytest

WEAPONS = "entries/weapon.yml"
SPEAR = "  damage: d8\n"


@pytest.mark.parametrize(
    ("line", "code", "pointed_at"),
    [
        ("  text: Hit: 5 damage", "needs-quotes", ": 5 damage"),
        ("  text: *Bleed* 2", "needs-quotes", "*Bleed* 2"),
        ("  text: **Bold** start", "needs-quotes", "**Bold** start"),
        ("  text: [[Knife]]", "needs-quotes", "[[Knife]]"),
        ("  text: [[Knife]] is shorter.", "needs-quotes", "[[Knife]] is shorter."),
        ("  text: ![[Knife]]", "needs-quotes", "![[Knife]]"),
        ("  text: `dice: d6` more", "needs-quotes", "`dice: d6` more"),
        ("  text: {{ x }}", "needs-quotes", "{{ x }}"),
        ('  text: "Hold" they said', "needs-quotes", '"Hold" they said'),
        ("  text: - a dash", "needs-quotes", "- a dash"),
        ("  text: !important", "needs-quotes", "!important"),
        ("\ttext: Long", "yaml-indent", "\ttext: Long"),
        ("   text: Long", "yaml-indent", ": Long"),
        (" text: Long", "yaml-indent", "text: Long"),
        ("  text:\xa0Long", "yaml-indent", "\xa0Long"),
        ("  text:Long", "yaml-syntax", "text:Long"),
        ('  text: "Long', "yaml-syntax", '"Long'),
        ("  aliases: [Pike, Lance", "yaml-syntax", "[Pike, Lance"),
        ("  text: Room #3", "lost-text", "#3"),
        ("  text: &Sons made it", "lost-text", "&Sons made it"),
        ("  damage: d6", "repeated-key", "damage: d6"),
    ],
)
def test_one_slip_gives_one_message_at_its_place(lantern, line, code, pointed_at):
    problem = lantern.edit(WEAPONS, SPEAR, f"{SPEAR}{line}\n").problem()
    assert (problem["code"], lantern.pointed_at(problem)) == (code, pointed_at)
    assert problem["hint"]


def test_a_repeated_key_names_both_lines(lantern):
    assert "line 11 and line 12" in lantern.edit(WEAPONS, SPEAR, SPEAR * 2).problem()["message"]


def test_a_formula_cut_at_a_comma(lantern):
    problem = lantern.edit("game.yml", "7 + grace", "max(1, grace)").problem()
    assert problem["code"] == "needs-quotes"
    assert "quotes" in problem["hint"]


def test_an_unparsed_file_hides_nothing_and_echoes_nowhere(lantern):
    lantern.edit(WEAPONS, SPEAR, "\tdamage: d8\n").edit("entries/skill.yml", "might", "mihgt")
    lantern.edit("chapters/basics.md", "[[Check]]", "[[Chekc]]")
    assert [
        (problem["file"].split("/")[-1], problem["code"]) for problem in lantern.problems()
    ] == [
        ("basics.md", "unknown-link"),
        ("skill.yml", "unknown-choice"),
        ("weapon.yml", "yaml-indent"),
    ]
    assert lantern.run("check").out.endswith("3 errors.\n")


def test_a_problem_prints_with_its_line_and_a_hint(lantern):
    assert lantern.edit(WEAPONS, "damage: d4", "damge: d4").run("check").out == (
        'content/lantern/entries/weapon.yml:3:3: error: "damge" is not a key of the weapon "Knife".'
        " [unknown-key]\n"
        "      damge: d4\n"
        "      ^^^^^\n"
        '  Did you mean "damage"?\n\n'
        "1 error.\n"
    )


def test_strict_fails_on_a_warning(lantern):
    lantern.write("chapters/extra.md", "# Extra")
    assert (lantern.run("check").status, lantern.run("check", "--strict").status) == (0, 1)


def test_marks_endings_and_litter_change_nothing(lantern):
    clean = lantern.build().data(), lantern.html("combat")
    for path in [*lantern.folder.rglob("*.yml"), *lantern.folder.rglob("*.md")]:
        text = "---\n" * (path.suffix == ".yml") + path.read_text(encoding="utf-8")
        path.unlink()
        path.with_suffix(path.suffix.replace("yml", "yaml")).write_text(
            text, "utf-8-sig", newline="\r\n"
        )
    lantern.write("tables/empty.yml", "").write(".DS_Store", b"\0\xff").write(
        "entries/._weapon.yml", b"\xff"
    )
    assert lantern.problems() == []
    assert (lantern.build().data(), lantern.html("combat")) == clean


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_named(lantern, encoding):
    name = "entries/character.yml"
    problem = lantern.write(name, lantern.read(name).encode(encoding)).problem()
    assert (problem["code"], problem["file"]) == ("not-utf8", f"content/lantern/{name}")


def test_anchors_and_merge_keys(lantern):
    lantern.add(
        WEAPONS,
        "- &a.1 {name: Pike, skill: Brawn, damage: d10, cost: 1 gp}\n- {<<: *a.1, name: Pole}",
    )
    pole = lantern.build().data()["entries"]["weapon"][-1]
    assert (pole["name"], pole["fields"]["damage"]) == ("Pole", "d10")


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap needs Linux")
@pytest.mark.parametrize(
    "make",
    [lambda: BOMB, lambda: "[" * 100_000, lambda: "# x\n" * 7_500_000],
    ids=["bomb", "deep", "30MB"],
)
def test_limits_hold_under_a_memory_cap(lantern, make):
    lantern.write("tables/huge.yml", make().encode())
    command = ["bash", "-c", 'ulimit -v 2000000; exec "$0" -m builder check', sys.executable]
    result = subprocess.run(command, cwd=lantern.root, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (1, "")
    assert "[too-large]" in result.stdout
    assert result.stdout.endswith("1 error.\n")
