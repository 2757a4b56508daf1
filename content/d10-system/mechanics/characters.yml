- name: Derived Values
  text: Three numbers on your sheet follow from your stats and skills.
  inputs:
    fortitude: {type: integer, default: 4, min: 1, from: sheet.fortitude}
    speed: {type: integer, default: 4, from: sheet.speed + sheet.speed_penalty}
    fast_reflex:
      {type: integer, label: Fast Reflex, default: 5, min: 0, from: 'sheet.skills["Fast Reflex"].level'}
  steps:
    hit_points: 3 * fortitude + 8
    move: floor((speed + 6) / 2)
    attacks: max(1, floor(fast_reflex / 5))
  show: [hit_points, move, attacks]

- name: Lift and Press
  text: Strength sets the most that you can lift, and you can press seven tenths of that.
  inputs:
    strength: {type: integer, default: 4, min: 1, from: sheet.strength}
  steps:
    lift: {label: Lift (lb), formula: 2 * (strength + 6) ** 2}
    press: {label: Press (lb), formula: round(0.7 * lift)}
    lift_kg: {label: Lift (kg), formula: round(lift * 0.45359237)}
    press_kg: {label: Press (kg), formula: round(press * 0.45359237)}
  show: [lift, press, lift_kg, press_kg]
  examples:
    - text: Someone of average strength shifts a fallen beam.
      given: {strength: 4}
      expect: {lift: 200, press: 140, lift_kg: 91, press_kg: 64}
