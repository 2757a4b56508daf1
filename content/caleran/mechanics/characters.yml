- name: Ability Score
  aliases: [Stats]
  text: |
    Roll once for each of your six scores.
  inputs:
    human: {type: boolean, default: true, from: sheet.human}
    extra_point: {type: boolean, hint: One score only, default: false}
  steps:
    rolled:
      formula: 10 + d8 if human else 8 + d10
      text: |
        **Roll the score.** A human rolls `dice: 10+d8`, and anyone else rolls `dice: 8+d10`.
    score:
      formula: min(19, rolled + 1) if human and extra_point else rolled
      text: |
        **Humans gain a point.** When all six are rolled, raise any one of them by 1, to no more
        than 19.
  show: [score]
  examples:
    - text: |
        Brannoc is human. For his Strength the die shows `= rolled - 10`, which makes `= rolled`. He
        spends his extra point there, for Strength `= score`.
      given: {human: true, extra_point: true, rolled: 17}
      expect: {score: 18}

- name: Hit Points
  text: |
    Your class sets your hit die. Add any adjustment for Constitution as the base game says.
  inputs:
    hit_die: {type: integer, hint: Number of faces, default: 8, min: 2, from: sheet.hit_die}
    level: &level {type: integer, default: 3, min: 1, from: sheet.level}
  steps:
    half: ceil(hit_die / 2)
    early_dice: min(level, 5) - 1
    later_dice: max(level - 5, 0)
    early:
      label: Levels 2 to 5
      formula: (early_dice)d(hit_die)min(half)
      text: |
        **Early levels are kind.** At level 1, take the top face of your hit die. Roll it at each
        level from 2 to 5, counting a roll under half of the top face as half.
    later:
      label: Later levels
      formula: (later_dice)d(hit_die)
      text: |
        **After that,** roll your hit die at each level, and keep what it shows.
    hit_points: hit_die + early + later
  show: [hit_points]
  examples:
    - text: |
        Brannoc, a fighter, starts with `= hit_die` hit points. At level `= level` his die shows a
        miserable 2, which counts as `= +early`. He now has `= hit_points`.
      given: {hit_die: 12, level: 2, early: 6}
      expect: {hit_points: 18}

- name: Level Up
  text: |
    A new level brings more [[Hit Points]], and usually one of the [[Proficiency Slots]].
  print: none
  inputs:
    level: {type: integer, label: New level, default: 2, min: 2, from: sheet.level + 1}
    hit_die: {type: integer, hint: Number of faces, default: 8, min: 2, from: sheet.hit_die}
  from_row:
    level: {}
  to_sheet:
    level: level
    hit_points: sheet.hit_points + gained
  steps:
    die: 1d(hit_die)
    gained:
      label: Hit points gained
      formula: max(die, ceil(hit_die / 2)) if level <= 5 else die
      text: |
        **Roll your hit die.** Up to level 5, a roll under half of its top face counts as half. Add
        any adjustment for Constitution yourself.
    slot:
      label: New slot
      formula: level % 3 != 0
      text: |
        **Gain a proficiency slot,** unless the level is a multiple of three.
  show: [gained, slot]

- name: Childhood Proficiency
  text: |
    Pick three general (G) proficiencies, for things that you learned while growing up. Each has a
    modifier of `dice: d6-6`.
  print: [text]
  steps:
    modifier: d6 - 6

- name: Proficiency Slots
  text: |
    You begin with seven slots, to use however you like, besides your childhood proficiencies. Each
    new level brings one more, unless the level is a multiple of three.
  print: [text]
  inputs:
    level: *level
  steps:
    gained: level - 1 - floor(level / 3)
    slots: 7 + gained
  show: [slots]
