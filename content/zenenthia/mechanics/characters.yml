- name: Rolling Up
  text: |
    These are all the rolls that a new character needs, apart from those of a profession. Give the
    five scores to whichever stats you like. The spare points come from a d6, rolled until it shows
    4 or more.
  steps:
    first: {label: First score, formula: 2d6 + 6}
    second: {label: Second score, formula: 2d6 + 6}
    third: {label: Third score, formula: 2d6 + 6}
    fourth: {label: Fourth score, formula: 2d6 + 6}
    fifth: {label: Fifth score, formula: 2d6 + 6}
    spare: {label: Spare stat points, formula: d6rr<4}
    skill_points: d6 + 9
    hit_die: d8
  show: [first, second, third, fourth, fifth, spare, skill_points, hit_die]

- name: Hit Points
  aliases: [HP]
  text: |
    You begin with a d8 plus your whole Vitality, and each later level adds what the
    [[Hit Point Gain]] table gives. A change in Vitality never alters the points that you already
    have, so this total supposes that it stayed the same.
  inputs:
    level: &level {type: integer, default: 1, min: 1, max: 41, from: sheet.level}
    vitality: &vitality {type: integer, default: 13, min: 0, from: sheet.vitality}
  steps:
    dice: {label: Hit dice, formula: "(min(level, 11))d8 + (max(0, level - 11))d4"}
    shares:
      label: Later Vitality
      formula: >-
        sum(floor(vitality / lookup("Hit Point Gain", n).divisor) for n in range(2, level + 1))
    hit_points: dice + vitality + shares
  show: [hit_points]

- name: Level Up
  text: Everything that a new level brings, apart from the free points of your class.
  inputs:
    level: {type: integer, label: New level, default: 2, min: 2, max: 41, from: sheet.level + 1}
    vitality: *vitality
    trained:
      type: boolean
      label: Trained from Childhood
      default: no
      from: sheet.profession == "Trained from Childhood"
  steps:
    band: lookup("Hit Point Gain", level)
    hit_points: {label: Hit points gained, formula: roll(band.die) + floor(vitality / band.divisor)}
    skill_points: d6 + 4
    stat_point: level % 2 == 1
    feat: {label: New feat, formula: level % 2 == 0 or (trained and level == 3) or d6 >= 4}
    base_defense: {label: Base Defense, formula: 5 + floor(level / 3)}
    pool: {label: Check dice, formula: 3 + floor(level / 8)}
  show: [hit_points, skill_points, feat, stat_point, base_defense, pool]

- name: Class Skill Points
  text: |
    How many points your class has put into one skill by a given level. Points that you place by
    choice are extra.
  inputs:
    class: {type: link, to: class, default: Assassin, from: sheet.class}
    skill: {type: link, to: skill, default: Sneaking Skill}
    level: *level
  steps:
    row: {label: Class skill, formula: "class.skills[skill]"}
    free:
      label: Free points
      formula: max(0, 1 + floor((level - row.first) / row.every)) if row.first else 0
    points: row.start + free
  show: [points]
  examples:
    - text: |
        By level 4 an Assassin has had one free point of Sneaking. It did not count toward that
        level's limit of three.
      given: {class: Assassin, skill: Sneaking Skill, level: 4}
      expect: {free: 1, points: 4}

- name: Proficiency
  text: |
    Add the weapon's own Weapon Skill figure to the points that you have in its type. You are
    proficient if the sum is 1 or more. With no points at all your skill is 0, however easy the
    weapon.
  inputs:
    weapon: {type: link, to: weapon, default: Long Sword}
    points:
      type: integer
      label: Weapon Skill points
      default: 3
      min: 0
      from: sheet.weapon_points[weapon.type].points
    modifier:
      type: modifier
      default: 0
      hint: From class, feats or the workshop
      from: -3 if sheet.class == "Gladiator" and weapon.reload else 0
  steps:
    skill: {label: Weapon Skill, formula: points + weapon.skill + modifier if points > 0 else 0}
    proficient: skill >= 1
    needed: {label: Points needed, formula: "max(1, 1 - weapon.skill - modifier)"}
  show: [skill, proficient, needed]
  examples:
    - text: A [[Great Sword]] takes four points to learn.
      given: {weapon: Great Sword, points: 4}
      expect: {needed: 4, skill: 1}
    - text: A [[Segmented Great Sword]] takes seven, which you may spend in a single level.
      given: {weapon: Segmented Great Sword, points: 7}
      expect: {needed: 7, skill: 1}
    - text: |
        One point makes you quite handy with a [[Bastard Sword (two-handed)|Bastard Sword]] in both
        hands.
      given: {weapon: Bastard Sword (two-handed), points: 1}
      expect: {skill: 4}

- name: Attacks per Round
  text: |
    A second attack comes at Weapon Skill 11, a third at 20, and one more with every 10 after that;
    see [[Extra attacks]]. Every 12 points also widen your threat range by 1.
  inputs:
    skill: {type: integer, label: Weapon Skill, default: 11, from: sheet.weapon_skill}
  steps:
    attacks: 1 + floor(skill / 10) if skill > 10 else 1
    threat: {label: Added threat range, formula: "max(0, floor(skill / 12))"}
  show: [attacks, threat]
  examples:
    - text: A seasoned fighter strikes twice.
      given: {skill: 15}
      expect: {attacks: 2}
    - text: A veteran strikes three times.
      given: {skill: 20}
      expect: {attacks: 3}
    - text: Five more points do not yet bring a fourth blow.
      given: {skill: 25}
      expect: {attacks: 3}

- name: Movement
  text: |
    Each point of Athletic bonus adds 5 feet to a human's 30. Count your gear's Athletic modifiers
    first; see [[Armour and speed]].
  inputs:
    athletic:
      type: integer
      label: Athletic Skill
      default: 3
      from: sheet.skills["Athletic Skill"].total
    running_shot: {type: boolean, label: Running Shot, default: no}
  steps:
    speed: {label: Speed (ft), formula: 30 + 5 * floor(athletic / 3)}
    run: {label: Run (ft), formula: 2 * speed - (10 if running_shot else 0)}
  show: [speed, run]
  examples:
    - text: A Ranger of ordinary speed looses arrows on the run.
      given: {athletic: 0, running_shot: yes}
      expect: {speed: 30, run: 50}
