- name: Spell
  text: |
    Say what the magic is to do. The more you ask, the less likely it is to answer.
  inputs:
    skill: &skill {type: integer, label: Magic %, default: 39, min: 0, from: sheet.magic or 0}
    damage: {type: integer, label: Damage wanted, default: 8, min: 0}
    cost: {type: integer, label: DM's cost, default: 0, min: 0, hint: For other effects}
  steps:
    target:
      label: Roll under
      formula: skill - 3 * damage - cost
      text: |
        **Find your number.** Start from your Magic skill, and take off 3 for each point of damage
        that you want to deal. For any other effect, the DM says what to take off.
    die: d100
    success:
      formula: die < target
      text: |
        **Roll** `dice: d100`. Under your number, the spell works. On it or over it, the spell
        fizzles.
    dealt: {label: At the location, formula: damage if success else 0}
    elsewhere:
      formula: floor(dealt / 2)
      text: |
        **Deal the damage** to the location that you chose, and half as much, rounded down, to the
        rest of the body.
  show: [success, dealt, elsewhere]
  examples:
    - text: |
        *Odo, whose Magic is `= skill`%, hurls a fireball for `= damage` damage. He must roll under
        `= target`.*

        The dice show `= die`, and it only just comes off. The troll takes `= dealt` to the chest,
        and `= elsewhere` elsewhere.
      given: {skill: 39, damage: 8, die: 14}
      expect: {target: 15, success: true, dealt: 8, elsewhere: 4}
    - given: {skill: 39, damage: 8, die: 15}
      expect: {success: false, dealt: 0}

- name: Insight and Backlash
  text: |
    Two results of any casting roll change your Magic skill for good. A 1 adds 1 to it. A 100 is a
    blunder that your mind cannot bear, and you lose half the skill, rounded down.
  print: [text, examples]
  inputs:
    skill: *skill
  steps:
    die: d100
    gain: 1 if die == 1 else 0
    loss: floor(skill / 2) if die == 100 else 0
    new_skill: skill + gain - loss
  examples:
    - text: Odo's dice come up `= +die`, and his Magic falls from `= skill`% to `= new_skill`%.
      given: {skill: 20, die: 100}
      expect: {new_skill: 10}

- name: Raising Magic
  text: To raise your Magic skill by 2, spend plus points equal to double its present level.
  print: [text, examples]
  inputs:
    skill: *skill
    raises: {type: integer, default: 1, min: 1, max: 50}
  steps:
    new_skill: skill + 2 * raises
    first: {label: First raise, formula: 2 * skill}
    last: {label: Last raise, formula: 2 * (new_skill - 2)}
    cost: {label: Plus points, formula: raises * (first + last) / 2}
  show: [cost, new_skill]
  examples:
    - text: Odo spends `= cost` plus points to raise his Magic from `= skill`% to `= new_skill`%.
      given: {skill: 20}
      expect: {cost: 40, new_skill: 22}
