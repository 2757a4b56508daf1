- name: Attack
  text: |
    Make an attack when you strike at one of the GM's characters, an NPC.
  inputs:
    weapon: &weapon {type: link, to: weapon, default: Broadsword}
    skill: &skill {type: integer, label: Weapon skill, default: 5, min: 0}
    stat: &stat {type: integer, default: 4}
    strength: &strength {type: integer, default: 4, min: 1, from: sheet.strength}
    modifier: {type: modifier, default: 0, group: Situation}
    npc_skill: {type: integer, label: NPC skill, default: 5, min: 0}
    dr: &dr {type: integer, label: Target's DR, default: 2, min: 0}
  from_row:
    weapons: {weapon: row.weapon, skill: row.total, stat: 0}
  steps:
    die: d10
    total:
      formula: die + skill + stat + weapon.atk + modifier
      text: |
        **Roll** `dice: d10`. Add your level in the weapon's skill, its stat, the weapon's Atk, and
        any modifiers.
    hit:
      formula: total >= npc_skill + 10
      text: |
        **Compare it with their Defense,** which is the NPC's skill plus 10. You hit if you equal or
        beat it.
    damage:
      formula: damage(weapon=weapon, strength=strength, dr=dr).damage if hit else 0
      text: |
        **On a hit,** deal [[mechanic:Damage|damage]].
  show: [hit, damage]
  examples:
    - text: |
        *Maren lunges with her rapier at a bravo whose skill is `= npc_skill`, for a Defense of
        `= npc_skill + 10`.*

        She rolls `= die`, and adds `= skill` for her skill, `= stat`
        for her Coordination and `= weapon.atk` for the rapier. That is `= total`: a hit.
      given: {weapon: Rapier, skill: 5, stat: 4, npc_skill: 6, die: 5}
      expect: {total: 17, hit: true}

- name: Damage
  text: |
    Every hit takes the weapon's own damage and some of your Strength, less what armour stops.
  inputs:
    weapon: *weapon
    strength: *strength
    dr: *dr
  steps:
    share:
      label: Strength share
      formula: floor(strength * weapon.class.share)
      text: |
        **Find your share of Strength,** rounding down: half of it for a Nimble weapon, all of it
        for a Balanced one, and one and a half times it for a Heavy one.
    weapon_roll: {label: Weapon's roll, formula: roll(weapon.damage)}
    blow:
      label: Before armour
      formula: weapon_roll + share
      text: |
        **Roll the weapon's damage,** and add that share.
    damage:
      formula: max(0, blow - dr)
      text: |
        **Take off the target's Damage Reduction** (DR). What is left, if any, comes off their hit
        points.
  show: [damage]
  examples:
    - text: |
        *Maren's rapier meets a leather jerkin, whose DR is `= dr`.*

        The rapier's damage is `= weapon.damage`, and she rolls `= weapon_roll`. It is
        Nimble, so her Strength of `= strength` adds `= share`. The jerkin brings that `= blow` down
        to `= damage` damage.
      given: {weapon: Rapier, strength: 5, dr: 2, weapon_roll: [4]}
      expect: {share: 2, damage: 7}

- name: Defense
  text: |
    When you are attacked, either guard with your weapon or get out of the way. The GM decides how
    an enemy tests the number; see [[Rolling against a character]].
  inputs:
    weapon: *weapon
    skill: *skill
    stat: *stat
    speed: {type: integer, default: 4, from: sheet.speed + sheet.speed_penalty}
    dodge: {type: integer, default: 3, min: 0, from: 'sheet.skills["Dodge"].level'}
  steps:
    parrying:
      formula: skill + stat + weapon.parry
      text: |
        **To parry,** add your level in the weapon's skill, its stat, and the weapon's Parry.
    evading:
      formula: speed + dodge
      text: |
        **To evade,** add your Speed and your level in [[Dodge]].
  show: [parrying, evading]
  examples:
    - text: |
        Maren's skill of `= skill`, her Coordination of `= stat` and her rapier's `= weapon.parry`
        let her parry at `= parrying`. Caught without it, she would evade at only `= evading`.
      given: {weapon: Rapier, skill: 5, stat: 4, speed: 4, dodge: 3}
      expect: {parrying: 12, evading: 7}
