- name: Derived Values
  text: Three numbers follow from your stats and skills.
  inputs:
    fortitude: {type: integer, default: 4, min: 1, from: sheet.fortitude}
    speed: {type: integer, default: 4, from: sheet.speed + sheet.speed_penalty}
    fast_reflex:
      {type: integer, label: Fast Reflex, default: 5, min: 0, from: 'sheet.skills["Fast Reflex"].level'}
  steps:
    hit_points:
      formula: 3 * fortitude + 8
      text: |
        **Hit points.** Take 3 times your Fortitude, and add 8.
    move:
      formula: floor((speed + 6) / 2)
      text: |
        **Move.** Add 6 to your Speed, after any penalty from armour. Halve that, and round down.
    attacks:
      formula: max(1, floor(fast_reflex / 5))
      text: |
        **Attacks.** Divide your level in [[Fast Reflex]] by 5, and round down. That is the most
        attacks that you can make in a round, and you always have at least 1.
  show: [hit_points, move, attacks]
  examples:
    - text: |
        The [[Town Guard]] has Fortitude `= fortitude`, and so `= hit_points` hit points.

        A mail shirt lowers his Speed to `= speed`. That and 6 make `= speed + 6`, and half of it,
        rounded down, gives him Move `= move`.

        With Fast Reflex `= fast_reflex`, he attacks once a round. He would need level 10 to attack
        twice.
      given: {fortitude: 5, speed: 3, fast_reflex: 5}
      expect: {hit_points: 23, move: 4, attacks: 1}

- name: Lift and Press
  text: |
    Strength sets the most that you can lift from the ground, and the most that you can press
    overhead.
  inputs:
    strength: {type: integer, default: 4, min: 1, from: sheet.strength}
  steps:
    lift:
      label: Lift (lb)
      formula: 2 * (strength + 6) ** 2
      text: |
        **Lift.** Add 6 to your Strength, multiply that by itself, and double it. The answer is in
        pounds.
    press:
      label: Press (lb)
      formula: round(0.7 * lift)
      text: |
        **Press.** Take 70% of your lift, to the nearest pound.
    lift_kg: {label: Lift (kg), formula: round(lift * 0.45359237)}
    press_kg: {label: Press (kg), formula: round(press * 0.45359237)}
  show: [lift, press, lift_kg, press_kg]
  examples:
    - given: {strength: 4}
      expect: {lift: 200, press: 140, lift_kg: 91, press_kg: 64}
