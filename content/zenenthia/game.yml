format: 1
title: Chronicles of Zenenthia
subtitle: Steel, skill and exploding dice
theme: tome
emblem: icon:griffin-symbol
quick_reference:
  [Check, Roll Under, Melee Attack, Ranged Attack, Defense, Damage, Dying,
   Wound Table, Cover Bonuses, Fumbles]
description: |
  A game of warriors in a world of little magic, where the choice of blade, armour and guard
  decides the fight.
blurb: |
  **The Zenenthians have sailed away. Magic is scarce. What is left is steel.**

  Take up the vows of a Paladin, the bow of a Ranger or the rage of a Berserkir. Fight for a lord as
  a Sword Master, for a crowd as a Gladiator, or for a purse as an Assassin. Then choose your blade
  and your guard with care, for damage dice explode, and any blow might be the last.

  Here is everything that players need: six classes, eleven nations, more than 150 feats, and an
  armoury in which every weapon has its uses, with rules for duelling, wrestling, archery and the
  mounted charge.
credits: |
  An unofficial restatement of a homebrew game that its author posted under the name of their
  campaign. The design and the world are the author's, who asks that nobody publish them as their
  own. The wording, the ready-made characters and the [[chapter:rulings|rulings]] are this
  edition's. The licence of the software that made this edition does not cover the game.
chapters:
  - part: Heroes
    emblem: icon:swordwoman
    chapters:
      - {chapter: summary, emblem: "icon:rolling-dices", tagline: "The whole game in a few minutes"}
      - {chapter: characters, emblem: "icon:quill-ink", tagline: "From five stats to a name"}
      - {chapter: checks, emblem: "icon:perspective-dice-six-faces-three",
         tagline: "Three dice, and a number to beat"}
      - {chapter: skills, emblem: "icon:archery-target", tagline: "What practice makes of you"}
      - {chapter: backgrounds, emblem: "icon:treasure-map",
         tagline: "Where you come from, and what you did there"}
      - {chapter: advancement, emblem: "icon:laurel-crown", run_on: true}
  - part: Battle and Peril
    emblem: icon:swords-emblem
    chapters:
      - {chapter: combat, emblem: "icon:crossed-swords", tagline: "Any blow might be the last"}
      - {chapter: tactics, emblem: "icon:sword-clash", tagline: "More than trading blows"}
      - {chapter: grappling, emblem: "icon:grab", run_on: true}
      - {chapter: missiles, emblem: "icon:high-shot", tagline: "Death from a distance"}
      - {chapter: riding, emblem: "icon:mounted-knight", run_on: true}
      - {chapter: injury, emblem: "icon:bleeding-heart",
         tagline: "What steel does, and what mends it"}
      - {chapter: adventuring, emblem: "icon:mountain-climbing",
         tagline: "The perils between the fights"}
  - part: Classes and Feats
    emblem: icon:black-knight-helm
    chapters:
      - {chapter: feats, emblem: "icon:sword-brandish",
         tagline: "What sets one warrior apart from another"}
      - {chapter: paladins, emblem: "icon:holy-grail", tagline: "Sworn to Palas"}
      - {chapter: rangers, emblem: "icon:bow-arrow", tagline: "Bow, herb and beast"}
      - {chapter: sword-masters, emblem: "icon:sword-spin", tagline: "A life given to the blade"}
      - {chapter: berserkirs, emblem: "icon:viking-helmet", tagline: "The fury of the ancestors"}
      - {chapter: gladiators, emblem: "icon:spartan-helmet", tagline: "They fight for the crowd"}
      - {chapter: assassins, emblem: "icon:hooded-assassin", tagline: "They fight for the purse"}
  - part: Arms and Equipment
    emblem: icon:battle-gear
    chapters:
      - {chapter: weapons, emblem: "icon:battle-axe", tagline: "Every blade has its uses"}
      - {chapter: protection, emblem: "icon:breastplate", tagline: "What turns the blow"}
      - {chapter: workshop, emblem: "icon:anvil-impact", tagline: "Made to your measure"}
      - {chapter: gear, emblem: "icon:knapsack", tagline: "What it costs, and what it weighs"}
  - part: At the Table
    emblem: icon:tabletop-players
    chapters:
      - {chapter: ready-made, emblem: "icon:three-friends", tagline: "Pick one, and play"}
      - {chapter: rulings, emblem: "icon:scales", tagline: "Where the source is unclear or silent"}

units:
  coin: {cp: 1, sp: 10, gp: 100}
  weight: {lb: 1}
  length: {in: 1, ft: 12}
  score: {pts: 1}

kinds:
  stat:
    columns: [text]
    emblem: icon:biceps

  skill:
    columns: [text]
    emblem: icon:archery-target

  class:
    plural: Classes
    columns: [stats, money]
    emblem: icon:black-knight-helm
    layout:
      - {fields: [stats, money], as: lines}
      - {fields: [text]}
      - {title: Class skills, fields: [skills], as: table}
    fields:
      stats: &stats
        type: group
        optional: true
        fields:
          strength: &change {type: modifier, optional: true}
          agility: *change
          perception: *change
          willpower: *change
          vitality: *change
      money: &price {type: amount, units: coin, optional: true}
      skills:
        type: group
        label: Class skills
        many: true
        key: skill
        fields:
          skill: {type: link, to: skill}
          start: {type: integer, label: Starting points, default: 0}
          first: {type: integer, label: Rises at level, optional: true}
          every: {type: integer, label: Then every, optional: true}

  feat:
    cards: true
    columns: [class, requires]
    emblem: icon:sword-brandish
    layout:
      - {fields: [class, mana, chi, requires], as: subtitle}
      - {fields: [text]}
      - {fields: [repeatable], as: tags}
    fields:
      class: {type: link, to: class, optional: true}
      requires: {type: condition, optional: true}
      open_to:
        type: condition
        hidden: true
        default: {test: not this.class or this.class == class, text: another class}
      mana: {type: integer, optional: true}
      chi: {type: integer, optional: true}
      repeatable: {type: boolean, optional: true}

  profession:
    columns: [stats, skills, points]
    emblem: icon:hand-saw
    layout:
      - {fields: [text]}
      - as: lines
        fields:
          - stats
          - skills
          - {label: Extra money, text: "{gold} gp"}
          - label: Professional points
            text: "{points}, for {spend_on}[; at double cost, {at_double_cost}]"
    fields:
      stats: *stats
      skills: &skills
        type: group
        optional: true
        fields:
          weapon: *change
          melee: {<<: *change, label: Melee Attack}
          ranged: {<<: *change, label: Ranged Attack}
          parrying: *change
          dodging: *change
          grappling: *change
          mounted: *change
          healing: *change
          survival: *change
          sneaking: *change
      gold: {type: dice, label: Extra gp, optional: true}
      points: {type: dice, label: Professional points, optional: true}
      spend_on: &trades {type: link, to: professional_skill, many: true, optional: true}
      at_double_cost: *trades

  professional_skill:
    columns: [text]
    emblem: icon:lockpicks

  mastery:
    label: Mastery level
    plural: Mastery levels
    columns: [points, bonus, text]
    emblem: icon:laurels
    layout:
      - {fields: [points, bonus], as: inline}
      - {fields: [text]}
    fields:
      points: integer
      bonus: modifier

  nation:
    columns: [stats, skills, hit_points, profession]
    emblem: icon:castle
    layout:
      - as: subtitle
        fields:
          - {text: "{stats}"}
          - {text: "{skills}"}
          - {text: "{hit_points} hit points"}
          - {text: "{profession} as a free profession"}
      - {fields: [text]}
    fields:
      stats: *stats
      skills: *skills
      hit_points: *change
      profession: {type: link, to: profession, label: Free profession, optional: true}

  weapon:
    cards: true
    columns: [type, piercing, slashing, bludgeoning, min_strength, cost]
    emblem: icon:broadsword
    layout:
      - {fields: [group, type, cost], as: subtitle}
      - {fields: [piercing, slashing, bludgeoning, threat, multiplier, reach], as: boxes}
      - {fields: [short, medium, long, extreme, reload], as: boxes}
      - {fields: [two_handed, grappling], as: tags}
      - {fields: [text]}
      - {fields: [skill, melee, thrown, ranged, parry, vs_dodge, vs_parry, trip], as: inline}
      - fields: [min_strength, throw_strength, durability, weight, shot_cost, shots_per_lb]
        as: inline
    fields:
      group: {type: choice, of: [Common melee, Common ranged, Exotic melee, Exotic ranged]}
      type:
        type: choice
        of: &types
          [Unarmed, Knife, Light Sword, Sword, Large Sword, Segmented Sword,
           Large Segmented Sword, Axe, Large Axe, Hammer/Mace, Large Hammer/Mace, Flail, Staff,
           Spear, Whip, Net, Sling, Bow, Crossbow, Shuriken, Blow Gun, Boomerang, Arquebus]
      hands: {type: integer, default: 1, min: 1, max: 2, hidden: true}
      two_handed: {type: boolean, label: Two-handed, formula: hands == 2}
      cost: *price
      weight: &weight {type: amount, units: weight, optional: true}
      reach: {type: amount, units: length, optional: true}
      range:
        type: group
        label: Range (ft)
        optional: true
        hidden: true
        fields: {short: integer, medium: integer, long: integer, extreme: integer}
      short: {type: integer, label: Short (ft), optional: true, formula: range.short}
      medium: {type: integer, label: Medium (ft), optional: true, formula: range.medium}
      long: {type: integer, label: Long (ft), optional: true, formula: range.long}
      extreme: {type: integer, label: Extreme (ft), optional: true, formula: range.extreme}
      reload: {type: number, label: Reload (rounds), optional: true}
      shot_cost: {<<: *price, label: Cost per shot}
      shots_per_lb: {type: integer, optional: true}
      piercing: {type: dice, label: Pierce, optional: true}
      slashing: {type: dice, label: Slash, optional: true}
      bludgeoning: {type: dice, label: Bludgeon, optional: true}
      threat: {type: integer, label: Threat, optional: true, omit: 0}
      multiplier: {type: integer, label: Crit ×, optional: true}
      skill: {type: modifier, label: Weapon Skill, default: 0, omit: 0}
      melee: {<<: *change, label: Melee Skill, omit: 0}
      thrown: {<<: *change, label: Thrown Skill}
      ranged: {<<: *change, label: Ranged Skill, omit: 0}
      parry: {<<: *change, label: Parry Skill, omit: 0}
      vs_dodge: {<<: *change, label: Attack vs Dodge}
      vs_parry: {<<: *change, label: Attack vs Parry}
      trip: {<<: *change, label: Trip attack}
      grappling: {type: boolean, label: Grappling weapon, optional: true}
      min_strength: &min_strength {type: integer, label: Min Str, optional: true}
      throw_strength: {type: integer, label: Strength to throw, optional: true}
      durability: {type: integer, label: Dur., optional: true}
      usable: &usable
        type: condition
        hidden: true
        default:
          - &strong_enough {test: strength >= (this.min_strength or 0), text: more Strength}
          - test: >-
              class != "Paladin" or this == "Lance" or not (this.reload or this.type == "Spear")
            text: a class that may use it

  weapon_mod:
    label: Weapon modification
    plural: Weapon modifications
    columns: [surcharge, piercing, slashing, bludgeoning, threat, durability]
    emblem: icon:sword-smithing
    layout:
      - {fields: [{text: "Surcharge {surcharge:fraction}[, and a fee of {fee}]"}], as: subtitle}
      - {fields: [text]}
      - as: lines
        fields:
          - label: Damage
            text: "[+{piercing} piercing, ][+{slashing} slashing][, +{bludgeoning} bludgeoning]"
          - label: Criticals
            text: "{threat} threat range[ and {multiplier} multiplier] ({critical_with})"
      - as: inline
        fields:
          - skill
          - melee
          - parry
          - min_strength
          - {label: Weight, text: "+{weight}"}
          - {label: Durability, text: "{durability}%"}
      - {fields: [fits], as: lines}
    fields:
      fits: {type: choice, of: *types, many: true, optional: true}
      surcharge: &surcharge {type: number, label: Surcharge}
      fee: {<<: *price, label: Flat fee}
      piercing: &harm {type: dice, label: Added piercing, optional: true}
      slashing: {<<: *harm, label: Added slashing}
      bludgeoning: {<<: *harm, label: Added bludgeoning}
      threat: {<<: *change, label: Threat range}
      multiplier: {<<: *change, label: Multiplier}
      critical_with:
        type: choice
        of: [Piercing, Slashing, Bludgeoning]
        label: Critical changes count for
        many: true
        optional: true
      skill: {<<: *change, label: Weapon Skill}
      melee: {<<: *change, label: Melee Skill}
      parry: {<<: *change, label: Parry Skill}
      min_strength: {<<: *change, label: Min Str}
      weight: {<<: *weight, label: Added weight}
      durability: {<<: *change, label: Durability %}

  shield:
    columns: [size, defense, parry, min_strength, weight, cost]
    emblem: icon:round-shield
    layout:
      - {fields: [size, cost], as: subtitle}
      - {fields: [defense, parry, min_strength, weight], as: boxes}
      - {fields: [text]}
      - fields: [missile_defense, agility, athletic, piercing, durability, metal_durability]
        as: inline
    fields:
      size: {type: choice, of: [Small, Medium, Large]}
      cost: *price
      weight: *weight
      defense: integer
      parry: {type: modifier, label: Parry Skill}
      missile_defense: {<<: *change, label: Against missiles}
      agility: *change
      athletic: *change
      piercing: {<<: *harm, label: Spike}
      min_strength: *min_strength
      durability: integer
      metal_durability: {type: integer, label: Durability in metal, optional: true}
      usable: {<<: *usable, default: *strong_enough}

  armour:
    plural: Armour
    columns: [class, defense, piercing, slashing, bludgeoning, min_strength, cost]
    emblem: icon:breastplate
    layout:
      - {fields: [class, make, cost], as: subtitle}
      - {fields: [defense, piercing, slashing, bludgeoning], as: boxes}
      - {fields: [text]}
      - {fields: [athletic, agility, parry, sneaking, grappling], as: inline}
      - {fields: [min_strength, durability, weight], as: inline}
    fields:
      class: {type: choice, of: &armour_classes [Unarmoured, Light, Medium, Heavy, Add-on]}
      make: {type: choice, of: [Cloth, Leather, Mail, Plate]}
      cost: *price
      weight: *weight
      defense: integer
      piercing: {type: integer, label: DR piercing}
      slashing: {type: integer, label: DR slashing}
      bludgeoning: {type: integer, label: DR bludgeoning}
      athletic: &hindrance {type: modifier, omit: 0}
      agility: *hindrance
      parry: {<<: *change, label: Parry Skill}
      sneaking:
        type: modifier
        omit: 0
        formula: -4 if class == "Heavy" else -2 if class == "Medium" else 0
      grappling:
        type: modifier
        label: Grapple checks
        omit: 0
        formula: -2 if class == "Heavy" else 0
      min_strength: *min_strength
      durability: {type: integer, optional: true}
      usable:
        <<: *usable
        default:
          - *strong_enough
          - {test: this.class != "Add-on", text: a suit to go under it}
          - test: >-
              not (class == "Assassin" and this.class in ["Medium", "Heavy"])
              and not (class == "Berserkir" and this.class == "Heavy")
            text: a class that may wear it

  armour_mod:
    label: Armour modification
    plural: Armour modifications
    columns: [surcharge, defense, piercing, slashing, bludgeoning]
    emblem: icon:anvil
    layout:
      - {fields: [{text: "Surcharge {surcharge:fraction}"}], as: subtitle}
      - {fields: [text]}
      - as: inline
        fields:
          - defense
          - piercing
          - slashing
          - bludgeoning
          - critical_defense
          - athletic
          - agility
          - min_strength
          - {label: Weight, text: "{weight}%"}
          - {label: Durability, text: "{durability}%"}
    fields:
      surcharge: *surcharge
      defense: *change
      piercing: {<<: *change, label: DR piercing}
      slashing: {<<: *change, label: DR slashing}
      bludgeoning: {<<: *change, label: DR bludgeoning}
      critical_defense: {<<: *change, label: Critical Defense}
      athletic: *change
      agility: *change
      min_strength: {<<: *change, label: Min Str}
      weight: {<<: *change, label: Weight %}
      durability: {<<: *change, label: Durability %}

  helmet:
    columns: [defense, stun, critical_defense, perception, athletic, cost]
    emblem: icon:visored-helm
    layout:
      - {fields: [cost, weight], as: subtitle}
      - {fields: [defense, stun, critical_defense], as: boxes}
      - {fields: [text]}
      - {fields: [athletic, perception, durability], as: inline}
    fields:
      cost: *price
      weight: *weight
      defense: integer
      stun: {type: modifier, label: Stun check}
      critical_defense: {type: modifier, label: Critical Defense}
      athletic: *hindrance
      perception: *hindrance
      durability: integer

  mount:
    columns: [strength, speed, hit_points, defense, cost]
    emblem: icon:horse-head
    layout:
      - {fields: [cost], as: subtitle}
      - {fields: [attack, damage, defense], as: boxes}
      - {fields: [strength, hit_points, speed, upkeep], as: lines}
      - {fields: [text]}
    fields:
      cost: *price
      upkeep: {<<: *price, label: Daily upkeep}
      strength: {type: amount, units: score}
      speed: {type: amount, units: length}
      hit_points: {type: amount, units: score}
      attack: {type: amount, units: score, label: Melee Attack}
      damage: dice
      defense: integer

  barding:
    plural: Barding
    columns: [defense, speed, min_strength, weight, cost]
    emblem: icon:saddle
    layout:
      - {fields: [cost], as: subtitle}
      - {fields: [defense, speed, min_strength, weight], as: boxes}
      - {fields: [text]}
    fields:
      cost: *price
      weight: *weight
      defense: modifier
      speed: {type: modifier, label: Speed (ft)}
      min_strength: *min_strength

  item:
    columns: [cost, weight]
    emblem: icon:knapsack
    layout:
      - {fields: [cost, weight], as: subtitle}
      - {fields: [text]}
    fields:
      cost: *price
      weight: *weight

  service:
    columns: [text]
    emblem: icon:tavern-sign

  companion:
    columns: [strength, agility, vitality, attack, defense]
    emblem: icon:wolf-head
    layout:
      - {fields: [{text: "Battle companion, training {training}"}, mount], as: subtitle}
      - as: boxes
        fields:
          - {label: Attack, text: "{attack:signed}"}
          - {label: Defense, text: "{defense}"}
          - dodge
          - grapple
          - damage
      - {fields: [strength, agility, perception, willpower, vitality], as: boxes}
      - {fields: [hit_die, speed], as: inline}
      - {fields: [text]}
    fields:
      strength: &rolled {type: dice, label: Str, optional: true}
      agility: {<<: *rolled, label: Agi}
      perception: {<<: *rolled, label: Per}
      willpower: {<<: *rolled, label: Will}
      vitality: {<<: *rolled, label: Vit}
      hit_die: dice
      attack: {type: integer, label: Melee Attack}
      defense: {type: integer, label: Base Defense}
      dodge: {type: integer, optional: true}
      grapple: {type: integer, optional: true}
      damage: {type: dice, optional: true}
      speed: {type: amount, units: length, optional: true}
      training: modifier
      mount: {type: link, to: mount, optional: true}

  command:
    label: Animal command
    plural: Animal commands
    columns: [tier, difficulty, text]
    emblem: icon:whistle
    layout:
      - {fields: [tier, difficulty], as: subtitle}
      - {fields: [text]}
    fields:
      tier: {type: choice, of: [Simple, Advanced]}
      difficulty: integer

  wound:
    columns: [text]
    emblem: icon:bleeding-wound

  ruling:
    style: note
    columns: [topic, sort]
    emblem: icon:scales
    layout:
      - {fields: [topic, sort], as: subtitle}
      - {fields: [text]}
    fields:
      topic: {type: choice, of: [Core rules, Combat, Adventuring, Feats, Classes, Equipment]}
      sort: {type: choice, of: [Reading, Gap]}

  character:
    columns: [class, nation, hit_points, dodge, parry, stun_at, speed]
    emblem: icon:three-friends
    layout:
      - {fields: [{text: "Level {level} {class} of {nation}; {profession}"}], as: subtitle}
      - as: boxes
        fields:
          - {label: Str, text: "{strength} ({strength_bonus})"}
          - {label: Agi, text: "{agility} ({agility_bonus})"}
          - {label: Per, text: "{perception} ({perception_bonus})"}
          - {label: Will, text: "{willpower} ({willpower_bonus})"}
          - {label: Vit, text: "{vitality} ({vitality_bonus})"}
      - {fields: [{label: HP, text: "{hit_points}"}, dodge, parry, passive, grapple], as: boxes}
      - {fields: [text]}
      - as: lines
        fields:
          - {label: Against missiles, text: "Dodge {missile_dodge}, Parry {missile_parry}"}
          - label: DR
            text: "{dr_piercing} piercing, {dr_slashing} slashing, {dr_bludgeoning} bludgeoning"
          - critical_defense
          - label: Stunned at
            text: "{stun_at} damage, knocked down at {knockdown_at}[ ({stun_bonus} to the check)]"
          - {label: Speed, text: "{speed} ft; throws {throw} ft; carries {easy_load} lb"}
          - stealth
          - power
      - title: Attacks
        as: paragraphs
        fields:
          - each: weapons
            label: "{weapon}"
            text: >-
              {attack} to hit, {damage} {damage_type}. Weapon Skill {skill}[, {attacks} attacks][,
              threat {threat}], critical ×{multiplier}.
      - title: Skills and gear
        as: lines
        fields:
          - {each: skills, label: Skills, text: "{skill} {points}"}
          - {each: weapon_points, label: Weapon points, text: "{type} {points}"}
          - {each: trades, label: Trades, text: "{skill}[ ({field})] {bonus}"}
          - feats
          - {label: Wears, text: "{armour}[ ({armour_mods})][ under {plated}][, {helmet}][, {shield}]"}
          - {label: Parries with, text: "{in_hand}[ and {off_hand}]"}
          - money
      - {fields: [gear]}
      # The sheet needs these, and a reader does not.
      - as: hidden
        fields: [rolled_hp, pool, base_defense, critical_dodge, critical_parry, weapon_skill]
    requires:
      - test: skill_points != none or points_spent > 0
        text: Roll for your skill points, and spend them.
      - test: skill_points == none or points_spent <= skill_points
        text: Skill points, beyond those from your class, profession and nation
      - test: not skills["Weapon Skill"].points
        text: Weapon Skill is bought for one type at a time, under Weapon Skill by type.
      - test: all(f.repeatable or len([g for g in feats if g == f]) == 1 for f in feats)
        text: Only a repeatable feat can be taken twice.
      - test: >-
          class != "Sword Master" or all(w.points == 0 or w.type in ["Light Sword", "Sword",
          "Large Sword", "Segmented Sword", "Large Segmented Sword"] for w in weapon_points)
        text: A Sword Master gains Weapon Skill with swords alone.
      - test: >-
          all(w.weapon[w.use] != none and (w.use == "Ranged" or not w.weapon.reload)
          and w.weapon[w.damage_type] != none for w in weapons if w.weapon)
        text: Give each weapon a use and a type of damage that it allows.
      - test: all(strength >= (w.min_strength or 0) for w in weapons if w.mods)
        text: A modified weapon needs its new minimum Strength.
      - test: all(w.is_forged for w in weapons if w.weapon and w.mods)
        text: Each weapon's modifications must fit it, and each other.
      - test: not (plated or armour_mods) or is_forged
        text: Half Plate goes over a Light or Medium suit. Fine needs mail, and Bladed needs metal.
      - test: not (plated or armour_mods) or strength >= suit_strength
        text: A modified suit needs its new minimum Strength.
      - test: not plated or class != "Assassin" and (class != "Berserkir" or suit_class != "Heavy")
        text: Half Plate makes the suit too heavy for this class.
    fields:
      class: {type: link, to: class}
      nation: {type: link, to: nation}
      profession: {type: link, to: profession}
      level: {type: integer, default: 1, min: 1}
      experience: {type: integer, label: XP, default: 0, omit: 0}
      strength: {type: integer, default: 13, roll: 2d6 + 6 + strength_given}
      agility: {type: integer, default: 13, roll: 2d6 + 6 + agility_given}
      perception: {type: integer, default: 13, roll: 2d6 + 6 + perception_given}
      willpower: {type: integer, default: 13, roll: 2d6 + 6 + willpower_given}
      vitality: {type: integer, default: 13, roll: 2d6 + 6 + vitality_given}
      strength_given:
        <<: &given {type: modifier, label: Class and background, hidden: true}
        formula: >-
          sum(g.strength or 0
          for g in [class.stats, profession.stats, nation.stats, nation.profession.stats])
      agility_given:
        <<: *given
        formula: >-
          sum(g.agility or 0
          for g in [class.stats, profession.stats, nation.stats, nation.profession.stats])
      perception_given:
        <<: *given
        formula: >-
          sum(g.perception or 0
          for g in [class.stats, profession.stats, nation.stats, nation.profession.stats])
      willpower_given:
        <<: *given
        formula: >-
          sum(g.willpower or 0
          for g in [class.stats, profession.stats, nation.stats, nation.profession.stats])
      vitality_given:
        <<: *given
        formula: >-
          sum(g.vitality or 0
          for g in [class.stats, profession.stats, nation.stats, nation.profession.stats])
      strength_bonus: {type: modifier, label: Str bonus, hint: Str ÷ 3, formula: strength // 3}
      agility_bonus:
        type: modifier
        label: Agi bonus
        hint: (Agi + gear) ÷ 3
        formula: (agility + agility_gear) // 3
      perception_bonus:
        type: modifier
        label: Per bonus
        hint: (Per + helmet) ÷ 3
        formula: (perception + perception_gear) // 3
      willpower_bonus: {type: modifier, label: Will bonus, hint: Will ÷ 3, formula: willpower // 3}
      vitality_bonus: {type: modifier, label: Vit bonus, hint: Vit ÷ 3, formula: vitality // 3}
      rolled_hp: {type: integer, label: Rolled HP, hint: d8 + Vit at level 1, roll: d8 + vitality}
      hit_points:
        type: integer
        label: Max HP
        hint: Rolled + nation + feats
        formula: rolled_hp + (nation.hit_points or 0) + 4 * has("Tough as Nails")
      current_hp:
        {type: integer, label: Current HP, hidden: true, max: hit_points, resets: Full recovery}
      non_lethal:
        {type: integer, label: Non-lethal, default: 0, omit: 0, min: 0, resets: Full recovery}
      power: {type: integer, label: Mana or Chi, optional: true}
      power_left:
        type: integer
        label: Mana or Chi left
        hidden: true
        min: 0
        max: power or 0
        resets: Refill mana or Chi
      pool: {type: integer, label: Check dice, hint: 3 + level ÷ 8, formula: 3 + level // 8}
      stun_at: {type: integer, hint: Half of max HP, formula: ceil(hit_points / 2)}
      knockdown_at: {type: integer, hint: ¾ of max HP, formula: ceil(hit_points * 3 / 4)}
      stun_bonus:
        type: modifier
        omit: 0
        hint: Helmet + feats
        formula: (helmet.stun or 0) + 3 * has("Tough as Nails")
      speed:
        type: integer
        label: Speed (ft)
        hint: 30 + 5 × Athletic bonus
        formula: movement(athletic=skills["Athletic Skill"].total).speed
      throw:
        type: integer
        label: Throw (ft)
        hint: 15; +5 at Thrown 6, 10…
        formula: throwing_range(skill=skills["Thrown Attack Skill"].points).limit
      easy_load: {type: integer, label: Easy load (lb), hint: 5 × Str, formula: 5 * strength}
      grapple:
        type: modifier
        hint: Str + Grappling bonuses
        formula: strength_bonus + skills["Grappling Skill"].bonus + grapple_gear
      stealth:
        type: modifier
        label: Quiet moves
        hint: Armour, to physical Sneaking
        omit: 0
        formula: max(suit_sneaking, min(0, suit_sneaking + ease))
      armour: {type: link, to: armour, default: Clothing}
      plated: {type: boolean, label: Half Plate, hint: Worn over the suit, optional: true}
      armour_mods:
        {type: link, to: armour_mod, label: Armour modifications, many: true, optional: true}
      shield: {type: link, to: shield, optional: true}
      helmet: {type: link, to: helmet, optional: true}
      in_hand: {type: link, to: weapon, label: Parrying weapon, default: Unarmed}
      off_hand: {type: link, to: weapon, label: Off-hand weapon, optional: true}
      ease: {type: integer, hidden: true, formula: 2 * has("Armour Mastery")}
      # The suit as the Armour Workshop leaves it.
      parts:
        type: link
        to: armour
        many: true
        hidden: true
        formula: '[armour, entry("Half Plate")] if plated else [armour]'
      is_forged:
        type: boolean
        hidden: true
        formula: >-
          (not plated or armour.class in ["Light", "Medium"])
          and (not has("Fine") or armour.make == "Mail")
          and (not has("Bladed") or plated or armour.make in ["Mail", "Plate"])
      suit_class:
        type: choice
        of: *armour_classes
        hidden: true
        formula: armour.class if not plated else "Medium" if armour.class == "Light" else "Heavy"
      suit_sneaking:
        type: modifier
        hidden: true
        formula: armour.sneaking if not plated else -4 if suit_class == "Heavy" else -2
      suit_strength:
        type: integer
        hidden: true
        formula: sum(p.min_strength or 0 for p in parts) + sum(m.min_strength or 0 for m in armour_mods)
      suit_agility:
        type: modifier
        hidden: true
        formula: >-
          min(max(0, armour.agility),
          sum(p.agility for p in parts) + sum(m.agility or 0 for m in armour_mods))
      suit_athletic:
        type: modifier
        hidden: true
        formula: >-
          min(max(0, armour.athletic),
          sum(p.athletic for p in parts) + sum(m.athletic or 0 for m in armour_mods))
      agility_gear:
        type: modifier
        hidden: true
        formula: max(suit_agility, min(0, suit_agility + ease)) + (shield.agility or 0)
      perception_gear:
        type: modifier
        hidden: true
        formula: min(0, (helmet.perception or 0) + ease)
      athletic_gear:
        type: modifier
        hidden: true
        formula: >-
          max(suit_athletic, min(0, suit_athletic + ease)) + (helmet.athletic or 0)
          + (shield.athletic or 0)
      grapple_gear:
        type: modifier
        hidden: true
        formula: min(0, ease - 2) if suit_class == "Heavy" else 0
      parry_gear:
        type: modifier
        hidden: true
        formula: >-
          parry_total(points=0, weapon=in_hand, off_hand=off_hand, shield=shield, armour=armour,
          two_weapons=has("Improved 2 Weapon Fighting"),
          shield_fighting=has("Improved Shield Fighting")).total
          + (entry("Half Plate").parry if plated else 0) + parry_lost
      # A Medium or Large shield makes up for a Parry figure that the workshop takes below 0.
      parry_lost:
        type: modifier
        hidden: true
        formula: >-
          max(min(sum(m.parry or 0 for m in w.mods) for w in weapons if w.weapon == in_hand) or 0,
          -max(0, in_hand.parry) if shield.size in ["Medium", "Large"] else -99)
      base_defense:
        type: integer
        label: Base Defense
        hint: 5 + level ÷ 3 + feats
        formula: >-
          5 + level // 3 + has("Armour Mastery")
          + (skills["Athletic Skill"].bonus if has("Acrobatic Defence")
          and armour in [entry("Assassin's Garb"), entry("Assassin's Armour")] else 0)
      passive:
        type: integer
        label: Unguarded
        hint: Base + gear
        formula: >-
          base_defense + sum(p.defense for p in parts) + sum(m.defense or 0 for m in armour_mods)
          + (shield.defense or 0) + (helmet.defense or 0)
      dodge:
        type: integer
        hint: Unguarded + Agi + Dodging
        formula: passive + agility_bonus + skills["Dodging Skill"].bonus
      parry:
        type: integer
        hint: Unguarded + Str + Parrying
        formula: passive + strength_bonus + skills["Parrying Skill"].bonus
      missile_dodge:
        type: integer
        hint: Unguarded + Per + Dodging
        formula: >-
          passive + perception_bonus + skills["Dodging Skill"].bonus
          + (shield.missile_defense or 0)
      missile_parry:
        type: integer
        hint: Unguarded + Per + Parrying
        formula: >-
          passive + perception_bonus + skills["Parrying Skill"].bonus
          + (shield.missile_defense or 0)
      critical_defense:
        type: integer
        omit: 0
        label: Critical Defense
        hint: Helmet + feats
        formula: >-
          (helmet.critical_defense or 0) + has("Tough as Nails") + has("Melee Expert")
          + has("Catlike Reflexes") + has("Masterful Shield Fighting")
          + sum(m.critical_defense or 0 for m in armour_mods)
      critical_dodge:
        type: integer
        label: Critical, dodging
        omit: 0
        hint: +1 per 12 Dodging
        formula: critical_defense + max(0, skills["Dodging Skill"].total // 12)
      critical_parry:
        type: integer
        label: Critical, parrying
        omit: 0
        hint: +1 per 12 Parrying
        formula: critical_defense + max(0, skills["Parrying Skill"].total // 12)
      dr_feats:
        type: integer
        hidden: true
        formula: 3 * len([f for f in feats if f == "Damage Absorption"]) + has("Armour Mastery")
      dr_piercing:
        type: integer
        omit: 0
        label: DR piercing
        hint: Armour + feats
        formula: >-
          sum(p.piercing for p in parts) + sum(m.piercing or 0 for m in armour_mods) + dr_feats
      dr_slashing:
        type: integer
        omit: 0
        label: DR slashing
        hint: Armour + feats
        formula: >-
          sum(p.slashing for p in parts) + sum(m.slashing or 0 for m in armour_mods) + dr_feats
      dr_bludgeoning:
        type: integer
        omit: 0
        label: DR bludgeoning
        hint: Armour + feats
        formula: >-
          sum(p.bludgeoning for p in parts) + sum(m.bludgeoning or 0 for m in armour_mods) + dr_feats
      skills:
        type: group
        many: true
        key: skill
        fields:
          skill: {type: link, to: skill}
          points:
            type: integer
            optional: true
            formula: 0 if skill == "Weapon Skill" else given
            min: >-
              0 if skill == "Weapon Skill"
              else given - (class == "Assassin" and skill == "Melee Attack Skill")
            max: >-
              0 if skill == "Weapon Skill" else given + 3 + (class == "Assassin" and skill in [entry("Thrown Attack Skill"),
              entry("Ranged Attack Skill")])
              if level == 1 and profession != "Trained from Childhood" else none
          given:
            type: integer
            hidden: true
            formula: >-
              (class_skill_points(class=class, skill=skill, level=level).points if class else 0)
              + sum((g.weapon if skill == "Weapon Skill"
              else g.melee if skill == "Melee Attack Skill"
              else g.ranged if skill == "Ranged Attack Skill"
              else g.parrying if skill == "Parrying Skill"
              else g.dodging if skill == "Dodging Skill"
              else g.grappling if skill == "Grappling Skill"
              else g.mounted if skill == "Mounted Skill"
              else g.healing if skill == "Healing Skill"
              else g.survival if skill == "Survival Skill"
              else g.sneaking if skill == "Sneaking Skill" else 0) or 0
              for g in [profession.skills, nation.skills, nation.profession.skills])
          total:
            type: integer
            label: With gear
            hint: points + modifiers from gear
            formula: >-
              weapon_skill if skill == "Weapon Skill" else points
              + (athletic_gear if skill == "Athletic Skill" else 0)
              + (parry_gear if skill == "Parrying Skill" else 0)
          bonus: {type: modifier, hint: With gear ÷ 3, formula: total // 3}
      skill_points:
        type: integer
        label: Points to spend
        hint: d6 + 9, then d6 + 4 a level, and any others won
        optional: true
        hidden: true
        roll: d6 + 9
      points_spent:
        type: integer
        hidden: true
        formula: >-
          sum(s.points - s.given for s in skills if s.skill != "Weapon Skill")
          + sum(w.points for w in weapon_points) - skills["Weapon Skill"].given
      weapon_points:
        type: group
        label: Weapon Skill by type
        many: true
        key: type
        fields:
          type: {type: choice, of: *types}
          points: {type: integer, default: 0}
      weapons:
        type: group
        many: true
        fields:
          weapon: {type: link, to: weapon}
          use:
            type: choice
            of: [Melee, Thrown, Ranged]
            optional: true
            omit: Melee
            formula: >-
              none if not weapon else "Ranged" if weapon.reload
              else "Melee" if weapon.melee != none else "Thrown"
          damage_type:
            type: choice
            of: [Piercing, Slashing, Bludgeoning]
            label: Deals
            optional: true
            formula: >-
              "Slashing" if weapon.slashing != none else "Piercing" if weapon.piercing != none
              else "Bludgeoning" if weapon.bludgeoning != none else none
          mods:
            type: link
            to: weapon_mod
            label: Modifications
            many: true
            optional: true
            hidden: true
          is_forged:
            type: boolean
            hidden: true
            formula: >-
              all(len(m.fits) == 0 or weapon.type in m.fits for m in mods)
              and not (entry("Folded") in mods and (entry("Keen") in mods or entry("Tempered") in mods))
              and (entry("Keen") not in mods or weapon.slashing != none or weapon.piercing != none)
              and (entry("Channeled") not in mods
              or weapon.piercing != none and entry("Mercurial") not in mods)
              and (entry("Mercurial") not in mods or weapon.bludgeoning != none
              and weapon.type not in ["Whip", "Segmented Sword", "Large Segmented Sword"])
          min_strength:
            type: integer
            hidden: true
            formula: weapon.min_strength + sum(m.min_strength or 0 for m in mods)
          mastered: {type: boolean, default: no, hidden: true}
          silvered: {type: boolean, default: no, hidden: true}
          ranks:
            type: integer
            hidden: true
            formula: has("Weapon Mastery") + has("Greater Weapon Mastery") if mastered else 0
          points: {type: integer, formula: "weapon_points[weapon.type].points"}
          skill:
            type: integer
            hint: points in its type + the weapon's modifier, or 0 with no points
            formula: >-
              proficiency(weapon=weapon, points=points,
              modifier=3 * silvered + sum(m.skill or 0 for m in mods)
              - (3 if class == "Gladiator" and weapon.reload else 0)).skill
          counted:
            type: integer
            hidden: true
            formula: max(1, skill - weapon.skill) if skill >= 1 else 0
          attacks:
            type: integer
            omit: 1
            hint: 1 up to Skill 10, then 1 + Skill ÷ 10
            formula: attacks_per_round(skill=skill).attacks
          attack:
            type: modifier
            hint: stat bonus + (attack skill + the weapon's modifier) ÷ 3 + feats
            formula: >-
              melee_attack(weapon=weapon, points=counted, agility=agility + agility_gear,
              modifier=ranks, skill=skills["Melee Attack Skill"].points + 3 * silvered
              + sum(m.melee or 0 for m in mods)).attack
              if use == "Melee" else
              ranged_attack(weapon=weapon, points=counted, perception=perception + perception_gear,
              modifier=ranks, skill=skills["Thrown Attack Skill"].points if use == "Thrown"
              else skills["Ranged Attack Skill"].points).attack
          damage:
            type: dice
            hint: the weapon's dice, exploding, + Damage Bonus + feats
            formula: >-
              explode(weapon[damage_type]) + sum(m[damage_type] or 0 for m in mods)
              + damage_bonus(weapon=weapon, use=use,
              damage_type=damage_type, strength=strength, agility=agility + agility_gear,
              perception=perception + perception_gear).bonus + 2 * ranks
          threat:
            type: integer
            omit: 0
            hint: the weapon's, + 1 per 12 Skill, + feats
            formula: >-
              weapon.threat + max(0, skill // 12) + ranks
              + sum(m.threat or 0 for m in mods if damage_type in m.critical_with)
          multiplier:
            type: integer
            label: Crit ×
            formula: >-
              weapon.multiplier
              + sum(m.multiplier or 0 for m in mods if damage_type in m.critical_with)
      weapon_skill: {type: integer, label: Weapon Skill, formula: max(w.skill for w in weapons)}
      feats: {type: link, to: feat, many: true, optional: true, min: 2 + level // 2}
      trades:
        type: group
        label: Professional skills
        many: true
        optional: true
        fields:
          skill: {type: link, to: professional_skill, label: Professional skill}
          field: {type: text, optional: true}
          mastery: {type: link, to: mastery}
          bonus: {type: modifier, formula: mastery.bonus}
      money: *price
      gear: {type: markdown, optional: true}
    sheet:
      - title: Character
        fields: [class, nation, profession, level, experience]
        main: {level: shield}
      - title: Stats
        fields: [strength, agility, perception, willpower, vitality]
      - title: Bonuses
        fields: [strength_bonus, agility_bonus, perception_bonus, willpower_bonus, vitality_bonus]
      - title: Health
        emblem: icon:hearts
        fields: [hit_points, current_hp, stun_at, knockdown_at, rolled_hp, non_lethal]
        main: {hit_points: heart, current_hp: box}
      - {title: Action, emblem: "icon:wingfoot", fields: [speed, pool, grapple, power, power_left]}
      - title: Defense
        emblem: icon:checked-shield
        fields:
          [dodge, parry, missile_dodge, passive, missile_parry, dr_piercing, dr_bludgeoning, dr_slashing,
           armour, helmet, shield, plated, in_hand, off_hand]
        main: {dodge: shield, parry: shield}
      - {title: Skills, emblem: "icon:laurel-crown", fields: [skill_points, skills], all: true}
      - {title: Weapon Skill by type, emblem: "icon:broadsword", fields: [weapon_points], lines: 3}
      - title: Weapons
        emblem: icon:crossed-swords
        fields: [weapons]
        columns: [weapon, use, skill, attacks, attack, damage, damage_type, threat, multiplier]
        lines: 5
      - {title: Feats, emblem: "icon:round-star", fields: [feats], columns: [class], lines: 7}
      - {title: Professional skills, emblem: "icon:anvil", fields: [trades], lines: 6}
      - {title: Possessions, emblem: "icon:knapsack", fields: [money, gear], lines: 5}
      - title: Guard in detail
        emblem: icon:breastplate
        fields:
          [base_defense, stun_bonus, critical_defense, critical_dodge, critical_parry, armour_mods]
        lines: 2
      - {title: Getting about, emblem: "icon:boots", fields: [throw, easy_load, stealth]}
