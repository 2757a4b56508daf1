"""A build from the cache is the same as one without."""

import shutil

import pytest
from PIL import Image

from builder.outputs.pdf import workers


def site_of(game):
    files = (path for path in game.build(pdf=True).site.rglob("*") if path.is_file())
    return {path.relative_to(game.site): path.read_bytes() for path in files}


def kept(game):
    return {path.name: path for path in (game.root / ".rulebinder/cache/lantern").iterdir()}


def draw_map(game, colour):
    Image.new("RGB", (40, 20), colour).save(game.folder / "chapters/map.png")


def small_game(game):
    game.add(
        "game.yml", "kinds: {rune: {fields: {rank: integer, cost: {type: integer, formula: rank}}}}"
    )
    game.write("entries/rune.yml", "- {name: Ash, rank: 1}\n- {name: Elm, rank: 2}")
    game.write("chapters/a.md", "# A\n\nSee [[Elm]] and [[c#End]].")
    game.write("chapters/b.md", "# B\n\n![A map](map.png)")
    game.write("chapters/c.md", "# C\n\n![[Elm]]\n\n## End\n\nSee [[a]].")
    draw_map(game, "red")
    return game


def test_warm_equals_cold_after_every_sort_of_edit(blank):
    game = small_game(blank)
    before, first = site_of(game), set(kept(game))
    game.add("chapters/a.md", "A line.\n\n" * 150)  # two pages, and the others change sides
    game.edit("entries/rune.yml", "Ash", "Oak").edit(
        "game.yml", "formula: rank", "formula: 7 * rank"
    )
    game.write("../../templates/things/head.html", '<h4 id="{{ anchor }}">The {{ title }}</h4>')
    assert first & set(kept(game.build(pdf=True)))
    draw_map(game, "blue")
    warm = site_of(game)
    shutil.rmtree(game.root / ".rulebinder")
    cold = site_of(game)
    assert [name for name in cold if warm[name] != cold[name]] == []
    assert warm.keys() == cold.keys() != before.keys()


@pytest.mark.slow
def test_an_edit_lays_out_only_its_chapter_and_a_bad_cache_is_rebuilt(blank, monkeypatch):
    first = set(kept(small_game(blank).build(pdf=True)))
    clean = site_of(blank.edit("chapters/a.md", "See", "Read"))
    second = kept(blank)
    assert len(set(second) - first) == len(first - set(second)) == 1

    one, other, *rest = second.values()
    one.write_bytes(other.read_bytes())
    for path in rest:
        path.write_bytes(path.read_bytes()[:-9])
    assert site_of(blank) == clean

    monkeypatch.setattr(workers, "version", lambda _library: "another")
    assert not set(second) & set(kept(blank.build(pdf=True)))
