"""A made-up game of any size. One size and seed always give the same files.

A chapter prints 40 entries: feats and spells as stat blocks, and weapons as a table. Prose links
to anything in the game, as a real rulebook's does.
"""

import random
from textwrap import indent

ID = "saga"
_PER_CHAPTER = {"feat": 18, "spell": 12, "weapon": 10}
_SYLLABLES = "al bar cor dun el fen gar hal is kel lor mar nor or pel ran sil thar ul vor".split()
_NOUNS = {
    "feat": "Stance Training Reflexes Charge Resolve Mastery".split(),
    "spell": "Ward Bolt Veil Summons Curse Blessing".split(),
    "weapon": "Sword Axe Spear Bow Hammer Dagger".split(),
}
_WHO = (
    "you, an ally within reach, the target, each creature in the area, a mounted opponent, "
    "your companion, the nearest enemy, anyone who can hear you, a wounded defender"
).split(", ")
_DOES = (
    "may reroll one failed check, must succeed on a saving throw or fall prone, "
    "can move five feet without provoking an attack, will take half of the damage, "
    "may ignore difficult terrain, cannot benefit from concealment, can recover one point of "
    "stamina, must spend an action to break free, may add a bonus to initiative"
).split(", ")
_WHEN = (
    "until the end of the next turn, once in each encounter, while carrying a light load, "
    "after a critical hit, for as long as concentration lasts, unless surprised, "
    "at the start of every round, if the referee agrees, during a short rest"
).split(", ")
_GAME = """\
format: 1
title: Saga
subtitle: A generated game
quick_reference: [Attack, Events 1]
units:
  coin: {sp: 1, gp: 10}
kinds:
  feat:
    fields:
      tier: {type: integer, min: 1, max: 5}
      action: {type: choice, of: [passive, reaction, standard]}
      requires: {type: condition, optional: true}
  spell:
    fields:
      level: integer
      school: {type: choice, of: [fire, frost, mind, shadow]}
      damage: dice
      counter: {type: link, to: spell, optional: true}
  weapon:
    fields:
      damage: dice
      part: {type: integer, hidden: true}
      accuracy: modifier
      cost: {type: amount, units: coin}
      training: {type: link, to: feat}
      average: {type: number, formula: mean(roll(damage))}
  hero:
    plural: Heroes
    fields:
      might: {type: integer, default: 1, min: 0, max: 5}
      grace: {type: integer, default: 1, min: 0, max: 5}
      health: {type: integer, formula: 6 + 2 * might}
      feats: {type: link, to: feat, many: true, optional: true}
    sheet:
      - {title: Stats, fields: [might, grace, health]}
      - {title: Feats, fields: [feats], lines: 8}
"""
_MECHANICS = """\
- name: Attack
  text: Roll a die and add your skill. Reach the defence to deal damage.
  inputs:
    skill: {type: integer, default: 3, min: 0, max: 10}
    defence: {type: integer, default: 12}
    weapon: {type: dice, default: d8}
  steps:
    die: d20
    hit: die == 20 or die + skill >= defence
    damage: roll(weapon) if hit else 0
  show: [hit, damage]
"""


def write_game(root, entries, seed=1):
    """Writes a project of about that many entries in `root`, and gives its game's folder."""
    chapters = max(1, round(entries / sum(_PER_CHAPTER.values())))
    author = _Author(chapters, random.Random(seed))
    files = {
        "game.yml": f"{_GAME}chapters: [{', '.join(f'part-{n + 1}' for n in range(chapters))}]\n",
        "mechanics/combat.yml": _MECHANICS,
        "entries/hero.yml": "- {name: Wanderer, might: 3}\n",
    }
    for number in range(1, chapters + 1):
        files[f"chapters/part-{number}.md"] = author.chapter(number)
        files[f"tables/part-{number}.yml"] = author.table(number)
        for kind in _PER_CHAPTER:
            files[f"entries/{kind}/part-{number}.yml"] = author.entries(kind, number)
    folder = root / "content" / ID
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


class _Author:
    def __init__(self, chapters, chance):
        self.chance = chance
        self.names = {kind: self._names(kind, n * chapters) for kind, n in _PER_CHAPTER.items()}
        self.everything = [name for names in self.names.values() for name in names]

    def _names(self, kind, count):
        names = {}
        while len(names) < count:
            word = "".join(self.chance.choices(_SYLLABLES, k=3)).title()
            names[f"{word} {self.chance.choice(_NOUNS[kind])}"] = None
        return list(names)

    def _own(self, kind, number):
        return self.names[kind][(number - 1) * _PER_CHAPTER[kind] : number * _PER_CHAPTER[kind]]

    def sentence(self):
        pick = self.chance.choice
        words = f"{pick(_WHO)} {pick(_DOES)} {pick(_WHEN)}".capitalize()
        endings = [f", as with [[{pick(self.everything)}]]", f", and adds **{self.dice()}**", ""]
        return f"{words}{self.chance.choices(endings, (15, 10, 75))[0]}."

    def prose(self, paragraphs):
        lengths = [self.chance.randint(2, 5) for _ in range(paragraphs)]
        return "\n\n".join(" ".join(self.sentence() for _ in range(n)) for n in lengths)

    def dice(self):
        return f"{self.chance.randint(1, 3)}d{self.chance.choice((4, 6, 8, 10))}"

    def chapter(self, number):
        def blocks(kind):
            return "\n\n".join(f"![[{name}]]" for name in self._own(kind, number))

        parts = [
            f"# Part {number}",
            self.prose(3),
            *["![[Attack]]"] * (number == 1),
            f"> [!note] At the table\n> {self.prose(1)}",
            f"## Feats\n\n{self.prose(2)}\n\n{blocks('feat')}",
            f"## Weapons\n\n{self.prose(1)}",
            f"```list\nkind: weapon\nwhere: part == {number}\nsort: cost\n"
            "columns: [damage, accuracy, cost, training, average, text]\n```",
            f"## Spells\n\n{self.prose(2)}\n\n{blocks('spell')}",
            f"## On the road\n\n{self.prose(3)}\n\n![[Events {number}]]",
        ]
        return "\n\n".join(parts) + "\n"

    def table(self, number):
        rows = "".join(f"    {n}-{n + 1}: {self.sentence()}\n" for n in range(1, 13, 2))
        return f"- name: Events {number}\n  roll: d12\n  rows:\n{rows}"

    def entries(self, kind, number):
        written = []
        for name in self._own(kind, number):
            fields = "".join(f"  {key}: {value}\n" for key, value in self._fields(kind, name))
            fields += f"  part: {number}\n" * (kind == "weapon")
            length = self.chance.choice((1, 1, 1, 2, 2, 3))
            text = self.sentence() if kind == "weapon" else self.prose(length)
            written.append(f"- name: {name}\n{fields}  text: |\n{indent(text, '    ')}\n")
        return "\n".join(written)

    def _fields(self, kind, name):
        pick, between, feats = self.chance.choice, self.chance.randint, self.names["feat"]
        if kind == "feat":
            yield from (("tier", between(1, 5)), ("action", pick(("passive", "reaction"))))
            earlier = feats[: feats.index(name)]  # so that prerequisites never loop
            if earlier and between(0, 1):
                yield "requires", f'might >= {between(1, 4)} and has("{pick(earlier)}")'
        elif kind == "spell":
            yield from (("level", between(1, 9)), ("school", pick(("fire", "frost", "mind"))))
            yield "damage", self.dice()
            if not between(0, 2):
                yield "counter", pick(self.names["spell"])
        else:
            yield from (("damage", self.dice()), ("accuracy", between(-2, 2)))
            yield from (("cost", f"{between(1, 60)} gp"), ("training", pick(feats)))
