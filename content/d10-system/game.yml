format: 1
title: The d10 System
subtitle: One die, one sum, and the story first
theme: signal
paper: a4
emblem: icon:d10
description: |
  A quick, skill-based game for stories of swords and daring. The core roll is `dice: d10` plus a
  skill and a stat, against a difficulty.
credits: |
  An unofficial restatement of a homebrew game that its author posted without a title. The design
  is the author's; the title, the wording and the [[chapter:rulings|rulings]] are this edition's.
  The licence of the software that made this edition does not cover the game.
quick_reference: [Skill Check, Opposed Check, Attack, Damage, Defense, Derived Values, Lifting]
blurb: |
  Say what you try. If it matters, roll one die.

  The d10 System is a game of swords and daring that stays out of the story's way. Eight stats, a
  list of skills and one sum settle everything from a slick wall to a duel, and an armoury runs from
  the kitchen knife to full plate.
chapters:
  - part: The Rules
    emblem: icon:rolling-dices
    chapters:
      - {chapter: playing, emblem: "icon:d10",
         tagline: "Say what you try. If it matters, roll one die."}
      - {chapter: characters, emblem: "icon:hood",
         tagline: "Eight stats, a handful of skills, and a story to tell."}
      - {chapter: skills, emblem: "icon:lockpicks",
         tagline: "What you have trained at, from acrobatics to woodcraft."}
      - {chapter: combat, emblem: "icon:sword-clash",
         tagline: "A second or two between you and the blade, and one die to settle it."}
  - part: The Armoury
    emblem: icon:battle-gear
    chapters:
      - {chapter: weapons, emblem: "icon:battle-axe",
         tagline: "From the kitchen knife to the lance: what it deals, and how it guards."}
      - {chapter: protection, emblem: "icon:breastplate",
         tagline: "What it stops, and how much it slows you."}
  - {chapter: rulings, emblem: "icon:scales", tagline: "Where the source is unclear or silent."}

units:
  coin: {gp: 1}
  weight: {lb: 1}

kinds:
  stat:
    emblem: icon:biceps
    layout:
      - {fields: [text]}
    columns: [text]

  skill:
    emblem: icon:lockpicks
    layout:
      - {fields: [group], as: subtitle}
      - {fields: [stat], as: lines}
    columns: [stat, group, text]
    fields:
      stat: {type: link, to: stat, label: Usual stat}
      group: {type: choice, of: [Physical, Social, Performance, Practical]}

  weapon_class:
    emblem: icon:swords-emblem
    layout:
      - {fields: [share], as: lines}
    plural: Weapon classes
    columns: [share, text]
    fields:
      share: {type: number, label: Share, optional: true}

  weapon:
    emblem: icon:battle-axe
    layout:
      - {fields: [{text: "{class} weapon, adds {share} × Strength"}], as: subtitle}
      - {fields: [damage, reach, atk, parry, min_strength], as: boxes}
      - {fields: [text]}
      - {fields: [traits], as: tags}
      - {fields: [french, german, italian, spanish], as: inline}
      - {fields: [family, best_for], as: hidden}
    cards: true
    text: Add the class's share of Strength to the damage shown.
    columns: [class, damage, reach, atk, parry, min_strength]
    fields:
      class: {type: link, to: weapon_class}
      damage: dice
      reach: text
      atk: {type: modifier, label: Atk}
      parry: {type: modifier, optional: true}
      min_strength: {type: integer, label: Min ST, optional: true}
      share: {type: number, hidden: true, formula: class.share}
      family:
        type: choice
        of: [Knives and rapiers, Whatever comes to hand, Swords and axes, Poles and maces, Great weapons]
      best_for: text
      traits: {type: text, many: true}
      french: &foreign_name {type: text, optional: true}
      german: *foreign_name
      italian: *foreign_name
      spanish: *foreign_name
      # The same names in one sentence, which programs read from data.json.
      abroad: {type: markdown, label: In other tongues, optional: true, hidden: true}
      usable:
        type: condition
        hidden: true
        default: {test: strength >= (this.min_strength or 0), text: more Strength}

  material:
    emblem: icon:chain-mail
    layout:
      - {fields: [text]}
    columns: [text]

  armour:
    emblem: icon:breastplate
    layout:
      - {fields: [material], as: subtitle}
      - {fields: [dr, speed, coordination, coverage], as: boxes}
      - {fields: [weight, cost], as: inline}
    plural: Armour
    fields:
      material: {type: link, to: material}
      dr: {type: integer, label: DR}
      speed: modifier
      coordination: {type: modifier, label: Coord.}
      coverage: text
      weight: {type: amount, units: weight}
      cost: {type: amount, units: coin}

  shield:
    emblem: icon:round-shield
    layout:
      - {fields: [dr, weight, cost], as: boxes}
      - {fields: [coverage, speed, coordination], as: inline}
    fields:
      dr: {type: integer, label: DR}
      speed: {type: modifier, default: 0, omit: 0}
      coordination: {type: modifier, label: Coord., default: 0, omit: 0}
      coverage: {type: text, default: Front only}
      weight: {type: amount, units: weight}
      cost: {type: amount, units: coin}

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
      - {fields: [{text: "{armour}[ and {shield}]"}], as: subtitle}
      - {fields: [{label: Hit points, text: "{hit_points}"}, dr, evasion, move], as: boxes}
      - {fields: [text]}
      - {fields: [strength, coordination, speed, fortitude], as: boxes}
      - {fields: [craft, social, perception, intelligence], as: boxes}
      - {title: Attacks, fields: [weapons], as: table}
      - as: paragraphs
        fields:
          - {label: Attacks a round, text: "No more than {attacks}."}
      - title: Protection
        as: paragraphs
        fields:
          - label: Armour penalty
            text: >-
              {speed_penalty} Speed and {coordination_penalty} Coordination, already counted in the
              totals here.
      - title: Skill Totals
        as: tags
        fields: [{each: skills, text: "{skill} {total}"}]
      - title: Gear
        as: paragraphs
        fields:
          - {label: Carries, text: "{gear}."}
          - {label: Lifts, text: "Up to {lift} lb from the ground."}
    columns: [hit_points, evasion, dr, move, armour]
    fields:
      strength: &stat {type: integer, default: 4, min: 1}
      coordination: *stat
      speed: *stat
      fortitude: *stat
      craft: *stat
      social: *stat
      perception: *stat
      intelligence: *stat
      hit_points:
        type: integer
        hint: 3 × Fortitude + 8
        formula: derived_values(fortitude=fortitude).hit_points
      current_hp:
        {type: integer, label: Current HP, hidden: true, max: hit_points, resets: Full recovery}
      move:
        type: integer
        hint: Half of (Speed + 6), rounded down
        formula: derived_values(speed=speed + speed_penalty).move
      attacks:
        type: integer
        hint: Fast Reflex ÷ 5, rounded down; at least 1
        formula: derived_values(fast_reflex=skills["Fast Reflex"].level).attacks
      evasion: {type: integer, hint: Speed + Dodge, formula: 'skills["Dodge"].total'}
      lift:
        type: integer
        label: Lift (lb)
        hint: 2 × (Strength + 6)²
        formula: lift_and_press(strength=strength).lift
      fate_points: {type: integer, label: Fate Points, optional: true}
      armour: {type: link, to: armour, optional: true}
      shield: {type: link, to: shield, optional: true}
      dr: {type: integer, label: DR, formula: armour.dr or 0}
      speed_penalty: {type: modifier, formula: armour.speed or 0}
      coordination_penalty: {type: modifier, label: Coord. penalty, formula: armour.coordination or 0}
      skills:
        type: group
        many: true
        key: skill
        fields:
          skill: {type: link, to: skill}
          level: {type: integer, default: 0, min: 0}
          stat: {type: link, to: stat, formula: skill.stat}
          total:
            type: integer
            hint: Level + stat + any armour penalty to that stat
            formula: >-
              level + self[stat] + (speed_penalty if stat == "Speed" else 0)
              + (coordination_penalty if stat == "Coordination" else 0)
      weapons:
        type: group
        many: true
        optional: true
        fields:
          weapon: {type: link, to: weapon}
          total: {type: integer, label: Skill + stat}
          attack: {type: modifier, formula: total + weapon.atk}
          defense: {type: integer, formula: total + weapon.parry}
          damage:
            type: dice
            hint: Weapon's damage + its class's share of Strength
            formula: weapon.damage + floor(strength * weapon.class.share)
          reach: {type: text, formula: weapon.reach}
      gear: {type: text, label: "Wounds, wealth and gear that matters", many: true, optional: true}
    sheet:
      - title: Stats
        fields: [strength, coordination, speed, fortitude, craft, social, perception, intelligence]
      - title: Vitals
        emblem: icon:hearts
        fields: [hit_points, current_hp, evasion, move, attacks, lift, fate_points]
        main: {hit_points: heart, current_hp: box, evasion: hexagon}
        tracks: {Damage taken: hit_points}
      - title: Protection
        emblem: icon:breastplate
        fields: [armour, dr, speed_penalty, coordination_penalty, shield]
        main: {dr: shield}
      - {title: Weapons, emblem: "icon:crossed-swords", fields: [weapons], lines: 3}
      - title: Skills
        emblem: icon:lockpicks
        fields: [skills]
        columns: [skill, stat, level, total]
        all: true
      - title: Wounds, wealth and gear that matters
        emblem: icon:knapsack
        fields: [gear]
        lines: 3
