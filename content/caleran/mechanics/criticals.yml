- name: Critical Hit
  text: |
    A natural 20 to hit multiplies your damage, or does something worse.
  inputs:
    rolled: {type: integer, label: Damage rolled, default: 5, min: 0}
  from_row:
    weapons: {}
  steps:
    result:
      formula: lookup("Critical Hits")
      text: |
        **Roll on [[Critical Hits]],** which may send you on to [[Severe Criticals]].
    multiplier:
      formula: roll(result.multiplier) or 0
      text: |
        **Find the multiplier,** rolling it if the row gives dice. A row with none does only what it
        says.
    damage:
      formula: rolled * multiplier
      text: |
        **Roll your damage,** and multiply it.
    kills: result.kills
  show: [multiplier, damage, kills]
  examples:
    - text: |
        Brannoc's second d20 shows 17: triple damage. He rolls `= rolled`, and deals `= damage`.
      given: {rolled: 6, multiplier: 3}
      expect: {multiplier: 3, damage: 18}

- name: Time to Stand
  text: |
    After a fall, heavy armour keeps you down.
  inputs:
    armour_class: {type: integer, label: Armour's AC, default: 5, from: sheet.armour_class}
    reaction: {type: modifier, label: Reaction adjustment, default: 0, from: sheet.reaction}
  steps:
    rounds:
      formula: max(0, 10 - armour_class - reaction)
      text: |
        From 10, take off your armour's own AC and your reaction adjustment for Dexterity. That is
        how many rounds you need; with 0 or less, you are up next round.
  examples:
    - text: |
        Ysolde trips. Her leather is armour class `= armour_class` and her reaction adjustment is
        `= reaction`, which leaves `= rounds`. She is back up the next round.
      given: {armour_class: 8, reaction: 2}
      expect: {rounds: 0}

- name: Repair Time
  text: |
    A dulled weapon or a damaged bow keeps its penalty until you mend it. That takes `dice: 2d4`
    rounds, plus one per round fought or arrow shot since the fumble. A bowyer or fletcher mends a
    bow in the time on the dice alone.
  print: [text]
  inputs:
    used: {type: integer, label: Rounds or arrows, hint: Since the fumble, default: 3, min: 0}
    bowyer: {type: boolean, label: Bowyer with a bow, default: false}
  from_row:
    weapons: {if: row.penalty != none, used: row.used or 0}
  steps:
    rounds: 2d4 + (0 if bowyer else used)

- name: Self-Inflicted Damage
  text: |
    When a throw goes wrong and you nick yourself, roll the weapon's damage and multiply it by your
    rate of fire.
  print: [text]
  inputs:
    weapon_dice: {type: dice, label: Weapon damage, default: d4}
    rate_of_fire: {type: integer, default: 2, min: 1}
  steps:
    damage: roll(weapon_dice) * rate_of_fire
