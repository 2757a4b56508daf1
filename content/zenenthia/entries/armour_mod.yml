- name: Reinforced
  surcharge: 1
  defense: 1
  bludgeoning: 1
  athletic: -1
  agility: -1
  min_strength: 1
  weight: 10
  durability: 25
  text: Any armour can be reinforced.

- name: Bladed
  surcharge: 1
  weight: 10
  text: |
    Metal armour of any weight can bristle with blades. Whoever grapples with you takes `dice: 1d8!`
    piercing or slashing damage without a roll. Their DR counts, although this is a grapple.

- name: Fine
  surcharge: 1
  defense: 1
  piercing: 1
  text: For mail alone.

- name: Masterwork
  surcharge: 2
  defense: 1
  piercing: 1
  slashing: 1
  bludgeoning: 1
  critical_defense: 1
  athletic: 2
  agility: 1
  weight: -10
  text: |
    Any armour can be a masterwork, if a master makes it so from the start. The Athletic and Agility
    figures only ease penalties, and never become bonuses.
