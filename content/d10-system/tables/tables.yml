- name: Lifting
  aliases: [Lift table]
  key: Strength
  keys: 1-15
  columns:
    lift: {type: integer, label: Lift (lb), formula: lift_and_press(strength=key).lift}
    lift_kg: {type: integer, label: Lift (kg), formula: lift_and_press(strength=key).lift_kg}
    press: {type: integer, label: Press (lb), formula: lift_and_press(strength=key).press}
    press_kg: {type: integer, label: Press (kg), formula: lift_and_press(strength=key).press_kg}

- name: Large Shield Penalties
  text: The GM may apply these to a one-handed weapon that is used beside a [[Large Shield]].
  key: Weapon
  columns: {penalty: modifier}
  rows:
    Knife: -2
    Rapier: -3
    Broadsword: -4

- name: Strength in the Blow
  text: Find your Strength, and read across to your weapon's class for the share that you add.
  key: Strength
  keys: 2-9
  columns:
    nimble: {type: modifier, formula: floor(key * entry("Nimble").share)}
    balanced: {type: modifier, formula: floor(key * entry("Balanced").share)}
    heavy: {type: modifier, formula: floor(key * entry("Heavy").share)}
