- name: Weapon Workshop
  text: |
    Modifications never change a weapon's reach, range or Thrown Skill. The DM judges whether one is metal enough to be [[Mercurial]].
  inputs:
    weapon: {type: link, to: weapon, default: Long Sword}
    mods: {type: link, to: weapon_mod, label: Modifications, many: true, default: [Custom Weighted]}
    damage_type:
      type: choice
      of: [Piercing, Slashing, Bludgeoning]
      default: Slashing
      hint: Matters only to the critical figures
  requires:
    - test: all(len(mod.fits) == 0 or weapon.type in mod.fits for mod in mods)
      text: Modifications that fit the weapon's type
    - test: not (entry("Folded") in mods and (entry("Keen") in mods or entry("Tempered") in mods))
      text: no Keen or Tempered on a Folded weapon
    - test: entry("Keen") not in mods or weapon.slashing != none or weapon.piercing != none
      text: an edge or a point for Keen
    - test: >-
        entry("Channeled") not in mods or (weapon.piercing != none and entry("Mercurial") not in
        mods)
      text: a piercing weapon that is not Mercurial for Channeled
    - test: >-
        entry("Mercurial") not in mods or (weapon.bludgeoning != none and weapon.type not in
        ["Whip", "Segmented Sword", "Large Segmented Sword"])
      text: a bludgeoning weapon, neither whip nor segmented sword, for Mercurial
  steps:
    cost:
      formula: >-
        weapon.cost * (1 + sum(mod.surcharge for mod in mods)) + sum(mod.fee for mod in mods if
        mod.fee)
      text: |
        **Work out the price.** Add each modification's multiple of the base price to that price,
        and then any flat fee.
    lowest: {label: Lowest price, formula: cost.low}
    weight: weapon.weight + sum(mod.weight for mod in mods if mod.weight)
    piercing: weapon.piercing + sum(mod.piercing or 0 for mod in mods)
    slashing:
      formula: weapon.slashing + sum(mod.slashing or 0 for mod in mods)
      text: |
        **Add up the figures.** Each modification adds its own to the weapon's damage, skills,
        weight and minimum Strength.
    bludgeoning: weapon.bludgeoning + sum(mod.bludgeoning or 0 for mod in mods)
    active:
      label: Critical mods
      formula: "[mod for mod in mods if damage_type in mod.critical_with]"
    threat:
      label: Threat range
      formula: weapon.threat + sum(mod.threat or 0 for mod in active)
      text: |
        **Improve its criticals.** A change to threat range or multiplier counts only for the types
        of damage that the modification names.
    multiplier:
      label: Multiplier
      formula: weapon.multiplier + sum(mod.multiplier or 0 for mod in active)
    skill: {label: Weapon Skill, formula: weapon.skill + sum(mod.skill or 0 for mod in mods)}
    melee: {label: Melee Skill, formula: weapon.melee + sum(mod.melee or 0 for mod in mods)}
    parry: {label: Parry Skill, formula: weapon.parry + sum(mod.parry or 0 for mod in mods)}
    min_strength:
      label: Min Strength
      formula: weapon.min_strength + sum(mod.min_strength or 0 for mod in mods)
    quarters: {label: Quarters gained, formula: sum(mod.durability or 0 for mod in mods) / 25}
    durability:
      formula: weapon.durability + quarters * floor(weapon.durability / 4)
      text: |
        **Adjust its durability** by a quarter of the original, rounded down, for every 25% gained
        or lost.
  show:
    [cost, weight, piercing, slashing, bludgeoning, threat, multiplier, skill, melee, parry,
     min_strength, durability]
  examples:
    - text: |
        Tavian dreams of the finest [[Nodachi]] that money can buy: [[Custom Weighted]], [[Folded]],
        [[Jagged]] and [[Mercurial]]. From a plain blade at `= weapon.cost.low`, the smith's bill
        would climb to `= lowest`. For that he would slash for `= slashing`, with a threat range of
        `= threat` and a multiplier of `= multiplier`. It would weigh `= weight`, and need Strength
        `= min_strength`.
      given: {weapon: Nodachi, mods: [Custom Weighted, Folded, Jagged, Mercurial]}
      expect:
        lowest: 3300 gp
        weight: 6 lb
        slashing: 3d6!+3
        threat: 4
        multiplier: 3
        skill: -1
        melee: 5
        parry: 2
        min_strength: 13
        durability: 12

- name: Armour Workshop
  text: |
    A suit that ends up Heavy has that class's penalties: −4 to Sneaking and −2 on grapple checks.
  inputs:
    armour: {type: link, to: armour, default: Scale Mail}
    plated: {type: boolean, label: Half Plate, default: no}
    mods: {type: link, to: armour_mod, label: Modifications, many: true, optional: true}
  requires:
    - test: armour.class != "Add-on" and (not plated or armour.class in ["Light", "Medium"])
      text: A whole suit, which must be Light or Medium to take Half Plate
    - test: entry("Fine") not in mods or armour.make == "Mail"
      text: mail for Fine
    - test: entry("Bladed") not in mods or plated or armour.make in ["Mail", "Plate"]
      text: metal for Bladed
  steps:
    parts: '[armour, entry("Half Plate")] if plated else [armour]'
    class:
      formula: armour.class if not plated else "Medium" if armour.class == "Light" else "Heavy"
      text: |
        **Choose a suit.** You may lay [[Half Plate]] over a Light or Medium one, which adds every
        figure and makes it one class heavier.
    cost:
      formula: sum(part.cost for part in parts) * (1 + sum(mod.surcharge for mod in mods))
      text: |
        **Work out the price.** Add each modification's multiple of the base price to that price.
    lowest: {label: Lowest price, formula: cost.low}
    weight: sum(part.weight for part in parts) * (1 + sum(mod.weight or 0 for mod in mods) / 100)
    defense:
      formula: sum(part.defense for part in parts) + sum(mod.defense or 0 for mod in mods)
      text: |
        **Add up the figures.** A modification can ease an Athletic or Agility penalty, but never
        turn it into a bonus.
    piercing:
      label: DR piercing
      formula: sum(part.piercing for part in parts) + sum(mod.piercing or 0 for mod in mods)
    slashing:
      label: DR slashing
      formula: sum(part.slashing for part in parts) + sum(mod.slashing or 0 for mod in mods)
    bludgeoning:
      label: DR bludgeoning
      formula: sum(part.bludgeoning for part in parts) + sum(mod.bludgeoning or 0 for mod in mods)
    athletic: >-
      min(max(0, armour.athletic), sum(part.athletic for part in parts) + sum(mod.athletic or 0 for
      mod in mods))
    agility: >-
      min(max(0, armour.agility), sum(part.agility for part in parts) + sum(mod.agility or 0 for mod
      in mods))
    parry: {label: Parry Skill, formula: sum(part.parry or 0 for part in parts)}
    critical_defense:
      label: Critical Defense
      formula: sum(mod.critical_defense or 0 for mod in mods)
    min_strength:
      label: Min Strength
      formula: sum(part.min_strength for part in parts) + sum(mod.min_strength or 0 for mod in mods)
    durability:
      formula: >-
        floor(sum(part.durability for part in parts) * (1 + sum(mod.durability or 0 for mod in mods)
        / 100))
      text: |
        **Adjust weight and durability.** Add the percentages together, and apply them to the
        unmodified suit.
  show:
    [class, cost, weight, defense, piercing, slashing, bludgeoning, athletic, agility, parry,
     critical_defense, min_strength, durability]
  examples:
    - text: |
        A viscount orders [[Full Plate]], both [[Reinforced]] and a [[Masterwork]]. The plain suit's
        `= armour.cost.low` becomes `= lowest`. It gives Defense `= defense`, and stops `= piercing`
        from a thrust, `= slashing` from a slash and `= bludgeoning` from a hammer. He will need
        Strength `= min_strength` to wear it.
      given: {armour: Full Plate, mods: [Reinforced, Masterwork]}
      expect:
        lowest: 1600 gp
        weight: 45 lb
        defense: 12
        piercing: 6
        slashing: 9
        bludgeoning: 5
        athletic: -6
        agility: -3
        critical_defense: 1
        min_strength: 16
        durability: 37
    - given: {armour: Scale Mail, plated: yes}
      expect:
        class: Heavy
        cost: 270-330 gp
        weight: 32 lb
        defense: 9
        piercing: 3
        slashing: 5
        bludgeoning: 4
        athletic: -6
        agility: -3
        min_strength: 12
        durability: 30
