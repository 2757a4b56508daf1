- name: Raising a Level
  text: |
    Plus points can lift any one skill or attribute by a single level per session, unless the DM
    allows more. The DM also sets the price; see [[Starting out and advancing]]. It is doubled for
    anything that relied on a dominant hand that you have lost.
  print: [text, examples]
  inputs:
    level: {type: integer, default: 4, min: 0}
    price: {type: integer, label: DM's price, default: 1, min: 0}
    lost_hand: {type: boolean, label: Hand lost, default: false}
  steps:
    new_level: level + 1
    cost: {label: Plus points, formula: 2 * price if lost_hand else price}
  show: [new_level, cost]
  examples:
    - text: |
        Tamsin raises her Sword skill from `= level` to `= new_level`. The next level must wait for
        another session.
      given: {level: 4}
      expect: {new_level: 5}

- name: Training
  text: |
    A teacher can help you improve if their level in the field is at least triple yours. Lessons
    take a long time and often cost money.
  print: [text, examples]
  inputs:
    level: {type: integer, label: Your level, default: 4, min: 0}
  steps:
    teacher: {label: Teacher's least level, formula: 3 * level}

- name: Sleeper Tiers
  text: |
    Find the highest tier that your level has reached, and read its row. If the row has an interval,
    add 1 to its value for each full interval by which your level passes the tier. Below the first
    tier, the skill unlocks nothing.
  print: none
  inputs:
    skill: {type: link, to: [sleeper, weapon_skill], default: Throwing}
    level: {type: integer, default: 16, min: 0}
  steps:
    tier: max(start if level >= start else 0 for start in skill.levels)
    grows: {label: Still growing, formula: tier == skill.last_tier and skill.interval > 0}
    growth: floor((level - tier) / skill.interval) if grows else 0
    value: growth + sum(row.value or 0 for row in skill.tiers if row.level == tier)
    relief: sum(row.relief or 0 for row in skill.tiers if row.level == tier)
    complete: skill.complete_at > 0 and level >= skill.complete_at
  show: [tier, value, relief, complete]
  examples:
    - text: At level 15, [[Sword]] still does no more than let you use the weapon.
      given: {skill: Sword, level: 15}
      expect: {tier: 0}
    - text: One level later it wakes, and you attack twice in alternate rounds.
      given: {skill: Sword, level: 16}
      expect: {tier: 16}
    - text: The last tier adds a third attack, and you keep the double damage from level 29.
      given: {skill: Sword, level: 35}
      expect: {tier: 35}
    - text: A leader four levels past the tier has three followers.
      given: {skill: Leadership, level: 19}
      expect: {value: 3}
