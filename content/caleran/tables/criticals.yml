- name: Critical Hits
  roll: d20
  columns:
    multiplier: {type: dice, label: Damage ×, optional: true, hidden: true}
    kills: &kills {type: boolean, default: false, hidden: true}
  rows:
    1-15: {multiplier: 2, text: "**Double** damage."}
    16-18: {multiplier: 3, text: "**Triple** damage."}
    19:
      multiplier: max(4, d10!)
      text: "**Multiply by a d10,** counting 1 to 3 as 4. After each 10, roll again and add."
    20: {then: Severe Criticals}

- name: Severe Criticals
  aliases: [Critical chart]
  text: Roll the row's multiplier as well, to finish the [[Critical Hit|critical hit]].
  roll: d20
  columns:
    multiplier: {type: dice, label: Multiplier, optional: true}
    kills: *kills
  rows:
    1-5:
      multiplier: &severe d4+3
      text: |
        The victim **cannot attack** for `dice: d4` rounds. Attacks on them gain the
        GM's [[The lost bonus|bonus]].
    6-10:
      multiplier: *severe
      text: The victim **cannot move** until the battle ends. Attacks on them gain +4.
    11-12:
      multiplier: 3d6!
      text: "**Multiply by three d6.** After each 6, roll again and add."
    13:
      multiplier: *severe
      text: The victim is **knocked out**.
    14:
      multiplier: *severe
      text: |
        A **jolt to the brain** costs the victim `dice: 2d4` attacks, and all of their spells if they
        have any. Attacks on them gain +4.
    15:
      multiplier: *severe
      text: "The victim is **blinded**, loses `dice: d4-1` attacks, and makes all others at −4."
    16:
      text: The victim **drops to 1 hit point**, and cannot act next round.
    17-19:
      kills: true
      text: The victim **dies** on the spot.
    20:
      kills: true
      text: The victim is **pulped**, and nothing can bring them back to life.
