- name: Hit Chart
  text: Where the chart gives none, the DM picks the location; see [[The lost hit chart]].
  roll: d20
  partial: true
  columns:
    location: {type: link, to: location}
    health: {type: integer, formula: location.health}
    useless: {type: integer, label: Useless at, formula: location.useless}
  rows:
    3: Chest
    5: Chest
    6: Left Foot
    8-9: Chest
    16: Right Foot
