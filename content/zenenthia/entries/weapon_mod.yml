- name: Jagged
  fits: [Sword, Large Sword, Segmented Sword, Large Segmented Sword, Knife, Axe, Large Axe, Spear]
  surcharge: 0.5
  piercing: 2
  slashing: 2
  bludgeoning: 2
  threat: 1
  critical_with: [Piercing, Slashing, Bludgeoning]
  durability: -25
  text: Its victims subtract 1 when they roll on the [[Wound Table]].

- name: Tempered
  fits: [Sword, Large Sword, Segmented Sword, Large Segmented Sword, Knife, Axe, Large Axe, Spear]
  surcharge: 2
  skill: 1
  durability: 25
  text: Tougher steel that handles better.

- name: Keen
  surcharge: 2
  slashing: 1
  threat: 1
  critical_with: [Slashing]
  durability: -25
  text: Any weapon that slashes or pierces can take this edge, but only slashes benefit.

- name: Folded
  fits:
    [Light Sword, Sword, Large Sword, Segmented Sword, Large Segmented Sword, Knife, Axe, Large Axe,
     Spear]
  surcharge: 4
  piercing: 1
  slashing: 1
  bludgeoning: 1
  threat: 1
  critical_with: [Piercing, Slashing, Bludgeoning]
  skill: 1
  durability: 25
  text: |
    A master smith's way of making a blade both [[Keen]] and [[Tempered]], without Keen's drawbacks.
    It stacks with neither, and must be done at the forging.

- name: Custom Weighted
  surcharge: 0.5
  skill: 2
  melee: 2
  text: A master smith can balance any weapon for one person, and nobody else gains from it.

- name: Channeled
  surcharge: 0.5
  text: |
    Grooves, cut at the forging of any piercing weapon, double the instant damage of a [[Poison]] on
    it.

- name: Mercurial
  surcharge: 2
  fee: 100 gp
  slashing: d6!
  bludgeoning: d6!
  threat: 1
  multiplier: 1
  critical_with: [Slashing, Bludgeoning]
  skill: -4
  parry: -2
  min_strength: 2
  weight: 2 lb
  durability: -25
  text: |
    Only a master smith can do this, at the forging. The weapon must be metal and able to bludgeon,
    and cannot be a whip, a segmented sword or [[Channeled]]. One with no minimum Strength does not
    gain one.
