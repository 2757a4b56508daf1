- name: Donkey/Mule
  aliases: [Donkey, Mule]
  cost: 200-300 gp
  upkeep: 1 sp
  strength: 20-26 pts
  speed: 40-50 ft
  hit_points: 40-50 pts
  attack: 0 pts
  damage: d4!
  defense: 6
  text: |
    A fine pack animal. It can be trained for war, but is too short to give its rider a height
    advantage.

- name: Light Horse
  aliases: [Garron, Steppe Horse]
  cost: 500-700 gp
  upkeep: 3 sp
  strength: 20-28 pts
  speed: 70-80 ft
  hit_points: 40-50 pts
  attack: 1-3 pts
  damage: d8!
  defense: 9
  text: The swift mount of scouts, Rangers and the steppe peoples.

- name: Medium Horse
  aliases: [Courser, Charger]
  cost: 800-1000 gp
  upkeep: 5 sp
  strength: 24-32 pts
  speed: 60-70 ft
  hit_points: 50-60 pts
  attack: 1-6 pts
  damage: d10!
  defense: 8
  text: Fast and strong, it carries most of the world's cavalry.

- name: Heavy Horse
  aliases: [Destrier, Clydesdale]
  cost: 1200-1500 gp
  upkeep: 1 gp
  strength: 30-36 pts
  speed: 50-60 ft
  hit_points: 70-82 pts
  attack: 4-9 pts
  damage: d12!
  defense: 8
  text: Unmatched at the plough, the wagon and the charge.
