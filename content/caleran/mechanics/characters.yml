- name: Ability Score
  aliases: [Stats]
  text: |
    Roll once for each score. A human rolls `dice: 10+d8`, and afterwards raises any one score by 1,
    to no more than 19; see [[The extra point]]. Everyone else rolls `dice: 8+d10`.
  inputs:
    human: {type: boolean, default: true, from: sheet.human}
    extra_point: {type: boolean, hint: One score only, default: false}
  steps:
    rolled: 10 + d8 if human else 8 + d10
    score: min(19, rolled + 1) if human and extra_point else rolled
  show: [score]

- name: Hit Points
  text: |
    At level 1, take the top face of your hit die. Roll it at each level after that. From level 2 to
    level 5, a roll under half of the top face counts as half; see [[Half a hit die]]. This total
    leaves out any adjustment for Constitution.
  inputs:
    hit_die: {type: integer, hint: Number of faces, default: 8, min: 2, from: sheet.hit_die}
    level: &level {type: integer, default: 3, min: 1, from: sheet.level}
  steps:
    half: ceil(hit_die / 2)
    early_dice: min(level, 5) - 1
    later_dice: max(level - 5, 0)
    early: {label: Levels 2 to 5, formula: (early_dice)d(hit_die)min(half)}
    later: {label: Later levels, formula: (later_dice)d(hit_die)}
    hit_points: hit_die + early + later
  show: [hit_points]

- name: Childhood Proficiency
  text: |
    Pick three general (G) proficiencies, for things that you learned while growing up. Each has a
    modifier of `dice: d6-6`.
  steps:
    modifier: d6 - 6

- name: Proficiency Slots
  text: |
    You begin with seven slots, to use however you like. Each new level brings one more, unless the
    level is a multiple of three; see [[Counting slots]].
  inputs:
    level: *level
  steps:
    gained: level - 1 - floor(level / 3)
    slots: 7 + gained
  show: [slots]
