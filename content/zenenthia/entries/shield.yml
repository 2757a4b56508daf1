- name: Buckler
  size: Small
  cost: 3 sp
  weight: 4 lb
  defense: 0
  parry: 3
  min_strength: 8
  durability: 6
  metal_durability: 14
  text: It is held in the fist without straps, and so is quick to take up or drop.

- name: Spiked Buckler
  size: Small
  cost: 1 gp
  weight: 5 lb
  defense: 0
  parry: 3
  min_strength: 9
  durability: 6
  metal_durability: 14
  piercing: 1d4!
  text: A [[Buckler]] whose spike comes into play with [[Improved Shield Fighting]].

- name: Small Shield
  size: Small
  cost: 1 gp
  weight: 7 lb
  defense: 1
  parry: 5
  min_strength: 9
  durability: 8
  metal_durability: 15
  text: It straps to the wrist, and is slower to put on or take off than a [[Buckler]].

- name: Spiked Small Shield
  size: Small
  cost: 10-15 gp
  weight: 8 lb
  defense: 1
  parry: 5
  min_strength: 9
  durability: 8
  metal_durability: 15
  piercing: 1d6!
  text: |
    A [[Small Shield]] with a spike. Striking with it takes [[Improved Shield Fighting]] and
    Strength 11.

- name: Round Shield
  size: Medium
  cost: 4 gp
  weight: 10 lb
  defense: 1
  parry: 7
  min_strength: 12
  durability: 8
  metal_durability: 15
  text: The poorer warrior's shield.

- name: Kite Shield
  size: Large
  cost: 30-50 gp
  weight: 10 lb
  defense: 2
  parry: 9
  min_strength: 12
  durability: 10
  metal_durability: 20
  text: The knight's tapering shield, whose price owes much to its painted arms.

- name: Box Shield
  size: Large
  cost: 20-30 gp
  weight: 13 lb
  defense: 3
  parry: 6
  min_strength: 14
  durability: 15
  text: Big and cumbersome, and favoured by heavy infantry in formation.

- name: Tower Shield
  size: Large
  cost: 20-30 gp
  weight: 15 lb
  defense: 4
  parry: 5
  athletic: -3
  agility: -3
  min_strength: 14
  durability: 15
  missile_defense: 4
  text: |
    A siege shield nearly as tall as you are. You cannot ride with it.
