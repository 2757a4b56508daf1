- name: Spell
  text: |
    Start from your Magic skill, and take off 3 for each point of damage that you want to deal. For
    a spell that deals none, the DM says what to take off. Then roll percentile dice. Under that
    number, the spell works; otherwise it fizzles. See [[Rolling under]].

    A harmful spell deals its damage to the location that you chose, and half as much to the rest
    of the body; see [[Spell damage]].
  inputs:
    skill: &skill {type: integer, label: Magic %, default: 39, min: 0, from: sheet.magic or 0}
    damage: {type: integer, label: Damage wanted, default: 8, min: 0}
    cost: {type: integer, label: DM's cost, default: 0, min: 0, hint: For other effects}
  steps:
    target: {label: Roll under, formula: skill - 3 * damage - cost}
    die: d100
    success: die < target
    dealt: {label: At the location, formula: damage if success else 0}
    elsewhere: floor(dealt / 2)
  show: [success, dealt, elsewhere]
  examples:
    - text: You hurl a fireball, and it only just comes off.
      given: {skill: 39, damage: 8, die: 14}
      expect: {target: 15, success: true, dealt: 8, elsewhere: 4}
    - text: You try the same fireball, and roll the number exactly.
      given: {skill: 39, damage: 8, die: 15}
      expect: {success: false, dealt: 0}

- name: Insight and Backlash
  text: |
    Two results of any casting roll change your Magic skill for good. A 1 adds 1 to it. A 100 is a
    blunder that your mind cannot bear, and you lose half the skill, rounded down; see
    [[Losing half]].
  inputs:
    skill: *skill
  steps:
    die: d100
    gain: 1 if die == 1 else 0
    loss: floor(skill / 2) if die == 100 else 0
    new_skill: skill + gain - loss
  examples:
    - text: The dice come up 100.
      given: {skill: 20, die: 100}
      expect: {new_skill: 10}

- name: Raising Magic
  text: To raise your Magic skill by 2, spend plus points equal to double its present level.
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
    - text: You have saved up for your next step.
      given: {skill: 20}
      expect: {cost: 40, new_skill: 22}
