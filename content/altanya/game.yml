format: 1
title: Project Altanya
subtitle: Few dice, real wounds and dangerous magic
theme: grim
paper: 6x9
emblem: icon:crowned-skull
quick_reference: [Check, Initiative, Melee, Missile Attack, Spell, Taking a Wound, Hit Chart]
description: |
  A gritty fantasy game in which every blow lands somewhere and skills wake as they grow. The core
  roll is `dice: d12` plus a skill or attribute, against a target number or an opponent's roll.
credits: |
  An unofficial restatement of a homebrew game that its author posted. The design is the author's,
  who asks that nobody else profit from it; the wording and the [[chapter:rulings|rulings]] are
  this edition's. The licence of the software that made this edition does not cover the game.
blurb: |
  Every blow lands somewhere. Every skill wakes in its own time. Every spell could cost you half of
  all that you have learned.

  Project Altanya is fantasy that feels real and keeps its mystery: one twelve-sided die, a body
  that can be hurt limb by limb, and magic with no list of spells.
chapters:
  - part: Characters
    emblem: icon:cowled
    chapters:
      - {chapter: playing, emblem: "icon:d12", tagline: "One die decides."}
      - {chapter: characters, emblem: "icon:barbarian", tagline: "Nobody starts as a hero."}
      - {chapter: skills, emblem: "icon:skills", tagline: "You are what you practise."}
      - {chapter: sleepers, emblem: "icon:upgrade", tagline: "Each wakes in its own time."}
  - part: Danger
    emblem: icon:reaper-scythe
    chapters:
      - {chapter: combat, emblem: "icon:crossed-axes", tagline: "Every blow lands somewhere."}
      - {chapter: wounds, emblem: "icon:bleeding-wound", tagline: "Flesh mends slowly."}
      - {chapter: magic, emblem: "icon:magic-swirl", tagline: "No list of spells, and no promises."}
  - part: Equipment
    emblem: icon:anvil
    chapters:
      - {chapter: weapons, emblem: "icon:battle-axe", tagline: "Edge, point and weight."}
      - {chapter: protection, emblem: "icon:breastplate",
         tagline: "Whatever stands between you and the blade."}
      - {chapter: gear, emblem: "icon:knapsack", tagline: "What it costs to stay alive."}
  - {chapter: rulings, emblem: "icon:scales", tagline: "Where the source is silent."}

units:
  # The source gives no exchange rates: see the ruling "Coins".
  coin: {copper: 1, silver: 10, gold: 100}
  length: {ft: 1}

kinds:
  attribute:
    emblem: icon:biceps
    layout:
      - {fields: [text]}
    columns: [text]

  difficulty:
    emblem: icon:mountain-climbing
    layout:
      - {fields: [lowest, highest], as: inline}
    plural: Difficulties
    fields:
      lowest: {type: integer, label: Lowest target}
      highest: {type: integer, label: Highest target}

  skill:
    emblem: icon:skills
    layout:
      - {fields: [requires], as: subtitle}
    text: Sleeper skills and weapon skills have lists of their own.
    columns: [text]
    fields:
      requires: {type: condition, optional: true}

  sleeper:
    emblem: icon:upgrade
    layout:
      - {fields: [text]}
      - {fields: [tiers], as: table}
    label: Sleeper skill
    plural: Sleeper skills
    columns: [levels, text]
    fields: &tiered
      levels:
        type: integer
        many: true
        label: Tier levels
        hidden: true
        formula: "[t.level for t in tiers]"
      last_tier: {type: integer, hidden: true, formula: max(t.level for t in tiers)}
      # Only a skill's last tier has an interval.
      interval: {type: integer, hidden: true, formula: sum(t.interval or 0 for t in tiers)}
      complete_at:
        type: integer
        label: First complete tier
        hidden: true
        formula: min(t.level for t in tiers if t.complete) if any(t.complete for t in tiers) else 0
      # Each row restates all that the skill gives from that level on. Readers see only its
      # benefit, which says in words what the hidden fields say to the calculators.
      tiers:
        type: group
        many: true
        fields:
          level: integer
          benefit: text
          value: {type: integer, optional: true, hidden: true}
          interval: {type: integer, optional: true, hidden: true}
          relief: {type: integer, optional: true, hidden: true}
          complete: {type: boolean, optional: true, hidden: true}

  weapon_skill:
    emblem: icon:swords-emblem
    layout:
      - {fields: [text]}
      - {fields: [tiers], as: table}
    plural: Weapon skills
    columns: [levels, text]
    fields: *tiered

  location:
    emblem: icon:bleeding-wound
    layout:
      - {fields: [faces, health, useless], as: boxes}
    label: Hit location
    plural: Hit locations
    columns: [faces, health, useless]
    fields:
      faces: {type: integer, label: d20, many: true, optional: true}
      health: {type: integer, optional: true}
      useless: {type: integer, label: Useless at, optional: true}

  weapon:
    emblem: icon:battle-axe
    layout:
      - {fields: [skill], as: subtitle}
      - {fields: [hands, damage_modifier], as: inline}
      - {fields: [thrown], as: tags}
    text: Your DM sets each weapon's damage, crit points and price; see [[Weapon statistics]].
    columns: [skill, hands, thrown, text]
    fields:
      skill: {type: link, to: weapon_skill, optional: true}
      hands: {type: choice, of: [One, Two, Either], optional: true}
      thrown: {type: boolean, optional: true}
      damage_modifier: {type: modifier, optional: true}

  ammunition:
    emblem: icon:arrow-flights
    layout:
      - {fields: [text]}
    plural: Ammunition
    columns: [text]

  armor:
    emblem: icon:breastplate
    layout:
      - {fields: [text]}
      - {fields: [helmet], as: paragraphs}
    plural: Armor
    text: Your DM sets each suit's defense value, penalty and price; see [[Armor statistics]].
    columns: [text, helmet]
    fields:
      helmet: {type: markdown, optional: true}

  shield:
    emblem: icon:round-shield
    layout:
      - {fields: [text]}
      - {fields: [bow_fire], as: lines}
    columns: [bow_fire, text]
    fields:
      bow_fire: {type: choice, of: [Hard, Almost impossible, Impossible], optional: true}

  item:
    emblem: icon:knapsack
    layout:
      - {fields: [cost, variant_of, light, length, bonus, uses], as: inline}
    text: Prices are a guide for the DM. They sort by worth at the rates in [[Coins]].
    columns: [cost, variant_of]
    fields:
      cost: {type: amount, units: coin, optional: true}
      variant_of: {type: link, to: item, label: Listed under, optional: true}
      light: {type: amount, units: length, optional: true}
      length: {type: amount, units: length, optional: true}
      bonus: {type: modifier, optional: true}
      uses: {type: integer, optional: true}

  caster:
    emblem: icon:magic-swirl
    layout:
      - {fields: [text]}
    columns: [text]

  ruling:
    emblem: icon:scales
    layout:
      - {fields: [sort], as: subtitle}
    style: note
    columns: [sort, text]
    fields:
      sort: {type: choice, of: [Reading, Gap]}

  character:
    emblem: icon:character
    layout:
      - {fields: [concept, caster], as: subtitle}
      - {fields: [attack, parry], as: boxes}
      - {fields: [{label: Unarmed, text: "{unarmed}"}, strength, gloriette, detection], as: boxes}
      - {fields: [text]}
      - as: paragraphs
        fields:
          - {each: weapons, label: "{weapon}", text: "{skill} {level}[, damage {damage}][ ({unlocked})]"}
          - {each: body, label: Armor, text: "{armor}[ ({defense})] on the {location}"}
          - {each: sleepers, label: Sleepers, text: "{skill} (level {level})"}
          - {each: skills, label: Skills, text: "{skill} {level}"}
          - {each: subjects, label: Lore, text: "{subject} {level}"}
          - {label: On the move, text: "Climbing {climbing}, Jumping {jumping}, Swimming {swimming}"}
          - backpack
    columns: [concept, attack, parry, unarmed]
    fields:
      concept: {type: text, optional: true}
      plus_points: {type: integer, optional: true}
      money: {type: text, optional: true}
      caster: {type: link, to: caster, optional: true}
      magic: {type: integer, label: Magic %, optional: true}
      detection: &attribute {type: integer, min: 0}
      swimming: *attribute
      jumping: *attribute
      climbing: *attribute
      strength: *attribute
      gloriette: {<<: *attribute, hint: Initiative is d6 + this}
      attack: {<<: *attribute, hint: Splits at 20}
      off_attack: {type: integer, label: Off-hand Attack, optional: true}
      parry: {<<: *attribute, hint: Splits at 20}
      off_parry: {type: integer, label: Off-hand Parry, optional: true}
      unarmed: {<<: *attribute, label: Unarmed Combat}
      armor_penalty: {type: modifier, optional: true, hint: "To attacks, after relief"}
      helmet_penalty: {type: modifier, optional: true, hint: To Detection}
      body:
        type: group
        many: true
        key: location
        fields:
          location: {type: link, to: location}
          armor: {type: link, to: armor, label: Armor worn, optional: true}
          defense: {type: integer, label: Defense value, optional: true}
          current:
            type: integer
            label: Health now
            hidden: true
            min: 0
            max: health
            resets: Full recovery
          faces: {type: integer, label: d20, many: true, formula: location.faces}
          health: {type: integer, label: Full health, optional: true, formula: location.health}
          useless: {type: integer, label: Useless at, optional: true, formula: location.useless}
      weapons:
        type: group
        many: true
        optional: true
        fields:
          weapon: {type: link, to: [weapon, shield], label: Weapon or shield}
          skill: {type: link, to: [weapon_skill, sleeper], optional: true, formula: weapon.skill}
          level: {type: integer, min: 0}
          damage: {type: integer, optional: true}
          crit: {type: integer, label: Crit points, optional: true}
          reached: &reached
            type: integer
            hidden: true
            formula: sleeper_tiers(skill=skill, level=level).tier
          unlocked: &unlocked
            type: text
            many: true
            hint: The benefit of the highest tier reached
            formula: "[t.benefit for t in skill.tiers if t.level == reached]"
      sleepers:
        type: group
        many: true
        key: skill
        fields:
          skill: {type: link, to: sleeper}
          level: {type: integer, default: 0, min: 0}
          levels:
            {type: integer, many: true, label: Tier levels, hidden: true, formula: skill.levels}
          reached: *reached
          unlocked: *unlocked
          value:
            type: integer
            hint: The number in that benefit
            formula: sleeper_tiers(skill=skill, level=level).value or none
          relief:
            type: integer
            hint: How far it eases an armor penalty
            formula: sleeper_tiers(skill=skill, level=level).relief or none
      skills:
        type: group
        many: true
        key: skill
        fields:
          skill: {type: link, to: skill}
          level: {type: integer, default: 0, min: 0}
      subjects:
        type: group
        label: Languages and lores
        many: true
        optional: true
        fields:
          subject: {type: text, label: Language or lore}
          level: {type: integer, min: 0}
      backpack: {type: link, to: [item, ammunition], many: true, optional: true}
    sheet:
      - fields: [concept, caster, magic, plus_points]
      - title: Attributes
        fields: [detection, swimming, jumping, climbing, strength, gloriette]
      - title: Fighting
        emblem: icon:sword-clash
        fields: [attack, parry, off_attack, off_parry, unarmed, armor_penalty, helmet_penalty]
        main: {attack: hexagon, parry: shield}
      - title: Health and armor
        emblem: icon:hearts
        fields: [body]
        columns: [location, faces, health, useless, current, armor, defense]
        all: true
        lines: 2
      - title: Weapons and shields
        emblem: icon:crossed-swords
        fields: [weapons]
        columns: [weapon, skill, level, damage, crit, unlocked]
        lines: 5
      - title: Sleeper skills
        emblem: icon:third-eye
        fields: [sleepers]
        columns: [skill, level, levels, unlocked, value, relief]
        all: true
      - {title: Skills, emblem: "icon:laurel-crown", fields: [skills], all: true}
      - {title: Languages and lores, emblem: "icon:open-book", fields: [subjects], lines: 4}
      - {title: Backpack, emblem: "icon:knapsack", fields: [money, backpack], lines: 6}
