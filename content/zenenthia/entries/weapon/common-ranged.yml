- name: Throwing Knife
  group: Common ranged
  type: Knife
  cost: 1-2 gp
  weight: 0.5 lb
  reach: 3 in
  piercing: 1d6!
  threat: 0
  multiplier: 2
  melee: -6
  thrown: 6
  parry: -8
  min_strength: 8
  durability: 8
  text: Small and finely balanced, and often grooved to carry poison.

- name: Slingshot
  group: Common ranged
  type: Sling
  hands: 2
  cost: 1 sp
  weight: 1 lb
  range: {short: 17, medium: 33, long: 50, extreme: 60}
  reload: 1/2
  shot_cost: 1 cp
  shots_per_lb: 10
  bludgeoning: 1d4!
  threat: 0
  multiplier: 2
  skill: 1
  ranged: 0
  parry: -12
  min_strength: 6
  durability: 3
  text: It shoots iron balls. In melee you count as unarmed.

- name: Sling
  group: Common ranged
  type: Sling
  cost: 3 sp
  weight: 1 lb
  range: {short: 30, medium: 50, long: 80, extreme: 100}
  reload: 1
  shot_cost: 1 cp
  shots_per_lb: 10
  bludgeoning: 1d6!
  threat: 0
  multiplier: 2
  skill: -3
  ranged: 0
  parry: -12
  min_strength: 6
  durability: 3
  text: A cord and pouch, harder to learn than a [[Slingshot]]. In melee you count as unarmed.

- name: Short Bow
  group: Common ranged
  type: Bow
  hands: 2
  cost: 4-6 gp
  weight: 1 lb
  range: {short: 40, medium: 70, long: 110, extreme: 130}
  reload: 1/3
  shot_cost: 5 cp
  shots_per_lb: 12
  piercing: 1d10!
  threat: 0
  multiplier: 2
  ranged: 0
  parry: -9
  min_strength: 7
  durability: 9
  text: Very quick to reload.

- name: Long Bow
  aliases: [Longbow]
  group: Common ranged
  type: Bow
  hands: 2
  cost: 10-12 gp
  weight: 2 lb
  range: {short: 100, medium: 200, long: 300, extreme: 350}
  reload: 1/2
  shot_cost: 6 cp
  shots_per_lb: 6
  piercing: 1d12!
  threat: 0
  multiplier: 2
  ranged: 0
  parry: -7
  min_strength: 13
  durability: 9
  text: Its long draw and heavy arrows far outrange a [[Short Bow]].

- name: Composite Short Bow
  group: Common ranged
  type: Bow
  hands: 2
  cost: 20-30 gp
  weight: 1 lb
  range: {short: 60, medium: 120, long: 180, extreme: 220}
  reload: 1/3
  shot_cost: 5 cp
  shots_per_lb: 12
  piercing: 1d12!
  threat: 0
  multiplier: 2
  ranged: 0
  parry: -9
  min_strength: 11
  durability: 12
  text: Recurved, and strengthened with bone.

- name: Composite Long Bow
  group: Common ranged
  type: Bow
  hands: 2
  cost: 50-60 gp
  weight: 2 lb
  range: {short: 150, medium: 300, long: 450, extreme: 500}
  reload: 1/2
  shot_cost: 6 cp
  shots_per_lb: 6
  piercing: 2d6!
  threat: 0
  multiplier: 2
  skill: -3
  ranged: 0
  parry: -7
  min_strength: 14
  durability: 12
  text: The farthest-shooting of common weapons, and a hard one to learn.

- name: Light Crossbow
  group: Common ranged
  type: Crossbow
  cost: 30-40 gp
  weight: 2 lb
  range: {short: 40, medium: 80, long: 120, extreme: 140}
  reload: 1
  shot_cost: 3 cp
  shots_per_lb: 15
  piercing: 1d10!
  threat: 0
  multiplier: 2
  skill: 3
  ranged: 0
  parry: -8
  min_strength: 8
  durability: 10
  text: |
    Anyone can shoot a crossbow, at the penalty for being unskilled. This one fires from one hand.
    Reloading takes both, though one may still bear a shield.

- name: Heavy Crossbow
  group: Common ranged
  type: Crossbow
  hands: 2
  cost: 60-90 gp
  weight: 4 lb
  range: {short: 50, medium: 90, long: 140, extreme: 160}
  reload: 1
  shot_cost: 4 cp
  shots_per_lb: 10
  piercing: 2d6!
  threat: 0
  multiplier: 2
  skill: 3
  ranged: 0
  parry: -8
  min_strength: 13
  durability: 11
  text: It throws a heavier bolt, not much farther. It must be braced on the ground to reload.

- name: Arbalest
  aliases: [Arbelest]
  group: Common ranged
  type: Crossbow
  hands: 2
  cost: 110-130 gp
  weight: 6 lb
  range: {short: 90, medium: 170, long: 260, extreme: 300}
  reload: 2
  shot_cost: 5 cp
  shots_per_lb: 10
  piercing: 3d4!
  threat: 0
  multiplier: 3
  ranged: 0
  parry: -8
  min_strength: 14
  durability: 12
  text: |
    A great crossbow, wound with a crank, that sends a heavy bolt much farther.
