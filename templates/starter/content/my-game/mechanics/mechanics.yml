# Each mechanic becomes a calculator. Its steps are worked out in order, and readers see each
# step's text. A step with no text is only a helper.
- name: Check
  text: Make a check when you try something risky.
  inputs:
    stat: {type: integer, default: 1, min: 0, max: 5}
    difficulty: {type: integer, default: 8}
  steps:
    dice: 2d6
    total: {formula: dice + stat, text: "**Roll** `dice: 2d6` and add a stat."}
    success:
      formula: total >= difficulty
      text: "**Compare it with the difficulty.** You succeed if you equal or beat it."
  show: [success, total]
  # An example is printed in the book, and checked each time that the rule changes.
  examples:
    - text: |
        The guard shoulders a door of difficulty `= difficulty`. She rolls `= dice` and adds her
        Might of `= stat`. That is `= total`, and it bursts open.
      given: {stat: 3, difficulty: 9, dice: [2, 4]}
      expect: {success: true}

- name: Attack
  text: Make an attack when you strike at a foe within reach.
  inputs:
    weapon: {type: link, to: weapon, default: Knife}
    might: {type: integer, default: 1, min: 0, max: 5, from: sheet.might}
    defense: {type: integer, default: 8}
  # Each weapon on a player's sheet gets a button that rolls this.
  from_row:
    weapons: {weapon: row}
  steps:
    hit:
      formula: check(stat=might, difficulty=defense - weapon.accuracy).success
      text: "**Make a [[Check]]** with your Might, and add the weapon's accuracy. Reach the defense."
    damage:
      formula: roll(weapon.damage) if hit else 0
      text: "**On a hit,** roll the weapon's damage."
  show: [hit, damage]
  examples:
    - text: |
        The guard swings her [[Maul]] at a thief whose defense is `= defense`. Her check succeeds,
        and she rolls `= damage` damage.
      given: {weapon: Maul, might: 3, defense: 8, hit: true, damage: 9}
      expect: {hit: true}
