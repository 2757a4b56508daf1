"""Lantern, with every key that a sheet can use."""

from tests.support import Game

_KINDS = """\
  calling: {fields: {toughness: integer}}
  gift: {fields: {calling: {type: link, to: calling}, level: integer}}
  character:
    sheet_per: calling
    requires: [{test: might + grace <= 4, text: Share four points.}]
    fields:
      calling: {type: link, to: calling}
      level: {type: integer, default: 1, min: 1}
      might: {type: integer, default: 1, min: 0, max: 5}
      grace: {type: integer, default: 1, min: 0, max: 5}
      luck: {type: integer, roll: d4 + might}
      load: {type: integer, formula: 2 * might, max: 6}
      grit: {type: integer, formula: 11 * calling.toughness}
      hit_points: {type: integer, formula: 6 + 2 * might}
      defense: {type: integer, formula: 7 + grace}
      health: {type: integer, min: 0, max: hit_points, resets: Rest}
      talents: {type: link, to: talent, many: true, optional: true, min: 1, max: level}
      gifts:
        type: link
        to: gift
        many: true
        formula: '[g for g in entries("gift") if g.calling == calling and g.level <= level]'
      favourite: {type: link, to: gift, many: true, optional: true}
      slots:
        type: group
        many: true
        key: circle
        fields:
          circle: {type: integer, min: 1, max: 2}
          left: {type: integer, min: 0, max: circle, resets: [Rest, Prayer]}
      weapons: {type: link, to: weapon, many: true, optional: true}
    sheet:
      - title: Stats
        fields: [calling, level, might, grace, luck, load, grit, hit_points, defense, health]
        main: {health: heart}
        tracks: {Strain: might + 1}
      - {title: Talents, fields: [talents, gifts]}
      - {title: Favourites, fields: [favourite], columns: [text], all: true}
      - {title: Spells, fields: [slots], all: true}
      - {title: Weapons, fields: [weapons]}
"""
_SLEEP = """
    - name: Sleep
      from_row: {health: {}}
      steps: {healed: d4 + 20}
      to_sheet:
        health: min(sheet.hit_points, sheet.health + healed)
"""
_CALLINGS = """
    - {name: Miner, aliases: [King's Digger], toughness: 7}
    - {name: Scout, toughness: 1}
"""
_GIFTS = """
    - {name: Night Eyes, calling: Miner, level: 1, text: See in the dark.}
    - {name: Nose, calling: Miner, level: 2, text: Smell gold.}
    - {name: Soft Step, calling: Scout, level: 1, text: Make no sound.}
"""


def playbook_game(root):
    game = Game(root)
    game.write("game.yml", game.read("game.yml").partition("  character:\n")[0] + _KINDS)
    game.write("entries/calling.yml", _CALLINGS).write("entries/gift.yml", _GIFTS)
    game.write("mechanics/sleep.yml", _SLEEP)
    return game.edit(
        "entries/character.yml", "  might: 3", "  might: 3\n  calling: Miner\n  level: 2\n  luck: 5"
    )
