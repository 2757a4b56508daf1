- name: Critical Hit
  text: |
    After a natural 20 to hit, roll on [[Critical Hits]], which may send you on to
    [[Severe Criticals]]. Multiply your damage by the number that you get. A result with no
    multiplier shows 0 here, and does what its row says instead. See [[Multipliers]] and
    [[Critical details]].
  inputs:
    rolled: {type: integer, label: Damage rolled, default: 5, min: 0}
  steps:
    result: lookup("Critical Hits")
    multiplier: roll(result.multiplier) or 0
    damage: rolled * multiplier
    kills: result.kills
  show: [multiplier, damage, kills]

- name: Time to Stand
  text: |
    After a fall, heavy armour keeps you down. Use the base armour class of the armour alone, and
    your reaction adjustment for Dexterity. On a result of 0 you are up next round; see
    [[Getting up]].
  inputs:
    armour_class: {type: integer, label: Armour's AC, default: 5, from: sheet.armour_class}
    reaction: {type: modifier, label: Reaction adjustment, default: 0, from: sheet.reaction}
  steps:
    rounds: max(0, 10 - armour_class - reaction)
  examples:
    - text: Someone in leather, with a Dexterity of 18, trips and is back up the next round.
      given: {armour_class: 8, reaction: 2}
      expect: {rounds: 0}

- name: Repair Time
  text: |
    A dulled weapon or a damaged bow keeps its penalty until you mend it, and using it meanwhile
    makes the job longer. Count the rounds that you have fought with the weapon since the fumble, or
    the arrows that you have shot, and add `dice: 2d4` rounds. A bowyer or fletcher mends a bow in
    the time on the dice alone. See [[Flung and dulled weapons]] and [[Damaged bows]].
  inputs:
    used: {type: integer, label: Rounds or arrows, hint: Since the fumble, default: 3, min: 0}
    bowyer: {type: boolean, label: Bowyer with a bow, default: false}
  steps:
    rounds: 2d4 + (0 if bowyer else used)

- name: Self-Inflicted Damage
  text: |
    When a throw goes wrong and you nick yourself, roll the weapon's damage and multiply it by your
    rate of fire; see [[Nicking yourself]].
  inputs:
    weapon_dice: {type: dice, label: Weapon damage, default: d4}
    rate_of_fire: {type: integer, default: 2, min: 1}
  steps:
    damage: roll(weapon_dice) * rate_of_fire
