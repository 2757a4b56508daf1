- name: Hit Chart
  text: On a roll that the chart does not give, the DM says where the blow lands.
  roll: d20
  partial: true
  columns:
    location: {type: link, to: location}
    health: {type: integer, hidden: true, formula: location.health}
    useless: {type: integer, label: Useless at, hidden: true, formula: location.useless}
  rows:
    3: Chest
    5: Chest
    6: Left Foot
    8-9: Chest
    16: Right Foot

- name: Weapon Skill Tiers
  text: |
    Every weapon skill wakes at the same four levels. Count only the rounds in which it is your turn
    to attack.
  key: Level
  columns:
    benefit:
      type: text
      many: true
      formula: '[t.benefit for t in entry("Sword").tiers if t.level == key]'
  rows: {16: {}, 23: {}, 29: {}, 35: {}}
