"""A load that the preview helps with its memory must equal a fresh one."""

import pytest

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from builder.load.resolve.memory import Memory

FILES = {
    "game.yml": """
        format: 1
        title: Test
        kinds:
          sword:
            fields:
              edge: integer
              reach: {type: integer, formula: edge + 1}
        """,
    "entries/sword.yml": "- {name: Blade, edge: 2, text: Sharp.}",
    "mechanics/strike.yml": """
        - name: Strike
          inputs: {bonus: {type: integer, default: 1}}
          steps:
            total: d6 + bonus + entry("Blade").reach
          examples:
            - {given: {bonus: 0, total: 4}, expect: {total: 4}}
        """,
    "chapters/a.md": "Words.\n\n```odds\nmechanic: Strike\nresult: total\nrows: {bonus: 0-1}\n```",
}


@pytest.fixture
def game(blank):
    for name, text in FILES.items():
        blank.write(name, text)
    return blank


def loaded(game, memory=None):
    """Its problems, and the odds of its mechanic and its table."""
    project = load_project(game.root, problems := Problems(), memory=memory)
    if project is None:
        return list(map(str, problems)), []
    texts = project.games[0].texts
    odds = [one["total"] for one in texts.odds.values()]
    return [], odds + [row[0] for table in texts.odds_tables.values() for row in table.cells]


def means(load):
    return load[0], [odds.mean for odds in load[1]]


@pytest.mark.parametrize(
    "change", [("chapters/a.md", "Words", "More"), ("entries/sword.yml", "Sharp", "Keen")]
)
def test_a_change_of_words_solves_nothing_again(game, change):
    loaded(game, memory := Memory())  # which also fills the caches of parsed files
    before = loaded(game, memory)[1]
    game.edit(*change)
    after = loaded(game, memory)[1]
    assert len(after) == 3
    assert list(map(id, after)) == list(map(id, before))


@pytest.mark.parametrize(
    "change",
    [
        ("chapters/a.md", "0-1", "2-3"),
        ("entries/sword.yml", "edge: 2", "edge: 3"),
        ("game.yml", "edge + 1", "edge + 2"),
        ("game.yml", "edge + 1", "edg + 1"),
        ("mechanics/strike.yml", "d6", "d8"),
        ("mechanics/strike.yml", "expect: {total: 4}", "expect: {total: 5}"),
    ],
)
def test_any_other_change_is_seen_and_stays_seen(game, change):
    before = means(loaded(game, memory := Memory()))
    game.edit(*change)
    assert means(loaded(game, memory)) == means(loaded(game, memory)) == means(loaded(game))
    assert means(loaded(game)) != before


def test_words_count_once_a_formula_reads_them(game):
    game.edit("game.yml", "edge + 1", "'1 if text == \"Sharp.\" else 5'")
    loaded(game, memory := Memory())
    before = means(loaded(game, memory))
    game.edit("entries/sword.yml", "Sharp", "Keen")
    assert means(loaded(game, memory)) == means(loaded(game)) != before
