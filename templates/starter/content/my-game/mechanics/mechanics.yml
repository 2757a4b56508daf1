# Each mechanic becomes a calculator. Its steps are worked out in order.
- name: Check
  text: Roll two dice and add a stat. Reach the difficulty to succeed.
  inputs:
    stat: {type: integer, default: 1, min: 0, max: 5}
    difficulty: {type: integer, default: 8}
  steps:
    dice: 2d6
    total: dice + stat
    success: total >= difficulty
  show: [success, total]
  # An example is printed in the book, and checked each time that the rule changes.
  examples:
    - text: A guard shoulders a door.
      given: {stat: 3, difficulty: 9, dice: 6}
      expect: {success: true}

- name: Attack
  text: Make a [[Check]] with the weapon's accuracy. On a hit, roll its damage.
  inputs:
    weapon: {type: link, to: weapon, default: Knife}
    might: {type: integer, default: 1, min: 0, max: 5, from: sheet.might}
    defense: {type: integer, default: 8}
  # Each weapon on a player's sheet gets a button that rolls this.
  from_row:
    weapons: {weapon: row}
  steps:
    hit: check(stat=might, difficulty=defense - weapon.accuracy).success
    damage: roll(weapon.damage) if hit else 0
  show: [hit, damage]
