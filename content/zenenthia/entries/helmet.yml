- name: Leather Cap
  cost: 3 sp
  weight: 0.5 lb
  defense: 0
  stun: 1
  critical_defense: 1
  athletic: 0
  perception: 0
  durability: 3
  text: Boiled leather over the head and neck, open at the face.

- name: Wooden Helmet
  cost: 1 gp
  weight: 1 lb
  defense: 1
  stun: 1
  critical_defense: 1
  athletic: 0
  perception: 0
  durability: 6
  text: A leather cap plated with hardwood.

- name: Iron Cap
  cost: 1 gp
  weight: 2 lb
  defense: 0
  stun: 2
  critical_defense: 1
  athletic: 0
  perception: 0
  durability: 12
  text: It guards the crown and leaves the neck free.

- name: Steel Cap
  cost: 10-15 gp
  weight: 1 lb
  defense: 0
  stun: 2
  critical_defense: 1
  athletic: 0
  perception: 0
  durability: 14
  text: An [[Iron Cap]] in a lighter, tougher metal.

- name: Full Helm
  cost: 30-50 gp
  weight: 2 lb
  defense: 3
  stun: 3
  critical_defense: 2
  athletic: -1
  perception: 0
  durability: 15
  text: Steel around the head, neck and cheeks.

- name: Slotted Helm
  cost: 60-80 gp
  weight: 2 lb
  defense: 3
  stun: 4
  critical_defense: 2
  athletic: -2
  perception: -3
  durability: 15
  text: A closed barrel with a cross-shaped opening. It has a face guard.

- name: Slitted Helm
  cost: 70-90 gp
  weight: 2 lb
  defense: 3
  stun: 6
  critical_defense: 3
  athletic: -2
  perception: -4
  durability: 15
  text: Wholly closed but for an eye slit and breathing holes. It has a face guard.
