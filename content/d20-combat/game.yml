format: 1
title: d20 Weapon Groups
subtitle: A combat skill for each family of weapons
theme: ink
paper: a5
emblem: icon:crossed-swords
quick_reference: [Melee Attack, Thrown Attack, Missile Attack]
description: |
  The combat chapter of a game whose other pages are lost. The core roll is `dice: d20` plus your
  ranks in a weapon group and your Dexterity, against the target's armor rating.
credits: |
  An unofficial restatement of a homebrew chapter that its author posted without a title. The design
  is the author's; the title, the wording and the [[chapter:rulings|rulings]] are this edition's.
  The licence of the software that made this edition does not cover the game.
blurb: |
  Why learn the spear, and then start again with the javelin? Here you train with a whole family of
  weapons at once, and one roll of a d20 settles every blow.

  A few pages of combat rules to set beside any fantasy game: proficiency, critical hits, fighting
  from the saddle, and the odds of every swing.
chapters:
  - {chapter: playing, emblem: "icon:dice-twenty-faces-twenty",
     tagline: "One roll of a d20 settles every blow."}
  - {chapter: skills, emblem: "icon:mounted-knight",
     tagline: "Train with a whole family of weapons at once."}
  - {chapter: attacks, emblem: "icon:sword-clash",
     tagline: "Near or far, every attack starts the same way."}
  - {chapter: rulings, emblem: "icon:scales", tagline: "Where the source is silent."}

kinds:
  weapon_group:
    emblem: icon:swords-emblem
    layout: [{fields: [number], as: subtitle}]
    columns: [number, text]
    fields:
      number: &number {type: integer, label: No., min: 1, max: 12}

  combat_skill:
    label: Other combat skill
    plural: Other combat skills
    emblem: icon:horse-head
    layout: [{fields: [text]}]
    columns: [number, text]
    fields:
      number: {<<: *number, hidden: true}

  ruling:
    style: note
    emblem: icon:scales
    layout: [{fields: [sort], as: subtitle}]
    columns: [sort, text]
    fields:
      sort: {type: choice, of: [Reading, Gap]}

  character:
    emblem: icon:visored-helm
    layout:
      - {fields: [armor_rating], as: boxes}
      - {fields: [strength, dexterity, mounted_combat], as: boxes}
      - {fields: [combat_defense], as: lines}
      - {fields: [text]}
      - as: lines
        fields:
          - {each: weapons, label: Attacks, text: "{weapon}[ {attack}] ({damage} damage)"}
          - {each: groups, label: Ranks, text: "{group} ({ranks})"}
          - {each: riding, label: From the saddle, text: "{weapons}[ ({mount})]"}
    columns: [strength, dexterity, armor_rating, mounted_combat]
    fields:
      strength: {type: modifier, hint: Melee and thrown damage, default: 0}
      dexterity: {type: modifier, hint: Every attack roll, default: 0}
      armor_rating: {type: integer, hint: Set by the GM}
      combat_defense: {type: integer, label: Combat Defense, hint: Ranks, default: 0, min: 0, omit: 0}
      groups:
        type: group
        many: true
        key: group
        fields:
          group: {type: link, to: weapon_group, label: Weapon group}
          ranks: {type: integer, default: 0, min: 0}
          attack: {type: modifier, formula: ranks + dexterity}
      weapons:
        type: group
        many: true
        optional: true
        fields:
          weapon: text
          group: {type: link, to: weapon_group, optional: true}
          attack:
            type: modifier
            hint: Ranks in its group + Dexterity
            formula: (groups[group].ranks or 0) + dexterity
          dice: {type: dice, label: Base damage}
          adds_strength: {type: boolean, label: Adds Strength, default: true}
          club: {type: boolean, label: A club, default: false, hidden: true}
          damage:
            type: dice
            hint: Base damage + Strength, unless it is shot
            formula: dice + (strength if adds_strength else 0)
      mounted_combat: {type: integer, label: Mounted Combat, hint: Ranks, default: 0, min: 0}
      riding:
        type: group
        many: true
        optional: true
        max: mounted_combat
        fields:
          weapons: {type: text, label: Weapons from the saddle}
          mount: {type: text, label: Type of mount, optional: true}
    sheet:
      - title: Attributes and ranks
        fields: [strength, dexterity, armor_rating, combat_defense, mounted_combat]
      - {title: Weapon groups, emblem: "icon:battle-gear", fields: [groups], all: true}
      - {title: Weapons, emblem: "icon:crossed-swords", fields: [weapons], lines: 5}
      - title: Mounted training, a line for each rank
        emblem: icon:horse-head
        fields: [riding]
        lines: 3
