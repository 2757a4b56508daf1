- name: Wolf/Large Dog
  emblem: icon:wolf-head
  aliases: [Wolf, Large Dog]
  strength: 2d6+5
  agility: 2d6+6
  perception: 2d6+6
  willpower: 2d6+3
  vitality: 2d6+6
  hit_die: d6
  attack: 1
  defense: 6
  dodge: 6
  grapple: 5
  damage: 1d8!
  speed: 60 ft
  training: 3
  text: |
    **Hardy.**
    It starts with its hit die plus Vitality in hit points. Its Agility bonus adds to Dodge, and its
    Strength bonus to its bite.

    **Drag down.**
    Every bite that hits also gives it a free grapple attempt. If it wins, it drags the foe down,
    has the advantage, and goes on biting. After a straight run of 15 feet or more, its Strength
    bonus counts twice for that grapple.

    **Advancement.**
    At each level it gains 1 in Melee Attack, Dodge and Grapple. It gains a stat point every 2
    levels, and 1 Base Defense every 3.

- name: Light War Horse
  emblem: icon:horse-head
  agility: 3d4+4
  perception: 2d6+4
  willpower: 2d6+3
  vitality: 2d6+9
  hit_die: d8
  attack: 1
  defense: 4
  training: 3
  mount: Light Horse

- name: Medium War Horse
  emblem: icon:horse-head
  agility: 3d4+3
  perception: 2d6+4
  willpower: 2d6+3
  vitality: 2d6+12
  hit_die: d10
  attack: 2
  defense: 4
  training: 3
  mount: Medium Horse

- name: Heavy War Horse
  emblem: icon:chess-knight
  agility: 2d4+4
  perception: 2d6+4
  willpower: 2d6+3
  vitality: 2d8+12
  hit_die: d12
  attack: 3
  defense: 4
  training: 3
  mount: Heavy Horse

- name: Bear
  emblem: icon:bear-head
  strength: 3d6+18
  agility: 1d8+6
  perception: 2d6+6
  willpower: 2d6+6
  vitality: 3d6+18
  hit_die: d12
  attack: 6
  defense: 5
  grapple: 10
  damage: 2d6!
  speed: 50 ft
  training: -6
  text: |
    **Hardy.**
    It starts with its hit die plus twice its Vitality in hit points, and has DR 2 of every type.
    Its Agility bonus adds to Defense, and it has +3 to hit against a Parry. A swat adds a sixth of
    its Strength to damage, and a maul, which needs a grapple, adds its Strength bonus.

    **Charging grapple.**
    It likes to open with a charging grapple, for twice its Strength bonus on that first check. Each
    grapple check that it fails gives it a free swat, and it can use [[Living Missile]]. Its
    training penalty applies to befriending it as well.

    **Advancement.**
    At each level it gains 1 in Melee Attack and Grapple. Every 2 levels it gains 1 in Defense, DR
    and one stat.
