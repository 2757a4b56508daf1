"""Damaged content gives problems inside its files, or else builds. It never gives a traceback."""

import random
import re

import pytest

from tests.support import Game

SCRAPS = [
    *"[]{}:,\"'#*&!|>-`\t\n\\%@.()=/0",
    "  ",
    ": ",
    "- ",
    "[[",
    "]]",
    "none",
    "true",
    "1d6",
    "9" * 120,
    "é",
    "\0",
]


def mutated(text, chance):
    lines, words = text.split("\n"), list(re.finditer(r"[\w.]+", text))
    line, at, word = chance.randrange(len(lines)), chance.randrange(len(text)), chance.choice(words)
    return chance.choice(
        [
            text[:at] + chance.choice(SCRAPS) + text[at:],
            text[:at] + text[at + chance.randint(1, 9) :],
            text[: word.start()] + chance.choice(words)[0] + text[word.end() :],
            text[: word.start()]
            + chance.choice([*SCRAPS, "[]", "{}", '""', "{a: b}"])
            + text[word.end() :],
            "\n".join(lines[:line] + lines[line + 1 :]),
            "\n".join([*lines[:line], chance.choice(lines), *lines[line:]]),
        ]
    )


def try_mutation(game, chance, build):
    files = sorted(path for path in game.folder.rglob("*") if path.is_file())
    path = chance.choice([*files, *[game.folder / "game.yml"] * 3])
    clean = path.read_text(encoding="utf-8")
    path.write_text(mutated(clean, chance), encoding="utf-8")
    problems = game.problems()
    for problem in problems:
        lines = (game.root / problem["file"]).read_text(encoding="utf-8").split("\n")
        assert 1 <= problem["line"] <= len(lines)
        assert 1 <= problem["column"] <= len(lines[problem["line"] - 1]) + 1
        assert problem["hint"]
    if build and not problems:
        game.build()
    path.write_text(clean, encoding="utf-8")
    return bool(problems)


@pytest.mark.parametrize("example", ["lantern", "forge"])
def test_mutated_content(tmp_path, example):
    game, chance = Game(tmp_path, example=example), random.Random(example)
    caught = [try_mutation(game, chance, build=trial % 12 == 0) for trial in range(150)]
    assert 75 < sum(caught) < 150
