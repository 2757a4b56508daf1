- name: Skill Check
  text: |
    Roll a d10 and add your Skill Total. You succeed if you reach the Difficulty Class (DC); see
    [[Meeting the number]].
  inputs:
    skill: {type: integer, label: Skill level, default: 5, min: 0}
    stat: {type: integer, default: 4}
    modifier: {type: modifier, default: 0}
    dc: {type: integer, label: DC, default: 15}
  from_row:
    skills: {skill: row.level, stat: row.total - row.level}
  steps:
    die: d10
    skill_total: {label: Skill Total, formula: skill + stat + modifier}
    total: die + skill_total
    success: total >= dc
  show: [success, total]
  examples:
    - text: You try to haul yourself up a slick wall by main strength, and slide back down.
      given: {skill: 6, stat: 5, dc: 20, die: 7}
      expect: {total: 18, success: false}

- name: Opposed Check
  text: |
    Each side rolls a d10 and adds their own Skill Total. The attacker has to beat the defender,
    since a tie is not enough; see [[Both sides roll]].
  inputs:
    attacker: {type: integer, label: Attacker's total, default: 9}
    defender: {type: integer, label: Defender's total, default: 9}
  steps:
    attacker_roll: {label: Attacker's roll, formula: d10 + attacker}
    defender_roll: {label: Defender's roll, formula: d10 + defender}
    attacker_wins: attacker_roll > defender_roll
  show: [attacker_wins]
