- name: Fumbles
  roll: d4
  rows:
    1-3: "Stunned for `dice: d4` rounds."
    4: {text: It gets worse., then: Disasters}

- name: Disasters
  roll: d6
  partial: true
  columns: {harm: {type: dice, optional: true}}
  rows:
    1-2: Your weapon breaks.
    5-6: {text: You fall., harm: d8}
