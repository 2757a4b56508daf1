"""Editions. Each kind of secret holds a word of its own, which starts with `zq`."""

import gzip
import io
import json
import re
import zipfile

import pytest
from PIL import Image
from pypdf import PdfReader
from pypdf.generic import StreamObject

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from builder.outputs.site import pyodide
from builder.outputs.site.bytecode.archives import compiled
from tests import pdfs
from tests.support import Game, broken_links

GAME = """
format: 1
title: Veiled
editions: [gm, paid]
quick_reference: [Omens, Zqtable]
chapters:
  - open
  - {chapter: zqfile, only: gm}
  - {part: Zqpart, chapters: [{chapter: zqinner, only: [gm, paid]}]}
kinds:
  zqkind: {only: gm, fields: {rank: integer}}
  beast:
    cards: true
    columns: [might, zqfield]
    layout:
      - {fields: [might], as: boxes}
      - {title: Zqlayout, fields: [zqfield]}
    fields:
      might: integer
      zqfield: {type: text, only: gm, default: zqdefault}
      needs: {type: condition, optional: true}
      attacks:
        type: group
        many: true
        optional: true
        fields: {move: text, zqnested: {type: text, only: gm}}
  hero:
    fields:
      pets: {type: link, to: beast, many: true, optional: true}
      zqdoom: {type: integer, default: 0, only: gm}
    sheet: [{fields: [pets]}, {title: Zqsection, fields: [zqdoom]}]
"""
FILES = {
    "chapters/open.md": """
        # Open

        Beware the [[Wolf]].

        > [!gm] Zqtitle
        > The zqcallout knows [[Zqentry]].[^why]
        >
        > ![A map](map.png)
        zqlazy

        - A list
          > [!GM]
          > zqlisted

        [^why]: A zqfootnote.

        > [!gm][[Wolf]] is zqtight

        > [!tip]
        > Run.

        > [GM] You see a door.

        ```list
        kind: beast
        ```
        """,
    "../index.md": "# Home\n\nWelcome.\n\n> [!gm]\n> zqhome",
    "chapters/zqfile.md": "# Zqchapter\n\n## Zqheading\n\nSee the [[Wolf]], zqbacklink.",
    "chapters/zqinner.md": "# Inner\n\nzqshared",
    "entries/beast/zqnote.md": "---\nonly: gm\nmight: 1\n---\nzqnotebody",
    "entries/zqkind.yml": "- {name: Zqofkind, rank: 1}",
    "entries/beast.yml": """
        - name: Wolf
          might: 2
          zqfield: zqvalue
          attacks: [{move: Bite, zqnested: zqrow}]
          text: |
            Grey.

            > [!gm]
            > zqinentry
        - {name: Zqentry, aliases: [Zqalias], might: 9, needs: has("Wolf"), only: gm, text: zqtext}
        """,
    "tables/tables.yml": """
        - name: Omens
          roll: d2
          columns: {sign: text, zqcolumn: {type: text, only: gm}}
          rows: {1: {sign: Crow, zqcolumn: zqcell}, 2: {sign: Owl, zqcolumn: zqcell}}
        - {name: Zqtable, only: gm, roll: d2, rows: {1-2: zqresult}}
        """,
    "mechanics/mechanics.yml": """
        - {name: Check, inputs: {foe: {type: link, to: beast, default: Wolf}}, steps: {hit: d6}}
        - {name: Zqmechanic, only: gm, steps: {zqstep: d6}}
        """,
}
PLANTED = set(re.findall(r"zq[a-z]+", (GAME + "".join(FILES.values())).lower()))


def veiled(root):
    game = Game(root, example=None).write("game.yml", GAME)
    for name, text in FILES.items():
        game.write(name, text)
    Image.new("RGB", (1600, 900), "red").save(game.folder / "chapters/map.png")
    return game


def unpacked(name, content):
    """The file's name and bytes, and those of all that is packed inside it."""
    yield from (name.encode(), content)
    if content.startswith(b"\x1f\x8b"):
        yield gzip.decompress(content)
    elif content.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for inner in archive.namelist():
                yield from unpacked(inner, archive.read(inner))
    elif content.rstrip().endswith(b"%%EOF"):  # a PDF, which in the cache follows a header
        reader = PdfReader(io.BytesIO(content[content.index(b"%PDF") :]))
        yield from ("".join(page.extract_text().split()).encode() for page in reader.pages)
        for number in range(1, reader.trailer["/Size"]):
            part = reader.get_object(number)
            yield part.get_data() if isinstance(part, StreamObject) else str(part).encode()


def planted_in(*places):
    """Pyodide's own files are left out, being large, and checked against their hashes."""
    paths = (path for place in places for path in (place, *place.rglob("*")) if path.is_file())
    ours = (path for path in paths if not path.name.startswith("pyodide"))
    parts = (part for path in ours for part in unpacked(str(path), path.read_bytes()))
    everything = b" ".join(parts).lower()
    return {word for word in PLANTED if word.encode() in everything}


def pictures_in(site):
    files = (site / "assets/files").iterdir()
    return [path for path in files if path.suffix in (".png", ".webp", ".jpg")]


def assert_secrets_are_marked(game):
    for page in ("beast/zqentry", "table/zqtable", "mechanic/zqmechanic", "zqfile"):
        assert "GM only" in game.words(page)
    for page, words in (
        ("open", "Zqtitle GM only The zqcallout"),
        ("open", "GM only zqlisted"),
        ("open", "zqtight GM only Tip Run."),
        ("open", "A zqfootnote. GM only"),
        ("open", "Zqentry GM only 9"),
        ("beast", "Zqentry GM only 9"),
        ("beast/wolf", "Zqfield (GM)"),
        ("beast/wolf", "Zqentry (GM)"),
        ("a-z", "Zqalias (GM)"),
        ("table", "Zqtable (GM)"),
        ("", "Zqchapter (GM)"),
    ):
        assert words in game.words(page)
    assert "Wolf GM only" not in game.words("beast")
    assert "Zqchapter GM only" in game.words("beast/wolf", related=True)
    menu = (game.site / "lantern/open/index.html").read_text("utf-8").partition("<article")[0]
    assert all(words in menu for words in ("Zqchapter (GM)", "Zqkinds (GM)", "Inner (GM, Paid)"))
    names = json.loads((game.site / "lantern/search.index/names.json").read_bytes())
    found = {spellings[0] for _, _, spellings, _, facts in names if ["", "GM only"] in facts}
    assert found == {"Zqchapter", "Zqofkind", "zqnote", "Zqentry", "Zqtable", "Zqmechanic"}
    book = " ".join(pdfs.lines(game.site / "lantern/downloads/handbook.pdf")).lower()
    assert re.search(r"zqentry.{0,12}gm only", book)
    assert all(words in book for words in ("zqchapter (gm)", "zqalias (gm),"))


def test_no_secret_outlasts_its_edition_in_the_same_folder_and_cache(tmp_path):
    game = veiled(tmp_path)
    assert "holds the secrets of the gm edition" in game.run("build", "--edition", "gm").err
    cache = game.root / ".rulebinder/cache"
    assert planted_in(game.site) == PLANTED
    # The search can see into each kind of container.
    assert "zqstep" in planted_in(game.site / "lantern/engine.zip")
    assert "zqcallout" in planted_in(game.site / "lantern/downloads/handbook.pdf")
    assert "zqcallout" in planted_in(cache)
    with_map = pictures_in(game.site)
    assert_secrets_are_marked(game)

    game.build(pdf=True)
    assert planted_in(game.site, cache, *compiled(pyodide.runtime())) == set()
    assert len(pictures_in(game.site)) < len(with_map)
    assert "Run. [GM] You see a door." in game.words("open")
    assert broken_links(game.site) == []


def test_a_secret_can_belong_to_several_editions(tmp_path):
    game = veiled(tmp_path)
    assert game.run("export", "itch", "--no-pdf", "--edition", "paid").status == 0
    assert planted_in(game.root / "export/lantern-paid") == {"zqpart", "zqinner", "zqshared"}


def test_the_home_page_keeps_the_secrets_of_a_game_that_is_not_being_built(tmp_path):
    game = veiled(tmp_path).write("../other/game.yml", "format: 1\ntitle: Other")
    home = load_project(game.root, Problems(), "other").home
    assert str(home.chapters[0].text).strip() == "Welcome."


def test_only_in_a_chapters_front_matter_is_refused(tmp_path):
    game = veiled(tmp_path).edit("chapters/open.md", "# Open", "---\nonly: gm\n---\n# Open")
    problem = game.problem()
    assert (problem["code"], game.pointed_at(problem)) == ("loose-secret", "only: gm")


def test_a_secret_field_may_be_a_sheets_main_value(blank):
    blank.add(
        "game.yml",
        """
        editions: [gm]
        kinds:
          hero:
            fields: {luck: integer, doom: {type: integer, only: gm}}
            sheet: [{fields: [luck, doom], main: {luck: heart, doom: shield}}]
        """,
    )
    assert blank.codes() == []
    (game,) = load_project(blank.root, Problems()).games
    assert game.sheets["hero"][0].main == (("luck", "heart"),)


def test_a_secret_takes_nothing_from_a_public_namesake(blank):
    blank.write("tables/t.yml", "- {name: Lore, rows: {1: Old}}").add(
        "game.yml",
        """
        editions: [gm]
        quick_reference: [Lore]
        kinds:
          beast: {fields: {lore: {type: text, only: gm}}}
          relic: {fields: {lore: text, curse: {type: text, only: gm}}}
          hero:
            layout: [{fields: [{text: "Knows {lore}"}, {text: "Owes {debts.sum}"}]}]
            sheet:
              - {fields: [relics], columns: [lore, curse]}
              - {fields: [relics, debts], columns: [lore, sum]}
            fields:
              lore: text
              relics: {type: link, to: relic, many: true}
              debts: {type: group, only: gm, fields: {sum: integer}}
        """,
    )
    (game,) = load_project(blank.root, Problems()).games
    assert [table.name for table in game.settings.quick_reference] == ["Lore"]
    assert [section.columns for section in game.sheets["hero"]] == [("lore",), ("lore",)]
    assert len(game.rules.kinds["hero"].layout[0].items) == 1


def test_odds_and_roll_take_an_edition(tmp_path):
    game = veiled(tmp_path)
    assert game.run("odds", "--game", "lantern", "zqmechanic").status == 1
    assert game.odds("zqmechanic", "--edition", "gm")["zqstep"]["mean"] == pytest.approx(3.5)
    assert "zqresult" in game.roll("Zqtable", "--edition", "GM")
    refusal = game.run("build", "--edition", "gn")
    assert (refusal.status, "gm" in refusal.err) == (1, True)


@pytest.mark.parametrize(
    ("file", "added", "code", "at"),
    [
        ("chapters/open.md", "\nSee [[Zqalias]].", "secret-in-public", "Zqalias]]."),
        ("chapters/open.md", "\n![[Zqtable]]", "secret-in-public", "Zqtable]]"),
        ("chapters/open.md", "\n[[zqfile#Zqheading]]", "secret-in-public", "zqfile#Zqheading]]"),
        ("chapters/open.md", '\n`= entry("Wolf").zqfield`', "secret-in-public", "entry("),
        ("chapters/open.md", "\n`= mean(zqmechanic().zqstep)`", "secret-in-public", "zqmech"),
        ("chapters/open.md", "\n```list\nkind: zqkind\n```", "secret-in-public", "zqkind"),
        (
            "chapters/open.md",
            "\n```list\n{kind: beast, sort: -zqfield}\n```",
            "secret-in-public",
            "-zq",
        ),
        ("entries/beast.yml", "- {name: Rat, might: 1, only: gn}", "unknown-choice", "gn}"),
        ("entries/beast.yml", "- {name: Rat, might: 1, only: }", "missing-key", "only: }"),
        ("entries/beast.yml", "- {name: Rat, might: x, only: gm}", "bad-value", "x, only"),
        ("chapters/open.md", "\n> [!gn]\n> Hush.", "unknown-choice", "gn]"),
        ("chapters/open.md", "\n> [!tip]\n> Run.\n> [!gm]\n> Hush.", "loose-secret", "gm]"),
        ("chapters/open.md", "\n> [!gm, paid]\n> Hush.", "loose-secret", "gm, paid]"),
        ("chapters/open.md", "\n> [!GM only]\n> Hush.", "loose-secret", "GM only]"),
        ("chapters/open.md", "\n> [!note|gm]\n> Hush.", "loose-secret", "note|gm]"),
        ("chapters/open.md", "\n> [!gn only]\n> Hush.", "unknown-choice", "gn only]"),
        *(
            ("chapters/open.md", f"\n> {slip}\n> Hush.", "loose-secret", "gm")
            for slip in ("[!gm", "[gm]", "[gm!]", "![gm]", "!gm", "{!gm}")
        ),
        (
            "entries/beast.yml",
            "- {name: Rat, might: 1, attacks: [{move: '> [!gm] Hush', zqnested: x}]}",
            "loose-secret",
            "gm] Hush",
        ),
        ("chapters/open.md", "\n[!gm] Hush.", "loose-secret", "gm] Hush."),
        ("chapters/open.md", "\n> [!gm]\n> [[Nothing]]", "unknown-link", "Nothing]]"),
        (
            "tables/tables.yml",
            "- {name: Bare, columns: {x: {type: text, only: gm}}, rows: {1: Hush}}",
            "wrong-shape",
            "Hush}}",
        ),
    ],
)
def test_whatever_could_leak_is_an_error_at_its_line(tmp_path, file, added, code, at):
    game = veiled(tmp_path).add(file, added)
    problem = game.problem()
    assert (problem["code"], problem["severity"]) == (code, "error")
    assert game.pointed_at(problem).startswith(at)


def test_a_secret_with_a_blank_id_is_not_blamed_for_other_mistakes(blank):
    blank.add("game.yml", "editions: [gm]\nkinds: {foe: {fields: {might: integer}}}")
    foes = "- {name: Rat, might: lots}\n- {name: Lich, only: gm, might: 3, id: }"
    assert blank.write("entries/foe.yml", foes).problem()["code"] == "bad-value"


def test_a_secret_chapter_with_a_mistyped_name_is_not_published(tmp_path):
    game = veiled(tmp_path).edit("game.yml", "chapter: zqfile", "chapter: zqfiel")
    assert game.run("build", "--no-pdf").status == 1


def test_without_editions_the_words_mean_nothing(lantern):
    lantern.add("chapters/basics.md", "\n> [!gm]\n> Aloud.").build()
    assert "Aloud." in lantern.words("basics")
    lantern.edit("entries/weapon.yml", "- name: Spear", "- only: gm\n  name: Spear")
    assert lantern.codes() == ["unknown-key"]
