- name: Better Spell Progression
  aliases: [Better spells]
  text: |
    A [[Bard]] with this benefit uses the cleric's spell table, with one spell fewer at each level
    of spell, and so reaches higher levels of spell than other bards do. You still have no spells at
    level 1, and an ordinary bard's maximum for each level still binds you.
  print: [text]
  inputs:
    level: {type: integer, label: Bard level, default: 5, min: 1, from: sheet.level}
    cleric: {type: integer, label: Cleric's spells, hint: Of one spell level, default: 3, min: 0}
    maximum: {type: integer, label: Bard's maximum, optional: true, min: 1}
  steps:
    earned: max(0, cleric - 1) if level > 1 else 0
    spells: min(earned, maximum) if maximum else earned
  show: [spells]

- name: Learning a Spell
  text: |
    Start from your usual chance to learn. It is 20 points lower if the spell comes from a school
    other than yours, and nothing if your school bans it.
  print: [text, examples]
  inputs:
    usual: {type: integer, label: Usual chance (%), default: 70, min: 0, max: 100}
    other_school: {type: boolean, label: Another school's, default: true}
    banned: {type: boolean, default: false}
  steps:
    penalty: 20 if other_school else 0
    to_learn: {label: Chance (%), formula: "0 if banned else max(0, usual - penalty)"}
  show: [to_learn]
  examples:
    - text: |
        Ysolde, an elementalist, studies a book taken from a dark channeler. The spell is not banned
        to her, so her usual chance of `= usual`% falls to `= to_learn`%.
      given: {other_school: true, banned: false}
      expect: {penalty: 20}
