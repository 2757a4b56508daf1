"""Importing documents and notes: every word arrives, or is named in the report."""

import re
import subprocess
import zipfile

import pytest
from PIL import Image

from tests.support import run, succeed

BREW = r"""```metadata
title: Tinkers
```
<style>.page { color: red }</style>

{{toc,wide
- [{{ Tinker}}{{ 1}}](#p1)
}}
\page
# Tinker
Menders of {{pen,color:red pots}} and *pans*{color:blue}. See [beasts](#beasts) and [overleaf](#p2).
![kettle](https://example.org/kettle.png) {position:absolute,top:0}

{{note
##### Spare Parts
Keep some wire.
}}
::
<div class='descriptive'>Steam fills the room.</div>

{{classTable,wide
| Level | Gains ||
|:-:|:--|:--|
| 1st | Spanner<br>Oil | Rag |
| 2nd ^| Solder ||
}}
{{pageNumber 1}}
{{footnote PART ONE}}
\column
#Beasts
{{monster,frame
## Cog Rat
*Tiny construct*
___
**Armour** :: 12 (tin)
}}

___
> ## Boiler Toad
>___
> - **Speed** 20 ft.
>___
>|STR|DEX|
>|:---:|:---:|
>|14 (+2)|8 (-1)|
> ### Actions
> ***Scald.*** It hisses.
\pagebreakNum
##### <div style="text-align: center"> Rust = 2 </div><br>
#####
*{name} oils each <br>joint.*
<div style="display: none">

Unfinished [<img
  src='https://example.org/cog.png'
/>](https://example.org)
</div>
"""
DRAFT = """
# Basics

Roll *two* dice.[^1] Fight by the [ambush rules](#ambush). Odds of 50%% are <5 [sic].

- Sword
  - Keen edge
- Bow

| Gear | Price |
|---|---|
| Rope | 2 gp |

![A map](map.png)

# Combat

## Ambush

1. Hide
2. Strike[^2]

[^1]: Any colour will do.

[^2]: Quietly.
"""
VAULT = {
    ".obsidian/app.json": "{}",
    "Art/credits.txt": "",
    "Spells/index.canvas": "",
    "Spells/frost-ray.md": """
        ---
        cssclasses: [roomy, chilly]
        aliases: [Icicle]
        schools:
          - water
          - winter
        damage: {base: 2d6, scaling: null, sort: cold}
        teacher: "[[Old Hermit]]"
        ---
        # Frost Ray
        %% private %%
        ![](/Art/frost%20ray.png#right)

        > [!tip|wide]- Aiming
        > `=this.file.name` deals `dice: 2d6|avg`, unless [melted](thaw.md).[^1]

        | Rank | Reach |
        |---|---|
        | Novice | [[Distances#Near\\|nearby]] |

        [^1]: Ask `= this.teacher` first.
        """,
    "Spells/more/Thaw.md": "---\nritual: yes\n---\nUndoes [[frost-ray]].\n\n![[chant.mp3]]",
}


def words(text):
    return set(re.findall(r"[a-z]{3,}", text.lower()))


def bring(game, file, *options):
    return game.run("import", file, "--game", "lantern", *options)


def word_file(path, body):
    """The least that Word opens."""
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with zipfile.ZipFile(path, "w") as archive:
        document = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
        archive.writestr("word/document.xml", document)
    return path


def test_a_homebrewery_document(blank):
    (blank.root / "brew.md").write_text(BREW)
    report = bring(blank, blank.root / "brew.md").out
    assert blank.problems() == []
    shown = blank.build().words("tinker") + " " + blank.words("beasts")
    markup = """metadata title tinkers style page color red toc wide pen blue position absolute top
        note div class descriptive classtable pagenumber footnote column monster frame
        pagebreaknum align center display none img src"""
    spaced = re.sub(r"<[^>]*>", " ", blank.html("tinker") + blank.html("beasts"))
    assert words(BREW) - words(spaced + report) - words(markup) == set()
    assert not re.search(r"[{}\\<>|^#*]|::|Unfinished", shown.replace("{name}", ""))
    assert "##### Rust = 2\n\n*{name} oils each joint.*" in blank.read("chapters/beasts.md")
    assert "https://example.org/kettle.png" in report
    assert "> [!note] Spare Parts\n> Keep some wire." in blank.read("chapters/tinker.md")
    assert "> [!read]\n> Steam" in blank.read("chapters/tinker.md")
    assert "[beasts](beasts.md)" in blank.read("chapters/tinker.md")
    assert "> [!note] Boiler Toad" in blank.read("chapters/beasts.md")


@pytest.mark.slow
@pytest.mark.parametrize("producer", ["pandoc", "libreoffice"])
def test_a_word_file(blank, producer):
    def call(*command):
        subprocess.run(command, cwd=blank.root, check=True, capture_output=True)

    (blank.root / "draft.md").write_text(DRAFT)
    Image.new("RGB", (1200, 600), "red").save(blank.root / "map.png")
    call("pandoc", "draft.md", "-o", "draft.docx" if producer == "pandoc" else "draft.odt")
    if producer == "libreoffice":
        profile = f"-env:UserInstallation={(blank.root / 'profile').as_uri()}"
        call("soffice", profile, "--headless", "--convert-to", "docx", "draft.odt")
    result = bring(blank, blank.root / "draft.docx")
    assert result.status == 0, result.err
    assert blank.problems() == []
    basics, combat = blank.read("chapters/basics.md"), blank.read("chapters/combat.md")
    assert words(DRAFT) - words(basics + combat) == set()
    for expected in ("*two* dice.[^1]", "(combat.md#ambush)", "\n  - Keen", "| Rope | 2 gp |"):
        assert expected in basics
    assert "[^2]: Quietly." in combat
    assert "50%% are <5 [sic]." in blank.build().words("basics")
    assert "<img" in blank.html("basics")


def test_a_new_project_from_a_word_file_with_tracked_changes_and_bold_headings(tmp_path):
    body = """<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>Combat</w:t></w:r></w:p>
        <w:p><w:ins><w:r><w:t>Kept.</w:t></w:r></w:ins>
        <w:del><w:r><w:delText>Struck.</w:delText></w:r></w:del></w:p>"""
    report = succeed("new", tmp_path / "new", "--from", word_file(tmp_path / "draft.docx", body))
    assert '"Combat", are only bold text' in report
    chapter = (tmp_path / "new/content/my-game/chapters/draft.md").read_text()
    assert chapter == "# Draft\n\n**Combat**\n\nKept.\n"
    succeed("check", "--strict", "--project", tmp_path / "new")


def test_what_google_docs_and_forms_put_in_a_word_file(tmp_path):
    def line(text, style="", link=""):
        run = f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'
        run = f'<w:hyperlink w:anchor="{link}">{run}</w:hyperlink>' if link else run
        return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run}</w:p>'

    def table(*cells):
        return f"<w:tbl><w:tr>{''.join(f'<w:tc>{cell}</w:tc>' for cell in cells)}</w:tr></w:tbl>"

    math = "http://schemas.openxmlformats.org/officeDocument/2006/math"
    body = [
        line("Combat\t2", link="_heading=h.1"),
        line("Combat", "Heading1"),
        line(f"[Name {'_' * 80}] here"),  # a search for links could take for ever on this
        table(line("Gear"), table(line("Rope"), line("Lamp"))),
        f'<w:p><m:oMath xmlns:m="{math}"><m:r><m:t>x+y</m:t></m:r></m:oMath></w:p>',
    ]
    draft = word_file(tmp_path / "draft.docx", "".join(body))
    report = succeed("new", tmp_path / "new", "--from", draft)
    assert 'makes its own: "Combat 2"' in report
    assert 'An equation is left out, for you to type: "x+y"' in report
    (chapter,) = (tmp_path / "new/content/my-game/chapters").iterdir()
    assert "| Gear | Rope · Lamp |" in chapter.read_text("utf-8")


def test_a_link_that_names_the_manuscript_itself_is_kept(blank):
    (blank.root / "srd.md").write_text("# One\n\n[See](/srd#scars)\n\n# Two\n\n## Scars")
    bring(blank, blank.root / "srd.md")
    assert "[See](two.md#scars)" in blank.read("chapters/one.md")


def test_one_long_chapter_is_explained(tmp_path):
    (tmp_path / "my_draft.md").write_text("# Book\n\n## One\n\n## Two")
    report = succeed("new", tmp_path / "new", "--from", tmp_path / "my_draft.md")
    assert "It has one top heading" in report
    assert 'title is "My draft". To change it' in report


def test_a_damaged_or_huge_file_changes_nothing(tmp_path):
    (tmp_path / "bad.docx").write_text("not an archive")
    with zipfile.ZipFile(tmp_path / "huge.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * 41_000_000)
    for name, message in (("bad.docx", "not a readable Word"), ("huge.docx", "too large")):
        assert message in run("new", tmp_path / "new", "--from", tmp_path / name).err
    assert not (tmp_path / "new").exists()


def test_a_chapter_is_never_replaced(blank):
    blank.write("chapters/rules.md", "# Rules\n\nMine.")
    (blank.root / "more.md").write_text("# Rules\n\nTheirs.\n\n<!--\n# Cut\n-->")
    assert "rules-2.md" in bring(blank, blank.root / "more.md").out
    assert blank.read("chapters/rules.md") == "# Rules\n\nMine."
    assert "- rules\n  - rules-2\n" in blank.read("game.yml")


def test_a_folder_of_notes(blank):
    blank.write("../../notes/gust.md", "---\nlevel: 2\n---\nA push of [[Air|air]]. %%Weak?%%")
    spark = "# Spark\n\nA flame, unlike [[Spells/gust]].\n\n![[fire.png]]\n\n![[lost.png]]"
    blank.write("../../notes/more/Spark.md", f"---\naliases: [Ember]\nlevel: 1\n---\n{spark}")
    Image.new("RGB", (1200, 600), "red").save(blank.root / "notes/fire.png")
    result = bring(blank, blank.root / "notes", "--kind", "spell")
    assert "[[Air|air]] is now plain text" in result.out, result.err
    assert "to supply: lost.png" in result.out
    assert "level: integer" in blank.read("game.yml")
    assert "A push of air. %%Weak?%%" in blank.read("entries/spell.yml")
    assert "Ember" in blank.build().words("spell/spark")
    assert "A flame, unlike gust." in blank.words("spell/spark")
    assert "<img" in blank.html("spell/spark")


def test_every_word_of_a_vault_arrives_or_is_reported(blank):
    for name, text in VAULT.items():
        blank.write(f"../../vault/{name}", text)
    Image.new("RGB", (1200, 600), "red").save(blank.root / "vault/Art/frost ray.png")
    result = bring(blank, blank.root / "vault/Spells", "--kind", "spell")
    assert result.status == 0, result.err
    assert blank.problems() == []
    pages = blank.build().html("spell/frost-ray") + blank.html("spell/thaw")
    shown = re.sub(r"<[^>]*>", " ", pages) + result.out
    source = " ".join(f"{name} {text}" for name, text in VAULT.items() if "Spells/" in name)
    markup = (
        "spells aliases scaling null yes this file name art png right tip wide dice avg private"
    )
    assert words(source) - words(shown) - words(markup) == set()
    assert not words("private null avg") & words(shown)
    assert "<img" in blank.html("spell/frost-ray")
    assert "- name: Frost Ray\n" in blank.read("entries/spell.yml")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ideas.md", "# Ideas\n\nSee [[Nowhere]]."),
        ("tagged.md", "---\ntags: [draft]\n---\nSome day."),
        ("broken.md", "---\ncost: [\n---\nSome day."),
        ("old.md", "Caf\xe9".encode("cp1252")),
        ("Rope.md", "---\ncost: 1\n---\nThe first draft."),
    ],
)
def test_a_stray_file_among_entries_is_neither_published_nor_an_error(blank, name, text):
    blank.add("game.yml", "kinds: {gear: {fields: {cost: {type: integer, default: 1}}}}")
    blank.write("entries/gear/all.yml", "- name: Rope").write(f"entries/gear/{name}", text)
    problem = blank.write("entries/gear/Lamp.md", "---\ncost: 2\n---\n").problem()
    assert (problem["code"], problem["severity"]) == ("unread-file", "warning")
    assert problem["file"].endswith(name)


def test_a_note_needs_no_front_matter_if_its_kind_asks_for_nothing(blank):
    blank.add("game.yml", "kinds: {place: {}}").write("entries/place/Inn.md", "Warm.")
    assert blank.write("chapters/a.md", "[[Inn]]").problems() == []


def test_notes_can_stay_as_they_are(blank):
    fields = "{level: integer, beats: {type: link, to: spell, optional: true}}"
    blank.add("game.yml", f"kinds: {{spell: {{fields: {fields}}}}}")
    blank.write("entries/spell/Gust.md", "---\nlevel: 2\ntags: [air]\n---\n## Use\n\nA push.")
    blank.write("entries/spell/fire/Spark.md", '---\nlevel: 1\nbeats: "[[Gust]]"\n---\n')
    blank.write("chapters/a.md", "[[fire/Spark]], [this](../entries/spell/Gust.md#use)")
    assert blank.problems() == []
    blank.edit("entries/spell/Gust.md", "A push.", "A [[Shove]].").edit(
        "entries/spell/Gust.md", "level: 2", "level: high"
    )
    assert [blank.pointed_at(problem) for problem in blank.problems()] == ["high", "Shove]]."]


def test_a_markdown_table_of_dice_can_be_rolled_and_is_checked(blank):
    table = "| d6 | Sky | Wind |\n|---|---|---|\n| 1-4 | *Clear* | - |\n| 5–6 | Rain | Gale |"
    blank.write("chapters/travel.md", f"# Travel\n\n## Weather\n\nLook up.\n\n{table}")
    assert blank.problems() == []
    assert "Rain" in blank.roll("Weather", "--dice", "5")
    assert "data-roll-table" in blank.build().html("travel")
    assert "Clear" in blank.words("travel")
    problem = blank.edit("chapters/travel.md", "1-4", "1-3").problem()
    assert (problem["code"], problem["severity"]) == ("table-gap", "warning")
    assert blank.pointed_at(problem).startswith("5–6")
