# A table with a roll is checked for gaps, shows each row's chance, and can be rolled on the site.
- name: Mishaps
  roll: d6
  rows:
    1-3: You stumble.
    4-5: You drop what you hold.
    6: "You take `dice: d4` damage."
