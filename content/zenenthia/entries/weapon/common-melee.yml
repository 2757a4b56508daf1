- name: Unarmed
  group: Common melee
  type: Unarmed
  reach: 0 ft
  bludgeoning: d2!
  threat: 0
  multiplier: 2
  melee: -9
  parry: -12
  grappling: yes
  text: |
    Use these figures when you hold no melee weapon. Bare hands and ordinary boots add only a sixth
    of your Strength to damage.

- name: Mail Gauntlet
  group: Common melee
  type: Unarmed
  cost: 30 gp
  weight: 2 lb
  reach: 0 ft
  bludgeoning: 1d6!
  threat: 0
  multiplier: 2
  melee: -9
  parry: -10
  grappling: yes
  text: A pair comes with any Medium suit, whose price and weight include them.

- name: Plate Gauntlet
  group: Common melee
  type: Unarmed
  cost: 40 gp
  weight: 2 lb
  reach: 0 ft
  bludgeoning: 1d6!
  threat: 0
  multiplier: 2
  melee: -9
  parry: -8
  grappling: yes
  text: A pair comes with plate armour, whose price and weight include them.

- name: Punching Spikes
  group: Common melee
  type: Unarmed
  cost: 2 gp
  weight: 0.1 lb
  reach: 0 ft
  bludgeoning: 1d8!
  threat: 0
  multiplier: 2
  melee: -8
  parry: -12
  grappling: yes
  durability: 12
  text: |
    The price is for spikes held in a bare fist; fitting them to mail or plate gauntlets costs 10
    gp. On a gauntlet, use its Parry figure.

- name: Dagger
  group: Common melee
  type: Knife
  cost: 5-30 gp
  weight: 1 lb
  reach: 1 ft
  piercing: 1d8!
  slashing: 1d4!
  threat: 0
  multiplier: 2
  melee: -3
  thrown: 3
  parry: -10
  grappling: yes
  min_strength: 7
  durability: 15
  text: |
    In a grapple it adds your Strength bonus even when it pierces. One hand can hold two for
    throwing.

- name: Dirk
  group: Common melee
  type: Knife
  cost: 40-60 gp
  weight: 2 lb
  reach: 22 in
  piercing: 1d8!
  slashing: 1d6!
  threat: 1
  multiplier: 2
  melee: 0
  thrown: 0
  parry: -5
  min_strength: 7
  durability: 10
  text: A light blade that is often carried in the off hand.

- name: Club
  group: Common melee
  type: Hammer/Mace
  cost: 4-6 sp
  weight: 5 lb
  reach: 18 in
  bludgeoning: 1d8!
  threat: 0
  multiplier: 2
  melee: 0
  thrown: 0
  parry: -5
  min_strength: 10
  durability: 22
  text: |
    The street tough's weapon. Against metal armour it lacks the usual benefit of bludgeoning.

- name: Spiked Club
  group: Common melee
  type: Hammer/Mace
  cost: 1 gp
  weight: 5 lb
  reach: 18 in
  slashing: 1d10!
  bludgeoning: 1d10!
  threat: 0
  multiplier: 2
  melee: 0
  thrown: 0
  parry: -5
  min_strength: 10
  durability: 22
  text: A [[Club]] set with spikes and blades. It has the same weakness against metal armour.

- name: Quarter Staff
  aliases: [Quarterstaff]
  group: Common melee
  type: Staff
  hands: 2
  cost: 6-8 sp
  weight: 1 lb
  reach: 5 ft
  bludgeoning: 1d4!
  threat: 0
  multiplier: 2
  melee: 3
  thrown: -9
  parry: 4
  min_strength: 9
  durability: 10
  text: |
    Changing grip is a free action. The cross grip doubles your attacks, but cuts your reach to 3
    feet and loses the extra half Strength bonus of two hands.

- name: Bladed Quarter Staff
  group: Common melee
  type: Staff
  hands: 2
  cost: 15 gp
  weight: 2 lb
  reach: 5 ft
  piercing: 1d8!
  slashing: 1d4!
  bludgeoning: 1d4!
  threat: 1
  multiplier: 2
  melee: 3
  thrown: -6
  parry: 5
  min_strength: 8
  durability: 10
  text: |
    A [[Quarter Staff]] with a foot of steel at either end, and the same choice of grips. A thrust
    does not get the cross grip's second attack.

- name: Spear
  group: Common melee
  type: Spear
  cost: 8 gp
  weight: 2 lb
  reach: 4 ft
  piercing: 1d8!
  threat: 0
  multiplier: 2
  melee: 0
  thrown: 0
  parry: 0
  min_strength: 12
  durability: 8
  text: |
    Seven feet long, and held near the middle in one hand. Swung as a staff it deals `dice: 1d4!`
    bludgeoning, and breaks half the time. A [[Sunder]] has +2 more against any weapon of the Spear
    type.

- name: Spear (two-handed)
  group: Common melee
  type: Spear
  hands: 2
  cost: 8 gp
  weight: 2 lb
  reach: 6 ft
  piercing: 1d8!
  threat: 0
  multiplier: 2
  melee: 0
  thrown: 0
  parry: 4
  min_strength: 8
  durability: 8
  text: |
    A [[Spear]] held far down the haft. You may take a plain Strength bonus to damage, in place of
    Agility or of the two-handed bonus.

- name: Short Sword
  group: Common melee
  type: Sword
  cost: 40-60 gp
  weight: 2 lb
  reach: 26 in
  piercing: 1d8!
  slashing: 1d8!
  threat: 0
  multiplier: 2
  melee: 0
  thrown: -3
  parry: 0
  min_strength: 8
  durability: 15
  text: A little longer than a [[Dirk]], and so much stouter that it parries far better.

- name: Sabre
  aliases: [Saber]
  group: Common melee
  type: Sword
  cost: 90-180 gp
  weight: 2 lb
  reach: 3 ft
  piercing: 1d10!
  slashing: 1d10!
  threat: 1
  multiplier: 2
  melee: 2
  thrown: -3
  parry: 2
  vs_dodge: 1
  min_strength: 9
  durability: 14
  text: A slim, light blade with a gentle curve, hard to sidestep.

- name: Long Sword
  aliases: [Longsword]
  group: Common melee
  type: Sword
  cost: 120-180 gp
  weight: 4 lb
  reach: 39 in
  piercing: 1d12!
  slashing: 1d12!
  threat: 0
  multiplier: 2
  melee: 1
  thrown: -4
  parry: 3
  min_strength: 11
  durability: 14
  text: The long, narrow blade of the nobility.

- name: Broad Sword
  aliases: [Broadsword]
  group: Common melee
  type: Sword
  cost: 120-180 gp
  weight: 5 lb
  reach: 32 in
  piercing: 1d12!
  slashing: 2d6!
  bludgeoning: 1d6!
  threat: 0
  multiplier: 2
  melee: 0
  thrown: -4
  parry: 3
  min_strength: 12
  durability: 16
  text: Shorter than a [[Long Sword]], and thick enough to batter with.

- name: Bastard Sword
  group: Common melee
  type: Sword
  cost: 160-250 gp
  weight: 6 lb
  reach: 4 ft
  piercing: 1d12!
  slashing: 2d6!
  bludgeoning: 1d6!
  threat: 0
  multiplier: 2
  skill: -3
  melee: 0
  thrown: -5
  parry: 2
  min_strength: 14
  durability: 15
  text: Made for two hands, though the strong can manage it awkwardly in one.

- name: Bastard Sword (two-handed)
  group: Common melee
  type: Large Sword
  hands: 2
  cost: 160-250 gp
  weight: 6 lb
  reach: 4 ft
  piercing: 1d12!
  slashing: 3d4!
  bludgeoning: 1d6!
  threat: 0
  multiplier: 2
  skill: 3
  melee: 2
  thrown: -5
  parry: 6
  min_strength: 9
  durability: 15
  text: In its proper grip, a [[Bastard Sword]] is very easy to use.

- name: Great Sword
  group: Common melee
  type: Large Sword
  hands: 2
  cost: 220-300 gp
  weight: 10 lb
  reach: 5 ft
  piercing: 1d12!
  slashing: 2d8!
  bludgeoning: 1d10!
  threat: 0
  multiplier: 2
  skill: -3
  melee: 1
  thrown: -6
  parry: 3
  min_strength: 14
  durability: 15
  text: Long, deadly and hard on beginners.

- name: Hatchet
  group: Common melee
  type: Axe
  cost: 1 gp
  weight: 1 lb
  reach: 8 in
  slashing: 1d6!
  threat: 0
  multiplier: 2
  melee: -2
  thrown: 3
  parry: -11
  min_strength: 7
  durability: 12
  text: More tool than weapon. One hand can hold two.

- name: Hand Axe
  group: Common melee
  type: Axe
  cost: 2 gp
  weight: 1 lb
  reach: 18 in
  slashing: 1d8!
  threat: 0
  multiplier: 2
  melee: 0
  thrown: 0
  parry: -9
  min_strength: 7
  durability: 12
  text: An axe for splitting firewood.

- name: Throwing Axe
  group: Common melee
  type: Axe
  cost: 2 gp
  weight: 1 lb
  reach: 1 ft
  slashing: 1d6!
  threat: 0
  multiplier: 2
  melee: -2
  thrown: 3
  parry: -11
  min_strength: 7
  throw_strength: 10
  durability: 12
  text: Balanced and honed for flight. One hand can hold two.

- name: Battle Axe
  group: Common melee
  type: Axe
  cost: 20-30 gp
  weight: 4 lb
  reach: 30 in
  slashing: 1d12!
  bludgeoning: 1d8!
  threat: 0
  multiplier: 3
  melee: 0
  thrown: -3
  parry: -1
  min_strength: 12
  durability: 16
  text: The choice of professional fighters who cannot afford a sword.

- name: Broad Axe
  group: Common melee
  type: Axe
  cost: 40-60 gp
  weight: 5 lb
  reach: 33 in
  slashing: 2d8!
  bludgeoning: 1d8!
  threat: 0
  multiplier: 3
  skill: -2
  melee: -2
  thrown: -4
  parry: -1
  vs_dodge: -2
  vs_parry: 2
  min_strength: 14
  durability: 16
  text: A heavier [[Battle Axe]], hard to turn aside and easy to sidestep.

- name: Great Axe
  group: Common melee
  type: Large Axe
  hands: 2
  cost: 100-130 gp
  weight: 10 lb
  reach: 4 ft
  slashing: 4d4!
  bludgeoning: 1d12!
  threat: 1
  multiplier: 3
  skill: -4
  melee: -3
  thrown: -5
  parry: 0
  vs_dodge: -3
  vs_parry: 3
  min_strength: 14
  durability: 17
  text: Its huge head is much better avoided than blocked.

- name: Light Mace
  group: Common melee
  type: Hammer/Mace
  cost: 15-30 gp
  weight: 3 lb
  reach: 18 in
  bludgeoning: 1d10!
  threat: 0
  multiplier: 3
  melee: 0
  thrown: 0
  parry: -6
  min_strength: 10
  durability: 20
  text: An iron head on a short handle.

- name: War Hammer
  group: Common melee
  type: Hammer/Mace
  cost: 50-80 gp
  weight: 5 lb
  reach: 32 in
  bludgeoning: 1d12!
  threat: 0
  multiplier: 3
  melee: 0
  thrown: 0
  parry: -2
  min_strength: 13
  durability: 20
  text: A favourite second weapon at tourneys, and it throws well.

- name: Heavy Mace
  aliases: [Morning Star]
  group: Common melee
  type: Hammer/Mace
  cost: 60-100 gp
  weight: 6 lb
  reach: 3 ft
  bludgeoning: 2d6!
  threat: 0
  multiplier: 3
  skill: -3
  melee: 0
  thrown: -5
  parry: -1
  min_strength: 15
  durability: 20
  text: For all its weight, it cannot be swung with both hands.

- name: Flail
  group: Common melee
  type: Flail
  hands: 2
  cost: 80-120 gp
  weight: 8 lb
  reach: 42 in
  bludgeoning: 2d8!
  threat: 0
  multiplier: 4
  skill: -4
  melee: 0
  thrown: 0
  parry: -4
  vs_parry: 3
  trip: 0
  min_strength: 16
  durability: 15
  text: |
    A spiked ball on a chain, clumsy until mastered. It throws well.

- name: Halberd
  group: Common melee
  type: Spear
  hands: 2
  cost: 15-20 gp
  weight: 12 lb
  reach: 6 ft
  piercing: 1d12!
  slashing: 1d10!
  bludgeoning: 1d8!
  threat: 0
  multiplier: 2
  melee: 0
  thrown: -3
  parry: 6
  min_strength: 12
  durability: 12
  text: |
    A spear with an axe head: heavy, but cheap and simple enough for any man-at-arms.

- name: Polearm
  group: Common melee
  type: Spear
  hands: 2
  cost: 10-15 gp
  weight: 12 lb
  reach: 10 ft
  piercing: 1d10!
  slashing: 1d6!
  bludgeoning: 1d6!
  threat: 0
  multiplier: 2
  melee: 0
  thrown: -6
  parry: 0
  min_strength: 11
  durability: 9
  text: |
    It strikes foes who are too far off to be engaged with you, and is useless once one is:
    disengage and step back, or drop it and draw something else.

    After a piercing hit, win an opposed Strength check to hold the foe 10 feet away, where they
    cannot hit you. A foe who dodges or parries it may close in.

    Setting it against a charge is a regular action. It then adds to its damage the same Strength
    bonus that the charger adds to theirs.

- name: Lance
  group: Common melee
  type: Spear
  cost: 8-12 gp
  weight: 10 lb
  reach: 9 ft
  piercing: 2d8!
  threat: 2
  multiplier: 3
  melee: 0
  parry: 0
  min_strength: 12
  durability: 5
  text: |
    It can be used only in a [[riding#Mounted Charge]]. After each hit roll `dice: d6`, and on 1–4
    it shatters.
