- name: Taking a Wound
  text: |
    Damage comes off the location struck, and no other.
  inputs:
    health: {type: integer, label: Health now, default: 12, min: 0}
    limit: {type: integer, label: Useless at, default: 2, min: 0}
    damage: {type: integer, default: 10, min: 0}
  steps:
    left:
      label: Health left
      formula: max(0, health - damage)
      text: |
        **Take the damage** from that location's health, which stops at 0.
    useless:
      formula: left <= limit
      text: |
        **Check its limit.** The part is useless when its health sinks that far.
    lost:
      label: Severed or dead
      formula: left == 0
      text: |
        **At 0 health** the part is severed. If you cannot live without it, you die.
  show: [left, useless, lost]
  examples:
    - text: |
        An axe takes Tamsin in the foot for `= damage` damage. Of its `= health` health, `= left` is
        left. That is its limit, so the foot is useless until she finds a doctor.
      given: {health: 12, limit: 2, damage: 10}
      expect: {left: 2, useless: true}

- name: Natural Healing
  text: |
    Each day, every hurt location regains a d4 of health. A part that is useless or lost regains
    nothing, and needs a doctor.
  print: [text]
  inputs:
    missing: &missing {type: integer, label: Health lost, default: 10, min: 0}
    days: {type: integer, default: 3, min: 1, max: 60}
  steps:
    healed: min(missing, (days)d4)
    whole: {label: Fully healed, formula: healed == missing}
  show: [healed, whole]

- name: Treating a Wound
  text: |
    A successful [[First Aid]] check restores a d6 of health to one location, and more at high
    levels. You get three tries a day on each patient, and cannot help a part that is useless or
    lost.
  print: [text]
  inputs:
    level:
      type: integer
      label: First Aid
      default: 5
      min: 0
      from: sheet.sleepers["First Aid"].level
    target: {type: integer, label: Target number, default: 11}
    missing: *missing
  steps:
    success: d12 + level >= target
    tier: sleeper_tiers(skill="First Aid", level=level)
    care: missing if tier.complete else d6 + tier.value
    healed: min(missing, care) if success else 0
  show: [success, healed]
