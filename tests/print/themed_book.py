"""A game with some of all that a theme dresses. Each piece of text has a marked word."""

import json
import random

from PIL import Image

TITLE = "The Extraordinarily Long and Winding Road to Nowhere Whatsoever"
CALLOUTS = ("note", "example", "read", "tip", "warning", "quote")
BEASTS = 6
_FILLER = ["the", "quick", "brown", "fox", "jumps", "over", "a", "lazy", "dog", "and", "runs", "on"]
_SCORES = ("might", "grace", "wits", "perseverance", "luck")


class Marks(list):
    """The words m0z, m1z and so on, as they are handed out."""

    def __init__(self):
        self._chance = random.Random(3)

    def word(self):
        self.append(f"m{len(self)}z")
        return self[-1]

    def paragraph(self, words=24):
        filler = " ".join(self._chance.choices(_FILLER, k=words))
        link = f"[[Beast{self._chance.randrange(BEASTS)}x]]"
        return f"Then {self.word()} {filler} {link}, {self.word()}.\n\n"

    def table(self, columns, rows):
        cells = ([self.word() for _ in range(columns)] for _ in range(rows))
        lines = [["Head"] * columns, ["---"] * columns, *cells]
        return "".join(f"| {' | '.join(line)} |\n" for line in lines) + "\n"


def write_themed_book(game, theme):
    marks = Marks()
    Image.new("RGB", (1400, 700), "grey").save(game.folder / "plain.png")
    game.write("game.yml", json.dumps(_settings(theme, marks)))
    beasts = [
        {
            "name": f"Beast{n}x",
            "size": f"home{n}z",
            "emblem": "plain.png",
            **dict.fromkeys(_SCORES, n),
            "text": "".join(marks.paragraph() for _ in range(14 if n == 2 else 1)),
        }
        for n in range(BEASTS)
    ]
    game.write("entries/beast.yml", json.dumps(beasts))
    game.write("mechanics/rules.yml", json.dumps([_rule(marks)]))
    for name, text in _chapters(marks).items():
        game.write(f"chapters/{name}.md", text)
    return marks


def _settings(theme, marks):
    scores = dict.fromkeys(_SCORES, "integer")
    layout = [{"fields": ["size"], "as": "subtitle"}, {"fields": _SCORES, "as": "boxes"}]
    hero = {
        "calling": "text",
        **scores,
        "guard": {"type": "integer", "formula": "10 + grace", "label": "Invulnerability to harm"},
        "reach": {"type": "integer", "formula": "might + 1", "label": "Incomprehensibility"},
        "gear": {"type": "text", "many": True},
    }
    sheet = [
        {"fields": ["calling"]},
        {"title": "Scores", "fields": _SCORES},
        {"title": "Fighting", "fields": ["guard", "reach"], "tracks": {"Wounds": 22}},
        {"title": "Gear", "fields": ["gear"]},
    ]
    return {
        "format": 1,
        "theme": theme,
        "title": TITLE,
        "subtitle": "A game of testing, with a subtitle that runs to some length",
        "author": "The Test Suite",
        "copyright": marks.word(),
        "blurb": f"A blurb with {marks.word()} in it.",
        "chapters": [
            {"part": "Playing", "chapters": ["first", {"chapter": "second", "run_on": True}]},
            {
                "part": "Running the Game",
                "emblem": "plain.png",
                "chapters": [
                    {"chapter": "third", "emblem": "plain.png", "tagline": f"So {marks.word()}."},
                    "fourth",
                ],
            },
        ],
        "kinds": {
            "beast": {"fields": {"size": "text", **scores}, "layout": layout, "cards": True},
            "hero": {"fields": hero, "sheet": sheet},
        },
        "quick_reference": ["Attack"],
    }


def _rule(marks):
    return {
        "name": "Attack",
        "inputs": {"bonus": {"type": "integer", "default": 1}},
        "steps": {
            "dice": {"formula": "2d6", "text": f"**Roll.** Roll two dice {marks.word()}."},
            "hit": {"formula": "dice + bonus >= 8", "text": f"**Add.** Reach 8 {marks.word()}."},
        },
        "examples": [
            {
                "text": f"She rolls `= dice` and adds `= bonus` {marks.word()}.",
                "given": {"dice": [3, 5]},
                "expect": {"hit": True},
            }
        ],
    }


def _chapters(marks):
    callouts = "".join(f"> [!{kind}]\n> {marks.paragraph(12)}" for kind in CALLOUTS)
    odds = "```odds\nmechanic: Attack\nresult: hit\nrows: {bonus: 0-3}\n```\n\n"
    text = marks.paragraph
    return {
        "first": f"# First\n\n{text(50)}start0z\n\n## Topic0x\n\ntopic0z\n\n"
        f"{callouts}![[Attack|wide]]\n\n{odds}"
        f"![[plain.png|120]]\n\n{text()}Some ![[plain.png|icon]] words.\n\n![[plain.png|40%]]\n\n",
        "second": f"# Second\n\nstart1z {text()}- {marks.word()}\n- {marks.word()}\n\n---\n\n"
        f"![[plain.png|wide]]\n\n{text()}![[plain.png|page]]\n\n{text()}",
        "third": f"# Third and the Longest Title of Any Chapter in This Book\n\n"
        f"So start2z {text(50)}"
        f"## Topic1x\n\ntopic1z\n\n{marks.table(3, 60)}{marks.table(9, 4)}",
        "fourth": f"# Fourth\n\n![[plain.png|opener]]\n\nstart3z {text()}"
        + "".join(f"![[Beast{n}x{'|wide' * (n == 0)}]]\n\n" for n in range(BEASTS)),
    }
