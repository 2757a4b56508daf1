"""How a printed sheet is arranged, read back from its PDF."""

from itertools import combinations
from pathlib import Path

import pytest
from pypdf import PdfReader

from builder.model.papers import PAPERS
from builder.model.themes import theme_names
from tests import pdfs
from tests.print.test_themes import picture_of, words_of
from tests.support import Game

GAME = """
format: 1
title: Ash
kinds:
  hero:
    label: King's man
    fields:
      calling: text
      level: integer
      might: integer
      grace: integer
      wits: integer
      lift: {type: integer, formula: might // 2}
      leap: {type: integer, formula: grace // 2}
      lore: {type: integer, formula: wits // 2}
      health: {type: integer, hint: Twice Might}
      stun: integer
      faint: integer
      die: {type: integer, hint: Twice Might and then a third of Wits too}
      dodge: integer
      parry: integer
      block: integer
      pace: integer
      swim: integer
      climb: integer
      sworn: boolean
      skills:
        type: group
        many: true
        key: skill
        fields:
          skill: {type: choice, of: [Axes, Bows, Clubs, Darts, Epees, Flails, Guns, Hooks, Irons]}
          rank: integer
      gear: {type: text, many: true, max: 6}
    sheet:
      - {title: King's man, fields: [calling, level], main: {level: shield}}
      - {title: Scores, fields: [might, grace, wits]}
      - {title: Halves, fields: [lift, leap, lore]}
      - {title: Body, fields: [stun, health, faint, die], main: {health: heart}}
      - {title: Guard, fields: [dodge, parry, block]}
      - {title: Moves, fields: [pace, swim, climb]}
      - {title: Training, fields: [skills], all: true}
      - {title: Fate's Harm, fields: [sworn], tracks: {Wounds: 1}}
      - {title: Pack, fields: [gear], lines: 6}
"""
NUMBERS = "level might grace wits health stun faint die dodge parry block pace swim climb"
HERO = f"""
- name: Ida
  calling: Keeper of the Seven Gates of the Lower Marches, of the Bridge and of the Ford Below It
  sworn: true
  skills: {{Axes: 2}}
  gear: [{", ".join(f"m{n}z {'long ' * 9 * n}" for n in range(6))}]
""" + "".join(f"  {name}: 12\n" for name in NUMBERS.split())
MARGIN = 29


def printed(folder, theme, paper, *options):
    game = Game(folder, example=None).write("game.yml", f"{GAME}theme: {theme}\npaper: {paper}")
    game.write("entries/hero.yml", HERO)
    return game.build(*options, pdf=True).site / "lantern/downloads"


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return printed(tmp_path_factory.mktemp("sheet"), "tome", "letter")


@pytest.fixture(scope="module")
def page(downloads):
    """The first place of each word, in lower case."""
    (words,) = words_of(downloads / "hero-sheet.pdf")
    return {word.text.lower(): word for word in reversed(words)}


@pytest.fixture(scope="module")
def fields(downloads):
    """The first form field of each name."""
    notes = [
        note.get_object() for note in PdfReader(downloads / "hero-sheet.pdf").pages[0].annotations
    ]
    return {note["/TU"]: note for note in reversed(notes)}


def middle(word):
    return (word.left + word.right) / 2


def test_the_head_has_the_details_with_the_main_one_last(page):
    """The first section has the kind's own label, whose apostrophe is typeset."""
    assert page["ash"].right < page["calling"].left < page["level"].left
    assert page["calling"].bottom < page["might"].top
    assert page["level"].left > 520


def test_a_number_hangs_under_each_score(page):
    for score, half in [("might", "Lift"), ("grace", "Leap"), ("wits", "Lore")]:
        assert page[score].left - 40 < page[half.lower()].left < page[score].right
        assert page[score].bottom < page[half.lower()].top < page["body"].top


def test_panels_stack_in_three_columns(page):
    assert page["body"].top == page["moves"].top == page["harm"].top
    assert page["body"].right < page["moves"].left < page["harm"].left
    for above, below in [("body", "guard"), ("moves", "training")]:
        assert page[below].top > page[above].bottom
        assert middle(page[below]) == pytest.approx(middle(page[above]), abs=1)


def test_a_main_value_comes_first_and_is_larger_with_its_label_under_it(page, fields):
    health, stun = (fields[name]["/Rect"] for name in ("Health", "Stun"))
    assert health[3] - health[1] > 1.3 * (stun[3] - stun[1])
    assert 792 - health[1] < page["health"].top < 792 - stun[3]


def test_a_hint_that_would_wrap_goes_to_the_foot(downloads, page):
    assert page["health"].top < page["twice"].top < page["stun"].top
    assert page["third"].top > page["pack"].top
    assert (
        "Die Twice Might and then a third of Wits too"
        in pdfs.pages(downloads / "hero-sheet.pdf")[0]
    )


def test_a_flag_is_a_box_to_tick(downloads, fields):
    assert fields["Sworn"]["/FT"] == "/Btn"
    assert "× SWORN" in pdfs.pages(downloads / "hero-ida.pdf")[0]


def test_a_list_gets_no_more_lines_than_it_can_hold(downloads):
    (only,) = PdfReader(downloads / "hero-sheet.pdf").pages
    assert [note.get_object()["/TU"] for note in only.annotations].count("Pack") == 6


def test_a_sheets_words_are_typeset(page):
    assert "fate’s" in page


def assert_fills_its_pages(downloads, paper):
    for path in (downloads / "hero-sheet.pdf", downloads / "hero-ida.pdf"):
        for number, words in enumerate(words_of(path), 1):
            assert not [(a, b) for a, b in combinations(words, 2) if a.overlaps(b)]
            picture, foot = (
                picture_of(path, number, dpi=144).convert("L"),
                PAPERS[paper].height - MARGIN,
            )
            strip = picture.crop((100, round(2 * (foot - 5)), picture.width - 100, round(2 * foot)))
            darkest, lightest = strip.getextrema()
            assert lightest - darkest > 12, (path.name, number)
    assert [f"m{n}z" in pdfs.text(downloads / "hero-ida.pdf") for n in range(6)] == [True] * 6


def test_each_page_is_filled_to_its_foot(downloads):
    assert_fills_its_pages(downloads, "letter")


@pytest.mark.slow
@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize(("paper", "options"), [("a4", ["--save-ink"]), ("5.5x8.5", [])])
def test_so_it_is_in_every_theme(tmp_path, theme, paper, options):
    assert_fills_its_pages(printed(tmp_path, theme, paper, *options), paper)


def test_an_earlier_copy_of_the_template_still_prints_everything(tmp_path):
    (tmp_path / "templates/print").mkdir(parents=True)
    earlier = Path(__file__).with_name("earlier_sheet.html")
    (tmp_path / "templates/print/sheet.html").write_bytes(earlier.read_bytes())
    text = pdfs.text(printed(tmp_path, "classic", "a4") / "hero-ida.pdf")
    assert [
        word for word in ("Scores", "Health", "Irons", "Wounds", "m5z") if word not in text
    ] == []
