"""The cookbook's pools, cards and repeats, as a reader sees them in the site and the book."""

import pytest

from tests import pdfs
from tests.cookbook import cookbook_game

SENTENCES = {
    "action": ["Best = the highest of Dice", "Sixes = how many of Dice show 6"],
    "push": ["Pushed = First, rerolling any from 2 to 5"],
    "test": ["Dice = a pool of as many d10 as Size", "how many of Dice show 6 or more"],
    "traits": ["Dice = a pool of d6, 2d8 and d10", "Best = the highest 2 of Dice"],
    "sets": ["the size of the largest set in Dice", "the face of the largest set in Dice"],
    "symbols": ["Edge = the total of the edge values of Dice"],
    "hand": ["a hand of 5 from Deck", "the longest run in the rank values of Cards is 5"],
    "duel": [
        "Start with Mine = Health; Theirs = Health",
        "Each round: Theirs = Theirs − Blow",
        "Play another round until Mine is at most 0 or Theirs is at most 0",
        "Length = Rounds",
    ],
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return cookbook_game(tmp_path_factory.mktemp("cookbook")).build(pdf=True)


@pytest.fixture(scope="module")
def book(built):
    return " ".join(pdfs.pages(built.site / "lantern/downloads/handbook.pdf"))


@pytest.mark.parametrize("mechanic", SENTENCES)
def test_a_recipe_reads_as_words(built, book, mechanic):
    page = built.words(f"mechanic/{mechanic}").partition("Exact formulas")[0]
    for sentence in SENTENCES[mechanic]:
        assert sentence in page
        assert sentence in book


def test_the_book_holds_no_formula(book):
    for code in ("pool(", "count(", "draw(", "<=", ">=", "=="):
        assert code not in book
