- name: Long Axe
  group: Exotic melee
  type: Large Axe
  hands: 2
  cost: 180-250 gp
  weight: 14 lb
  reach: 5 ft
  slashing: 4d4!
  bludgeoning: 2d6!
  threat: 1
  multiplier: 3
  skill: -5
  melee: 2
  thrown: -9
  parry: 0
  trip: 0
  min_strength: 18
  durability: 16
  text: |
    The double-headed, steel-hafted axe of the heavy foot of [[Baronia]].

- name: Lucerne Hammer
  group: Exotic melee
  type: Large Hammer/Mace
  hands: 2
  cost: 180-250 gp
  weight: 18 lb
  reach: 5 ft
  bludgeoning: 4d4!
  threat: 1
  multiplier: 4
  skill: -6
  melee: -2
  thrown: -11
  parry: -2
  trip: 0
  min_strength: 20
  durability: 20
  text: |
    Only the Royal Guard of [[Baronia]] bear this steel-hafted hammer, which ruins armour and doors
    alike.

- name: Maul
  group: Exotic melee
  type: Large Hammer/Mace
  hands: 2
  cost: 10-20 gp
  weight: 13 lb
  reach: 42 in
  bludgeoning: 3d4!
  threat: 0
  multiplier: 4
  skill: -3
  melee: -2
  thrown: -6
  parry: -1
  min_strength: 18
  durability: 20
  text: A huge hammer from [[Nordumberlund]], loved by its strongest Berserkirs.

- name: Francisca
  group: Exotic melee
  type: Axe
  cost: 30-50 gp
  weight: 3 lb
  reach: 42 in
  slashing: 1d12!
  bludgeoning: 1d8!
  threat: 0
  multiplier: 2
  melee: 0
  thrown: 3
  parry: -1
  min_strength: 10
  throw_strength: 13
  durability: 14
  text: |
    The big throwing axe of [[Nordumberlund]]. If proficient, you can throw it as a
    [[tactics#Charge Attack]], with all of a charge's rules and its damage bonus. You halt 10 feet
    beyond where you let go.

- name: Rapier
  group: Exotic melee
  type: Light Sword
  cost: 120-180 gp
  weight: 2 lb
  reach: 3 ft
  piercing: 1d10!
  slashing: 1d6!
  threat: 1
  multiplier: 2
  skill: 3
  melee: 0
  thrown: -4
  parry: -1
  vs_dodge: 2
  min_strength: 6
  durability: 10
  text: A quick, slender blade from [[Calador]].

- name: Epee
  group: Exotic melee
  type: Light Sword
  cost: 240-300 gp
  weight: 1 lb
  reach: 3 ft
  piercing: 1d8!
  threat: 2
  multiplier: 2
  skill: 5
  melee: 3
  thrown: -6
  parry: -4
  vs_dodge: 4
  min_strength: 5
  durability: 6
  text: |
    A round, springy, edgeless blade from [[Calador]], costly to forge and almost too fast to see.

- name: Scimitar
  group: Exotic melee
  type: Sword
  cost: 80-100 gp
  weight: 4 lb
  reach: 32 in
  slashing: 1d12!
  threat: 1
  multiplier: 2
  melee: 1
  thrown: -3
  parry: 2
  min_strength: 9
  durability: 14
  text: A sharply curved sword from [[Caramon]].

- name: Falchion
  group: Exotic melee
  type: Large Sword
  hands: 2
  cost: 120-150 gp
  weight: 5 lb
  reach: 42 in
  slashing: 2d6!
  threat: 1
  multiplier: 2
  melee: 1
  thrown: -5
  parry: 1
  min_strength: 11
  durability: 16
  text: An outsize [[Scimitar]] from [[Caramon]], light for a two-handed sword.

- name: Dwarven War Cleaver
  group: Exotic melee
  type: Axe
  cost: 90-120 gp
  weight: 6 lb
  reach: 30 in
  slashing: 3d4!
  bludgeoning: 1d10!
  threat: 0
  multiplier: 3
  melee: 0
  thrown: -3
  parry: 0
  min_strength: 15
  durability: 25
  text: |
    A short, very broad blade without a point, swung like an axe. Every dwarven realm makes them.

- name: Segmented Longsword
  aliases: [Segmented Long Sword]
  group: Exotic melee
  type: Segmented Sword
  cost: 450-600 gp
  weight: 5 lb
  reach: 50 in
  piercing: 1d10!
  slashing: 2d6!
  bludgeoning: 1d4!
  threat: 1
  multiplier: 3
  skill: -4
  melee: 3
  thrown: -3
  parry: 5
  trip: 0
  min_strength: 12
  durability: 12
  text: |
    From the [[Shakahstian Empire]]. It passes for a plain sword until a catch lets the blade fly
    out into a dozen cruel links on a steel cable. It can be drawn back at will to parry.

- name: Segmented Great Sword
  group: Exotic melee
  type: Large Segmented Sword
  hands: 2
  cost: 600-900 gp
  weight: 7 lb
  reach: 75 in
  piercing: 1d12!
  slashing: 4d4!
  bludgeoning: 1d10!
  threat: 1
  multiplier: 3
  skill: -6
  melee: 4
  thrown: -6
  parry: 3
  trip: 1
  min_strength: 15
  durability: 12
  text: |
    The two-handed [[Segmented Longsword]], and the finest work of the [[Shakahstian Empire]].
    Closed, it passes for a [[Great Sword]].

- name: Tanto
  group: Exotic melee
  type: Sword
  cost: 50-70 gp
  weight: 1 lb
  reach: 2 ft
  piercing: 1d8!
  slashing: 1d8!
  threat: 0
  multiplier: 2
  melee: 0
  thrown: 0
  parry: 0
  min_strength: 5
  durability: 18
  text: A small single-edged sword from [[Nilohan]].

- name: Katana
  group: Exotic melee
  type: Sword
  cost: 210-300 gp
  weight: 3 lb
  reach: 3 ft
  piercing: 1d12!
  slashing: 1d12!
  bludgeoning: 1d8!
  threat: 1
  multiplier: 2
  skill: 1
  melee: 2
  thrown: -3
  parry: 5
  min_strength: 11
  durability: 16
  text: Forged only on [[Nilohan]], as strong as other swords but lighter and better balanced.

- name: Katana (two-handed)
  group: Exotic melee
  type: Sword
  hands: 2
  cost: 210-300 gp
  weight: 3 lb
  reach: 3 ft
  piercing: 1d12!
  slashing: 1d12!
  bludgeoning: 1d8!
  threat: 1
  multiplier: 2
  skill: 4
  melee: 2
  thrown: -3
  parry: 7
  min_strength: 9
  durability: 16
  text: A [[Katana]] is easier still in both hands.

- name: Nodachi
  aliases: [Naganara]
  group: Exotic melee
  type: Large Sword
  hands: 2
  cost: 400-600 gp
  weight: 4 lb
  reach: 50 in
  piercing: 2d6!
  slashing: 2d6!
  bludgeoning: 1d10!
  threat: 1
  multiplier: 2
  melee: 3
  thrown: -3
  parry: 4
  min_strength: 11
  durability: 16
  text: A longer [[Katana]], handier than a [[Great Sword]].

- name: Nilohanese Quarter Staff
  group: Exotic melee
  type: Staff
  hands: 2
  cost: 70-90 gp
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
  durability: 7
  text: |
    A [[Bladed Quarter Staff]] from [[Nilohan]] that unscrews into three linked pieces, smaller than
    a quiver. After the round to draw it, assembly takes another, or is a free action at Weapon
    Skill 6.

- name: Chain Sickle
  group: Exotic melee
  type: Whip
  cost: 40-60 gp
  weight: 3 lb
  reach: 52 in
  slashing: 1d10!
  threat: 0
  multiplier: 2
  skill: -3
  melee: 2
  thrown: -6
  parry: -4
  trip: 1
  min_strength: 7
  durability: 10
  text: A hooked blade on a chain, from [[Nilohan]].

- name: Trident
  group: Exotic melee
  type: Spear
  cost: 15-20 gp
  weight: 4 lb
  reach: 4 ft
  piercing: 1d8!
  threat: 0
  multiplier: 2
  melee: 2
  thrown: 0
  parry: 2
  vs_dodge: 2
  min_strength: 14
  durability: 10
  text: The three-pointed spear of the arenas of [[Dirigia]].

- name: Trident (two-handed)
  group: Exotic melee
  type: Spear
  hands: 2
  cost: 15-20 gp
  weight: 4 lb
  reach: 4 ft
  piercing: 1d12!
  threat: 0
  multiplier: 2
  melee: 2
  thrown: 0
  parry: 4
  vs_dodge: 2
  min_strength: 10
  durability: 10
  text: Both hands can drive a second or third point of a [[Trident]] home.

- name: Throwing Net
  group: Exotic melee
  type: Net
  cost: 20-25 gp
  weight: 8 lb
  reach: 3 ft
  bludgeoning: d3!
  skill: -3
  melee: 0
  thrown: -3
  parry: -9
  trip: 0
  min_strength: 14
  durability: 10
  text: |
    A mesh of steel cable from [[Dirigia]], hard to cut or break. In melee it counts as an unarmed
    attack with longer reach, and it never scores a critical.

    Its real use is to trip, which the target must resist with Agility and not Strength. Once netted
    they cannot move, attack, Dodge or Parry, and have −6 on grapple checks, until they pass an
    Agility check.

- name: Bladed Gauntlet
  group: Exotic melee
  type: Unarmed
  cost: 12-14 gp
  weight: 1 lb
  reach: 4 in
  piercing: 1d8!
  threat: 1
  multiplier: 2
  melee: -3
  parry: -3
  grappling: yes
  min_strength: 7
  durability: 10
  text: |
    Purpose-built for the gladiators of [[Dirigia]]; blades cannot be added to a common gauntlet.
    You can wield another weapon in it, and its Parry figure applies only when it is your main one.
    In a grapple it adds your Strength bonus to damage.

- name: Leather Whip
  group: Exotic melee
  type: Whip
  cost: 1 gp
  weight: 0.5 lb
  reach: 5 ft
  slashing: 1d6!
  threat: 1
  multiplier: 2
  skill: -1
  melee: 3
  parry: -8
  vs_dodge: 3
  trip: 2
  min_strength: 7
  durability: 3
  text: |
    A weapon of the Reptilians of Xal'Alamoth. When it strikes an edge, as when a slashing weapon
    parries it, it parts on a 1 on a d6.

- name: Chain Whip
  group: Exotic melee
  type: Whip
  cost: 20-30 gp
  weight: 3 lb
  reach: 5 ft
  bludgeoning: 1d8!
  threat: 1
  multiplier: 2
  skill: -3
  melee: 3
  parry: -6
  vs_dodge: 2
  trip: 2
  min_strength: 12
  durability: 9
  text: A heavier, tougher whip that bruises where others cut.

- name: Steel Whip
  group: Exotic melee
  type: Whip
  cost: 250-300 gp
  weight: 3 lb
  reach: 5 ft
  slashing: 1d12!
  bludgeoning: 1d6!
  threat: 2
  multiplier: 2
  skill: -3
  melee: 3
  parry: -3
  vs_dodge: 3
  trip: 2
  min_strength: 12
  durability: 10
  text: A cable sheathed in tiny hooked blades, borne by high-caste Reptilian warriors.
