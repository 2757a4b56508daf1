- name: Slots by Level
  key: Level
  keys: 1-12
  columns:
    slots: {type: integer, formula: proficiency_slots(level=key).slots}
