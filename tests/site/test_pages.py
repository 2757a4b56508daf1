"""What the pages say, for ordinary and awkward content."""

import json
import re
from html import unescape

import pytest

from tests.support import Game, broken_links

AS_TYPED = ["no", "10:30", "010", "1e3", "1.10", "2024-13-01", "null"]
NAMES = [
    *("Sword +1", "Sword -1", "Äxte & Bögen", "Огонь", "Enlarge/Reduce", "Enlarge Reduce", "Index"),
    *(
        "../x",
        "C",
        "C++",
        "C#",
        "con",
        "火球",
        "Épée",
        "Epee",
        "???",
        "Long " * 80 + "1",
        "Long " * 80 + "2",
    ),
]
CHAPTER = """
---
tags: [draft]
---
# Odd *things* & <more>

[[witch's kit]], [[epee]], [[C#]], [a rule](combat.md#grappling) and [[#Actions]],
[again](#actions-1).

| Blow | Effect |
|---|---|
| Trip | [[Knife|down]] or [[Spear\\|reeling]] |

> [!warning] Mind
> Choose one:
> - left
>   - far left
> - right

## Actions
## Actions
## Sword +1 {x} *y* a_b_c `#`

![A dot](dot.svg "Caption")
"""


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("odd"))
    fields = "note: {type: text, optional: true}, bonus: {type: modifier, optional: true}"
    cells = "name: {type: text, optional: true}, n: integer"
    rows = f"rows: {{type: group, many: true, optional: true, fields: {{{cells}}}}}"
    game.edit("game.yml", "kinds:\n", f"kinds:\n  thing:\n    fields: {{{fields}, {rows}}}\n")
    game.write(
        "entries/thing/names.yml",
        json.dumps([{"name": name} for name in [*NAMES, "Witch’s Kit", "Knife Two"]]),
    )
    game.write(
        "entries/thing/texts.yml",
        "".join(f"- name: T{n}\n  note: {text}\n" for n, text in enumerate(AS_TYPED)),
    )
    game.write(
        "entries/thing/bonus.yml",
        "".join(
            f"- name: B{n}\n  bonus: {text}\n"
            for n, text in enumerate(["+2", '"+2"', "2", "0", "−1"])
        ),
    )
    game.write(
        "entries/thing/rows.yml",
        "- {name: Rows, rows: [{name: a, n: 1}, {name: a, n: 2}, {n: 3}, {n: 4}]}",
    )
    game.write("chapters/odd.md", CHAPTER).write(
        "chapters/dot.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>'
    )
    return game.build()


def test_every_link_leads_somewhere(odd):
    assert broken_links(odd.site) == []


def test_the_promised_paths_exist(odd):
    for path in (
        "",
        "basics",
        "weapon",
        "weapon/miners-maul",
        "character/zoe-the-miner",
        "table/mishaps",
        "mechanic/check",
    ):
        assert "<h1" in odd.html(path)


def test_data_holds_computed_fields(odd):
    data = odd.data()
    assert (data["format"], data["title"]) == (1, "Lantern")
    assert data["entries"]["weapon"][1] == {
        "id": "spear",
        "name": "Spear",
        "aliases": [],
        "text": "",
        "fields": {
            "skill": "Brawn",
            "damage": "d8",
            "accuracy": 0,
            "cost": "2 gp",
            "tags": ["thrown"],
            "per_attack": 2.75,
        },
    }
    assert [mechanic["id"] for mechanic in data["mechanics"]] == ["check", "attack", "fall"]


def test_prose_computes_embeds_and_lists(odd):
    assert "you reach 8 on 41.7% of your rolls" in odd.words("basics")
    assert "A Spear deals d8 damage" in odd.words("combat")
    assert "Weapon Damage Accuracy Knife d4 +1 Weapons" in odd.words("combat")
    assert "Requires Might 3+, Strong Back" in odd.words("delvers")


def test_text_prints_as_typed(odd):
    assert [odd.words(f"thing/t{n}").split("Note ")[1] for n in range(len(AS_TYPED))] == AS_TYPED


def test_modifiers_print_with_a_sign(odd):
    assert [odd.words(f"thing/b{n}")[-2:] for n in range(5)] == ["+2", "+2", "+2", "+0", "−1"]


def test_like_rows_all_show_in_order(odd):
    assert odd.words("thing/rows").endswith("a 1 a 2 — 3 — 4")


def test_every_name_has_its_own_portable_page(odd):
    ids = {entry["name"]: entry["id"] for entry in odd.data()["entries"]["thing"]}
    assert len({id_.casefold() for id_ in ids.values()}) == len(ids)
    for name in NAMES:
        assert odd.words(f"thing/{ids[name]}").endswith(name.replace(" -1", " −1"))
        assert len(ids[name].encode()) <= 80
        assert not re.search(r'[<>:"/\\|?*. ]|^con$', ids[name])


def test_links_forgive_case_and_apostrophes(odd):
    html = odd.html("odd")
    assert 'thing/witchs-kit/">witch’s kit</a>' in html
    assert 'thing/c-sharp/">C#</a>' in html
    assert 'odd/#actions--1">again</a>' in html
    assert 'combat/#grappling">a rule</a>' in html


def test_links_with_labels_leave_a_table_whole(odd):
    assert re.search(r"<td[^>]*><a [^>]*>down</a> or <a [^>]*>reeling</a></td>", odd.html("odd"))


def test_a_sidebar_holds_nested_lists(odd):
    sidebar = re.sub(r"\s+", " ", odd.html("odd").split("<aside")[1].split("</aside>")[0])
    assert "<p>Choose one:</p> <ul><li>left<ul><li>far left</li>" in sidebar


def test_headings_keep_their_words(odd):
    assert "Odd things & <more>" in odd.words("odd")
    assert "Sword +1 {x} y a_b_c #" in odd.words("odd")
    assert "draft" not in odd.words("odd")


def test_a_page_leads_back_to_what_leads_to_it(odd):
    assert odd.words("weapon/knife", related=True) == (
        "Calculate with it Attack Characters Zoë the Miner In the book Combat "
        "Mentioned in Odd things & <more> Spear →"
    )
    assert "mechanic/attack/?weapon=knife" in odd.html("weapon/knife", related=True)
    assert "Required by Crushing Blow" in odd.words("talent/strong-back", related=True)


def test_every_list_is_in_the_menu(odd):
    menu = (
        (odd.site / "lantern/weapon/knife/index.html")
        .read_text(encoding="utf-8")
        .partition("<article")[0]
    )
    assert all(title in menu for title in ("Calculators", "Tables", "Weapons", "Dice roller"))


def test_the_first_answer_is_in_the_page(odd):
    assert re.search(r'<output name="success"[^>]*>58.3%</output>', odd.html("mechanic/check"))


def test_each_page_has_its_own_title_and_address(lantern):
    lantern.write("../../mkdocs.yml", "site_url: https://example.org/rules/").build()
    page = (lantern.site / "lantern/weapon/knife/index.html").read_text(encoding="utf-8")
    assert "<title>Knife - Lantern</title>" in page
    assert 'rel="canonical" href="https://example.org/rules/lantern/weapon/knife/"' in page
    listed = re.findall(r"/rules/(.*)</loc>", (lantern.site / "sitemap.xml").read_text("utf-8"))
    pages = (one for one in lantern.site.rglob("index.html") if one.parent.name != "not.found")
    assert sorted(lantern.site / path / "index.html" for path in listed) == sorted(pages)


def test_the_a_to_z_files_everything(odd):
    words = odd.words("a-z")
    assert "C Thing C# Thing C++ Thing Check Calculator Combat Chapter" in words
    assert words.index("Äxte & Bögen") < words.index("Brawn") < words.index("Épée")


def test_trees_draw_musts_and_choices_and_survive_loops(lantern):
    lantern.add(
        "entries/talent.yml",
        """
        - {name: Top, requires: has("Crushing Blow") and has("Strong Back")}
        - {name: Hen, requires: has("Egg") or has("Top")}
        - {name: Egg, requires: has("Hen") or might > 4}
        """,
    ).build()
    family = lantern.html("talent").partition("<svg")[2]
    lefts = dict(re.findall(r'talent/([\w-]+)/">\s*<rect x="(\d+)"', family))
    assert len(lefts) == 5
    assert int(lefts["strong-back"]) < int(lefts["crushing-blow"]) < int(lefts["top"])
    assert (family.count("<path"), family.count('class="either"')) == (4, 2)
    own = lantern.words("talent/crushing-blow")
    assert "What it needs and unlocks Strong Back Crushing Blow Top Read" in own


def test_the_legend_is_true_of_any_two_of_three(lantern):
    needs = 'has("Strong Back") + has("Crushing Blow") + has("Third") >= 2'
    lantern.add("entries/talent.yml", f"- name: Third\n- {{name: Top, requires: {needs}}}").build()
    assert lantern.html("talent/top").count('class="either"') == 3
    assert "says how many are needed" in lantern.words("talent/top")


@pytest.mark.parametrize("settings", ["", "site_name: Dice & Daggers"])
def test_titles_are_escaped_once(blank, settings):
    blank.write("game.yml", "format: 1\ntitle: Dice & Daggers").write("../../mkdocs.yml", settings)
    blank.write("chapters/a.md", "# The Player's Turn").write("chapters/b.md", "# Sword & Board")
    pages = [page.read_text("utf-8") for page in blank.build().site.rglob("index.html")]
    assert all('title="Dice &amp; Daggers"' in page for page in pages)
    assert any('aria-label="Next: Sword &amp; Board"' in page for page in pages)
    assert not any(re.search(r"&amp;(amp|#)", page) for page in pages)


def test_a_chapters_contents_name_each_heading_once(odd):
    page = (odd.site / "lantern/odd/index.html").read_text(encoding="utf-8")
    contents = page.rpartition('data-md-component="toc"')[2].partition("<article")[0]
    assert re.findall(r'href="#([^"]+)"', contents)[:2] == ["actions", "actions--1"]
    assert "Sword +1 {x} y a_b_c #" in unescape(contents)
