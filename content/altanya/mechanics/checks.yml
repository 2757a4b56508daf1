- name: Check
  text: |
    Roll a d12 and add your level in the skill or attribute. You succeed if you reach the target
    number; see [[Adding the skill]].
  inputs:
    level: {type: integer, default: 5, min: 0}
    modifier: {type: modifier, default: 0}
    target: {type: integer, label: Target number, default: 11}
  from_row:
    skills: {level: row.level}
  steps:
    die: d12
    total: die + level + modifier
    success: total >= target
  show: [success, total]
  examples:
    - text: You pick a lock of [[Average]] difficulty, with nothing to spare.
      given: {level: 6, target: 15, die: 9}
      expect: {total: 15, success: true}

- name: Swimming Check
  text: Each full 15 pounds of weapons, armor and other gear on you takes 1 off the roll.
  inputs:
    swimming: {type: integer, default: 5, min: 0, from: sheet.swimming}
    load: {type: integer, label: Pounds carried, default: 30, min: 0}
    target: {type: integer, label: Target number, default: 10}
  steps:
    penalty: floor(load / 15)
    total: d12 + swimming - penalty
    success: total >= target
  show: [success, total]

- name: Persuasion Contest
  text: You and your listener each roll a d12 and add [[Persuasion]]. Higher wins; see [[Ties]].
  inputs:
    speaker: {type: integer, default: 5, min: 0, from: 'sheet.skills["Persuasion"].level'}
    listener: {type: integer, default: 5, min: 0}
  steps:
    appeal: d12 + speaker
    resistance: d12 + listener
    persuaded: appeal > resistance
