- name: Attack
  text: |
    Roll a d10, and add your weapon skill, its stat and the weapon's Atk. You hit if you reach the
    NPC's Defense, which is their skill plus 10.
  inputs:
    weapon: &weapon {type: link, to: weapon, default: Broadsword}
    skill: &skill {type: integer, label: Weapon skill, default: 5, min: 0}
    stat: &stat {type: integer, default: 4}
    strength: &strength {type: integer, default: 4, min: 1, from: sheet.strength}
    modifier: {type: modifier, default: 0}
    npc_skill: {type: integer, label: NPC skill, default: 5, min: 0}
    dr: &dr {type: integer, label: Target's DR, default: 2, min: 0}
  from_row:
    weapons: {weapon: row.weapon, skill: 0, stat: row.total}
  steps:
    total: d10 + skill + stat + weapon.atk + modifier
    hit: total >= npc_skill + 10
    damage: damage(weapon=weapon, strength=strength, dr=dr).damage if hit else 0
  show: [hit, damage]

- name: Damage
  text: |
    Roll the weapon's damage, add its class's share of your Strength, and take off the target's
    Damage Reduction (DR); see [[Rounding damage]].
  inputs:
    weapon: *weapon
    strength: *strength
    dr: *dr
  steps:
    share: {label: Strength share, formula: floor(strength * weapon.class.share)}
    blow: roll(weapon.damage) + share
    damage: max(0, blow - dr)
  show: [damage]
  examples:
    - text: A duellist's rapier meets a leather jerkin. The die shows 4, and the rapier adds 3.
      given: {weapon: Rapier, strength: 5, dr: 2, blow: 9}
      expect: {share: 2, damage: 7}

- name: Defense
  text: You can guard with your weapon or get out of the way; see [[Parrying]].
  inputs:
    weapon: *weapon
    skill: *skill
    stat: *stat
    speed: {type: integer, default: 4, from: sheet.speed + sheet.speed_penalty}
    dodge: {type: integer, default: 3, min: 0, from: 'sheet.skills["Dodge"].level'}
  steps:
    parrying: skill + stat + weapon.parry
    evading: speed + dodge
  show: [parrying, evading]
