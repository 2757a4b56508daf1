- name: Studying a New Weapon
  text: What [[Quick Study]] gives you in a new type of weapon.
  print: none
  inputs:
    best: {type: integer, label: Best Weapon Skill points, default: 20, min: 0}
    bought: {type: integer, label: Points spent, default: 3, min: 0, max: 3}
  steps:
    granted:
      formula: floor(best * 3 / 4)
      text: |
        **Take three quarters** of your points in your best type of weapon, rounding down.
    points:
      formula: granted + bought
      text: |
        **Add any points** that you spend at the same level.
  show: [points]
  examples:
    - given: {best: 20, bought: 3}
      expect: {granted: 15, points: 18}

- name: Absorption by Level
  text: |
    The most that [[Damage Absorption]] can take off a blow, if you retake it as soon as you may.
  print: none
  inputs:
    first: {type: integer, label: First taken at level, default: 5, min: 5}
    level: {type: integer, default: 10, min: 1, from: sheet.level}
  steps:
    ranks:
      formula: max(0, 1 + floor((level - first) / 5))
      text: |
        **Count the ranks:** one when you first take the feat, and another every 5 levels.
    absorbed:
      formula: 3 * ranks
      text: |
        **Take 3 off each blow** for every rank.
  show: [absorbed]
  examples:
    - given: {first: 20, level: 25}
      expect: {ranks: 2, absorbed: 6}

- name: Miracles
  text: The numbers behind a Paladin's healing and heartening feats.
  print: none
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
    - given: {silvered: yes}
      expect: {bless: 4, courage: 4, valour: 7}

- name: Brewing
  text: |
    The strength of what a Ranger, an Assassin or an [[Alchemist]] makes. The base matters to

    healing potions alone.
  print: none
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
  text: |
    With nothing better to hand, you can rig a trip-and-release trap from whatever lies about. It
    takes `dice: d6*10` minutes, and deals `dice: d4!` for each point of your Survival bonus.
  print: [text]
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
  print: none
  inputs:
    level: *level
  steps:
    uses: {label: Uses per day, formula: "max(1, floor(level / 3))"}
    rounds: d4 + level
  show: [uses, rounds]

- name: Spending Chi
  text: What some Chi buys through [[Chi Critical]] or [[Chi Disruption]].
  print: none
  inputs:
    chi: {type: integer, default: 12, min: 1}
    rounds: {type: integer, label: Rounds of disruption, default: 3, min: 1}
  steps:
    threat: {label: Added threat range, formula: floor(chi / 4)}
    penalty: {label: Disruption, formula: floor(chi / rounds)}
  show: [threat, penalty]
  examples:
    - given: {chi: 12, rounds: 3}
      expect: {penalty: 4}
    - given: {chi: 12, rounds: 12}
      expect: {penalty: 1}
