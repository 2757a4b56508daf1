- name: Melee Attack
  id: attack
  aliases: [Attack]
  text: |
    Make a melee attack when you strike at a foe hand to hand.

    > [!quote]
    > **d20 + ranks + Dexterity**<br>must reach the armor rating
  inputs:
    group: &group
      type: link
      to: weapon_group
      label: Weapon group
      hint: Only for reading ranks off a sheet
      default: Lances, Spears and Javelins
    ranks: &ranks {type: integer, default: 3, min: 0, from: "sheet.groups[group].ranks"}
    dexterity: &dexterity {type: modifier, default: 1, from: sheet.dexterity}
    modifier: &modifier {type: modifier, hint: Miscellaneous and situational, default: 0, group: Situation}
    armor_rating: &armor_rating {type: integer, default: 14}
    club: &club {type: boolean, hint: Real or makeshift, default: false, group: Situation}
    untrained_rider: &untrained_rider
      {type: boolean, hint: "Mounted, without the training for it", default: false, group: Situation}
    weapon_dice: &weapon_dice {type: dice, label: Base damage, default: d8}
    strength: &strength {type: modifier, default: 2, from: sheet.strength}
    extra: &extra {type: modifier, label: Extra damage, hint: Magic and the like, default: 0, group: Situation}
  from_row: &by_hand
    weapons:
      if: row.adds_strength
      ranks: sheet.groups[row.group].ranks or 0
      club: row.club
      weapon_dice: row.dice
  steps: &steps
    bonus: &bonus
      formula: ranks + dexterity + modifier - (4 if untrained_rider else 0)
      text: |
        **Add up your bonus:** your ranks in the weapon's group, your Dexterity, and any modifiers.
        Take off 4 if you are mounted without the training for it.
    target:
      label: Rating to reach
      formula: armor_rating + (0 if ranks > 0 or club else 4)
      text: |
        **Find the armor rating.** It counts as 4 higher if you have no rank in the group, unless
        your weapon is a club.
    needed: &needed {label: Roll needed, formula: "min(20, max(3, target - bonus))"}
    die: d20
    total: die + bonus
    hit: &hit
      formula: die >= needed
      text: |
        **Roll to hit.** Roll `dice: d20` and add your bonus. You hit if you reach the armor rating.
        Whatever the total, a one or a two on the die misses, and a 20 hits.
    critical: &critical
      formula: die == 20 and d20 >= needed
      text: |
        **On a 20, roll to hit again.** If that hits too, the attack is critical.
    blow: &blow {label: Damage dice, formula: roll(weapon_dice) * (2 if critical else 1)}
    damage:
      formula: max(0, blow + strength + extra) if hit else 0
      text: |
        **Deal damage.** Roll the weapon's dice, and double the result on a critical. Then add your
        Strength, and any extra damage from magic.
  show: [hit, critical, damage]
  examples:
    - text: |
        *The Outrider thrusts a spear at a bandit whose armor rating is `= armor_rating`.*

        With `= ranks` ranks and Dexterity `= dexterity`, her bonus is `= bonus`. She rolls `= die`,
        which makes `= die + bonus`: just enough. The spear's die shows `= blow`, and Strength
        makes it `= damage`.
      given: {ranks: 4, dexterity: 1, armor_rating: 14, strength: 2, die: 9, blow: 5}
      expect: {hit: true, damage: 7}

- name: Thrown Attack
  text: |
    Throwing a weapon works just as a [[Melee Attack]] does, and adds your Strength to the damage.
    Anyone can throw a club, real or makeshift, with no penalty.
  print: [text, examples]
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
  from_row: *by_hand
  steps: *steps
  show: [hit, critical, damage]
  examples:
    - text: |
        *Disarmed, the Outrider hurls a stool, which serves as a club.*

        She has no rank in clubs, but the armor rating stays at `= target`. She rolls `= die` and
        adds her Dexterity, for `= die + bonus`. A hit: `= blow` on the die and her Strength make
        `= damage` damage.
      given: {ranks: 0, dexterity: 1, armor_rating: 14, club: true, strength: 2, die: 15, blow: 3}
      expect: {hit: true, damage: 5}

- name: Missile Attack
  text: |
    A bow, a crossbow or a sling follows the steps of a [[Melee Attack]] too. The weapon does the
    work, so you add no Strength to its damage, even on a critical hit.
  print: [text, examples]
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
      if: not row.adds_strength
      ranks: sheet.groups[row.group].ranks or 0
      weapon_dice: row.dice
  steps:
    bonus: *bonus
    target:
      label: Rating to reach
      formula: armor_rating + (0 if ranks > 0 else 4)
      text: |
        **Find the armor rating.** It counts as 4 higher if you have no rank in the group.
    needed: *needed
    die: d20
    total: die + bonus
    hit: *hit
    critical: *critical
    blow: *blow
    damage:
      formula: max(0, blow + extra) if hit else 0
      text: |
        **Deal damage.** Roll the weapon's dice, and double the result on a critical. Then add any extra
        damage from magic.
  show: [hit, critical, damage]
  examples:
    - text: |
        *The Outrider slings a stone at a fleeing lookout.*

        She has `= ranks` rank, and must reach `= target`. She rolls `= die`, and her second roll hits too: a
        critical. The sling's die shows `= blow / 2`, and doubling that makes `= damage` damage.
      given: {ranks: 1, weapon_dice: d4, die: 20, critical: true, blow: 6}
      expect: {damage: 6}
