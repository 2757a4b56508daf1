- name: Melee Attack
  id: attack
  aliases: [Attack]
  text: |
    [[attacks#Rolling to hit|Roll to hit]]. A blow struck hand to hand adds your Strength to its
    damage.
  inputs:
    group: &group
      type: link
      to: weapon_group
      label: Weapon group
      hint: Only for reading ranks off a sheet
      default: Lances, Spears and Javelins
    ranks: &ranks {type: integer, default: 3, min: 0, from: "sheet.groups[group].ranks"}
    dexterity: &dexterity {type: modifier, default: 1, from: sheet.dexterity}
    modifier: &modifier {type: modifier, hint: Miscellaneous and situational, default: 0}
    armor_rating: &armor_rating {type: integer, default: 14}
    club: &club {type: boolean, hint: Real or makeshift, default: false}
    untrained_rider: &untrained_rider
      {type: boolean, hint: "Mounted, without the training for it", default: false}
    weapon_dice: &weapon_dice {type: dice, label: Base damage, default: d8}
    strength: &strength {type: modifier, default: 2, from: sheet.strength}
    extra: &extra {type: modifier, label: Extra damage, hint: Magic and the like, default: 0}
  from_row:
    weapons:
      ranks: sheet.groups[row.group].ranks or 0
      weapon_dice: row.dice
      strength: sheet.strength if row.adds_strength else 0
  steps: &steps
    bonus: &bonus ranks + dexterity + modifier - (4 if untrained_rider else 0)
    target: armor_rating + (0 if ranks > 0 or club else 4)
    needed: &needed {label: Roll needed, formula: "min(20, max(3, target - bonus))"}
    die: d20
    hit: &hit die >= needed
    critical: &critical die == 20 and d20 >= needed
    blow: &blow roll(weapon_dice) * (2 if critical else 1)
    damage: max(0, blow + strength + extra) if hit else 0
  show: [hit, critical, damage]

- name: Thrown Attack
  text: |
    [[attacks#Rolling to hit|Roll to hit]]. A thrown weapon adds your Strength to its damage. Anyone
    can throw a club, real or makeshift, with no penalty.
  inputs:
    group: *group
    ranks: *ranks
    dexterity: *dexterity
    modifier: *modifier
    armor_rating: *armor_rating
    club: *club
    untrained_rider: *untrained_rider
    weapon_dice: {<<: *weapon_dice, default: d4}
    strength: *strength
    extra: *extra
  from_row:
    weapons:
      ranks: sheet.groups[row.group].ranks or 0
      weapon_dice: row.dice
      strength: sheet.strength if row.adds_strength else 0
  steps: *steps
  show: [hit, critical, damage]

- name: Missile Attack
  text: |
    [[attacks#Rolling to hit|Roll to hit]]. A bow, a crossbow or a sling adds no Strength to its
    damage, even on a critical hit.
  inputs:
    group: {<<: *group, default: "Martial Arts Weapons, Rope, Chain, Nets, and Slings"}
    ranks: *ranks
    dexterity: *dexterity
    modifier: *modifier
    armor_rating: *armor_rating
    untrained_rider: *untrained_rider
    weapon_dice: {<<: *weapon_dice, default: d6}
    extra: *extra
  from_row:
    weapons:
      ranks: sheet.groups[row.group].ranks or 0
      weapon_dice: row.dice
  steps:
    bonus: *bonus
    target: armor_rating + (0 if ranks > 0 else 4)
    needed: *needed
    die: d20
    hit: *hit
    critical: *critical
    blow: *blow
    damage: max(0, blow + extra) if hit else 0
  show: [hit, critical, damage]
