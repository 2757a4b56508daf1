- name: Clothing
  class: Unarmoured
  make: Cloth
  weight: 1 lb
  defense: 0
  piercing: 0
  slashing: 0
  bludgeoning: 0
  athletic: 3
  agility: 1
  min_strength: 1
  durability: 5
  text: Use these figures for anyone without armour, whatever they wear and whatever it cost.

- name: Assassin's Garb
  class: Unarmoured
  make: Cloth
  cost: 100-120 gp
  defense: 2
  piercing: 0
  slashing: 0
  bludgeoning: 0
  athletic: 3
  agility: 1
  sneaking: 3
  text: |
    It is sold only in [[Nilohan]], and cannot be worn with other armour.

- name: Assassin's Armour
  class: Unarmoured
  make: Leather
  cost: 400-500 gp
  defense: 6
  piercing: 2
  slashing: 2
  bludgeoning: 2
  athletic: 3
  agility: 1
  sneaking: 3
  text: |
    This is [[Assassin's Garb]] for every purpose, with silent padding and small plates worked in.

- name: Leather Armour
  class: Light
  make: Leather
  cost: 10-15 gp
  weight: 7 lb
  defense: 2
  piercing: 1
  slashing: 1
  bludgeoning: 1
  athletic: 0
  agility: 0
  min_strength: 6
  durability: 10
  text: Hardened hide over padding. It has no gauntlets.

- name: Light Chain Mail
  class: Light
  make: Mail
  cost: 120-150 gp
  weight: 20 lb
  defense: 5
  piercing: 2
  slashing: 2
  bludgeoning: 1
  athletic: 0
  agility: 0
  min_strength: 8
  durability: 15
  text: Leather, with mail over the vitals.

- name: Ring Mail
  class: Light
  make: Mail
  cost: 30-60 gp
  weight: 25 lb
  defense: 5
  piercing: 1
  slashing: 1
  bludgeoning: 1
  athletic: -3
  agility: -1
  min_strength: 9
  durability: 12
  text: Large rings stitched to leather, cheaper and clumsier than chain.

- name: Heavy Chain Mail
  class: Medium
  make: Mail
  cost: 150-200 gp
  weight: 40 lb
  defense: 7
  piercing: 2
  slashing: 3
  bludgeoning: 2
  athletic: -5
  agility: -3
  min_strength: 11
  durability: 20
  text: Mail from head to foot, doubled over the vitals, with [[Mail Gauntlet|Mail Gauntlets]].

- name: Scale Mail
  class: Medium
  make: Mail
  cost: 140-180 gp
  weight: 25 lb
  defense: 6
  piercing: 2
  slashing: 2
  bludgeoning: 2
  athletic: -4
  agility: -2
  min_strength: 10
  durability: 20
  text: Metal scales on a leather backing, with [[Mail Gauntlet|Mail Gauntlets]].

- name: Half Plate
  class: Add-on
  make: Plate
  cost: 130-150 gp
  weight: 7 lb
  defense: 3
  piercing: 1
  slashing: 3
  bludgeoning: 2
  parry: 3
  athletic: -2
  agility: -1
  min_strength: 2
  durability: 10
  text: |
    Plates for the shoulders, chest, waist and limbs, with [[Plate Gauntlet|Plate Gauntlets]]. They
    go over a Light or Medium suit: add every figure here to the suit's, and make it one class
    heavier.

- name: Banded Plate
  class: Heavy
  make: Plate
  cost: 200-230 gp
  weight: 35 lb
  defense: 8
  piercing: 3
  slashing: 5
  bludgeoning: 3
  parry: 3
  athletic: -5
  agility: -3
  min_strength: 13
  durability: 30
  text: Overlapping steel strips, with greaves, bracers and [[Plate Gauntlet|Plate Gauntlets]].

- name: Full Plate
  class: Heavy
  make: Plate
  cost: 400-500 gp
  weight: 45 lb
  defense: 10
  piercing: 5
  slashing: 8
  bludgeoning: 3
  athletic: -7
  agility: -3
  min_strength: 15
  durability: 30
  text: Steel over the whole body, with greaves, bracers and [[Plate Gauntlet|Plate Gauntlets]].
