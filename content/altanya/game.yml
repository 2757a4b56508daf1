format: 1
title: Project Altanya
subtitle: Few dice, real wounds and dangerous magic
accent: "#1f5a4c"
quick_reference: [Check, Initiative, Melee, Missile Attack, Spell, Taking a Wound, Hit Chart]
fonts: {title: Bitter, body: Bitter}
description: |
  A gritty fantasy game in which every blow lands somewhere and skills wake as they grow. The core
  roll is `dice: d12` plus a skill or attribute, against a target number or an opponent's roll.
credits: |
  An unofficial restatement of a homebrew game that its author posted. The design is the author's,
  who asks that nobody else profit from it; the wording and the [[chapter:rulings|rulings]] are
  this edition's. The licence of the software that made this edition does not cover the game.
chapters:
  [playing, characters, skills, sleepers, combat, wounds, weapons, protection, gear, magic, rulings]

units:
  # The source gives no exchange rates: see the ruling "Coins".
  coin: {copper: 1, silver: 10, gold: 100}
  length: {ft: 1}

kinds:
  attribute:
    columns: [text]

  difficulty:
    plural: Difficulties
    fields:
      lowest: {type: integer, label: Lowest target}
      highest: {type: integer, label: Highest target}

  skill:
    text: Sleeper skills and weapon skills have lists of their own.
    columns: [text]
    fields:
      requires: {type: condition, optional: true}

  sleeper:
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
      # Each row restates all that the skill gives from that level on.
      tiers:
        type: group
        many: true
        fields:
          level: integer
          benefit: text
          value: {type: integer, optional: true}
          interval: {type: integer, optional: true}
          relief: {type: integer, optional: true}
          complete: {type: boolean, optional: true}

  weapon_skill:
    plural: Weapon skills
    columns: [levels, text]
    fields: *tiered

  location:
    label: Hit location
    plural: Hit locations
    columns: [faces, health, useless]
    fields:
      faces: {type: integer, label: d20, many: true, optional: true}
      health: {type: integer, optional: true}
      useless: {type: integer, label: Useless at, optional: true}

  weapon:
    text: The source's table of damage, crit points and prices is lost; see [[Weapon statistics]].
    columns: [skill, hands, thrown, text]
    fields:
      skill: {type: link, to: weapon_skill, optional: true}
      hands: {type: choice, of: [One, Two, Either], optional: true}
      thrown: {type: boolean, optional: true}
      damage_modifier: {type: modifier, optional: true}

  ammunition:
    plural: Ammunition
    columns: [text]

  armor:
    plural: Armor
    text: The source's table of armor is lost; see [[Armor statistics]].
    columns: [text, helmet]
    fields:
      helmet: {type: markdown, optional: true}

  shield:
    columns: [bow_fire, text]
    fields:
      bow_fire: {type: choice, of: [Hard, Almost impossible, Impossible], optional: true}

  item:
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
    columns: [text]

  ruling:
    style: note
    columns: [sort, text]
    fields:
      sort: {type: choice, of: [Reading, Gap]}

  character:
    columns: [concept, attack, parry, strength, gloriette]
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
      armor_penalty: {type: modifier, optional: true, hint: To attacks}
      helmet_penalty: {type: modifier, optional: true, hint: To Detection}
      body:
        type: group
        many: true
        key: location
        fields:
          location: {type: link, to: location}
          armor: {type: link, to: armor, label: Armor worn, optional: true}
          defense: {type: integer, label: Defense value, optional: true}
          current: {type: integer, label: Health now, optional: true}
          faces: {type: integer, label: d20, many: true, formula: location.faces}
          health: {type: integer, label: Full health, formula: location.health}
          useless: {type: integer, label: Useless at, formula: location.useless}
      weapons:
        type: group
        many: true
        optional: true
        fields:
          weapon: {type: link, to: [weapon, shield], label: Weapon or shield}
          skill: {type: link, to: [weapon_skill, sleeper]}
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
            hint: the benefit of the highest tier reached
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
          value: {type: integer, formula: "sleeper_tiers(skill=skill, level=level).value or none"}
          relief: {type: integer, formula: "sleeper_tiers(skill=skill, level=level).relief or none"}
      skills:
        type: group
        many: true
        key: skill
        fields:
          skill: {type: link, to: skill}
          level: {type: integer, default: 0, min: 0}
      subjects:
        type: group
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
        fields: [attack, off_attack, parry, off_parry, unarmed, armor_penalty, helmet_penalty]
      - title: Health and armor
        fields: [body]
        columns: [location, faces, health, useless, current, armor, defense]
        all: true
        lines: 2
      - title: Weapons and shields
        fields: [weapons]
        columns: [weapon, skill, level, damage, crit, unlocked]
        lines: 5
      - {title: Backpack, fields: [money, backpack], lines: 6}
      - title: Sleeper skills
        fields: [sleepers]
        columns: [skill, level, levels, unlocked, value, relief]
        all: true
      - {title: Skills, fields: [skills], all: true}
      - {title: Languages and lores, fields: [subjects], lines: 4}
