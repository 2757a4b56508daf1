"""Markdown as people bring it from Obsidian and GitHub."""

import re

import pytest

from tests import pdfs
from tests.support import Game, broken_links

FILES = {
    "game.yml": "format: 1\ntitle: Trial\nkinds: {spell: {fields: {level: integer}}}",
    "entries/spell.yml": """
        - name: Gust
          level: 2
          text: |
            A push. %%zqentry%% Of air.[^1]

            Level `= level` wind. ^wind

            [^1]: Not indoors.
        """,
    "chapters/inn.md": r"""
        <!-- zqtop -->
        # The Inn %%zqtitle%%

        The cook is kind. %%zqinline [[Nowhere]]%%

        <!-- zqblock

        ```
        -->
        | Room | Price |
        |---|---|
        %% zqrow %%
        | Loft <!-- zqcell | --> | 2 |

        Type `%% this %%` or \%% that.
        """,
    "chapters/old.md": """
        # Old

        Roll d%% or 2D%%, I'd%% zqshort %% say, for 5%%zqtight%% or 6%% zqloose %% coins.

        %%%%%%%%

        [Odd](https://example.org/%%a) 2^[rank] if x ==1 or y==2, or x^[[Gust]], or rank ^2

        %%%%%%%%

        > [!note|wide] Query
        > ```
        > %% code

        Roll `dice: 2d6|avg|noform`. %% zqafter %%
        """,
    "chapters/rest.md": """
        # Rest

        A night heals four.[^camp] A day two.[^Day] Again.[^camp] Or not.^[See \\*[[Gust]].]

        [^day]: Optional.

        [^camp]: Only with a *fire*.
        """,
    "chapters/tinker.md": r"""
        # Tinker
        {: .no_toc }

        | Level | Gains |
        |---|---|
        | 1 | Spanner<br>Oil can |

        H<sub>2</sub>O is <B onclick="go()">wet</B>, <span style="x">plain</span>, ==marked==,
        and a == b. <a href="https://example.org">Web</a>

        - [ ] Rope
        - [x] Lamp

        m1z

        \column

        m2z
        \page

        <div class="wide">
        <details><summary id="pot">Example</summary>A **mended** pot.</details>
        </div>

        m3z [Back](#pot)
        """,
    "chapters/spark.md": """
        # Spark

        A small flame.[^1] ^rule

        ## Ranks

        | Rank | Range |
        |---|---|
        | 1 | Near |
        ^ranks

        ## Again

        ![[#^rule]]

        [^1]: Warm.
        """,
    "chapters/mage.md": """
        # Mage

        ![[spark#^rule]]

        See [[spark#^ranks]].

        ![[spark#Ranks]]

        ![[Gust#^wind]]
        """,
    "chapters/whole.md": "# Whole\n\n![[spark]]",
    "chapters/start.md": "# Start\n\n[[magic/damage.md|One]] [two](melee/damage.md)",
    "chapters/magic/damage.md": "# Spell harm\n\n[[melee/damage]] [[damage]]",
    "chapters/melee/damage.md": "# Melee harm\n\n[other](../magic/damage.md)",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("markup"), example=None)
    for name, text in FILES.items():
        game.write(name, text)
    return game.build(pdf=True)


@pytest.fixture(scope="module")
def book(built):
    return built.site / "lantern/downloads/handbook.pdf"


def test_all_of_it_is_understood(built):
    assert built.problems() == []
    assert broken_links(built.site) == []


def test_comments_reach_no_output(built, book):
    texts = [path for path in built.site.rglob("*") if path.suffix in (".html", ".json")]
    planted = re.findall(r"zq\w+", "".join(FILES.values()))
    everything = "".join([*(path.read_text("utf-8") for path in texts), *pdfs.lines(book)])
    assert [word for word in planted if word in everything] == []
    assert "kind. Room Price Loft 2 Type %% this %% or %% that." in built.words("inn")
    assert "A push. Of air." in built.words("spell/gust")


def test_signs_that_only_look_like_markup_still_print(built):
    assert built.words("old").endswith(
        "Roll d%% or 2D%%, I’d say, for 5 or 6 coins. %%%%%%%% "
        "Odd 2^[rank] if x ==1 or y==2, or x^Gust, or rank ^2 %%%%%%%% Query %% code Roll 2d6."
    )


def test_footnotes_are_numbered_as_they_are_met(built, book):
    assert "four.1 A day two.2 Again.1 Or not.3" in built.words("rest")
    assert "Only with a fire. ↑Optional. ↑See *Gust." in built.words("rest")
    assert "Not indoors." in built.words("spell/gust")
    assert "Only with a fire." in "".join(pdfs.lines(book))


def test_harmless_html_does_its_job_and_loses_its_attributes(built):
    html = built.html("tinker")
    for expected in (
        "Spanner<br />",
        "H<sub>2</sub>O is <strong>wet</strong>, plain, <mark>marked</mark>",
        "a == b.",
        '<a href="https://example.org">Web</a>',
        "<summary>Example</summary><p>A <strong>mended</strong> pot.</p>",
        " checked>Lamp",
    ):
        assert expected in html
    assert not re.search(r"&lt;|\\|\{:|onclick", html)


def test_breaks_are_for_the_book(book):
    first, second, third = sorted(pdfs.places(book))
    assert (second.page, third.page) == (first.page, first.page + 1)
    assert second.x > first.x + 100


def test_blocks_sections_and_chapters_can_be_embedded(built):
    assert "flame.1 See Spark. Ranks Rank Range 1 Near Level 2 wind. Warm." in built.words("mage")
    assert "spark/#block_ranks" in built.html("mage")
    assert built.words("whole").count("A small flame.") == 2
    assert "^" not in built.words("spark")


def test_a_link_that_names_a_folder_goes_to_that_file(built):
    def reached(page):
        return re.findall(r'data-preview href="[./]*lantern/([^"]*)/"', built.html(page))

    assert reached("start") == ["magic-damage", "melee-damage"]
    assert reached("magic-damage") == ["melee-damage", "magic-damage"]
    assert reached("melee-damage") == ["magic-damage"]


@pytest.mark.parametrize(
    ("text", "code", "at"),
    [
        ("Fine. %% never closed", "open-comment", "%% never"),
        ("<!-- never\n\nclosed", "open-comment", "<!-- never"),
        ("| A | B |\n|-|-|\n| ` | %% x %% ` |", "open-comment", "%% x"),
        ("%% one\ntwo %% [[Nowhere]]", "unknown-link", "Nowhere"),
        ("{{note\nA box.\n}}", "unknown-markup", "{{note"),
        ("A <blink>word</blink>.", "unknown-markup", "<blink>"),
        ("A <b>word.", "unknown-markup", "<b>"),
        ("*A <b>word*", "unknown-markup", "<b>"),
        ("<details>\n\nOpen.", "unknown-markup", "<details>"),
        ('<a href="javascript:go()">x</a>', "unknown-markup", "<a href"),
        ("```dataview\nlist\n```", "unknown-markup", "dataview"),
        ("`VIEW[{level}]`", "unknown-markup", "VIEW["),
        ("Half is 50%%, or so.", "unknown-markup", "%%, or"),
        ("Odds of 5%%, then of 7%%.", "lost-text", "%%, then"),
        ("    code <!-- here", "unknown-markup", "<!-- here"),
        ("See <Section> below.", "unknown-markup", "<Section>"),
        ("\\newpage", "unknown-markup", "\\newpage"),
        ("Text.[^1]", "unknown-link", "[^1]"),
        ("Text.\n\n[^1]: Unused.", "lost-text", "[^1]:"),
        ("[[#^gone]]", "unknown-link", "#^gone"),
        ("![[a]]", "loop", "a]]"),
        ("## B\n\n![[#B]]", "loop", "#B]]"),
    ],
)
def test_nothing_passes_silently(blank, text, code, at):
    problems = blank.write("chapters/a.md", f"# A\n\n{text}").problems()
    assert {problem["code"] for problem in problems} == {code}
    assert blank.pointed_at(problems[0]).startswith(at)
