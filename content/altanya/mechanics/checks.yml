- name: Check
  text: |
    Make a check whenever you use a skill or an attribute and the outcome is in doubt.
  inputs:
    level: {type: integer, default: 5, min: 0}
    modifier: {type: modifier, default: 0}
    target: {type: integer, label: Target number, default: 11}
  from_row:
    skills: {level: row.level}
    sleepers: {level: row.level}
    subjects: {level: row.level}
    detection: {level: row, modifier: sheet.helmet_penalty or 0}
    jumping: {level: row}
    climbing: {level: row}
    strength: {level: row}
  steps:
    die: d12
    total:
      formula: die + level + modifier
      text: |
        **Roll** `dice: d12`. Add your level in the skill or attribute, and any modifiers from the rules or DM.
    success:
      formula: total >= target
      text: |
        **Compare it with the target number.** You succeed if your total equals it or beats it, and fail if it falls short.
  show: [success, total]
  examples:
    - text: |
        *Tamsin kneels at a lock. It is of average make, and the DM sets the target at `= target`.*

        She rolls `= die` and adds her Lock Picking of `= level`. That is `= total`, and it opens
        with nothing to spare.
      given: {level: 6, target: 15, die: 9}
      expect: {total: 15, success: true}

- name: Swimming Check
  text: |
    To swim, make a check with your [[attribute:Swimming]]. Each full 15 pounds of weapons, armor
    and other gear on you takes 1 off the roll.
  print: [text]
  inputs:
    swimming: {type: integer, default: 5, min: 0, from: sheet.swimming}
    load: {type: integer, label: Pounds carried, default: 30, min: 0}
    target: {type: integer, label: Target number, default: 10}
  from_row:
    swimming: {}
  steps:
    penalty: floor(load / 15)
    total: d12 + swimming - penalty
    success: total >= target
  show: [success, total]

- name: Persuasion Contest
  text: |
    You and your listener each roll `dice: d12` and add [[Persuasion]]. If your total is higher, you
    win them over. A tie changes nobody's mind.
  print: [text]
  inputs:
    speaker: {type: integer, default: 5, min: 0, from: 'sheet.skills["Persuasion"].level'}
    listener: {type: integer, default: 5, min: 0}
  steps:
    appeal: d12 + speaker
    resistance: d12 + listener
    persuaded: appeal > resistance
