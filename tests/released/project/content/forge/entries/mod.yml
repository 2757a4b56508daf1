- name: Heavy
  damage: d6
  cost: 2 gp
  requires:
    - might >= 3 and (skills["Axes"].level >= 2 or has("Club"))
    - text: A forge, and [[Keen]] eyes
- {name: Keen, damage: 2, cost: 5 sp}
