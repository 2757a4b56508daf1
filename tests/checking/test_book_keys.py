"""Parts, front matter and the keys of the title and copyright pages."""

import pytest

from builder.diagnostics.problems import Problems
from builder.load.project import load_project


@pytest.fixture
def book(blank):
    for name in "abcd":
        blank.write(f"chapters/{name}.md", f"# {name.upper()}\n\nWords.")
    return blank


def test_parts_are_numbered_around_loose_chapters(book):
    book.add("game.yml", "front: d\nchapters: [{part: One, chapters: a}, b,")
    book.add("game.yml", "  {part: Two, chapters: [{chapter: c.md, run_on: yes}]}]")
    book.add("game.yml", "version: 1.10\nauthor: [Ash, Elm]\nisbn: ISBN 0-8044-2957-X")
    (game,) = load_project(book.root, Problems()).games
    parts = [(part.number, part.title, [c.id for c in part.chapters]) for part in game.parts]
    assert parts == [(0, "", ["d"]), (1, "One", ["a"]), (0, "", ["b"]), (2, "Two", ["c"])]
    assert [c.id for c in game.chapters if c.is_front or c.run_on] == ["d", "c"]
    settings = game.settings
    assert (settings.version, settings.author, settings.isbn) == (
        "1.10",
        "Ash, Elm",
        "0-8044-2957-X",
    )


@pytest.mark.parametrize(
    ("written", "code", "pointed_at"),
    [
        ("front: [a]\nchapters: [a, b, c, d]", "repeated-name", "a, b"),
        ("chapters: [{part: P, chapters: [a, b, c, d, z]}]", "missing-chapter", "z"),
        ("chapters: [{part: P}, a, b, c, d]", "missing-key", "{part"),
        ("chapters: [{chapters: [a, b, c, d]}]", "missing-key", "{chapters"),
        ("chapters: [{chapter: a, runon: true}, b, c, d]", "unknown-key", "runon"),
        ("front: [{part: P, chapters: [a]}]", "wrong-shape", "{part"),
        (
            "chapters: [{part: P, chapters: [a, b]}, {part: p, chapters: [c, d]}]",
            "repeated-name",
            "part: p",
        ),
        ("isbn: 978-0-306-40615-8", "bad-value", "978"),
        ("blurb: See [[Nothing]].", "unknown-link", "Nothing"),
    ],
)
def test_a_mistake_is_reported_at_its_place(book, written, code, pointed_at):
    problem = book.add("game.yml", written).problem()
    assert problem["code"] == code
    assert book.pointed_at(problem).startswith(pointed_at)
