- name: Skill Check
  text: |
    Make one when what you try could go wrong.
  inputs:
    skill: {type: integer, label: Skill level, default: 5, min: 0}
    stat: {type: integer, default: 4}
    modifier: {type: modifier, default: 0}
    dc: {type: integer, label: DC, default: 15}
  from_row:
    skills: {skill: row.level, stat: row.total - row.level}
  steps:
    die: d10
    skill_total:
      label: Skill Total
      formula: skill + stat + modifier
      text: |
        **Find your Skill Total.** Add the skill's level, the stat that fits your approach, and any
        modifiers.
    total:
      formula: die + skill_total
      text: |
        **Roll the die.** Add `dice: d10` to your Skill Total.
    success:
      formula: total >= dc
      text: |
        **Compare it with the DC.** You succeed if you equal or beat it.
  show: [success, total]
  examples:
    - text: |
        Maren hauls herself up a slick wall by main strength. The GM calls it DC `= +dc`.

        Climbing `= +skill` and Strength `= +stat` give a Skill Total of `= skill_total`. She rolls
        `= die` for `= total`, and slides back down.
      given: {skill: 6, stat: 5, dc: 20, die: 7}
      expect: {total: 18, success: false}

- name: Opposed Check
  text: |
    Both sides roll, each with the skill and stat that suit what they are doing.
  inputs:
    attacker: {type: integer, label: Attacker's total, default: 9}
    defender: {type: integer, label: Defender's total, default: 9}
  steps:
    attacker_die: {label: Attacker's die, formula: d10}
    defender_die: {label: Defender's die, formula: d10}
    attacker_roll:
      label: Attacker's roll
      formula: attacker_die + attacker
      text: |
        **The attacker rolls.** They add `dice: d10` to their Skill Total.
    defender_roll:
      label: Defender's roll
      formula: defender_die + defender
      text: |
        **The defender rolls.** They add another `dice: d10` to theirs.
    attacker_wins:
      formula: attacker_roll > defender_roll
      text: |
        **The higher total wins.** A tie goes to the defender.
  show: [attacker_wins]
  examples:
    - text: |
        Maren tries to throw the Town Guard. Her Grappling total is `= +attacker`, and his is
        `= +defender`.

        She rolls `= attacker_die` and he rolls `= defender_die`, so both
        come to `= attacker_roll`. On a tie, he keeps his feet.
      given: {attacker: 9, defender: 7, attacker_die: 4, defender_die: 6}
      expect: {attacker_wins: false}
