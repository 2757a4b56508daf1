"""A deck's cards share one frame, and a long entry is spread evenly over numbered cards."""

import re
from collections import defaultdict

import pytest

from tests import pdfs
from tests.support import Game

KINDS = """
theme: tome
kinds:
  beast:
    cards: true
    fields: {rank: text, haunt: text, might: integer, grace: integer, wits: integer}
    layout:
      - {fields: [rank], as: badge}
      - {fields: [might, grace, wits], as: boxes}
      - {fields: [haunt], as: footer}
"""
FAR = "Wherever the old roads cross the marshes and nobody has lit a lamp in years"
MARKS = [f"m{n}z" for n in range(90)]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    def beast(name, rank, haunt, text):
        scores = "might: 1, grace: 2, wits: 3"
        return f"- {{name: {name}, rank: {rank}, haunt: {haunt}, {scores}, text: {text}}}\n"

    game = Game(tmp_path_factory.mktemp("deck"), example=None).add("game.yml", KINDS)
    long = " ".join(f"{mark} and more words" for mark in MARKS)
    beasts = beast("Rat", "IV", "Sewers", "Bites.") + beast("Wyrm", "XX", "Caves", long)
    return game.write("entries/beast.yml", beasts + beast("Wisp", "Unranked", FAR, "Glows.")).build(
        pdf=True
    )


@pytest.fixture(scope="module")
def deck(game):
    return game.site / "lantern/downloads/beast-cards.pdf"


@pytest.fixture(scope="module")
def cards(deck):
    """Each card's words, with their boxes measured from its top left corner."""
    found = defaultdict(list)
    for word, left, top, bottom in pdfs.words(deck):
        (column, x), (row, y) = divmod(left - 36, 180), divmod(top - 18, 252)
        found[3 * row + column].append((word, round(x), round(y), round(bottom - top, 1)))
    return [found[number] for number in sorted(found)]


def words_between(card, top, bottom):
    return " ".join(word for word, _, y, _ in card if top <= y < bottom)


def test_names_and_strips_keep_their_size_and_place(cards):
    names = {
        box[1:]
        for card in cards
        for box in card
        if box[0] in ("Rat", "Wyrm", "Wisp") and box[2] < 30
    }
    assert len(names) == 1
    assert len({height for card in cards for word, *_, height in card if word == "MIGHT"}) == 1


def test_the_badge_and_footer_move_to_the_frame(cards):
    assert set(words_between(cards[0], 0, 30).split()) == {"Rat", "RANK", "IV"}
    assert words_between(cards[0], 236, 252) == "Sewers"
    assert not re.search("IV|Sewers", words_between(cards[0], 30, 236))


def test_those_too_long_for_it_stay_in_the_text(cards):
    text = words_between(cards[-1], 30, 236)
    assert "Unranked" in text
    assert FAR in text


def test_the_site_and_the_book_print_them_too(game):
    book = " ".join(pdfs.pages(game.site / "lantern/downloads/handbook.pdf"))
    assert all(
        words in text for words in ("IV", "Sewers") for text in (book, game.html("beast/rat"))
    )


def test_a_long_entry_is_shared_evenly_among_numbered_cards(cards):
    _, *wyrm, _ = cards
    assert [re.findall(r"\d/\d", words_between(card, 0, 252))[0] for card in wyrm] == ["1/2", "2/2"]
    assert re.findall(r"m\d+z", " ".join(words_between(card, 30, 236) for card in wyrm)) == MARKS
    first, last = (max(y for _, _, y, _ in card if y < 236) for card in wyrm)
    assert abs(first - last) < 25


def test_a_template_with_no_frames_still_prints_its_cards(blank):
    blank.add("game.yml", "kinds: {beast: {cards: true}}").write("entries/beast.yml", "- name: Rat")
    template = blank.root / "templates/print/cards.html"
    template.parent.mkdir(parents=True)
    template.write_text(
        "<style>@page { size: {{ width }}pt {{ height }}pt; margin: 9pt }</style>"
        "{% for card in cards %}{{ card }} of {{ kind }}{% endfor %}"
    )
    assert pdfs.pages(blank.build(pdf=True).site / "lantern/downloads/beast-cards.pdf") == [
        "Rat of Beast"
    ]


def test_a_footer_keeps_its_labels_and_a_badge_its_value(blank):
    blank.add(
        "game.yml",
        """
        kinds:
          imp:
            cards: true
            fields: {rank: integer, fears: text, loves: text, pet: {type: text, optional: true}}
            layout:
              - {fields: [rank], as: badge}
              - {fields: [{text: "[{pet} of rank {rank}]"}]}
              - {fields: [fears, loves], as: footer}
        """,
    )
    blank.write("entries/imp.yml", "- {name: Nix, rank: 77, fears: cold, loves: fire}")
    (page,) = pdfs.pages(blank.build(pdf=True).site / "lantern/downloads/imp-cards.pdf")
    assert "Fears cold · Loves fire" in page
    assert "Rank 77" in blank.words("imp/nix")
