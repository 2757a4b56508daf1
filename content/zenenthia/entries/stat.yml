- name: Strength
  emblem: icon:biceps
  aliases: [Str]
  text: |
    Raw power. It adds to melee damage, parrying, grappling and forcing things, and limits what you
    can wield, wear and carry. Above 22, it also gives you 1 Vitality.

- name: Agility
  emblem: icon:sprint
  aliases: [Agi]
  text: |
    Balance, speed and reflexes. It helps you to hit, to dodge, to ride, to tumble and to escape
    traps.

- name: Perception
  emblem: icon:eye-target
  aliases: [Per]
  text: |
    How quickly and truly you take things in. It serves for shooting and throwing, avoiding
    missiles, searching, and seeing through lies.

- name: Willpower
  emblem: icon:brain
  aliases: [Will Power, Will]
  text: |
    Resolve. It withstands fear, pain and fatigue, keeps a failing body going for a while, and
    drives or resists the near-magical powers of some classes.

- name: Vitality
  emblem: icon:heart-armor
  aliases: [Vit]
  text: |
    Toughness. It sets your hit points, your resistance to wounds and poison, and how fast you mend.
