- name: Check
  aliases: [Basic Check]
  text: |
    Roll your check dice, then add the bonus of the stat, the bonus of any skill that helps, and all
    other modifiers. The total has to be higher than the difficulty; see [[Ties]].
  inputs:
    level: &level {type: integer, default: 1, min: 1, max: 41, from: sheet.level}
    stat: &stat {type: integer, default: 13, min: 0}
    skill: &skill {type: integer, default: 0}
    modifier: &modifier {type: modifier, default: 0}
    difficulty: {type: integer, default: 15}
  steps:
    pool: {label: Check dice, formula: 3 + floor(level / 8)}
    bonus: floor(stat / 3) + floor(skill / 3)
    total: (pool)d6 + bonus + modifier
    success: total > difficulty
  show: [success, total]
  examples:
    - text: A stat of 11 is worth three points.
      given: {stat: 11}
      expect: {bonus: 3}
    - text: At level 8, with a stat of 14, you roll four dice and add four.
      given: {level: 8, stat: 14}
      expect: {pool: 4, bonus: 4}

- name: Roll Under
  text: |
    Some rules call for a check on a stat, perhaps at a penalty, and name no difficulty. Roll three
    dice whatever your level, add the penalties and take off the bonuses. You succeed if the result
    is lower than the whole stat; see [[Checks with no difficulty]].
  inputs:
    stat: *stat
    penalty: {type: integer, default: 0, min: 0}
    bonus: {type: integer, default: 0, min: 0}
  steps:
    result: 3d6 + penalty - bonus
    success: result < stat
  show: [success]

- name: Opposed Check
  text: |
    Each side makes a [[Check]], and the higher total wins. A tie leaves things as they were. See
    [[Dice in a contest]].
  inputs:
    level: *level
    stat: {type: integer, default: 15, min: 0}
    skill: *skill
    modifier: *modifier
    foe_level: {type: integer, label: Foe's level, default: 1, min: 1, max: 41}
    foe_stat: {type: integer, label: Foe's stat, default: 13, min: 0}
    foe_skill: {type: integer, label: Foe's skill, default: 0}
  steps:
    yours:
      label: Your total
      formula: (3 + floor(level / 8))d6 + floor(stat / 3) + floor(skill / 3) + modifier
    theirs:
      label: Foe's total
      formula: (3 + floor(foe_level / 8))d6 + floor(foe_stat / 3) + floor(foe_skill / 3)
    margin: yours - theirs
    wins: {label: You win, formula: margin > 0}
  show: [wins, margin]
