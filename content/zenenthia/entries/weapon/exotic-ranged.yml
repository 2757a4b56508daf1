- name: Shuriken
  aliases: [Shurikens]
  group: Exotic ranged
  type: Shuriken
  cost: 4 gp
  weight: 1/6 lb
  piercing: 1d4!
  threat: 2
  multiplier: 3
  skill: -3
  thrown: 3
  parry: -9
  durability: 10
  text: |
    Throwing stars from [[Nilohan]], usually poisoned. Your off hand can hold five. In melee you
    count as unarmed.

- name: Blow Gun
  group: Exotic ranged
  type: Blow Gun
  cost: 3 gp
  weight: 0.5 lb
  range: {short: 20, medium: 35, long: 50, extreme: 60}
  reload: 1/2
  shot_cost: 6 cp
  piercing: 1d4!
  threat: 0
  multiplier: 2
  ranged: 3
  parry: -9
  min_strength: 3
  durability: 1
  text: |
    From Xal'Alamoth, and despised by humans, elves and dwarves. Its darts weigh next to nothing and
    are meant for poison. In melee you count as unarmed.

- name: Stacked Crossbow
  group: Exotic ranged
  type: Crossbow
  hands: 2
  cost: 140-180 gp
  weight: 15 lb
  range: {short: 40, medium: 80, long: 120, extreme: 140}
  reload: 1
  shot_cost: 3 cp
  piercing: 1d10!
  threat: 0
  multiplier: 2
  ranged: 0
  parry: -7
  min_strength: 8
  durability: 10
  text: |
    Four light crossbows in one frame, from [[Reinmarch]]. It can loose all four bolts in a round
    whatever your skill, though at one target only unless you have more than one attack. The reload
    time is for each bolt.

- name: Hand Crossbow
  group: Exotic ranged
  type: Crossbow
  cost: 20-30 gp
  weight: 2 lb
  range: {short: 15, medium: 30, long: 40, extreme: 50}
  reload: 1
  shot_cost: 3 cp
  piercing: 1d6!
  threat: 0
  multiplier: 2
  skill: 3
  ranged: 3
  parry: -9
  min_strength: 3
  durability: 6
  text: |
    Small enough to hide, and usually poisoned. It is made in [[Calador]].

- name: Boomerang
  group: Exotic ranged
  type: Boomerang
  cost: 7 sp
  weight: 1 lb
  reach: 8 in
  slashing: 1d6!
  bludgeoning: 1d6!
  threat: 0
  multiplier: 2
  skill: -3
  melee: 0
  thrown: 0
  parry: -7
  min_strength: 10
  durability: 5
  text: |
    Steel-edged wood from the bush of [[Frenl]]. If a proficient thrower hits nothing, it returns
    and lands within 10 feet. It is too sharp to catch.

- name: Javelin
  group: Exotic ranged
  type: Spear
  cost: 5 sp
  weight: 1 lb
  reach: 3 ft
  piercing: 1d10!
  threat: 0
  multiplier: 2
  melee: 0
  thrown: 6
  parry: -8
  min_strength: 7
  throw_strength: 10
  durability: 2
  text: |
    The light spear of the horsemen of the Steppes. Any bludgeoning weapon breaks it, as do most
    slashing ones.

- name: Javelin (two-handed)
  group: Exotic ranged
  type: Spear
  hands: 2
  cost: 5 sp
  weight: 1 lb
  reach: 5 ft
  piercing: 1d10!
  threat: 0
  multiplier: 2
  melee: 0
  thrown: 6
  parry: -5
  min_strength: 7
  throw_strength: 10
  durability: 2
  text: A [[Javelin]] held in both hands for melee.

- name: Dirigian Soft Iron Spear
  group: Exotic ranged
  type: Spear
  cost: 4 gp
  weight: 8 lb
  reach: 3 ft
  piercing: 3d4!
  threat: 3
  multiplier: 3
  melee: 0
  thrown: 3
  parry: 0
  min_strength: 12
  throw_strength: 14
  durability: 3
  text: |
    This spear of [[Dirigia]] has a long barbed head that bends. It is useless until reforged once
    it has hit, parried or been parried. A wooden shield that parries it is ruined on 1–3 on a d6.

    If a throw takes the target to 0 hit points, roll their wound on a single d6, with 1 meaning
    none. With any wound but one to the head, the spear lodges, for a further −5 Agility until it is
    pulled out.

- name: Dirigian Soft Iron Spear (two-handed)
  group: Exotic ranged
  type: Spear
  hands: 2
  cost: 4 gp
  weight: 8 lb
  reach: 6 ft
  piercing: 3d4!
  threat: 3
  multiplier: 3
  melee: 0
  thrown: 3
  parry: 2
  min_strength: 10
  throw_strength: 14
  durability: 3
  text: A [[Dirigian Soft Iron Spear]] held in both hands.

- name: Elven Composite Longbow
  aliases: [Elven Long Bow]
  group: Exotic ranged
  type: Bow
  hands: 2
  cost: 300-400 gp
  weight: 1 lb
  range: {short: 175, medium: 350, long: 500, extreme: 600}
  reload: 1/2
  shot_cost: 6 cp
  shots_per_lb: 6
  piercing: 3d4!
  threat: 1
  multiplier: 2
  ranged: 0
  parry: -7
  min_strength: 13
  durability: 15
  text: |
    Found in every elven realm and never exported. The few that reach a market fetch five or six
    times the price.

- name: Arquebus
  group: Exotic ranged
  type: Arquebus
  hands: 2
  cost: 400-500 gp
  weight: 7 lb
  range: {short: 30, medium: 60, long: 90, extreme: 120}
  reload: 4
  shot_cost: 1 gp
  piercing: 4d6!
  threat: 1
  multiplier: 3
  thrown: 0
  ranged: 3
  parry: 0
  min_strength: 5
  durability: 5
  text: |
    A secret of the loremasters of [[Venable]], kept for their own army. One that gets abroad
    fetches five or six times the price, and only Venable's own shot works in it. Its ball can be
    neither dodged nor parried, and it may be carried loaded.

    Reloading means quenching, swabbing and tamping. Skip any of that, and four times in six it
    fires into the loader's face. In melee it is a [[Club]], or a [[Spiked Club]] if it has blades.
