- name: Check
  aliases: [Basic Check]
  text: |
    The DM names the stat that the task calls for, any skill that helps, and a **difficulty**: the
    number that you have to beat.
  inputs:
    stat: {type: integer, default: 13, min: 0}
    skill: {type: integer, default: 0}
    difficulty: {type: integer, default: 15}
    level: &level {type: integer, default: 1, min: 1, max: 41, from: sheet.level}
    modifier: {type: modifier, default: 0}
  from_row:
    strength: {stat: row}
    agility: {stat: row + sheet.agility_gear}
    perception: {stat: row + sheet.perception_gear}
    willpower: {stat: row}
    vitality: {stat: row}
    # The rules name no stat for the other skills.
    skills:
      if: row.skill in [entry("Athletic Skill"), entry("Mounted Skill")]
      stat: sheet.agility + sheet.agility_gear
      skill: row.total
  steps:
    pool:
      label: Check dice
      formula: 3 + floor(level / 8)
      text: |
        **Take your check dice.** You have 3, and one more for every 8 levels.
    bonus:
      formula: floor(stat / 3) + floor(skill / 3)
      text: |
        **Find your bonuses.** Take a third of the stat and a third of the skill, rounding each
        down.
    total:
      formula: (pool)d6 + bonus + modifier
      text: |
        **Roll and add.** Your total is the dice, both bonuses and any other modifiers.
    success:
      formula: total > difficulty
      text: |
        **Beat the difficulty.** A higher total succeeds. A [[Ties|tie]] is not enough.
  show: [success, total]
  examples:
    - text: |
        Corin is following a cold trail across the moor, and the DM sets the difficulty at
        `= difficulty`. His Perception of `= stat` and Survival Skill of `= skill` are worth
        `= bonus` between them, and his years of [[Tracking]] give `= modifier`. He rolls
        `= total - bonus - modifier`, for a total of `= total`, and finds a heel mark in the peat.
        One less, and he would have walked past it.
      given: {stat: 18, skill: 5, modifier: 3, difficulty: 20, total: 21}
      expect: {bonus: 7, success: true}
    - given: {stat: 11}
      expect: {bonus: 3}
    - given: {level: 8, stat: 14}
      expect: {pool: 4, bonus: 4}

- name: Roll Under
  text: Here the stat itself is the mark, and a low roll is a good one.
  inputs:
    stat: {type: integer, default: 13, min: 0}
    penalty: {type: integer, default: 0, min: 0}
    bonus: {type: integer, default: 0, min: 0}
  steps:
    result:
      formula: 3d6 + penalty - bonus
      text: |
        **Roll `dice: 3d6`,** whatever your level. Add any penalties, and take off any bonuses.
    success:
      formula: result < stat
      text: |
        **Come in under the stat.** You succeed if the result is lower than your whole score, not
        its bonus.
  show: [success]
  examples:
    - text: |
        Tavian has run himself ragged, and must check his Vitality of `= stat` at a penalty of
        `= penalty`. The dice show `= result - penalty`, which the penalty lifts to `= result`. That
        is just under, and he staggers on.
      given: {stat: 13, penalty: 2, result: 12}
      expect: {success: true}

- name: Opposed Check
  text: The rule that calls for the contest says which stats and skills each side uses.
  inputs:
    stat: {type: integer, default: 15, min: 0}
    skill: {type: integer, default: 0}
    foe_stat: {type: integer, label: Foe's stat, default: 13, min: 0}
    foe_skill: {type: integer, label: Foe's skill, default: 0}
    level: {<<: *level, group: Levels and modifier}
    foe_level:
      type: integer
      label: Foe's level
      default: 1
      min: 1
      max: 41
      group: Levels and modifier
    modifier: {type: modifier, default: 0, group: Levels and modifier}
  steps:
    yours:
      label: Your total
      formula: (3 + floor(level / 8))d6 + floor(stat / 3) + floor(skill / 3) + modifier
      text: |
        **Make your roll.** Add your bonuses and modifiers to your check dice, as for any [[Check]].
    theirs:
      label: Foe's total
      formula: (3 + floor(foe_level / 8))d6 + floor(foe_stat / 3) + floor(foe_skill / 3)
      text: |
        **The foe does the same,** with the check dice of their own level.
    margin: yours - theirs
    wins:
      label: You win
      formula: margin > 0
      text: |
        **The higher total wins.** A tie leaves things as they were.
  show: [wins, margin]
  examples:
    - text: |
        Aldith puts her shoulder behind her shield and tries to drive Marek out of a doorway,
        Strength against Strength. She rolls `= yours - stat // 3` and adds `= stat // 3`, making
        `= yours`. He is the stronger, with a bonus of `= foe_stat // 3`, but rolls only
        `= theirs - foe_stat // 3`. With `= theirs` in all, he gives ground.
      given: {stat: 16, foe_stat: 18, yours: 17, theirs: 15}
      expect: {wins: true}
