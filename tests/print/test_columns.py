"""Filling and balancing the handbook's columns, read back from the PDF."""

import random
from itertools import count, groupby

import pytest
from cssselect2 import ElementWrapper
from PIL import Image

from builder.outputs.pdf.backend import weasy
from builder.outputs.pdf.columns import runs
from builder.render.block import Block
from tests import pdfs
from tests.support import ROOT

MIDDLE = 300  # of a letter page, in points
LINE = 19  # a line and the space after its paragraph


def printed(game):
    return pdfs.places(game.build(pdf=True).site / "lantern/downloads/handbook.pdf")


@pytest.mark.slow
def test_last_columns_end_level_and_the_first_is_never_the_shorter(blank):
    lengths = [9, 10, 41, 110, 111]
    for number, length in enumerate(lengths):
        lines = (
            f"m{1000 * number + n}z is on a line of its own, as is each." for n in range(length)
        )
        blank.write(f"chapters/c{number}.md", "\n\n".join(lines))
    chapters = [
        list(one) for _, one in groupby(printed(blank), lambda p: int(p.word[1:-1]) // 1000)
    ]
    assert list(map(len, chapters)) == lengths
    for places in chapters:
        last_page = [place for place in places if place.page == places[-1].page]
        left = min(place.y for place in last_page if place.x < MIDDLE)
        right = min(place.y for place in last_page if place.x > MIDDLE)
        assert -0.1 < right - left < LINE


@pytest.mark.parametrize("between", ["", "\\column\n\n"])
def test_a_heading_at_the_top_of_a_column_is_level_with_its_neighbour(blank, between):
    section = "## m{}z\n\n" + "A line of words that is only so long.\n\n" * 5
    blank.write("chapters/a.md", "# A\n\n" + section.format(1) + between + section.format(2))
    left, right = printed(blank)[-2:]
    assert left.x < MIDDLE < right.x
    assert right.y == pytest.approx(left.y)


def test_a_column_that_is_a_line_short_ends_level_with_its_neighbour(blank):
    def lines(first, number):
        return "\\\n".join(f"m{first + n}z is on a line of its own." for n in range(number))

    blank.write("chapters/a.md", f"# A\n\n{lines(0, 36)}\n\n\\column\n\n{lines(100, 35)}")
    heights = {place.word: place.y for place in printed(blank)}
    assert heights["m100z"] == pytest.approx(heights["m0z"], abs=0.1)
    assert heights["m134z"] == pytest.approx(heights["m35z"], abs=0.1)


def awkward_chapter(chance, marks):
    """Pictures and sidebars cannot be split, so they upset the balance."""

    def words(most):
        return " ".join(f"{next(marks)} some few words" for _ in range(chance.randint(1, most)))

    blocks = [
        lambda: words(60),
        lambda: words(4),
        lambda: f"#### Head\n\n{words(4)}",
        lambda: f"> [!note] Aside\n> {words(30)}",
        lambda: f"![A map](map{chance.randrange(3)}.png)",
        lambda: "\n".join(f"- {words(3)}" for _ in range(chance.randint(1, 9))),
        lambda: "|" + "Head|" * 12 + "\n|" + "-|" * 12 + "\n|" + "Cells|" * 12,
    ]
    return "\n\n".join(chance.choice(blocks)() for _ in range(chance.randint(2, 25)))


@pytest.mark.parametrize(
    "own_style", ["", pytest.param(".columns { column-rule: 1pt solid }", marks=pytest.mark.slow)]
)
def test_awkward_blocks_lose_no_words_and_keep_their_order(blank, own_style):
    chance, marks = random.Random(own_style), map("m{}z".format, numbers := count())
    for number in range(3 if own_style else 8):
        blank.write(f"chapters/c{number}.md", awkward_chapter(chance, marks))
    for number, height in enumerate((60, 300, 900)):
        Image.new("RGB", (300, height), "grey").save(blank.folder / f"chapters/map{number}.png")
    styles = (ROOT / "templates/print/things.css").read_text(encoding="utf-8")
    blank.write("../../templates/print/things.css", styles + own_style)
    places = printed(blank)
    assert [place.word for place in places] == [f"m{n}z" for n in range(next(numbers))]
    assert all(57 < place.y < 735 for place in places)


@pytest.mark.parametrize(
    ("first", "has_initial"),
    [("Actions", True), ("A turn", True), ("ACTIONS", False), ("3", False)],
)
def test_only_an_ordinary_first_word_gives_a_large_initial(first, has_initial):
    words = first + " and more words" * 20
    [run] = runs([Block.of(words, words, role="paragraph")])
    assert ("data-initial" in run.html) == has_initial


def test_styling_a_long_run_of_paragraphs_takes_work_in_step_with_its_length(monkeypatch):
    wrap, wrapped = ElementWrapper.__init__, count()

    def counting(*arguments, **named):
        next(wrapped)
        wrap(*arguments, **named)

    def shown(lay_out, html):
        return [
            box.element.get("id")
            for box in lay_out(html).pages[0]._page_box.descendants()
            if box.element_tag == "p"
        ]

    monkeypatch.setattr(ElementWrapper, "__init__", counting)
    css = "<style>p { display: none } p:has(+ hr) { display: block }</style>"
    html = css + "".join(f"<p id={number}></p>" for number in range(300)) + "<hr><p></p>"
    assert weasy.run(shown, "", (), [html]) == ["299"]
    assert next(wrapped) < 5 * 300
