- name: Studying a New Weapon
  text: What [[Quick Study]] gives you in a new type of weapon.
  inputs:
    best: {type: integer, label: Best Weapon Skill points, default: 20, min: 0}
    bought: {type: integer, label: Points spent, default: 3, min: 0, max: 3}
  steps:
    granted: floor(best * 3 / 4)
    points: granted + bought
  show: [points]
  examples:
    - text: A swordsman finds an enchanted axe, and learns it at his next level.
      given: {best: 20, bought: 3}
      expect: {granted: 15, points: 18}

- name: Absorption by Level
  text: |
    The most that [[Damage Absorption]] can take off a blow, if you retake it as soon as you may.
  inputs:
    first: {type: integer, label: First taken at level, default: 5, min: 5}
    level: {type: integer, default: 10, min: 1, from: sheet.level}
  steps:
    ranks: max(0, 1 + floor((level - first) / 5))
    absorbed: 3 * ranks
  show: [absorbed]
  examples:
    - text: Having waited until level 20 for the first rank, you get the second at 25.
      given: {first: 20, level: 25}
      expect: {ranks: 2, absorbed: 6}

- name: Miracles
  text: The numbers behind a Paladin's healing and heartening feats.
  inputs:
    level: &level {type: integer, default: 1, min: 1, max: 41, from: sheet.level}
    willpower: {type: integer, default: 20, min: 0, from: sheet.willpower}
    hit_points: {type: integer, label: Current HP, default: 18, min: 0, from: sheet.hit_points}
    silvered: {type: boolean, label: Silvered Steel, default: no}
  steps:
    bless: {label: Bless heals, formula: 3 + silvered}
    prayer: {label: Prayer heals, formula: level + floor(willpower / 3) + silvered}
    sacrifice:
      label: Sacrifice heals
      formula: floor(hit_points / 2) + level + floor(willpower / 3)
    courage: {label: Courage or Valour, formula: 3 + silvered}
    valour: {label: Miraculous Valour, formula: 6 + silvered}
    mana: {label: Mana from a rest, formula: floor(willpower / 3)}
  show: [bless, prayer, sacrifice, courage, valour, mana]
  examples:
    - text: A Paladin prays with a silvered blade in hand.
      given: {silvered: yes}
      expect: {bless: 4, courage: 4, valour: 7}

- name: Brewing
  text: |
    The strength of what a Ranger, an Assassin or an [[Alchemist]] makes. The base matters to
    healing potions alone.
  inputs:
    healing:
      type: integer
      label: Healing Skill
      default: 10
      min: 0
      from: sheet.skills["Healing Skill"].points
    sneaking:
      type: integer
      label: Sneaking Skill
      default: 12
      min: 0
      from: sheet.skills["Sneaking Skill"].points
    base: {type: choice, of: [Water, Water of Palas, Wine of Palas], default: Water}
  steps:
    potion:
      label: Potion heals
      formula: healing * (3 if base == "Wine of Palas" else 2 if base == "Water of Palas" else 1)
    antidote: healing
    poison: d6 + floor(sneaking / 3)
  show: [potion, antidote, poison]

- name: Improvised Trap
  text: A trip-and-release trap made from whatever lies to hand.
  inputs:
    survival:
      type: integer
      label: Survival Skill
      default: 9
      min: 0
      from: sheet.skills["Survival Skill"].points
  steps:
    minutes: {label: Minutes to build, formula: d6 * 10}
    damage: (floor(survival / 3))d4!
  show: [damage, minutes]

- name: Raging
  text: |
    How often a [[Rage]] or a [[Berserk Rage]] can be called on, and for how long. See
    [[Uses per day]].
  inputs:
    level: *level
  steps:
    uses: {label: Uses per day, formula: "max(1, floor(level / 3))"}
    rounds: d4 + level
  show: [uses, rounds]

- name: Spending Chi
  text: What some Chi buys through [[Chi Critical]] or [[Chi Disruption]].
  inputs:
    chi: {type: integer, default: 12, min: 1}
    rounds: {type: integer, label: Rounds of disruption, default: 3, min: 1}
  steps:
    threat: {label: Added threat range, formula: floor(chi / 4)}
    penalty: {label: Disruption, formula: floor(chi / rounds)}
  show: [threat, penalty]
  examples:
    - text: An Assassin breaks a foe's Defense for three rounds.
      given: {chi: 12, rounds: 3}
      expect: {penalty: 4}
    - text: The same Chi could be spread thinly over twelve.
      given: {chi: 12, rounds: 12}
      expect: {penalty: 1}
