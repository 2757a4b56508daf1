format: 1
title: Caleran House Rules
subtitle: Kits, schools and criticals for AD&D 2nd edition
theme: ink
paper: a5
emblem: icon:raven
description: |
  House rules for a campaign of AD&D 2nd edition, which you will need in order to play. The core
  roll is that game's `dice: d20` to hit. Here a natural 1 or 20 earns a second d20, on a table of
  fumbles or of critical hits.
credits: |
  An unofficial restatement of house rules that their author posted for the world of Caleran. The
  design is the author's; the wording and the [[chapter:rulings|rulings]] are this edition's. It
  refers to AD&D 2nd edition, reproduces none of it, and has no tie to its publisher. The licence of
  the software that made this edition does not cover the game.
blurb: |
  Heroes in Caleran start strong, and they need to. Arrows find friends, swords fly from sweaty
  hands, and one natural 20 can end a dragon or a paladin.

  Here are thirteen bard kits, five quarrelling schools of magic, four tiers of weapon mastery, and
  the tables that your players will still be talking about next year.
chapters:
  - part: Heroes
    chapters:
      - {chapter: characters, emblem: "icon:perspective-dice-six-faces-random",
         tagline: "Heroes start strong here, and they need to."}
      - {chapter: classes, emblem: "icon:barbute",
         tagline: "Seven callings, and what Caleran changes in each."}
      - {chapter: magic, emblem: "icon:spell-book", tagline: "Five answers to one question."}
  - part: Battle
    chapters:
      - {chapter: combat, emblem: "icon:crossed-swords",
         tagline: "Arrows find friends as well as foes."}
      - {chapter: criticals, emblem: "icon:shattered-sword"}
  - {chapter: rulings, emblem: "icon:scales", tagline: "Where the source is silent."}
quick_reference:
  - Critical Hits
  - Severe Criticals
  - Melee Fumbles
  - Bow Fumbles
  - Thrown Fumbles
  - Shield Fumbles

kinds:
  class:
    emblem: icon:barbute
    layout:
      - as: inline
        fields:
          - hit_die
          - {label: Tier, text: "{highest_tier}"}
          - multi_class
          - {label: XP, text: "{experience}"}
          - thac0
      - {fields: [text]}
      - {fields: [requires, proficiencies], as: paragraphs}
    plural: Classes
    columns: [hit_die, highest_tier, multi_class]
    fields:
      hit_die: {type: dice, optional: true}
      highest_tier: {type: link, to: tier}
      multi_class: {type: boolean, label: Multi-class, default: false}
      experience: {type: text, optional: true}
      thac0: {type: text, label: THAC0, optional: true}
      proficiencies: {type: text, many: true, optional: true}
      requires: {type: condition, optional: true}

  tier:
    emblem: icon:swords-power
    layout:
      - {fields: [text]}
      - {fields: [requires], as: paragraphs}
    label: Mastery tier
    plural: Mastery tiers
    columns: [requires]
    fields:
      requires: {type: condition, optional: true}

  kit:
    emblem: icon:lyre
    layout:
      - {fields: [thief_skills, benefit], as: lines}
    cards: true
    label: Bard kit
    plural: Bard kits
    text: Each kit gives a [[Bard]] four thief skills and one further benefit.
    columns: [thief_skills, benefit]
    fields:
      thief_skills:
        type: choice
        many: true
        of:
          - climb walls
          - detect noise
          - find/remove traps
          - hide in shadows
          - move silently
          - open locks
          - pick pockets
          - read languages
      benefit:
        type: choice
        of: &benefits
          [Mastery, Better spells, Mastery or better spells, Priest spheres, Shape change]

  deity:
    emblem: icon:holy-symbol
    layout:
      - {fields: [followers, spheres], as: lines}
    plural: Deities
    text: A [[Paladin]] or a [[Ranger]] casts from the spheres of their god.
    fields:
      followers: {type: link, to: class}
      spheres:
        type: choice
        many: true
        of: [air, animal, chaos, charm, combat, divination, guardian, healing, plant, protection,
             sun (moon), time, travelers, war, water, weather]

  school:
    emblem: icon:spell-book
    layout:
      - {fields: [text]}
      - {fields: [specialties, banned], as: lines}
    label: School of magic
    plural: Schools of magic
    columns: [specialties, banned]
    fields:
      specialties: &categories
        type: choice
        many: true
        of: [Air, Alteration, Alteration (in part), Charm, Conjuration, Dimension, Divination,
             Earth, Elemental, Fire, Force, Illusion, Invocation, Mentalism, Necromantic,
             Opposing element, Shadow, Water, Wild Magic]
      banned: {<<: *categories, optional: true}

  proficiency:
    emblem: icon:mailed-fist
    layout:
      - {fields: [text]}
    plural: Proficiencies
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
    emblem: icon:hood
    layout:
      - as: subtitle
        fields: [{text: "[{human} ]{classes} of level {level}[, with the {kit} kit]"}, deity, school, specialty]
      - as: boxes
        fields:
          - {label: HP, text: "{hit_points}"}
          - {label: AC, text: "{armour_class}"}
          - dead_at
      - as: boxes
        fields:
          - {label: Str, text: "{strength}"}
          - {label: Dex, text: "{dexterity}"}
          - {label: Con, text: "{constitution}"}
          - {label: Int, text: "{intelligence}"}
          - {label: Wis, text: "{wisdom}"}
          - {label: Cha, text: "{charisma}"}
      - {fields: [text]}
      - as: lines
        fields:
          - each: weapons
            label: Weapons
            text: "{weapon}[ ({tier})][ ({penalty} until repaired)]"
          - {label: Proficiencies, text: "{proficiencies} ({slots} slots)"}
          - {each: childhood, label: From childhood, text: "{proficiency} {modifier}"}
      - as: inline
        fields: [{label: Hit die, text: "d{hit_die}"}, reaction, time_to_stand, benefit, iron_will]
    columns: [classes, level, kit, hit_points, armour_class, dead_at]
    requires:
      - test: len(classes) <= 1 or all(c.multi_class for c in classes)
        text: Only fighters, rangers, thieves and magic users may have several classes.
      - test: has("Bard") == (kit != none)
        text: A bard takes a kit, and no other class does.
      - test: not specialty or specialty in school.specialties
        text: A specialty must be one of your school's.
    fields:
      classes: {type: link, to: class, many: true}
      level: {type: integer, default: 1, min: 1}
      human: {type: boolean, default: true}
      deity: {type: link, to: deity, optional: true}
      kit: {type: link, to: kit, label: Bard kit, optional: true}
      benefit:
        {type: choice, of: *benefits, label: Kit benefit, optional: true, formula: kit.benefit,
         hint: From the kit}
      school: {type: link, to: school, label: School of magic, optional: true}
      specialty: {<<: *categories, many: false, optional: true}
      strength: &ability {type: integer, min: 1, roll: 10 + d8 if human else 8 + d10}
      dexterity: *ability
      constitution: *ability
      intelligence: *ability
      wisdom: *ability
      charisma: *ability
      hit_die: {type: integer, hint: Number of faces, min: 2}
      hit_points:
        type: integer
        min: 1
        hint: Add any adjustment for Constitution
        roll: hit_points(hit_die=hit_die, level=level).hit_points
      current_hp:
        {type: integer, label: Current HP, hidden: true, max: hit_points, resets: Full recovery}
      iron_will: {type: boolean, label: Iron Will, default: false}
      dead_at:
        type: integer
        hint: −10; Iron Will, −Con
        formula: dying(iron_will=iron_will, constitution=constitution).dead_at
      armour_class: {type: integer, label: Armour's AC, hint: The armour alone, default: 10}
      reaction: {type: modifier, label: Reaction adj., hint: From Dexterity, default: 0}
      time_to_stand:
        type: integer
        label: Rounds to stand
        omit: 0
        hint: 10 − AC − reaction
        formula: time_to_stand(armour_class=armour_class, reaction=reaction).rounds
      slots:
        type: integer
        label: Slots
        hint: '7, and 1 a level, but not at 3, 6, 9…'
        formula: proficiency_slots(level=level).slots
      proficiencies: {type: text, many: true, optional: true, max: slots}
      childhood:
        type: group
        many: true
        optional: true
        min: 3
        max: 3
        fields:
          proficiency: {type: text, label: General proficiency}
          modifier: {type: modifier, label: Modifier (d6 − 6), min: -5, max: 0, roll: d6 - 6}
      weapons:
        type: group
        many: true
        optional: true
        fields:
          weapon: text
          tier: {type: link, to: tier, label: Mastery tier, optional: true}
          penalty: {type: modifier, label: Fumble penalty, optional: true}
          used: {type: integer, label: Rounds or arrows since, optional: true}
    sheet:
      - title: Class
        emblem: icon:pointy-hat
        fields: [level, human, deity, classes]
        main: {level: shield}
        lines: 1
      - {title: Kit or school, emblem: "icon:open-book", fields: [kit, benefit, school, specialty]}
      - title: Ability scores
        emblem: icon:biceps
        fields: [strength, dexterity, constitution, intelligence, wisdom, charisma]
      - title: Living, falling and dying
        emblem: icon:hearts
        fields:
          [hit_die, hit_points, current_hp, iron_will, dead_at, armour_class, reaction, time_to_stand]
        main: {hit_points: heart, current_hp: box, armour_class: shield}
      - {title: Childhood proficiencies, fields: [childhood], lines: 3}
      - {title: Proficiencies, fields: [slots, proficiencies], lines: 4}
      - {title: Weapons, emblem: "icon:crossed-swords", fields: [weapons], lines: 3}
