- name: Rolling Up
  text: Here are all the rolls that a new character needs, apart from those of a profession.
  print: none
  steps:
    first:
      label: First score
      formula: 2d6 + 6
      text: |
        **Roll five scores,** each `dice: 2d6+6`, and give them to whichever stats you like.
    second: {label: Second score, formula: 2d6 + 6}
    third: {label: Third score, formula: 2d6 + 6}
    fourth: {label: Fourth score, formula: 2d6 + 6}
    fifth: {label: Fifth score, formula: 2d6 + 6}
    spare:
      label: Spare stat points
      formula: d6rr<4
      text: |
        **Roll for spare points.** Roll a d6 until it shows 4 or more, and share that many points
        among your stats.
    skill_points:
      formula: d6 + 9
      text: |
        **Roll for skill points.** You have `dice: d6+9` to spend.
    hit_die:
      formula: d8
      text: |
        **Roll your hit die,** `dice: d8`, and add your Vitality for your hit points.
  show: [first, second, third, fourth, fifth, spare, skill_points, hit_die]

- name: Hit Points
  aliases: [HP]
  text: |
    Hit points are how much harm you can take and stay on your feet. You begin with `dice: d8` plus
    your whole Vitality, not its bonus, and each later level adds what the [[Hit Point Gain]] table
    gives. A change in Vitality never alters the points that you already have.
  print: [text]
  inputs:
    level: &level {type: integer, default: 1, min: 1, max: 41, from: sheet.level}
    vitality:
      type: integer
      default: 13
      min: 0
      from: sheet.vitality
      hint: Taken to be the same at every level
  steps:
    dice:
      label: Hit dice
      formula: (min(level, 11))d8 + (max(0, level - 11))d4
      text: |
        **Roll a die for each level:** a d8 up to level 11, and a d4 after that.
    shares:
      label: Later Vitality
      formula: >-
        sum(floor(vitality / lookup("Hit Point Gain", n).divisor) for n in range(2, level + 1))
    hit_points:
      formula: dice + vitality + shares
      text: |
        **Add your Vitality,** in full for your first level, and by the share in [[Hit Point Gain]]
        for each later one.
  show: [hit_points]

- name: Level Up
  text: |
    Work through these steps in order, and then bring your
    [[characters#Secondary Stats|secondary stats]] up to date.
  inputs:
    level: {type: integer, label: New level, default: 2, min: 2, max: 41, from: sheet.level + 1}
    vitality: {type: integer, default: 13, min: 0, from: sheet.vitality}
    trained:
      type: boolean
      label: Trained from Childhood
      default: no
      from: sheet.profession == "Trained from Childhood"
  from_row:
    level: {}
  to_sheet:
    level: level
    rolled_hp: sheet.rolled_hp + hit_points
    skill_points: sheet.skill_points + skill_points
  steps:
    stat_point:
      formula: level % 2 == 1
      text: |
        **Raise a stat.** At an odd level, add 1 to any stat.
    base_defense:
      label: Base Defense
      formula: 5 + floor(level / 3)
      text: |
        **Raise your Base Defense** by one at every third level.
    pool:
      label: Check dice
      formula: 3 + floor(level / 8)
      text: |
        **Gain a check die** at every eighth level.
    band: lookup("Hit Point Gain", level)
    hit_points:
      label: Hit points gained
      formula: roll(band.die) + floor(vitality / band.divisor)
      text: |
        **Gain hit points.** Roll the die for your new level in [[Hit Point Gain]], and add the
        share of Vitality shown there.
    skill_points:
      formula: d6 + 4
      text: |
        **Improve your skills.** Spend `dice: d6+4` [[skills#Skill Points|skill points]], and take
        any free ones from your class.
    feat:
      label: New feat
      formula: level % 2 == 0 or (trained and level == 3) or d6 >= 4
      text: |
        **Choose a feat.** You always gain one at an even level. At an odd level, you need 4 or more
        on `dice: d6`.
  show: [hit_points, skill_points, feat, stat_point, base_defense, pool]
  examples:
    - text: |
        Aldith reaches level `= level`. It is an even level, so no stat rises, but she is sure of a
        feat. She rolls `= hit_points - vitality // band.divisor` on her hit die, and her Vitality
        of `= vitality` adds `= vitality // band.divisor`, for `= hit_points` more hit points. A
        roll of `= skill_points - 4` gives her `= skill_points` skill points, and as a Paladin she
        has a free point of Mounted Skill besides.
      given: {level: 2, vitality: 14, hit_points: 10, skill_points: 7}
      expect: {feat: true, stat_point: false}

- name: Class Skill Points
  text: |
    How many points your class has put into one skill by a given level. Points that you place by

    choice are extra.
  print: none
  inputs:
    class: {type: link, to: class, default: Assassin, from: sheet.class}
    skill: {type: link, to: skill, default: Sneaking Skill}
    level: *level
  steps:
    row: {label: Class skill, formula: "class.skills[skill]"}
    free:
      label: Free points
      formula: max(0, 1 + floor((level - row.first) / row.every)) if row.first else 0
      text: |
        **Count your free points:** one at the first level that your class lists for the skill, and
        one more at each interval after it.
    points:
      formula: row.start + free
      text: |
        **Add the starting points** that your class has in that skill.
  show: [points]
  examples:
    - given: {class: Assassin, skill: Sneaking Skill, level: 4}
      expect: {free: 1, points: 4}

- name: Proficiency
  text: Some weapons almost wield themselves, and others take years to learn.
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
    skill:
      label: Weapon Skill
      formula: points + weapon.skill + modifier if points > 0 else 0
      text: |
        **Find your Weapon Skill.** Add the weapon's own Weapon Skill figure to your points in its
        type. With no points at all your skill is 0, however easy the weapon.
    proficient:
      formula: skill >= 1
      text: |
        **Reach 1 or more,** and you are **proficient**. Otherwise you fight
        [[combat#Non-Proficient Attacks|unskilled]].
    needed: {label: Points needed, formula: "max(1, 1 - weapon.skill - modifier)"}
  show: [skill, proficient, needed]
  examples:
    - text: |
        Sigrun's [[Maul]] has a Weapon Skill figure of `= weapon.skill`, so it takes `= needed`
        points in large hammers just to become proficient. She has `= points`, which makes her
        Weapon Skill with it `= skill`.
      given: {weapon: Maul, points: 6}
      expect: {needed: 4, skill: 3}
    - given: {weapon: Great Sword, points: 4}
      expect: {needed: 4, skill: 1}
    - given: {weapon: Segmented Great Sword, points: 7}
      expect: {needed: 7, skill: 1}
    - given: {weapon: Bastard Sword (two-handed), points: 1}
      expect: {skill: 4}

- name: Attacks per Round
  text: |
    You start with one attack a round. A second comes at Weapon Skill 11, a third at 20, and one
    more with every 10 after that. Every 12 points also widen your threat range by 1, which makes
    [[combat#Critical Attacks|criticals]] likelier.
  print: [text]
  inputs:
    skill: {type: integer, label: Weapon Skill, default: 11, from: sheet.weapon_skill}
  steps:
    attacks: 1 + floor(skill / 10) if skill > 10 else 1
    threat: {label: Added threat range, formula: "max(0, floor(skill / 12))"}
  show: [attacks, threat]
  examples:
    - given: {skill: 15}
      expect: {attacks: 2}
    - given: {skill: 20}
      expect: {attacks: 3}
    - given: {skill: 25}
      expect: {attacks: 3}

- name: Movement
  text: |
    Your **speed** is how far you move in a round: 30 feet, and 5 more for each point of your
    Athletic bonus. Count your gear's Athletic figures before you take the bonus. If they leave it
    below zero, each point takes 5 feet off. You run at twice your speed.
  print: [text]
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
    - given: {athletic: 0, running_shot: yes}
      expect: {speed: 30, run: 50}
