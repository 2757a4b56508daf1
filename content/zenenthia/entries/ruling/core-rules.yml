- name: Ties
  topic: Core rules
  sort: Reading
  text: |
    Only attacks and climbing say what a tie means. Here a [[Check]] must beat its difficulty, a
    [[Roll Under]] must be below the stat, and a tied [[Opposed Check]] changes nothing.

- name: Checks with no difficulty
  topic: Core rules
  sort: Reading
  text: |
    Staying conscious, bleeding, endurance, lifting, escaping a net and several feats ask for a
    check and give no number. The one worked example of such a check, [[Staying in the Saddle]],
    rolls under the stat, so they all [[Roll Under]]. The dice stay at three, since more would
    punish high levels.

- name: Dice in a contest
  topic: Core rules
  sort: Reading
  text: |
    Opposed checks are introduced as a flat 3d6, but attacks, grapples, stuns and traps all gain a
    die every 8 levels. Here every roll that aims high does, the [[Opposed Check]] included.

- name: Thirds and rounding
  topic: Core rules
  sort: Reading
  text: |
    Many rules add "Strength" or a skill without saying how much. That is read as its
    [[checks#Bonuses|bonus]], unless the score itself is plainly a target or a quantity. Fractions
    round down unless a rule says otherwise, even below zero, so a skill total of −1 is a bonus of
    −1. Where bonuses to Strength damage are multiplied in more than one way, use only the largest.

- name: Hit points by level
  topic: Core rules
  sort: Reading
  text: |
    One passage gives levels 6 to 11 a d8 and a sixth of Vitality, and a summary gives a d4 and a
    third. [[Hit Point Gain]] follows the first. Each new band starts at the level named: 6, 12, 18
    and so on.

- name: Level 25
  topic: Core rules
  sort: Gap
  text: |
    The [[Experience]] table jumps from 24 to 26, and stops at 32. The DM sets the missing totals,
    and decides how much any challenge is worth.

- name: Skill limits
  topic: Core rules
  sort: Reading
  text: |
    The limit of 3 [[skills#Skill points|points]] in a skill also binds your starting points, though
    not those from class, profession or nation. Melee, Thrown and Ranged Attack Skill are one score
    each, as their descriptions suggest, although one aside counts them by weapon. Weapon Skill is
    kept by the Type in each weapon's entry.

- name: Strength and gear
  topic: Core rules
  sort: Reading
  text: |
    No penalty is given for being under an item's minimum Strength, so you simply cannot use it. The
    point of Vitality for great [[Strength]] comes once, when your lasting score first reaches 23.

- name: Professions and mastery
  topic: Core rules
  sort: Reading
  text: |
    Professional points are never tied to the levels of [[backgrounds#Mastery]]. Here one point buys
    one level, so that the best roll just reaches Renowned. You have one profession, and any that
    your nation adds. A grant of Weapon Skill that names no weapon goes to a type of your choice.

- name: Size, alignment and surprise
  topic: Core rules
  sort: Gap
  text: |
    The rules mention creature sizes, good and evil, and surprise, and define none of them. There is
    no bestiary either, since the author likes players to meet monsters fresh. The DM supplies all
    these; see [[checks#What the DM supplies]].

- name: Money and missing brackets
  topic: Core rules
  sort: Reading
  text: |
    No rate of exchange is given. This edition counts 10 cp to 1 sp and 10 sp to 1 gp. Where a
    [[gear#Prices|price]] is a range, the examples take its low end. A [[Torch]]'s burning time and
    a [[Courtier]]'s purse lack brackets, and both are read as adding 3 before multiplying. A
    [[Lamp]]'s paired figures are read as lamp and oil, and as clear and dim light.
