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
  examples:
    - text: Zoë forces a swollen door.
      given: {stat: 3, difficulty: 9, dice: 5}
      expect: {total: 8, success: false}

- name: Attack
  inputs:
    weapon: {type: link, to: weapon, default: Spear}
    stat: {type: integer, default: 1}
    defense: {type: integer, default: 8}
    armor: {type: integer, default: 0, min: 0}
  from_row:
    weapons: {weapon: row, stat: sheet.might}
  steps:
    dice: 2d6
    critical: dice == 12
    hit: critical or dice + stat + weapon.accuracy >= defense
    wound: roll(weapon.damage) * (2 if critical else 1)
    damage: max(0, wound - armor) if hit else 0
  show: [hit, critical, damage]

- name: Fall
  inputs:
    feet: {type: integer, default: 10, min: 0}
  steps:
    damage: roll(lookup("Falling", feet).damage)
  show: [damage]
