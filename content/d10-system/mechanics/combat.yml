- name: Attack
  text: |
    For a blow at an NPC, one of the GM's characters.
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
    die:
      formula: d10
      text: |
        **Roll the die.** One `dice: d10` settles the blow, whatever weapon you are holding.
    total:
      formula: die + skill + stat + weapon.atk + modifier
      text: |
        **Add your bonus.** Count your level in the weapon's skill, its stat, the weapon's Atk, and
        any modifiers.
    hit:
      formula: total >= npc_skill + 10
      text: |
        **Reach their Defense.** It is the NPC's skill plus 10. You hit if your total equals or beats
        it.
    damage:
      formula: damage(weapon=weapon, strength=strength, dr=dr).damage if hit else 0
      text: |
        **Make it count.** If you have hit, go on to the three steps that work out your
        [[mechanic:Damage|damage]].
  show: [hit, damage]
  examples:
    - text: |
        Maren lunges with her [[Rapier|rapier]] at a bravo whose skill is `= +npc_skill`, which gives
        him a Defense of `= npc_skill + 10`.

        She rolls `= die`, and adds `= +skill` for her skill, `= +stat` for her Coordination and
        `= weapon.atk` for the rapier.

        That comes to `= total`. It beats his Defense with a point to spare, so the thrust goes home,
        and she picks up her damage die.
      given: {weapon: Rapier, skill: 5, stat: 4, npc_skill: 6, die: 5}
      expect: {total: 17, hit: true}

- name: Damage
  text: |
    Every hit is worked out in the same way, whether it comes from a fist or a halberd.
  print: [text, steps]
  inputs:
    weapon: *weapon
    strength: *strength
    dr: *dr
  steps:
    share:
      label: Strength share
      formula: floor(strength * weapon.class.share)
      text: |
        **Share out your Strength.** Nimble weapons take half, Balanced all, and Heavy half as much
        again. Round down.
    weapon_roll: {label: Weapon's roll, formula: roll(weapon.damage)}
    blow:
      label: Before armour
      formula: weapon_roll + share
      text: |
        **Roll the weapon's damage.** Add that share to whatever the dice show.
    damage:
      formula: max(0, blow - dr)
      text: |
        **Take off the target's DR.** Any damage left comes off their hit points.
  show: [damage]
  examples:
    - text: |
        Maren's rapier meets a leather jerkin, whose DR is `= dr`.

        The rapier's damage is `= weapon.damage`, and she rolls `= weapon_roll`. It is
        Nimble, so her Strength of `= strength` adds `= share`. The jerkin brings that `= blow` down
        to `= damage` damage.
      given: {weapon: Rapier, strength: 5, dr: 2, weapon_roll: [4]}
      expect: {share: 2, damage: 7}

- name: Defense
  text: |
    When you are attacked, either guard with your weapon or get out of the way. The GM decides how
    an enemy [[Rolling against a character|tests the number]].
  print: [text, steps]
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
        **Parry with a weapon.** Add your level in the weapon's skill, its stat, and the weapon's Parry.
    evading:
      formula: speed + dodge
      text: |
        **Or get out of the way.** To evade, add your Speed, after any penalty from armour, and your
        level in [[Dodge]].
  show: [parrying, evading]
  examples:
    - text: |
        Maren's skill of `= skill`, her Coordination of `= stat` and her rapier's `= weapon.parry`
        let her parry at `= parrying`. Caught without it, she would evade at only `= evading`.
      given: {weapon: Rapier, skill: 5, stat: 4, speed: 4, dodge: 3}
      expect: {parrying: 12, evading: 7}
